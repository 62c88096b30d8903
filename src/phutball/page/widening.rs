//! The lab's exercise in iterative widening. The student's function chooses the limit vectors, and we search them.

use serde::Serialize;

use crate::phutball::Position;
use crate::threats::page::{SearchJob, SearchOptions};
use crate::threats::{Limits, Options, Verdict, Widening};

/// A search that the bound rules out takes no node, so the searches are counted too.
const MAX_SEARCHES: usize = 1000;

/// The search within one limit vector.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LimitedSearch {
    /// The vector, as in `∞,2,1`.
    pub limits: String,
    /// "stopped" if its own budget ended first.
    pub verdict: Verdict,
    /// The winning move.
    pub r#move: Option<String>,
    /// The positions that it generated.
    pub nodes: u64,
}

/// The searches that a student's function has asked for, in one position.
pub struct OwnWidening {
    position: Position,
    nodes_left: u64,
    /// In order.
    pub searches: Vec<LimitedSearch>,
}

impl OwnWidening {
    /// All the searches together may generate `max_nodes`.
    pub fn new(position: Position, max_nodes: u64) -> Self {
        Self { position, nodes_left: max_nodes, searches: Vec::new() }
    }

    /// Whether no more searches are allowed.
    pub fn is_spent(&self) -> bool {
        self.nodes_left == 0 || self.searches.len() == MAX_SEARCHES
    }

    /// Searches within these limits and no smaller ones, unless the budget is spent.
    pub fn search(&mut self, limits: Limits, max_nodes: u64) -> Option<&LimitedSearch> {
        if self.is_spent() {
            return None;
        }
        let mut search = Options::default();
        (search.limits, search.widening) = (Some(limits), Widening::Orders);
        search.max_nodes = max_nodes.min(self.nodes_left);
        let report =
            SearchJob::new(self.position.clone(), SearchOptions { search, first: None, trace: None }, None)
                .finish();
        self.nodes_left = self.nodes_left.saturating_sub(report.nodes);
        let limits = limits.to_string();
        self.searches.push(LimitedSearch {
            limits,
            verdict: report.verdict,
            r#move: report.r#move,
            nodes: report.nodes,
        });
        self.searches.last()
    }
}
