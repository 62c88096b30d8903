//! Reads a graph in any of the forms that people have one in. docs/graphs.md describes them.

mod builder;
mod dictionary;
mod dot;
mod edge_list;
mod literal;
mod names;
mod statements;
mod tokens;

use std::str::FromStr;

pub use builder::Builder;
pub(super) use names::Names;
pub use names::read_names;
pub(super) use tokens::is_plain_name;

use super::{Error, Graph};
use builder::{MAX_BYTES, TOO_LARGE};

impl FromStr for Graph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            return Err(TOO_LARGE);
        }
        let text = crate::written::file_text(text);
        let mut builder = Builder::default();
        // A dictionary and DOT are known by what comes before their first bracket.
        let code = text.lines().filter(|line| !tokens::is_comment(line));
        let opening: String = code.flat_map(|line| line.chars().chain([' '])).take(500).collect();
        let opening = opening.replace("dict(", "{");
        match opening.split_once(['{', '[']).map(|(before, _)| before.trim()) {
            Some("") => dictionary::read(&text, &mut builder)?,
            Some(before) if dot::is_header(before) => dot::read(&text, &mut builder)?,
            _ if statements::has_edge(&text) => statements::read(&text, &mut builder)?,
            Some(before) if before.ends_with('=') => dictionary::read(&text, &mut builder)?,
            _ => edge_list::read(&text, &mut builder)?,
        }
        builder.finish()
    }
}
