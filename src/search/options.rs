//! Which search to run, and how.

use serde::{Deserialize, Serialize};

use super::conventions::{Conventions, Duplicates, GoalTest, Ties};
use super::weight::Weight;

/// A way to search. All but IDA* and iterative deepening are best-first search, and differ only in the f by which
/// they order the open list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "SearchAlgorithm"))]
#[non_exhaustive]
pub enum Algorithm {
    /// f = g + h. See [`a_star`](super::a_star()).
    #[default]
    AStar,
    /// Depth-first search within a bound on f = g + h. See [`ida_star`](super::ida_star()).
    IdaStar,
    /// f = h.
    Greedy,
    /// f = depth. It ignores h, and finds the fewest moves, whatever they cost.
    BreadthFirst,
    /// f = −depth, which makes the open list a stack, with the first move on top. It ignores h.
    DepthFirst,
    /// f = g, which is Dijkstra's algorithm. It ignores h.
    UniformCost,
    /// Depth-first search within a limit on the depth, which grows by one. It ignores h, and finds the fewest moves.
    IterativeDeepening,
}

impl Algorithm {
    pub(crate) fn uses_h(self) -> bool {
        matches!(self, Self::AStar | Self::IdaStar | Self::Greedy)
    }

    /// Whether it looks for a cheap path. The others keep the first path that they find to each state.
    pub(crate) fn uses_g(self) -> bool {
        matches!(self, Self::AStar | Self::IdaStar | Self::UniformCost)
    }

    pub(crate) fn is_best_first(self) -> bool {
        !matches!(self, Self::IdaStar | Self::IterativeDeepening)
    }
}

/// Start from `Options::default()`, which is A* with no limit, and set what differs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The way to search.
    pub algorithm: Algorithm,
    /// The weight on h in A* and IDA*.
    pub weight: Weight,
    /// The choices that textbooks make differently.
    pub conventions: Conventions,
    /// The most moves in a path of depth-first search or iterative deepening. The other algorithms ignore it.
    pub depth_limit: Option<u32>,
    /// The most nodes to generate.
    pub max_nodes: Option<u64>,
    /// The most nodes to hold in memory at once.
    pub max_stored: Option<usize>,
    /// The most time to take.
    pub max_seconds: Option<f64>,
}

impl Options {
    /// The value by which best-first search orders its open list.
    pub(crate) fn f(&self, g: f64, h: f64, depth: u32) -> f64 {
        match self.algorithm {
            Algorithm::AStar | Algorithm::IdaStar | Algorithm::UniformCost => self.weight.f(g, h),
            Algorithm::Greedy => Weight::ONE.f(0.0, h),
            Algorithm::BreadthFirst | Algorithm::IterativeDeepening => f64::from(depth),
            Algorithm::DepthFirst => 0.0 - f64::from(depth),
        }
    }

    /// How ties in f are broken.
    pub(crate) fn ties(&self) -> Ties {
        // The deepest open nodes are all children of one node, and the first of them must be on top of the stack.
        if self.algorithm == Algorithm::DepthFirst { Ties::Oldest } else { self.conventions.ties }
    }

    /// Whether the first path found is a cheapest one, provided that h is admissible.
    pub(crate) fn is_optimal_if_admissible(&self) -> bool {
        let Conventions { goal_test, duplicates, .. } = self.conventions;
        let tests_early = self.algorithm.is_best_first() && goal_test == GoalTest::Generation;
        let never_reopens = self.algorithm == Algorithm::AStar && duplicates == Duplicates::Closed;
        self.algorithm.uses_g() && self.weight <= Weight::ONE && !tests_early && !never_reopens
    }
}
