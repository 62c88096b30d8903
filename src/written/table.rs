//! Reads a trace that is a table with a header, such as the one that we write.

use super::costs::sum;
use crate::search::{Entry, Quantity, Stated};
use crate::table::{Csv, Row};

/// The heads that the column of the states may have. Ours has "node" too, for a number, so that comes last.
const HEADS: [&str; 9] = ["board", "state", "plateau", "état", "etat", "expanded", "cell", "node", "nœud"];

fn state_column(row: &Row) -> Option<usize> {
    let column = |head: &&str| row.cells.iter().position(|cell| cell.trim().to_lowercase() == *head);
    HEADS.iter().find_map(column).filter(|_| row.cells.len() > 1)
}

/// The text of each row's state, with its numbers. `None` unless the text is such a table. The error is a cell that
/// should be a number, and is not.
pub(crate) fn trace_rows(text: &str) -> Option<Result<Vec<Entry<String>>, String>> {
    // Markdown puts a backslash before some signs, and an underscore may be the blank.
    let csv = Csv::new(&text.replace("\\_", "_").replace("\\*", "*").replace("\\[", "["));
    let is_header = |row: &Row| state_column(row).is_some();
    let in_markdown = csv.rows(b'|').take(10).find(is_header).map(|row| (b'|', row));
    let (separator, header) = in_markdown.or_else(|| csv.find_start(is_header))?;
    let column = state_column(&header)?;

    let entry = |row: Row| {
        let mut entry = Entry::from(row.cells.get(column).cloned().unwrap_or_default());
        for (head, cell) in header.cells.iter().zip(&row.cells) {
            let (name, cell) = (head.trim().trim_end_matches("(n)"), cell.trim());
            if Quantity::named(name).is_some() && !cell.is_empty() {
                let (value, _) = sum(cell).filter(|(_, rest)| rest.is_empty()).ok_or(cell)?;
                entry.numbers.extend(Stated::new(name, value));
            }
        }
        Ok(entry)
    };
    let is_data = |row: &Row| row.number > header.number && row.text.contains(char::is_alphanumeric);
    Some(csv.rows(separator).filter(is_data).map(entry).collect())
}
