//! Shortest paths, as the textbooks give them: [`a_star()`] and [`ida_star()`], over any [`Problem`].
//!
//! A node is *generated* when a move creates it, whatever becomes of it, and the start counts once. It is
//! *expanded* when the search starts to try its moves. Neither search generates a node's own parent.

mod a_star;
mod conventions;
mod event;
mod ida_star;
mod nodes;
mod priority;

pub use a_star::a_star;
pub(crate) use a_star::best_first;
pub use conventions::{Conventions, Duplicates, GoalTest, Ties};
pub use event::{Event, Fate};
pub use ida_star::ida_star;
pub(crate) use nodes::Nodes;
#[cfg(feature = "wasm")]
pub(crate) use nodes::Rank;
pub(crate) use priority::Priority;

/// A start, the moves from each state, a goal, and a guess at how far the goal is.
pub trait Problem {
    /// A place in the problem: a town, or an arrangement of tiles.
    type State: Clone + Eq;

    /// Where every path begins.
    fn start(&self) -> Self::State;

    /// The states one move away, in the order in which to try them, each with the move's cost, above 0.
    fn successors(&self, state: &Self::State) -> impl Iterator<Item = (Self::State, f64)>;

    /// Whether a path may end here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// An estimate, 0 or more, of the cost from a state to a goal. If it is *admissible*, that is, never too
    /// high, both searches find a cheapest path. If not, they still find a path.
    fn h(&self, state: &Self::State) -> f64;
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

/// The successors, less the parent: going straight back is never part of a cheapest path.
fn children<P: Problem>(
    problem: &P,
    state: &P::State,
    parent: Option<&P::State>,
) -> impl Iterator<Item = (P::State, f64)> {
    problem.successors(state).filter(move |(child, _)| Some(child) != parent)
}
