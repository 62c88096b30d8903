//! Reads a lecturer's spreadsheet, whose columns are known by their headers, in English or in French.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::read::{Csv, Row};

/// Each field, with the headers that its column may have. The likeliest comes first, and none has an accent.
const FIELDS: [(&str, &[&str]); 8] = [
    ("id", &["id", "student", "etudiant", "eleve", "name", "nom"]),
    ("board", &["board", "plateau", "taquin", "puzzle", "start", "depart", "grille", "instance"]),
    ("goal", &["goal", "but"]),
    ("answer", &["answer", "reponse", "response", "moves", "coups", "solution"]),
    ("notation", &["notation"]),
    ("position", &["position"]),
    ("sgf", &["sgf"]),
    ("target", &["target", "cible"]),
];

const EXTRA_CELLS: &str = "The row has more cells than the table has columns. Is a quotation mark missing?";

/// A table with a header.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Sheet {
    /// What separates the cells in the file.
    pub separator: char,
    /// The rows below the header that are not blank.
    pub rows: Vec<SheetRow>,
}

/// A row below the header.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null, hashmap_as_object))]
pub struct SheetRow {
    /// How a message refers to it, such as "row 3 (Ann)".
    pub name: String,
    /// Each header with its cell, as the file has them.
    pub source: Vec<(String, String)>,
    /// The cells that mean something to Minorant, such as "board" and "answer".
    #[cfg_attr(feature = "wasm", tsify(type = "Partial<Record<string, string>>"))]
    pub fields: FxHashMap<&'static str, String>,
    /// Why the row cannot be used.
    pub problem: Option<&'static str>,
}

/// The table in a text, if it has a column for the field `wanted`.
pub fn read_sheet(text: &str, wanted: &str) -> Option<Sheet> {
    let csv = Csv::new(text);
    let (separator, header) = csv.find_start(|row| columns_of(row).contains_key(wanted))?;
    let columns = columns_of(&header);
    let is_filled = |cell: &&String| !cell.trim().is_empty();
    let read_row = |Row { number, mut cells, .. }| {
        cells.resize(cells.len().max(header.cells.len()), String::new());
        let fields: FxHashMap<_, _> = columns.iter().map(|(&field, &i)| (field, cells[i].clone())).collect();
        let name = match fields.get("id").filter(|id| !id.is_empty()) {
            Some(id) => format!("row {number} ({id})"),
            None => format!("row {number}"),
        };
        // Cells beyond the last header are added to the last cell, so that nothing is lost.
        let mut problem = None;
        for extra in cells.split_off(header.cells.len()).iter().filter(is_filled) {
            cells.last_mut()?.extend([char::from(separator)].into_iter().chain(extra.chars()));
            problem = Some(EXTRA_CELLS);
        }
        Some(SheetRow { name, source: header.cells.iter().cloned().zip(cells).collect(), fields, problem })
    };
    let is_data = |row: &Row| row.number > header.number && row.cells.iter().any(|cell| is_filled(&cell));
    let rows = csv.rows(separator).filter(is_data).filter_map(read_row).collect();
    Some(Sheet { separator: separator.into(), rows })
}

/// The column of each field that this row names.
fn columns_of(header: &Row) -> FxHashMap<&'static str, usize> {
    let headers: Vec<String> = header.cells.iter().map(|cell| simplified(cell)).collect();
    let column = |name: &&str| headers.iter().position(|header| header == name);
    FIELDS.iter().filter_map(|&(field, names)| Some((field, names.iter().find_map(column)?))).collect()
}

/// A header in small letters, without the accents that those of `FIELDS` have in French.
fn simplified(header: &str) -> String {
    let is_combining_accent = |c| ('\u{300}'..='\u{36f}').contains(&c);
    header.trim().to_lowercase().replace(['é', 'è', 'ê', 'ë'], "e").replace(is_combining_accent, "")
}
