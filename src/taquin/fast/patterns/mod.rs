//! Additive pattern databases (Korf and Felner, 2002), built on demand.
//!
//! The tiles are split into *groups*, and such a split is a *partition*. A group's *table* gives, for each
//! way to place its tiles, the fewest moves *of those tiles* that bring them home. The other tiles are
//! unlabelled and move for free. No move is counted twice, so the sum over the groups is a lower bound, and
//! so is the greatest such sum over several partitions.
//!
//! Read [`partition`] for the groups, [`layouts`] and [`orders`] for how a placement becomes an index,
//! [`table`] for what is stored, and [`fill`] for how it is computed. A search starts from a [`Plan`].

mod cache;
mod database;
mod fill;
mod grid;
mod layouts;
mod orders;
mod partition;
mod plan;
mod table;

pub(crate) use cache::TableProgress;
pub(crate) use database::Database;
pub(crate) use grid::{MAX_CELLS, link};
pub(crate) use layouts::Edge;
pub(crate) use plan::Plan;
pub(crate) use table::{Entry, TableRef};

#[cfg(test)]
mod tests;
