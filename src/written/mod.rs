//! Reads what a student writes around an answer, whatever the game: a form's HTML, numbering, and values of g, h and f.

mod costs;
mod table;
mod text;

pub(crate) use costs::{Item, Written, entries_of, split_at_numbers, trace_items};
pub(crate) use table::trace_rows;
pub(crate) use text::{file_text, is_blank, plain, without_numbering};
