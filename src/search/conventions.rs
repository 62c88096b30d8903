//! The choices that textbooks make differently. They change a search's counts.

use serde::{Deserialize, Serialize};

/// Which of the open nodes with the least f is taken first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Ties {
    /// The one with the least h, and then the oldest.
    #[default]
    LeastH,
    /// The one that was generated first.
    Oldest,
    /// The one that was generated last.
    Newest,
    /// The one whose [name](super::Problem::name) comes first in the alphabet, and then the oldest.
    Name,
}

/// What becomes of a node whose state has been met before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Duplicates {
    /// Graph search: it is dropped, unless A* or uniform-cost search has now found a cheaper path to it. It then
    /// replaces the old node, even one that has been expanded.
    #[default]
    Drop,
    /// Tree search: it is a node like any other. If there is a cycle, the search may never end.
    Keep,
    /// It goes on the open list, but is skipped when it comes off if its state has been expanded by then. No state
    /// is expanded twice, so A* finds a cheapest path only if h is consistent.
    Closed,
    /// It is dropped only if its state is on its own path.
    Path,
}

/// When a node is compared with the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum GoalTest {
    /// When it is taken off the open list.
    #[default]
    Expansion,
    /// As soon as it is made. A* then no longer proves its path cheapest.
    Generation,
}

/// Start from `Conventions::default()` and set what differs. IDA* and iterative deepening have no open
/// list, so they ignore `ties` and `goal_test`. They remember only the path that they are on, so for them every
/// choice of `duplicates` but `Keep` means `Path`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conventions {
    /// The order among equal f.
    pub ties: Ties,
    /// Whether the move straight back to the parent is generated too.
    pub reverse: bool,
    /// Graph search or tree search.
    pub duplicates: Duplicates,
    /// When the goal is recognised.
    pub goal_test: GoalTest,
}
