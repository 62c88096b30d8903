//! The exports that read and write tables.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Failure, to_js};
use crate::table::{self, Cell, Sheet};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Cell = string | number | boolean | null | undefined;
export type Row = readonly Cell[];";

/// The table in a text, if it has a column for the field `wanted`, such as "board".
#[wasm_bindgen(js_name = tableRead)]
pub fn read(text: &str, wanted: &str) -> Result<Option<Ts<Sheet>>, Failure> {
    table::read_sheet(text, wanted).as_ref().map(to_js).transpose()
}

fn read_rows(rows: JsValue) -> Result<Vec<Vec<Cell>>, Failure> {
    Ok(serde_wasm_bindgen::from_value(rows).map_err(JsValue::from)?)
}

/// The rows as CSV. With ";" as the separator, numbers have a decimal comma.
#[wasm_bindgen(js_name = tableCsv)]
pub fn csv(
    #[wasm_bindgen(unchecked_param_type = "readonly Row[]")] rows: JsValue,
    separator: char,
) -> Result<String, Failure> {
    Ok(table::to_csv(&read_rows(rows)?, separator))
}

/// The rows as a Markdown table. The first row is its header.
#[wasm_bindgen(js_name = tableMarkdown)]
pub fn markdown(
    #[wasm_bindgen(unchecked_param_type = "readonly Row[]")] rows: JsValue,
) -> Result<String, Failure> {
    Ok(table::to_markdown(&read_rows(rows)?))
}
