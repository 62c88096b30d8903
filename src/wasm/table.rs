//! The exports that read and write tables.

use wasm_bindgen::prelude::*;

use super::Failure;
use crate::table::{self, Cell};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Cell = string | number | boolean | null | undefined;
export type Row = readonly Cell[];";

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
