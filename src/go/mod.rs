//! Capturing a chain at Go. docs/phutball-and-go.md gives the rules and says how SGF is read.
//!
//! ```
//! use minorant::go::{self, Position};
//! use minorant::threats::{Options, Verdict};
//!
//! let ladder = Position::new("(;SZ[9]AB[cf][dg][eg]AW[df])", "D4")?;
//! let report = go::capture(&ladder, &Options::default());
//! assert_eq!((report.verdict, report.order), (Verdict::Win, Some(1)));
//! # Ok::<(), go::Error>(())
//! ```

mod board;
mod encoding;
mod error;
mod exercise;
mod fast;
mod game;
mod life;
mod marked_board;
#[doc(hidden)]
pub mod page;
mod position;
mod replay;
mod sgf;
mod zone;

pub use board::Move;
use board::{Board, Colour};
pub use error::Error;
pub use exercise::exercise;
pub use game::{capture, check};
use marked_board::MarkedBoard;
pub use position::Position;
use replay::Sgf;
