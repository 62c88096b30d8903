//! How to search a graph.

use serde::{Deserialize, Serialize};

use crate::search::{self, Algorithm, Duplicates, GoalTest, Ties};

/// The order in which a node's successors are generated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Successors {
    /// The order in which their edges are written.
    #[default]
    Written,
    /// Alphabetical order.
    Name,
    /// The reverse of the order in which their edges are written.
    Reversed,
}

/// Start from `Options::default()`, which is A*, or from [`Preset::options`], and set what differs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The algorithm, its conventions and its budget. On a graph the move straight back is always generated, and
    /// breadth-first search has no ties.
    pub search: search::Options,
    /// The order of a node's successors.
    pub successors: Successors,
}

/// The conventions of a course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Preset {
    /// Russell and Norvig's *Artificial Intelligence: A Modern Approach*. Breadth-first search tests for the goal
    /// as it generates.
    Aima,
    /// Berkeley's CS188, in its projects: a closed set, and the oldest node among ties. Depth-first search pushes
    /// the successors on a stack, and so takes the last one first.
    Berkeley,
    /// MIT's 6.034, without an extended set: paths never loop, and successors come in alphabetical order.
    Mit,
    /// Poole and Mackworth's *Artificial Intelligence*: tree search, and the newest node among ties.
    Poole,
    /// What exam papers often ask for: a closed set, and the alphabet for every choice.
    Alphabetical,
}

impl Preset {
    /// The options with which this course runs an algorithm.
    pub fn options(self, algorithm: Algorithm) -> Options {
        let (ties, duplicates, successors) = match self {
            Self::Aima => (Ties::LeastH, Duplicates::Drop, Successors::Written),
            Self::Berkeley if algorithm == Algorithm::DepthFirst => {
                (Ties::Oldest, Duplicates::Closed, Successors::Reversed)
            }
            Self::Berkeley => (Ties::Oldest, Duplicates::Closed, Successors::Written),
            Self::Mit => (Ties::Oldest, Duplicates::Path, Successors::Name),
            Self::Poole => (Ties::Newest, Duplicates::Keep, Successors::Reversed),
            Self::Alphabetical => (Ties::Name, Duplicates::Closed, Successors::Name),
        };
        let tests_early = self == Self::Aima && algorithm == Algorithm::BreadthFirst;
        let goal_test = if tests_early { GoalTest::Generation } else { GoalTest::Expansion };
        let conventions = search::Conventions { ties, duplicates, goal_test, reverse: true };
        Options { search: search::Options { algorithm, conventions, ..Default::default() }, successors }
    }
}
