//! Threat (lambda) search, for any game. docs/threat-search.md gives the definition that it follows.

mod limits;
mod options;
mod report;

pub use limits::{Limits, LimitsError};
pub use options::Options;
pub use report::{Attempt, Defence, Proof, ProofNode, Report, Stop, Verdict};
