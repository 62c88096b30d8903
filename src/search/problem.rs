//! What is searched, and what is found.

/// A start, the moves from each state, a goal, and a guess at how far the goal is.
pub trait Problem {
    /// A place in the problem: a town, or an arrangement of tiles.
    type State: Clone + Eq;

    /// Where every path begins.
    fn start(&self) -> Self::State;

    /// The states one move away, in the order in which to try them, each with the move's cost, 0 or more.
    fn successors(&self, state: &Self::State) -> impl Iterator<Item = (Self::State, f64)>;

    /// Whether a path may end here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// An estimate, 0 or more, of the cost from a state to a goal. If it is *admissible*, that is, never too
    /// high, A* and IDA* find a cheapest path. If not, they still find a path.
    fn h(&self, state: &Self::State) -> f64;

    /// What a state is called. Only [`Ties::Name`](super::Ties::Name) needs it.
    fn name(&self, _state: &Self::State) -> String {
        String::new()
    }
}

/// A way from the start to a goal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Path<State> {
    /// The start first, and the goal last.
    pub states: Vec<State>,
    /// The sum of the moves' costs.
    pub cost: f64,
}

/// The successors of a state, without `parent`: going straight back is never part of a cheapest path.
pub(super) fn children<P: Problem>(
    problem: &P,
    state: &P::State,
    parent: Option<&P::State>,
) -> impl Iterator<Item = (P::State, f64)> {
    problem.successors(state).filter(move |(child, _)| Some(child) != parent)
}
