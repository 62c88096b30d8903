//! Threat (lambda) search, for any game. docs/threat-search.md gives the definition that it follows.

mod alpha_beta;
mod checker;
mod game;
mod lambda;
mod limits;
mod observer;
mod options;
mod proof;
mod prover;
mod report;
mod search;
mod solver;
mod table;

pub(crate) use checker::{check, check_now};
pub(crate) use game::{End, Game, Guide, Moves, Rules, Step};
pub use limits::{Limits, LimitsError};
pub(crate) use observer::{Kind, Trace};
pub use options::Options;
pub(crate) use proof::Win;
#[cfg(test)]
pub(crate) use prover::Progress;
pub(crate) use prover::{Prove, Prover};
pub use report::{Attempt, Defence, Proof, ProofNode, Report, Stop, Verdict};
pub(crate) use search::Search;
pub(crate) use solver::Solver;
