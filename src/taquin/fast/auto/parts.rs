//! Splits an iteration of IDA* into *parts*, which different threads can search.
//!
//! Each node at depth [`SPLIT_DEPTH`] belongs, with its subtree, to the part given by a hash of its board.
//! Subtrees differ greatly in size, but each part gets many of them, so the parts are about equal.
//!
//! The last iteration stops at its first solution, so it pays to look first where a solution is likely. Each
//! iteration therefore starts with *probes*: parts that use a lower bound on f while far from the goal. There
//! h is nearly always too low, so a node whose f is already close to the bound rarely leads to a solution. A
//! probe can miss a solution, but the ordinary parts that follow cannot.

use std::collections::VecDeque;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::Serialize;

/// The depth at which the tree is split. Every part repeats the levels above it, which are about 30,000
/// nodes.
pub(super) const SPLIT_DEPTH: u8 = 12;
const NODES_PER_PART: f64 = 4e6;
const MAX_PARTS: usize = 128;
/// Probes search far fewer nodes, so there is only one for this many ordinary parts.
const PARTS_PER_PROBE: usize = 16;

/// A share of one iteration of IDA*, which any thread can search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Part {
    /// The tier of tables to search it with. Other tables would change only the time taken.
    pub tier: usize,
    /// The iteration's bound on f.
    pub bound: usize,
    /// Which share it is, from 0.
    pub index: usize,
    /// How many shares the iteration has.
    pub count: usize,
    /// Whether only the nodes that are likeliest to lead to a solution are searched.
    pub probe: bool,
}

impl Part {
    /// How far below the bound a probe keeps f: 0 with under 38 moves left, 2 from 38, 4 from 50, and so on.
    /// These numbers were tuned on random boards.
    pub(super) fn margin(self, moves_left: usize) -> u8 {
        if self.probe { (moves_left.saturating_sub(26) / 12 * 2) as u8 } else { 0 }
    }

    /// Whether the subtree under a board at [`SPLIT_DEPTH`] is this part's.
    pub(super) fn holds(self, tiles: &[u8]) -> bool {
        (FxBuildHasher.hash_one(tiles) as usize).checked_rem(self.count) == Some(self.index)
    }
}

/// The unfinished parts of an iteration. A part that is handed out stays in the queue, at the back, until it
/// is marked done. So if its thread is slow or has crashed, another thread gets it in the end.
#[derive(Default)]
pub(super) struct PartQueue(VecDeque<Part>);

impl PartQueue {
    /// The probes and then the ordinary parts of an iteration that is expected to generate `nodes` nodes.
    pub fn new(tier: usize, bound: usize, nodes: f64) -> Self {
        let count = ((nodes / NODES_PER_PART) as usize).clamp(1, MAX_PARTS);
        let parts = |count, probe| (0..count).map(move |index| Part { tier, bound, index, count, probe });
        Self(parts(count.div_ceil(PARTS_PER_PROBE), true).chain(parts(count, false)).collect())
    }

    pub fn hand_out(&mut self) -> Option<Part> {
        let part = self.0.pop_front()?;
        self.0.push_back(part);
        Some(part)
    }

    pub fn is_pending(&self, part: Part) -> bool {
        self.0.contains(&part)
    }

    pub fn mark_done(&mut self, part: Part) {
        self.0.retain(|&other| other != part);
    }
}
