//! A graph as a [`Problem`].

use super::{Error, Graph, Successors};
use crate::route::Places;
use crate::search::{Problem, alphabetical, distances_to};

/// Costs and values of h with up to this many decimals are added exactly.
const MAX_DECIMALS: i32 = 6;

/// The graph's numbers, multiplied by the scale (see [`Places`]), and its moves listed by node.
pub(super) struct Trip<'a> {
    pub graph: &'a Graph,
    start: usize,
    is_goal: Vec<bool>,
    pub h: Vec<f64>,
    /// For each node, the moves out of it as (to, cost), and the moves into it as (from, cost).
    pub departures: Vec<Vec<(usize, f64)>>,
    pub arrivals: Vec<Vec<(usize, f64)>>,
    /// For each node, the cost of a cheapest path to a goal.
    pub distances: Vec<f64>,
    pub scale: f64,
}

impl<'a> Trip<'a> {
    pub fn new(graph: &'a Graph, successors: Successors) -> Result<Self, Error> {
        Self::from(graph, graph.start.ok_or(Error::NoStart)?, successors)
    }

    pub fn from(graph: &'a Graph, start: usize, successors: Successors) -> Result<Self, Error> {
        if graph.goals.is_empty() {
            Err(Error::NoGoal)
        } else {
            Ok(Self::unchecked(graph, start, successors))
        }
    }

    /// For a graph that the judge has made, whose start is its first node.
    pub fn of_trial(graph: &'a Graph) -> Self {
        Self::unchecked(graph, 0, Successors::Written)
    }

    fn unchecked(graph: &'a Graph, start: usize, successors: Successors) -> Self {
        let scale = scale_of(graph);
        let scaled = |number: f64| if scale > 1.0 { (number * scale).round() } else { number };
        let mut departures = vec![Vec::new(); graph.nodes.len()];
        let mut arrivals = departures.clone();
        for (from, to, cost) in graph.moves() {
            departures[from].push((to, scaled(cost)));
            arrivals[to].push((from, scaled(cost)));
        }
        for moves in &mut departures {
            match successors {
                Successors::Written => {}
                Successors::Reversed => moves.reverse(),
                Successors::Name => moves.sort_by_cached_key(|&(to, _)| alphabetical(&graph.nodes[to].name)),
            }
        }
        let mut is_goal = vec![false; graph.nodes.len()];
        graph.goals.iter().for_each(|&goal| is_goal[goal] = true);
        let h = graph.nodes.iter().map(|node| scaled(node.h.unwrap_or(0.0))).collect();
        let distances = distances_to(graph.goals.iter().copied(), &arrivals);
        Self { graph, start, is_goal, h, departures, arrivals, distances, scale }
    }

    /// The distances in the user's own units.
    pub fn true_distances(&self) -> Vec<f64> {
        self.distances.iter().map(|distance| distance / self.scale).collect()
    }

    /// The cost of a cheapest path from the start, if there is a path.
    pub fn optimum(&self) -> Option<f64> {
        Some(self.distances[self.start]).filter(|cost| cost.is_finite())
    }
}

/// The least power of ten that makes every number of the graph whole, or 1 if there is none.
fn scale_of(graph: &Graph) -> f64 {
    let numbers =
        || graph.edges.iter().map(|edge| edge.cost).chain(graph.nodes.iter().filter_map(|node| node.h));
    let makes_whole = |scale: &f64| numbers().all(|number| (number * scale).round() / scale == number);
    (0..=MAX_DECIMALS).map(|decimals| 10_f64.powi(decimals)).find(makes_whole).unwrap_or(1.0)
}

impl Problem for Trip<'_> {
    type State = u32;

    fn start(&self) -> u32 {
        self.start as u32
    }

    fn successors(&self, &node: &u32) -> impl Iterator<Item = (u32, f64)> {
        self.departures[node as usize].iter().map(|&(to, cost)| (to as u32, cost))
    }

    fn is_goal(&self, &node: &u32) -> bool {
        self.is_goal[node as usize]
    }

    fn h(&self, &node: &u32) -> f64 {
        self.h[node as usize]
    }

    fn name(&self, &node: &u32) -> String {
        self.graph.nodes[node as usize].name.clone()
    }
}

impl Places for Trip<'_> {
    type Place = String;

    fn place(&self, node: u32) -> String {
        self.name(&node)
    }

    fn scale(&self) -> f64 {
        self.scale
    }
}
