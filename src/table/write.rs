//! Writes rows of cells as CSV or as Markdown.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One cell of a table. With serde it is a string, a number, a boolean or null.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cell {
    /// Text, even if it looks like a number.
    Text(String),
    /// A number.
    Number(f64),
    /// `true` or `false`.
    Flag(bool),
    /// No value.
    Empty,
}

/// Implements `From` for each of the types, given how to make a cell of its value.
macro_rules! cell_from {
    ($value:ident: $($type:ty),+ => $cell:expr) => {
        $(#[allow(clippy::useless_conversion, reason = "the other types need it")]
        impl From<$type> for Cell {
            fn from($value: $type) -> Self {
                $cell
            }
        })+
    };
}

cell_from!(text: String, &str, char => Self::Text(String::from(text)));
cell_from!(number: f64, u32, i32 => Self::Number(f64::from(number)));
cell_from!(number: u64, usize => Self::Number(number as f64));
cell_from!(flag: bool => Self::Flag(flag));

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            // Numbers are spelt as in JavaScript, so that a table agrees with the same result in JSON.
            Self::Number(number) => f.write_str(ryu_js::Buffer::new().format(*number)),
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Empty => Ok(()),
        }
    }
}

/// The rows as CSV (RFC 4180). With `;` as the separator, numbers have a decimal comma, as in French spreadsheets.
pub fn to_csv(rows: &[Vec<Cell>], separator: char) -> String {
    // Every text is quoted and nothing else is. The `csv` crate has no such style, as it knows no types of cell.
    let write = |cell: &Cell| match cell {
        Cell::Text(text) => {
            let apostrophe = if looks_like_formula(text) { "'" } else { "" };
            format!("\"{apostrophe}{}\"", text.replace('"', "\"\""))
        }
        _ if separator == ';' => cell.to_string().replace('.', ","),
        _ => cell.to_string(),
    };
    let line = |row: &Vec<Cell>| row.iter().map(write).collect::<Vec<_>>().join(&separator.to_string());
    let text: String = rows.iter().map(|row| line(row) + "\r\n").collect();
    // Without a byte order mark, Excel reads UTF-8 as its own code page.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// Whether a spreadsheet would run this text as a formula. A leading apostrophe prevents that.
fn looks_like_formula(text: &str) -> bool {
    let start = text.trim_start_matches(is_space);
    // A dash alone, or a number with its sign, works nothing out.
    let is_plain = start
        .strip_prefix('-')
        .is_some_and(|rest| rest.chars().all(|c| c.is_ascii_digit() || ".,".contains(c)));
    text.starts_with(['\t', '\r']) || (start.starts_with(['=', '+', '-', '@']) && !is_plain)
}

/// The rows as a Markdown table. The first row is its header.
pub fn to_markdown(rows: &[Vec<Cell>]) -> String {
    let line =
        |row: &[Cell]| format!("| {} |\n", row.iter().map(in_markdown).collect::<Vec<_>>().join(" | "));
    let header = rows.first().map_or(&[][..], Vec::as_slice);
    let body: String = rows.iter().skip(1).map(|row| line(row)).collect();
    line(header) + &line(&vec![Cell::from("---"); header.len()]) + &body
}

/// The cell on one line, with a backslash before each character that means something in Markdown.
fn in_markdown(cell: &Cell) -> String {
    let mut text = String::new();
    for c in cell.to_string().chars() {
        match c {
            '|' | '\\' | '<' | '*' | '_' | '`' | '[' => text.extend(['\\', c]),
            _ if !is_space(c) => text.push(c),
            _ if !text.ends_with(' ') => text.push(' '),
            _ => {}
        }
    }
    text
}

/// White space, as JavaScript defines it.
fn is_space(c: char) -> bool {
    c == '\u{feff}' || (c.is_whitespace() && c != '\u{85}')
}
