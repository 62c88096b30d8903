//! The result of a threat search. Moves and points are text, so the same types serve every game.

use serde::Serialize;

use super::{Limits, Points};
use crate::budget::Limit;

/// The outcome of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Verdict {
    /// The side to move wins, whatever the defence.
    Win,
    /// There is no win within the limits. It never means a loss.
    NoWin,
    /// Nothing is known: the search is still running, or gave up.
    #[default]
    Stopped,
}

impl Verdict {
    pub(super) fn of<T>(outcome: &Result<Option<T>, Stop>) -> Self {
        match outcome {
            Ok(Some(_)) => Self::Win,
            Ok(None) => Self::NoWin,
            Err(_) => Self::Stopped,
        }
    }
}

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatStop"))]
#[non_exhaustive]
pub enum Stop {
    /// The node budget is spent.
    Nodes,
    /// The unfinished proof fills the memory allowed.
    Memory,
    /// A line reached the greatest depth, or widening the highest order.
    Depth,
    /// The time is spent.
    Time,
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        match limit {
            // A threat search has no limit on depth that could stop it.
            Limit::Nodes | Limit::Depth => Self::Nodes,
            Limit::Memory => Self::Memory,
            Limit::Time => Self::Time,
        }
    }
}

/// The result of a search, or its progress so far.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatResult", missing_as_null))]
#[non_exhaustive]
pub struct Report {
    /// Stopped while the search runs.
    pub verdict: Verdict,
    /// Why the search gave up, if it did.
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatStop | null"))]
    pub stop: Option<Stop>,
    /// The highest order in the proof. Alpha-beta gives none.
    pub order: Option<u32>,
    /// The winning first move.
    pub r#move: Option<String>,
    /// The most moves that the attacker needs, the winning one included. Alpha-beta gives none.
    pub length: Option<u32>,
    /// Why a player might not accept the win: at Go, `"ko"` or `"snapback"`.
    #[cfg_attr(feature = "wasm", tsify(type = "\"ko\" | \"snapback\" | null"))]
    pub caveat: Option<&'static str>,
    /// Whether there is no win within any limits: at Go, the target is unconditionally alive.
    pub hopeless: bool,
    /// The positions generated, each hop of a jump included.
    pub nodes: u64,
    /// One entry for each order that widening tried, or just one for given limits. An order that wins is the last, and
    /// counts the nodes of any higher ones.
    #[cfg_attr(feature = "wasm", tsify(type = "OrderReport[]"))]
    pub orders: Vec<Attempt>,
    /// Each limit vector that was tried, by each method, in the order in which they started.
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatTrial[]"))]
    pub trials: Vec<Trial>,
    /// The proof of a win. Alpha-beta gives none.
    pub proof: Option<Proof>,
    /// Whether the checker accepted the proof, if it was asked.
    pub checked: Option<bool>,
    /// Limits that the proof keeps within, and what is left of them after its first move.
    #[cfg_attr(feature = "wasm", tsify(type = "[string, string] | null"))]
    pub(crate) limits: Option<[String; 2]>,
}

/// The totals for all the trials of one order, or for all those within the given limits.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "OrderReport"))]
#[non_exhaustive]
pub struct Attempt {
    /// The highest order allowed.
    pub order: u32,
    /// The limit vector, as in `∞,∞`.
    pub limits: String,
    /// Stopped while it runs.
    pub verdict: Verdict,
    /// The length of line that it has reached, in attacker's moves.
    pub depth: u32,
    /// The positions that it generated.
    pub nodes: u64,
}

impl Attempt {
    pub(super) fn new(limits: Limits) -> Self {
        Self {
            order: limits.highest_order().into(),
            limits: limits.to_string(),
            verdict: Verdict::Stopped,
            depth: 0,
            nodes: 0,
        }
    }
}

/// How a trial looks for a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatMethod"))]
#[non_exhaustive]
pub enum Method {
    /// Lambda search of every move that the options allow. Only its failure shows that there is no win.
    Full,
    /// Lambda search of the moves that the game favours.
    Narrow,
    /// Every first move, each followed by narrow searches. No search uses it, but programs may name it.
    Opening,
    /// Proof-number search.
    ProofNumbers,
}

/// A search within one limit vector, by one method.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatTrial", missing_as_null))]
#[non_exhaustive]
pub struct Trial {
    /// The limit vector, as in `∞,∞,2,1`.
    pub limits: String,
    /// The moves that it tries, and their order.
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatMethod"))]
    pub method: Method,
    /// If an earlier trial found a win with a caveat, the caveat that this one tries to avoid.
    #[cfg_attr(feature = "wasm", tsify(type = "\"ko\" | \"snapback\" | null"))]
    pub avoids: Option<&'static str>,
    /// "No win" means only that this method found none. It is "stopped" while the trial runs.
    pub verdict: Verdict,
    /// The length of line that it has reached, in attacker's moves, or 0 if its method has no such length.
    pub depth: u32,
    /// The positions that it generated.
    pub nodes: u64,
}

impl Trial {
    pub(super) fn new(limits: Limits, method: Method) -> Self {
        Self {
            limits: limits.to_string(),
            method,
            avoids: None,
            verdict: Verdict::Stopped,
            depth: 0,
            nodes: 0,
        }
    }
}

/// A winning strategy, as a flat acyclic graph. Nodes hold no position: play the moves that lead to them.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Proof {
    /// The root is the first. Several lines may share a node, so unfold the tree only on demand.
    pub nodes: Vec<ProofNode>,
}

impl Proof {
    /// The highest order of its moves.
    pub(super) fn order(&self) -> u8 {
        self.nodes.iter().map(|node| node.order as u8).max().unwrap_or(0)
    }
}

/// An attacking move, and why it wins.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ProofNode {
    /// The attacker's move.
    pub r#move: String,
    /// 0 for a move that ends the game, which has no threat, zone or defence.
    pub order: u32,
    /// The most moves that the attacker needs from here, this one included.
    pub length: u32,
    /// The index of the node that wins if the defender passes. It also answers every legal defence that is
    /// not listed: those are the placements outside the zone.
    pub threat: Option<u32>,
    /// The vacant points where a placement might disturb the threat.
    #[cfg_attr(feature = "wasm", tsify(type = "string[]"))]
    pub zone: Points,
    /// The defences that were searched, in canonical notation.
    pub defences: Vec<Defence>,
}

/// A defender's move, and its refutation.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Defence {
    /// The defender's move.
    pub r#move: String,
    /// The index of the node that answers it; none if it ends the game in the attacker's favour.
    pub answer: Option<u32>,
}
