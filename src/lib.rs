//! Heuristic search to learn from.
//!
//! A *minorant* is a lower bound. One that never overestimates lets a search skip work and stay right.
//!
//! | Module | Holds |
//! |---|---|
//! | [`search`] | A*, IDA* and their relatives, for any problem with costs, with traces and audits |
//! | [`threats`] | Lambda search, for any two-player game |
//! | [`taquin`], [`graph`], [`grid`], [`phutball`], [`go`] | Rules, notation and bounds |
//!
//! ```
//! use minorant::taquin::{self, Board, Options, Status};
//!
//! let board: Board = "8 6 7/2 5 4/3 0 1".parse()?;
//! let report = taquin::solve(&board, &Options::default())?;
//! assert_eq!((report.status, report.length), (Status::Optimal, Some(31)));
//! # Ok::<(), taquin::Error>(())
//! ```

#[doc(hidden)]
pub mod binding;
mod budget;
#[doc(hidden)]
pub mod clock;
mod error;
pub mod go;
pub mod graph;
pub mod grid;
mod observer;
pub mod phutball;
mod points;
mod random;
mod route;
pub mod search;
#[doc(hidden)]
pub mod table;
pub mod taquin;
#[doc(hidden)]
pub mod task;
pub mod threats;
#[cfg(feature = "wasm")]
mod wasm;
mod written;

pub use error::Code;
pub use observer::Observer;
pub use written::AnswerError;
