//! Threat (lambda) search, for any two-player game.
//!
//! # Definition
//!
//! The attacker is the side to move. A move of *order* 0 wins at once. A move of order 1 threatens to win at once
//! on the next turn, and a move of order 2 threatens to win by a series of moves of order 1, and so on.
//!
//! The limit `L[k]` is how many moves of order k the attacker may play along one line. `wins(P, L)` holds if
//! `L[0] > 0` and he wins in one move, or if for some `k ≥ 1` with `L[k] > 0` he has a move to `Q` such that:
//!
//! 1. it is a threat: were the defender to pass, he would win from `Q` using only the orders below k; and
//! 2. no defence works: each one ends the game in the attacker's favour, or leads to an `R` with
//!    `wins(R, L with one fewer at k)`.
//!
//! # Adding a game
//!
//! Give its [`Rules`], and call [`search`]. To go faster, add [`Zones`] and [`Selection`], test them with
//! [`conformance()`], and call [`search_with_aids`].
//!
//! ```
//! use minorant::phutball::Position;
//! use minorant::threats::{self, Options, Verdict};
//!
//! // A 5x5 pitch, where the side called Up is to move.
//! let position: Position = "5x5 up ball C3".parse()?;
//! let mut options = Options::default();
//! // One winning move, and one threat of order 1.
//! options.limits = Some("1,1".parse()?);
//! // The last argument could be an observer of the search. `()` observes nothing.
//! let (plain, aided) = (threats::search(&position, &options, ()), threats::search_with_aids(&position, &options, ()));
//! assert_eq!([plain.verdict, aided.verdict], [Verdict::Win; 2]);
//! assert!(aided.nodes < plain.nodes);
//! assert!(threats::check(&position, &aided.proof.unwrap(), "1,1".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod candidates;
mod checker;
mod conformance;
mod context;
mod event;
mod exercise;
mod extras;
pub(crate) mod fast;
mod hash;
mod lambda;
mod legal_part;
mod limits;
mod options;
#[doc(hidden)]
pub mod page;
mod question;
mod report;
mod rules;
mod rules_only;
mod selection;
mod solver;
mod table;
mod widening;
mod win;
mod zones;

pub use checker::check;
pub(crate) use checker::check_with_zones;
pub use conformance::{Nonconformity, conformance};
pub(crate) use context::Shared;
pub use event::Event;
pub use exercise::Exercise;
pub(crate) use exercise::find_exercise;
pub(crate) use extras::Extras;
pub(crate) use hash::hash_of;
pub use limits::{Limits, LimitsError};
pub use options::{Options, Widening};
pub use report::{Attempt, Defence, Method, Proof, ProofNode, Report, Stop, Trial, Verdict};
pub use rules::{End, Rules};
use selection::Chooser;
pub use selection::Selection;
pub(crate) use solver::Solver;
pub use solver::{search, search_with_aids, search_with_chooser};
pub(crate) use widening::Log;
pub(crate) use win::Win;
pub use zones::Zones;

pub use crate::points::{Point, Points};

/// A game that has both aids: relevancy zones (the points that can affect a result) and move selection.
pub(crate) trait Game: Zones + Selection {}

impl<G: Zones + Selection> Game for G {}
