//! What each algorithm promises: a path that is good enough, and no needless work.
//!
//! Both are judged from the graph alone, so no choice among ties, and no order of successors, can matter.

use crate::graph::trip::Trip;
use crate::graph::{Edge, Graph};
use crate::search::Algorithm;
use crate::search::own::{Fault, Named, Run, cost_of};

/// For each node, the best path to it from the start, as one algorithm measures a path.
pub(super) struct BestPaths<'a> {
    graph: &'a Graph,
    /// The measure of each path, which is infinite if there is no path.
    values: Vec<f64>,
    parents: Vec<Option<usize>>,
}

impl<'a> BestPaths<'a> {
    /// Greedy search never expands a node whose h is over the highest on some path to a goal, since a node of that
    /// path is always open. So for it the best path is the one whose highest h is least.
    pub fn new(graph: &'a Graph, algorithm: Algorithm) -> Self {
        let extended = |value: f64, edge: &Edge| match algorithm {
            Algorithm::Greedy => value.max(graph.nodes[edge.to].h.unwrap_or(0.0)),
            Algorithm::BreadthFirst | Algorithm::IterativeDeepening => value + 1.0,
            _ => value + edge.cost,
        };
        let (mut values, mut parents) =
            (vec![f64::INFINITY; graph.nodes.len()], vec![None; graph.nodes.len()]);
        values[0] = 0.0;
        // The graphs are tiny, so we simply improve a path for as long as one can be improved.
        while let Some(edge) =
            graph.edges.iter().find(|edge| extended(values[edge.from], edge) < values[edge.to])
        {
            (values[edge.to], parents[edge.to]) = (extended(values[edge.from], edge), Some(edge.from));
        }
        Self { graph, values, parents }
    }

    fn best_goal(&self) -> Option<usize> {
        let reached = self.graph.goals.iter().copied().filter(|&goal| self.values[goal].is_finite());
        reached.min_by(|&a, &b| self.values[a].total_cmp(&self.values[b]))
    }

    /// The measure of the best path to a goal, if there is a path.
    pub fn optimum(&self) -> Option<f64> {
        Some(self.values[self.best_goal()?])
    }

    /// The nodes of that path.
    pub fn path(&self) -> Vec<String> {
        let backwards: Vec<usize> =
            std::iter::successors(self.best_goal(), |&node| self.parents[node]).collect();
        backwards.into_iter().rev().map(|node| self.graph.nodes[node].name.clone()).collect()
    }

    /// The least f with which the algorithm can reach a node.
    pub fn least_f(&self, algorithm: Algorithm, node: usize) -> f64 {
        let h = self.graph.nodes[node].h.unwrap_or(0.0);
        match algorithm {
            Algorithm::Greedy => h,
            _ if algorithm.uses_h() => self.values[node] + h,
            _ => self.values[node],
        }
    }
}

pub(super) fn fault_of(graph: &Graph, algorithm: Algorithm, run: &Run) -> Option<Fault> {
    let trip = Trip::of_trial(graph);
    let cost = match cost_of(&Named::new(&trip, trip.scale), &run.ending) {
        Ok(cost) => cost,
        Err(fault) => return Some(fault),
    };
    let best = BestPaths::new(graph, algorithm);
    // Where there is no path, a search cannot have returned one, and it needs every node to know that.
    let optimum = best.optimum()?;
    let Some(cost) = cost else { return Some(Fault::MissedPath) };
    match algorithm {
        Algorithm::DepthFirst => None,
        Algorithm::BreadthFirst | Algorithm::IterativeDeepening
            if (run.path().len() - 1) as f64 > optimum =>
        {
            Some(Fault::MoreMoves)
        }
        _ if algorithm.uses_g() && cost > optimum => Some(Fault::Dearer),
        _ => needless_work(graph, algorithm, run),
    }
}

/// The first expansion of a node that the algorithm never needs, however it breaks its ties.
pub(super) fn needless_work(graph: &Graph, algorithm: Algorithm, run: &Run) -> Option<Fault> {
    let best = BestPaths::new(graph, algorithm);
    let highest = best.optimum()?;
    run.order.iter().find_map(|name| {
        let f = best.least_f(algorithm, graph.index_of(name).filter(|&node| node > 0)?);
        (f > highest).then(|| Fault::NeedlessWork { node: name.clone(), f, highest })
    })
}
