//! Reads what a student writes around an answer, whatever the game: a form's HTML, numbering, and values of g, h and f.

mod costs;
mod error;
mod table;
mod text;
mod trace;

pub(crate) use costs::{Written, lone_number, split_at_numbers};
pub use error::AnswerError;
pub(crate) use table::table_items;
pub(crate) use text::{file_text, is_blank, plain, without_label, without_numbering};
pub(crate) use trace::{Column, Item, Items, MAX_LONE_NUMBERS, Trace, names_a_number, trace_items};
