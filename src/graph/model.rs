//! A graph: its nodes, its edges, its start and its goals.

use serde::Serialize;

use super::Error;
use crate::error::excerpt;

/// A place in a graph.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GraphNode", missing_as_null))]
#[non_exhaustive]
pub struct Node {
    /// No other node of the graph has it.
    pub name: String,
    /// The estimate of the cost from here to a goal. One that is not given counts as 0.
    pub h: Option<f64>,
    /// Where to draw it: x to the right, and y downwards, in any unit.
    pub position: Option<[f64; 2]>,
}

/// A move between two nodes, which are given by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GraphEdge"))]
#[non_exhaustive]
pub struct Edge {
    /// The node that was written first.
    pub from: usize,
    /// The other node.
    pub to: usize,
    /// 0 or more.
    pub cost: f64,
    /// Whether it goes one way only.
    pub directed: bool,
}

/// A weighted graph. Read one with [`str::parse`]; docs/graphs.md lists the forms. It is written back as text.
///
/// It may still lack a start or a goal, as an edge list does.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Graph {
    #[cfg_attr(feature = "wasm", tsify(type = "GraphNode[]"))]
    pub(super) nodes: Vec<Node>,
    #[cfg_attr(feature = "wasm", tsify(type = "GraphEdge[]"))]
    pub(super) edges: Vec<Edge>,
    pub(super) start: Option<usize>,
    pub(super) goals: Vec<usize>,
}

impl Graph {
    /// The nodes, in the order in which they were first written.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The edges, in the order in which they were written.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// Chooses the start.
    pub fn set_start(&mut self, name: &str) -> Result<(), Error> {
        self.start = Some(self.index_of(name).ok_or_else(|| Error::StartNotANode { name: excerpt(name) })?);
        Ok(())
    }

    /// Chooses the goals, in place of any that it had.
    pub fn set_goals(&mut self, names: &[String]) -> Result<(), Error> {
        let index =
            |name: &String| self.index_of(name).ok_or_else(|| Error::GoalNotANode { name: excerpt(name) });
        self.goals = names.iter().map(index).collect::<Result<_, _>>()?;
        Ok(())
    }

    /// Makes every edge go one way, as it is written, or every edge go both ways.
    pub fn set_directed(&mut self, directed: bool) {
        self.edges.iter_mut().for_each(|edge| edge.directed = directed);
    }

    pub(super) fn index_of(&self, name: &str) -> Option<usize> {
        self.nodes.iter().position(|node| node.name == name)
    }

    /// Every move, as (from, to, cost). An edge that goes both ways gives two, unless it is a loop.
    pub(super) fn moves(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        self.edges.iter().flat_map(|&Edge { from, to, cost, directed }| {
            [(from, to, cost), (to, from, cost)].into_iter().take(if directed || from == to { 1 } else { 2 })
        })
    }
}
