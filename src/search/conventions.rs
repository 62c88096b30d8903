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
}

/// What becomes of a node whose state has been met before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Duplicates {
    /// Graph search: it is dropped, unless A* has now found a cheaper path to it. IDA* remembers only the path
    /// that it is on, so it drops only a state that is on that path.
    #[default]
    Drop,
    /// Tree search: it is a node like any other. If there is a cycle, the search may never end.
    Keep,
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

/// Start from `Conventions::default()` and set what differs. IDA* has no open list, so it ignores `ties` and
/// `goal_test`.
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
