//! Finds why A* or IDA* has returned a path that is not a cheapest one.
//!
//! It does not guess. It searches again, with one convention after another put back to the one that the proof of
//! optimality assumes, until the path is a cheapest one. If it never is, h is to blame.

use std::fmt;

use serde::Serialize;

use super::audit::{Estimate, Inconsistency, estimate, inconsistency};
use super::trip::Trip;
use super::{Graph, Options};
use crate::route::{Detail, Places, TESTS_EARLY, WEIGHTED, Watch, is_dearer};
use crate::search::{self, Algorithm, Duplicates, GoalTest, Problem, Weight};

/// Why a path is dearer than the optimum.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Cause {
    /// The goal was accepted as soon as it was generated.
    GoalTest,
    /// The weight on h is over 1.
    Weight,
    /// h is inconsistent on this move of a cheapest path, and a state that is closed is never reopened.
    Inconsistent(#[cfg_attr(feature = "wasm", tsify(type = "SteepMove"))] Inconsistency),
    /// h overestimates at this node of a cheapest path.
    Overestimate(#[cfg_attr(feature = "wasm", tsify(type = "NodeEstimate"))] Estimate),
}

/// It is written as a clause, to follow a colon.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GoalTest => f.write_str(TESTS_EARLY),
            Self::Weight => f.write_str(WEIGHTED),
            Self::Overestimate(Estimate { node, h, distance, .. }) => {
                let distance = distance.unwrap_or_default();
                write!(f, "h overestimates at {node}, where it is {h} and the true distance is {distance}")
            }
            Self::Inconsistent(Inconsistency { from, to, cost, fall }) => write!(
                f,
                "h is inconsistent, as it falls by {fall} from {from} to {to} on an edge that costs {cost}, and a \
                 closed node is never reopened"
            ),
        }
    }
}

/// `None` unless the options name a search by cost, and it returns a dearer path on this graph.
pub async fn why_dearer(graph: &Graph, options: &Options) -> Option<Cause> {
    let trip = Trip::new(graph, options.successors).ok()?;
    let optimum = trip.optimum()?;
    let path_by = async |options: &search::Options| {
        Watch::new(&trip, options, 2 * graph.edges().len(), Detail::Counts).search().await.ok().flatten()
    };
    let is_dearer_by =
        async |options: &search::Options| Some(is_dearer(path_by(options).await?.cost, optimum));

    let mut options = options.search;
    if !options.algorithm.uses_g() || !is_dearer_by(&options).await? {
        return None;
    }
    options.conventions.goal_test = GoalTest::Expansion;
    if !is_dearer_by(&options).await? {
        return Some(Cause::GoalTest);
    }
    if options.weight > Weight::ONE {
        options.weight = Weight::ONE;
        if !is_dearer_by(&options).await? {
            return Some(Cause::Weight);
        }
    }

    let cheapest =
        path_by(&search::Options { algorithm: Algorithm::UniformCost, ..Default::default() }).await?.states;
    options.conventions.duplicates = Duplicates::Drop;
    if is_dearer_by(&options).await? {
        let excess = |node: u32| trip.h(&node) - trip.distances[node as usize];
        let worst = cheapest.into_iter().max_by(|&a, &b| excess(a).total_cmp(&excess(b)))?;
        return Some(Cause::Overestimate(estimate(&trip, worst as usize)));
    }
    cheapest.windows(2).find_map(|pair| {
        let costs = trip.successors(&pair[0]).filter(|&(next, _)| next == pair[1]).map(|(_, cost)| cost);
        let cost = costs.reduce(f64::min)? / trip.scale();
        inconsistency(&trip, pair[0] as usize, pair[1] as usize, cost).map(Cause::Inconsistent)
    })
}
