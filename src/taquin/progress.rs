//! How a running search stands. The search writes this, and its report is read from it between slices.

use super::board::Board;
use super::fast::patterns::TableProgress;
use crate::search::{Event, Recorder, Tally};

#[derive(Default)]
pub(crate) struct Progress {
    pub tally: Tally,
    /// An admissible h of the start.
    pub lower_bound: u32,
    /// How far the pattern tables are built, if the search needs some.
    pub tables: Option<TableProgress>,
    /// Whether the first solution found is known to be a shortest one.
    pub is_optimal: bool,
}

/// What is kept of a search that someone is watching, beyond its totals.
#[derive(Default)]
pub(crate) struct Observations {
    /// The nodes generated at each depth, over all iterations.
    pub depths: Vec<u64>,
    /// Present if every step is wanted.
    pub recorder: Option<Recorder<Board>>,
}

impl Observations {
    /// Counts the node that this event generates, if it generates one.
    #[inline]
    pub fn count<State>(&mut self, event: &Event<State>) {
        let depth = match *event {
            Event::Started { .. } if self.depths.is_empty() => 0,
            Event::Generated { depth, .. } => depth as usize,
            _ => return,
        };
        if depth == self.depths.len() {
            self.depths.push(0);
        }
        self.depths[depth] += 1;
    }
}
