//! Heuristic search to learn from.
//!
//! A *minorant* is a lower bound. One that never overestimates lets a search skip work and stay right.
//!
//! ```
//! use minorant::taquin::{self, Board, Options, Status};
//!
//! let board: Board = "8 6 7/2 5 4/3 0 1".parse()?;
//! let report = taquin::solve(&board, &Options::default())?;
//! assert_eq!((report.status, report.length), (Status::Optimal, Some(31)));
//! # Ok::<(), taquin::Error>(())
//! ```

// Some of the core only feeds the page. The `wasm` build still reports what nothing uses.
#![cfg_attr(not(feature = "wasm"), allow(dead_code, unused_imports))]

mod error;
pub mod go;
mod grid;
pub mod phutball;
mod random;
mod search;
pub mod taquin;
mod task;
pub mod threats;
#[cfg(feature = "wasm")]
mod wasm;

pub use error::Code;
