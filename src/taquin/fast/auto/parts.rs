//! An iteration of IDA*, cut into parts that any thread can search.
//!
//! The subtrees at a fixed depth are dealt among the parts by a hash of their boards. Subtrees differ a
//! thousandfold in size, but parts come out alike, and a few numbers are enough to name one.
//!
//! The last iteration ends at its first solution, so each starts with *probes*, which look where one is likeliest.
//! Far from the goal h is always too low, so a probe drops the nodes there whose f is already near the bound.

use std::collections::VecDeque;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::Serialize;

/// The depth at which subtrees are dealt. Every part searches the levels above it again: some 30,000 nodes.
pub(super) const DEALT_AT: u8 = 12;
const NODES_A_PART: f64 = 4e6;
const MAX_PARTS: usize = 128;
/// The longer the iteration, the smaller the probes' share of it, so they need few parts.
const PARTS_A_PROBE: usize = 16;

/// A share of one iteration of IDA*, which any thread can search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Part {
    /// The tables to search it with. Any others would give the same verdict.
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
    /// How far below the bound f must stay, with so many moves left. The figures did best on seeded boards.
    pub(super) fn margin(self, moves_left: usize) -> u8 {
        if self.probe { (moves_left.saturating_sub(26) / 12 * 2) as u8 } else { 0 }
    }

    /// Whether the subtree under a board at [`DEALT_AT`] is this part's.
    pub(super) fn holds(self, tiles: &[u8]) -> bool {
        (FxBuildHasher.hash_one(tiles) as usize).checked_rem(self.count) == Some(self.index)
    }
}

/// The parts of an iteration that nobody has finished. One that is handed out goes to the back of the queue, and
/// so is handed out again if its searcher is slow or lost.
#[derive(Default)]
pub(super) struct Ledger(VecDeque<Part>);

impl Ledger {
    /// For an iteration that should take about so many nodes.
    pub fn new(tier: usize, bound: usize, nodes: f64) -> Self {
        let count = ((nodes / NODES_A_PART) as usize).clamp(1, MAX_PARTS);
        let parts = |count, probe| (0..count).map(move |index| Part { tier, bound, index, count, probe });
        Self(parts(count.div_ceil(PARTS_A_PROBE), true).chain(parts(count, false)).collect())
    }

    pub fn hand_out(&mut self) -> Option<Part> {
        let part = self.0.pop_front()?;
        self.0.push_back(part);
        Some(part)
    }

    pub fn awaits(&self, part: Part) -> bool {
        self.0.contains(&part)
    }

    pub fn strike(&mut self, part: Part) {
        self.0.retain(|&other| other != part);
    }
}
