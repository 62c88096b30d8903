//! A test that a game's zones and move selection do not change the result of a search.

use super::{Limits, Options, Selection, Verdict, Zones, check, search, search_with_aids};

/// How a game's aids went wrong on a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Nonconformity {
    /// An aid changed the verdict of the rules alone.
    #[error("With {0} on, the verdict is not that of the rules alone.")]
    Verdict(&'static str),
    /// An aid led to a proof that some legal defence beats.
    #[error("With {0} on, a legal defence beats the proof.")]
    Proof(&'static str),
}

/// Searches a position by its rules alone, then with each aid, and with all of them.
///
/// They must agree, and each proof must hold against every legal move. It returns the verdict, so that a test can
/// make sure that it met both wins and failures. Call it on many small positions: nothing bounds its work.
pub fn conformance<G: Zones + Selection>(position: &G, limits: Limits) -> Result<Verdict, Nonconformity> {
    let all = Options { limits: Some(limits), max_nodes: u64::MAX, ..Options::default() };
    let none = Options { selection: false, bound: false, zones: false, ..all.clone() };
    let expected = search(position, &all, ()).verdict;
    for (aid, options) in [
        ("selection", Options { selection: true, ..none.clone() }),
        ("the bound", Options { bound: true, ..none.clone() }),
        ("zones", Options { zones: true, ..none }),
        ("every aid", all),
    ] {
        let report = search_with_aids(position, &options, ());
        if report.verdict != expected {
            return Err(Nonconformity::Verdict(aid));
        } else if report.proof.is_some_and(|proof| !check(position, &proof, limits)) {
            return Err(Nonconformity::Proof(aid));
        }
    }
    Ok(expected)
}
