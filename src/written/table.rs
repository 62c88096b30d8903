//! Reads a trace that is a table with a header, such as the one that we write.

use super::{AnswerError, Item, Items, lone_number};
use crate::error::excerpt;
use crate::search::Quantity;
use crate::table::{Csv, Row};

/// The heads that the column of the states may have. Ours has "node" too, for a number, so that comes last.
const HEADS: [&str; 9] = ["board", "state", "plateau", "état", "etat", "expanded", "cell", "node", "nœud"];

fn state_column(row: &Row) -> Option<usize> {
    let column = |head: &&str| row.cells.iter().position(|cell| cell.trim().to_lowercase() == *head);
    HEADS.iter().find_map(column).filter(|_| row.cells.len() > 1)
}

/// What a head calls its numbers. That is its first word, as in `g (cost so far)`, unless it is the sum of g and h.
fn name_in(head: &str) -> &str {
    let first_word = head.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    first_word
        .map_or("", |word| if Quantity::named(word).is_some() && head.contains('+') { "f" } else { word })
}

/// The states of each row, which `read` gives, followed by its numbers. `None` unless the text is such a table.
pub(crate) fn table_items<State, E: From<AnswerError>>(
    text: &str,
    read: &mut dyn FnMut(&str) -> Items<State, E>,
) -> Option<Items<State, E>> {
    // Markdown puts a backslash before some signs, and an underscore may be the blank.
    let csv = Csv::new(&text.replace("\\_", "_").replace("\\*", "*").replace("\\[", "["));
    let is_header = |row: &Row| state_column(row).is_some();
    let in_markdown = csv.rows(b'|').take(10).find(is_header).map(|row| (b'|', row));
    let (separator, header) = in_markdown.or_else(|| csv.find_start(is_header))?;
    let column = state_column(&header)?;

    let mut items = Vec::new();
    let read_row = |row: Row| {
        items.extend(read(row.cells.get(column).map_or("", String::as_str))?);
        for (head, cell) in header.cells.iter().zip(&row.cells) {
            let (name, cell) = (name_in(head), cell.trim());
            match lone_number(cell) {
                Some(value) => items.extend(Item::number(name, value)),
                None if cell.is_empty() || Quantity::named(name).is_none() => {}
                None => return Err(AnswerError::TraceNumber { text: excerpt(cell) }.into()),
            }
        }
        Ok(())
    };
    let is_data = |row: &Row| row.number > header.number && row.text.contains(char::is_alphanumeric);
    Some(csv.rows(separator).filter(is_data).try_for_each(read_row).map(|()| items))
}
