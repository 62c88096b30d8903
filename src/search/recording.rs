//! A search that has been recorded: the tree that it grew, and each step that it took.

use serde::Serialize;

use super::conventions::Ties;
use super::options::Algorithm;

/// No game records more nodes. Each row of a trace lists the open nodes, so its size grows as the square of this.
pub(crate) const RECORDED_NODES: u64 = 10_000;

/// Every step of a search, from which its state at any moment can be read without running it again.
///
/// Nodes and steps refer to each other by their index in these two lists.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Recording<State> {
    pub(super) nodes: Vec<TreeNode<State>>,
    #[cfg_attr(feature = "wasm", tsify(type = "TreeStep[]"))]
    pub(super) steps: Vec<Step>,
    #[serde(skip)]
    pub(super) algorithm: Algorithm,
    #[serde(skip)]
    pub(super) ties: Ties,
}

/// A node of the search tree.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct TreeNode<State> {
    /// Its place among the generated nodes, from 1. The start is 1 in every iteration of IDA*.
    pub number: u64,
    /// The node that it was generated from.
    pub parent: Option<usize>,
    /// Where it is in the problem.
    pub state: State,
    /// The name of the move from its parent, once [`Recording::name_moves`] has given one.
    pub r#move: Option<String>,
    /// The number of moves from the start.
    pub depth: u32,
    /// The cost of those moves.
    pub g: f64,
    /// The estimate of the cost that is left.
    pub h: f64,
    /// The value by which the search orders it or cuts it off.
    pub f: f64,
    /// Of the nodes on an open list, the one of least rank is taken first.
    pub rank: usize,
    /// The step that generates it.
    pub made: usize,
    /// The step that takes it off the open list or, in IDA*, expands it.
    pub closed: Option<usize>,
    /// The step that cuts it off, drops it, skips it or replaces it.
    pub dropped: Option<usize>,
}

/// What happens at a step. [`Event`](super::Event) and [`Fate`](super::Fate) explain each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each has the name of its event")]
#[non_exhaustive]
pub enum StepKind {
    #[default]
    Started,
    /// IDA* starts again, with a higher bound.
    Restarted,
    Selected,
    Skipped,
    Expanded,
    AtLimit,
    Kept,
    CutOff,
    Duplicate,
    Replaces,
    Backtracked,
    Solved,
    Exhausted,
    CutShort,
}

/// One event of a search, and how the search stands after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "TreeStep", missing_as_null))]
#[non_exhaustive]
pub struct Step {
    /// What happens.
    pub kind: StepKind,
    /// The node that it happens to.
    pub node: usize,
    /// If that node's state has been met before, the earlier node that has it.
    pub other: Option<usize>,
    /// IDA*'s iteration, from 1. The other algorithms have only one.
    pub iteration: u32,
    /// The start node of this iteration.
    pub root: usize,
    /// IDA*'s bound.
    pub bound: Option<f64>,
    /// The least f that has been cut off so far in this iteration.
    pub next: Option<f64>,
    /// The nodes generated so far.
    pub generated: u64,
    /// The nodes expanded so far.
    pub expanded: u64,
}

impl<State> TreeNode<State> {
    pub(crate) fn is_open_at(&self, step: usize) -> bool {
        self.made <= step && !self.is_closed_at(step) && self.dropped.is_none_or(|dropped| dropped > step)
    }

    pub(super) fn is_closed_at(&self, step: usize) -> bool {
        self.closed.is_some_and(|closed| closed <= step)
    }
}

impl<State> Recording<State> {
    /// The nodes, in the order in which they were generated.
    pub fn nodes(&self) -> &[TreeNode<State>] {
        &self.nodes
    }

    /// The steps, in the order in which they were taken.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Names each move, given the states before and after it. The names then appear in the table.
    pub fn name_moves(&mut self, name: impl Fn(&State, &State) -> String) {
        for index in 0..self.nodes.len() {
            let TreeNode { parent, state, .. } = &self.nodes[index];
            self.nodes[index].r#move = parent.map(|parent| name(&self.nodes[parent].state, state));
        }
    }

    /// The indexes of the steps that are of one of these kinds.
    pub(crate) fn steps_of(&self, kinds: &[StepKind]) -> Vec<usize> {
        (0..self.steps.len()).filter(|&step| kinds.contains(&self.steps[step].kind)).collect()
    }

    /// Whether the search came to its end, or else was stopped by the `max_nodes` that its user gave, and not by
    /// [`RECORDED_NODES`].
    pub(crate) fn has_all_that_was_asked(&self, max_nodes: Option<u64>) -> bool {
        let ending = self.steps.last().map(|last| last.kind);
        matches!(ending, Some(StepKind::Solved | StepKind::Exhausted | StepKind::CutShort))
            || max_nodes.is_some_and(|nodes| nodes <= RECORDED_NODES)
    }
}
