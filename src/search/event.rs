//! What A* and IDA* tell an [`Observer`](crate::Observer).

/// A step of a search. Nodes are numbered as they are generated, from 0 for the start.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields have their textbook names")]
#[non_exhaustive]
pub enum Event<State> {
    /// The search starts from the start node. IDA* and iterative deepening do so once an iteration, with its bound.
    #[non_exhaustive]
    Started { h: f64, f: f64, bound: Option<f64> },
    /// A* takes a node off the open list.
    #[non_exhaustive]
    Selected { node: u32, f: f64 },
    /// A* takes a node off the open list and drops it, since the node `expanded` had the same state.
    #[non_exhaustive]
    Skipped { node: u32, expanded: u32 },
    /// The node last started, selected or kept by IDA* is not a goal, so its moves will be tried.
    Expanded,
    /// That node is not a goal either, but it is at the depth limit, so its moves will not be tried.
    AtLimit,
    /// A move from the node being expanded made a child.
    #[non_exhaustive]
    Generated { state: State, depth: u32, g: f64, h: f64, f: f64, fate: Fate },
    /// IDA* has tried every move of the node being expanded, and returns to its parent.
    Backtracked,
    /// The node of the last event is a goal.
    Solved,
    /// Nothing is left to try, so there is no path.
    Exhausted,
    /// Nothing is left to try within the depth limit, but there may be a path beyond it.
    CutShort,
}

/// What becomes of a generated node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// IDA* goes down into it, and A* puts it on the open list.
    Kept,
    /// Its f is over IDA*'s bound.
    CutOff,
    /// It is dropped, since the node with this number has the same state.
    Duplicate(u32),
    /// A* puts it on the open list in place of the node with this number, whose path to the state cost more.
    Replaces(u32),
}

impl<State> Event<State> {
    /// The same event, with its state in another form.
    #[inline]
    pub(crate) fn map<Other>(self, convert: impl FnOnce(State) -> Other) -> Event<Other> {
        match self {
            Self::Started { h, f, bound } => Event::Started { h, f, bound },
            Self::Selected { node, f } => Event::Selected { node, f },
            Self::Skipped { node, expanded } => Event::Skipped { node, expanded },
            Self::Expanded => Event::Expanded,
            Self::AtLimit => Event::AtLimit,
            Self::Generated { state, depth, g, h, f, fate } => {
                Event::Generated { state: convert(state), depth, g, h, f, fate }
            }
            Self::Backtracked => Event::Backtracked,
            Self::Solved => Event::Solved,
            Self::Exhausted => Event::Exhausted,
            Self::CutShort => Event::CutShort,
        }
    }
}
