//! What a search reports as it runs, so that what is animated is what ran.

use super::{Cost, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The search starts from the start node. IDA* does so once an iteration, with its bound.
    Started { h: u32, f: Cost, bound: Option<Cost> },
    /// Best-first search takes a node off the open list. Nodes are numbered as generated, the start 0.
    Selected { node: u32 },
    /// The node last started, selected or kept by IDA* is not the goal, so its moves will be tried.
    Expanded { g: u32 },
    /// A move from the node being expanded made a child.
    Generated { mv: Move, g: u32, h: u32, f: Cost, fate: Fate },
    /// IDA* has tried every move of the node being expanded, and returns to its parent.
    Backtracked,
    /// The node last started, selected or kept by IDA* is the goal.
    Solved,
}

/// What becomes of a generated node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// IDA* goes down into it; best-first search puts it on the open list.
    Kept,
    /// Its f is over the bound.
    CutOff,
    /// It is dropped: this earlier node has the same state.
    Duplicate { of: u32 },
    /// It goes on the open list in place of this earlier node, which reached the state by a longer path.
    Replaces { node: u32 },
}

pub(crate) trait Observer {
    /// Whether it must see every node. If not, a search may take short cuts that leave its counts the same.
    const WATCHES: bool = true;

    fn observe(&mut self, event: Event);
}

/// No observer: the calls compile to nothing.
impl Observer for () {
    const WATCHES: bool = false;

    fn observe(&mut self, _: Event) {}
}
