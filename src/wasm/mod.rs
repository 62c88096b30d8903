//! The JavaScript boundary: it converts arguments, results and errors, and holds no logic.
//!
//! Long work is a *job*: a class whose `run()` works for a few milliseconds and returns true once done, and
//! whose `report()` says how things stand.

mod arguments;
mod callback;
mod failure;
mod go;
mod heuristics;
mod homework;
mod lab;
mod phutball;
mod table;
mod taquin;
mod taquin_helper;
mod taquin_trace;
mod threats;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use failure::Failure;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Plain objects and `null`, as JSON would give.
const SERIALIZER: serde_wasm_bindgen::Serializer = serde_wasm_bindgen::Serializer::json_compatible();

fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, Failure> {
    Ok(Ts::new_unchecked(value.serialize(&SERIALIZER).map_err(JsValue::from)?))
}
