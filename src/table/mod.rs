//! Reads and writes tables, for the page, the command and every other binding.
//!
//! This module serves Minorant's own bindings, and may change in any release.

mod read;
mod write;

pub use read::{Csv, Row};
pub use write::{Cell, to_csv, to_markdown};
