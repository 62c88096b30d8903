//! The counts of a search.

use serde::Serialize;

use super::event::{Event, Fate};

/// One depth-first pass of IDA*.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Iteration {
    /// The largest f allowed.
    pub bound: f64,
    /// The nodes generated in this pass. The start counts in the first pass only.
    pub generated: u64,
    /// The nodes expanded in this pass.
    pub expanded: u64,
}

/// What a search has done so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub generated: u64,
    pub expanded: u64,
    /// No node with a lower f is left to search.
    pub least_f: f64,
    /// The most nodes in memory at once: IDA*'s longest path, or all that A* has kept.
    pub peak_nodes: usize,
    /// The greatest depth of a node that was kept.
    pub max_depth: usize,
    /// Each iteration's bound, with the counts at its start.
    starts: Vec<Iteration>,
}

impl Tally {
    pub fn begin_iteration(&mut self, bound: f64) {
        self.least_f = bound;
        self.starts.push(Iteration { bound, generated: self.generated, expanded: self.expanded });
    }

    pub fn iterations(&self) -> Vec<Iteration> {
        let ends = self.starts.iter().skip(1).map(|next| (next.generated, next.expanded));
        let between = |(start, (generated, expanded)): (&Iteration, (u64, u64))| Iteration {
            bound: start.bound,
            generated: generated - start.generated,
            expanded: expanded - start.expanded,
        };
        self.starts.iter().zip(ends.chain([(self.generated, self.expanded)])).map(between).collect()
    }

    /// Notes that IDA* has kept a node at this depth. It holds that node and its ancestors, and no others.
    pub fn reach_depth(&mut self, depth: usize) {
        self.max_depth = self.max_depth.max(depth);
        self.peak_nodes = self.peak_nodes.max(depth + 1);
    }

    /// Counts one step of a search.
    #[inline]
    pub fn count<State>(&mut self, event: &Event<State>) {
        match *event {
            Event::Started { bound, .. } => {
                if let Some(bound) = bound {
                    self.begin_iteration(bound);
                }
                self.generated = self.generated.max(1);
                self.reach_depth(0);
            }
            Event::Selected { f, .. } => self.least_f = self.least_f.max(f),
            Event::Expanded => self.expanded += 1,
            Event::Generated { fate, depth, .. } => {
                self.generated += 1;
                if matches!(fate, Fate::Kept | Fate::Replaces(_)) {
                    // A search with no iterations is best-first, and holds on to every node that it keeps.
                    self.peak_nodes += usize::from(self.starts.is_empty());
                    self.reach_depth(depth as usize);
                }
            }
            _ => {}
        }
    }
}
