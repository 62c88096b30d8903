//! Shortest-path searches, as the textbooks give them. They know no game.
//!
//! Every move costs 1. A node is *generated* when a move creates it, whatever becomes of it; the start
//! counts once. It is *expanded* when the search starts to try its moves.

mod best_first;
mod ida_star;
mod observer;
mod priority;
mod store;

use serde::Serialize;

pub(crate) use best_first::{BestFirst, Rank};
pub(crate) use ida_star::IdaStar;
pub(crate) use observer::{Event, Fate, Observer};
pub(crate) use priority::{Cost, Priority};

pub(crate) type Move = u8;

/// A puzzle and its heuristic. It holds one *current* state, which a search changes in place.
pub(crate) trait Problem {
    /// What is known of a state beyond the state itself, such as its h. Cheap to copy.
    type Node: Copy;

    /// The node of the current state. No move of it will lead straight back to `parent_state`.
    fn node(&self, parent_state: Option<&[u8]>) -> Self::Node;
    /// The moves to try, in order.
    fn moves(&self, node: &Self::Node) -> Moves;
    /// The node that a move from the current state would lead to.
    fn child(&self, node: &Self::Node, mv: Move) -> Self::Node;
    /// The estimate of the moves left. If it never overestimates, A* and IDA* find a shortest path.
    fn h(&self, node: &Self::Node) -> u32;
    /// Whether the current state is the goal.
    fn is_goal(&self, node: &Self::Node) -> bool;
    /// Makes `child` current in place of its parent.
    fn enter(&mut self, parent: &Self::Node, child: &Self::Node);
    /// Makes `parent` current again.
    fn leave(&mut self, parent: &Self::Node, child: &Self::Node);
    /// The current state, as bytes of a fixed length.
    fn state(&self) -> &[u8];
    /// Makes a stored state current.
    fn restore(&mut self, state: &[u8]);
    /// A short cut that a problem may offer to IDA*: the counts for the subtree of the current state, whose f is
    /// `slack` under the bound. None unless it holds no goal and generates at most `budget` nodes.
    fn skim(&mut self, node: &Self::Node, slack: u32, budget: u32) -> Option<Skimmed>;
}

/// What IDA* would have counted in a subtree.
pub(crate) struct Skimmed {
    pub generated: u32,
    pub expanded: u32,
    /// How far below the subtree's root its deepest expanded node lies.
    pub depth: u32,
    /// By how much the least f that is cut off exceeds the bound.
    pub excess: u32,
}

/// Up to four moves, packed so that they stay in a register.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moves(u32);

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().zip([0, 8, 16, 24]).map(|(mv, shift)| (u32::from(mv) + 1) << shift).sum())
    }
}

impl Moves {
    /// The first move, and the others.
    fn split_first(self) -> Option<(Move, Self)> {
        (self.0 != 0).then_some(((self.0 as u8).wrapping_sub(1), Self(self.0 >> 8)))
    }
}

/// A search that runs in slices.
pub(crate) trait Search {
    /// Generates at most `nodes` more nodes. Must not be called again once it has returned an outcome.
    fn run(&mut self, nodes: u32) -> Option<Outcome>;
    fn tally(&self) -> &Tally;
}

pub(crate) enum Outcome {
    Solved(Vec<Move>),
    OutOfMemory,
    /// Every reachable state was seen, and none is the goal.
    Exhausted,
}

/// What a search has done so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub generated: u64,
    pub expanded: u64,
    /// No solution is shorter, given an admissible heuristic.
    pub lower_bound: u32,
    /// The most nodes held at once: IDA*'s longest path, or all that best-first search has stored.
    pub peak_nodes: usize,
    pub iterations: Vec<Iteration>,
}

impl Tally {
    pub fn begin_iteration(&mut self, bound: f64) {
        self.iterations.push(Iteration { bound, generated: 0, expanded: 0 });
    }

    pub fn count(&mut self, generated: u32, expanded: u32) {
        self.generated += u64::from(generated);
        self.expanded += u64::from(expanded);
        if let Some(iteration) = self.iterations.last_mut() {
            iteration.generated += u64::from(generated);
            iteration.expanded += u64::from(expanded);
        }
    }
}

/// One depth-first pass of IDA*.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Iteration {
    /// The largest f allowed. A whole number unless h is weighted.
    pub bound: f64,
    /// The nodes generated in this pass. The start counts in the first pass only.
    pub generated: u64,
    /// The nodes expanded in this pass.
    pub expanded: u64,
}
