//! Additive pattern databases (Korf and Felner, 2002), built on demand.
//!
//! The tiles are split into groups. A group's table gives the fewest moves *of that group's tiles* that bring
//! them home, the other tiles being unlabelled and free to move. No move is counted twice, so the sum over the
//! groups is a lower bound, and so is the greatest such sum over several partitions.
//!
//! The tables know which region of free cells holds the blank. So a move changes a group's distance by exactly
//! one, and one bit an entry is enough to tell up from down (Clausecker and Reinefeld, 2019).

mod database;
mod grid;
mod layouts;
mod library;
mod orders;
mod partition;
mod plan;
mod sweep;
mod table;

pub(crate) use database::Database;
pub(crate) use grid::{MAX_CELLS, link};
pub(crate) use layouts::Edge;
pub(crate) use library::TableProgress;
pub(crate) use plan::Plan;
pub(crate) use table::{Entry, Reader};

#[cfg(test)]
mod tests;
