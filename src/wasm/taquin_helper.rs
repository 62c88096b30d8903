//! A worker's share of a long `TaquinSolve`.

use js_sys::Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::taquin::{read_board, read_options};
use super::{Argument, Failure, Fields, to_js};
use crate::taquin::page::{Finding, Helper, Part};

fn read_part(part: JsValue) -> Result<Part, Failure> {
    let fields = Fields::new(part)?;
    let number = |name| fields.get(name, Argument::index).map(Option::unwrap_or_default);
    Ok(Part {
        tier: number("tier")?,
        bound: number("bound")?,
        index: number("index")?,
        count: number("count")?,
        probe: fields.get("probe", Argument::flag)?.unwrap_or_default(),
    })
}

pub(super) fn read_finding(finding: JsValue) -> Result<Option<Finding>, Failure> {
    let fields = Fields::new(finding)?;
    let Some(part) = fields.get("part", |part| read_part(part.value))? else { return Ok(None) };
    let count = |name| fields.get(name, Argument::count).map(Option::unwrap_or_default);
    let moves = fields.get("moves", |moves| {
        Array::from(&moves.value).iter().map(|cell| Argument::new("cell", cell).index()).collect()
    })?;
    Ok(Some(Finding { part, generated: count("generated")?, expanded: count("expanded")?, moves }))
}

/// The job that searches one part. It takes the arguments of the `TaquinSolve` that handed the part out.
#[wasm_bindgen]
pub struct TaquinHelper(Helper);

#[wasm_bindgen]
impl TaquinHelper {
    #[wasm_bindgen(constructor)]
    pub fn new(part: JsValue, board: JsValue, options: JsValue) -> Result<Self, Failure> {
        Ok(Self(Helper::new(&read_board(board)?, &read_options(options)?.goal, read_part(part)?)?))
    }

    pub fn run(&mut self) -> bool {
        self.0.run()
    }

    pub fn report(&self) -> Result<Option<Ts<Finding>>, Failure> {
        self.0.finding().map(to_js).transpose()
    }
}
