//! The exports that read and write tables.

use wasm_bindgen::prelude::*;

use super::{Failure, serialise};
use crate::table::{self, Cell, Csv};
use crate::written;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Cell = string | number | boolean | null | undefined;
export type Row = readonly Cell[];";

/// The first rows of a CSV file, with their cells split at `separator`. Each comes with the number that a spreadsheet
/// shows beside it.
#[wasm_bindgen(js_name = tableRows, unchecked_return_type = "[number: number, cells: string[]][]")]
pub fn rows(text: &str, separator: char, limit: usize) -> Result<JsValue, Failure> {
    let csv = Csv::new(text);
    serialise(&csv.rows(separator as u8).take(limit).map(|row| (row.number, row.cells)).collect::<Vec<_>>())
}

/// Whether a cell gives no answer: it is empty, or holds a dash or an empty paragraph.
#[wasm_bindgen(js_name = answerIsBlank)]
pub fn is_blank(answer: &str) -> bool {
    written::is_blank(&written::plain(answer))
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
