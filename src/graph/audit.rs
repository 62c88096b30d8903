//! Judges a graph's table of h, node by node and edge by edge.

use serde::Serialize;

use super::trip::Trip;
use super::{Error, Graph, Successors};
use crate::route::Places;
use crate::search::exceeds;

/// The verdict on a graph's h. Every node counts, even one that the start does not lead to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GraphAudit", missing_as_null))]
#[non_exhaustive]
pub struct Audit {
    /// Whether h is never over the cost of a cheapest path to a goal.
    pub admissible: bool,
    /// Whether h never falls, along an edge, by more than the edge costs.
    pub consistent: bool,
    /// Whether h is 0 at every goal. A consistent h is sure to be admissible only if it is.
    pub zero_at_goal: bool,
    /// At how many nodes h is too high.
    pub overestimates: usize,
    /// The one of those that is nearest to a goal.
    #[cfg_attr(feature = "wasm", tsify(type = "NodeEstimate | null"))]
    pub counterexample: Option<Estimate>,
    /// Every move over which h falls too far, in the order of the edges.
    #[cfg_attr(feature = "wasm", tsify(type = "SteepMove[]"))]
    pub inconsistencies: Vec<Inconsistency>,
    /// How h does at each node.
    #[cfg_attr(feature = "wasm", tsify(type = "NodeEstimate[]"))]
    pub nodes: Vec<Estimate>,
}

/// A node's h, and the values that it could have while all the others stay as they are.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "NodeEstimate", missing_as_null))]
#[non_exhaustive]
pub struct Estimate {
    /// The node's name.
    pub node: String,
    /// Its h, which is 0 if none was given.
    pub h: f64,
    /// Whether none was given.
    pub missing: bool,
    /// The cost of a cheapest path to a goal, if there is a path. Any h from 0 to this is admissible.
    pub distance: Option<f64>,
    /// Whether h is over that.
    pub too_high: bool,
    /// The least h that is consistent with every edge into the node.
    pub least_consistent: f64,
    /// The greatest h that is consistent with every edge out of it, if it has one. If this is below the least, then
    /// no value will do.
    pub greatest_consistent: Option<f64>,
}

/// A move over which h falls by more than the move costs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "SteepMove"))]
#[non_exhaustive]
pub struct Inconsistency {
    /// The node before the move.
    pub from: String,
    /// The node after it.
    pub to: String,
    /// What the move costs.
    pub cost: f64,
    /// How far h falls.
    pub fall: f64,
}

/// Judges the graph's h. It needs the goals, but not the start.
pub fn audit(graph: &Graph) -> Result<Audit, Error> {
    let trip = Trip::from(graph, 0, Successors::Written)?;
    let nodes: Vec<Estimate> = (0..graph.nodes.len()).map(|node| estimate(&trip, node)).collect();
    let too_high = || nodes.iter().filter(|node| node.too_high);
    let nearest = too_high().reduce(|best, node| if node.distance < best.distance { node } else { best });
    let steep = graph.moves().filter_map(|(from, to, cost)| inconsistency(&trip, from, to, cost));
    let inconsistencies: Vec<_> = steep.collect();
    Ok(Audit {
        admissible: nearest.is_none(),
        consistent: inconsistencies.is_empty(),
        zero_at_goal: graph.goals.iter().all(|&goal| trip.h[goal] == 0.0),
        overestimates: too_high().count(),
        counterexample: nearest.cloned(),
        inconsistencies,
        nodes,
    })
}

pub(super) fn estimate(trip: &Trip, node: usize) -> Estimate {
    let (h, distance) = (trip.h[node], trip.distances[node]);
    let unscaled = |value: f64| value.is_finite().then(|| value / trip.scale());
    // A loop joins h to itself, so it rules no value out.
    let is_other = |(other, _): &&(usize, f64)| *other != node;
    let floors = trip.arrivals[node].iter().filter(is_other).map(|&(from, cost)| trip.h[from] - cost);
    let ceilings = trip.departures[node].iter().filter(is_other).map(|&(to, cost)| trip.h[to] + cost);
    Estimate {
        node: trip.place(node as u32),
        h: h / trip.scale(),
        missing: trip.graph.nodes[node].h.is_none(),
        distance: unscaled(distance),
        too_high: exceeds(h, distance),
        least_consistent: floors.fold(0.0, f64::max) / trip.scale(),
        greatest_consistent: unscaled(ceilings.fold(f64::INFINITY, f64::min)),
    }
}

/// `cost` is in the user's own units.
pub(super) fn inconsistency(trip: &Trip, from: usize, to: usize, cost: f64) -> Option<Inconsistency> {
    let fall = (trip.h[from] - trip.h[to]) / trip.scale();
    let name = |node: usize| trip.place(node as u32);
    exceeds(fall, cost).then(|| Inconsistency { from: name(from), to: name(to), cost, fall })
}
