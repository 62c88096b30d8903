//! The JavaScript boundary: it converts arguments, results and errors, and holds no logic.

mod go;
mod graph;
mod grid;
mod heuristics;
mod homework;
mod job;
mod lab;
mod own_search;
mod phutball;
mod route;
mod table;
mod taquin;
mod taquin_helper;
mod taquin_trace;
mod threats;
mod types;
mod value;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::binding;

type Argument = binding::Argument<JsValue>;
type Failure = binding::Failure<JsValue>;
type Fault = binding::Fault<JsValue>;
type Fields = binding::Fields<JsValue>;
type Question = binding::taquin::Question<JsValue>;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    crate::clock::set(|| PERFORMANCE.with(web_sys::Performance::now) / 1000.0);
}

#[wasm_bindgen]
extern "C" {
    /// Pages, workers and Node all have it.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Plain objects and `null`, as JSON would give.
const SERIALIZER: serde_wasm_bindgen::Serializer = serde_wasm_bindgen::Serializer::json_compatible();

fn serialise(value: &impl Serialize) -> Result<JsValue, Failure> {
    Ok(value.serialize(&SERIALIZER).map_err(JsValue::from)?)
}

/// Like [`serialise`], for a value whose TypeScript type is derived from its Rust type.
fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, Failure> {
    serialise(value).map(Ts::new_unchecked)
}
