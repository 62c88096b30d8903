//! The results that the bindings give, each with its sentence in English.

use serde::Serialize;

use super::{Check, Route, Status, Verdict};
use crate::search::{Algorithm, Duplicates, Limit, Options};
use crate::table::Cell;

pub(crate) const TESTS_EARLY: &str = "the goal was accepted as soon as it was generated";
pub(crate) const WEIGHTED: &str = "the weight on h is over 1";

/// The fields of a [`Route`] that the bindings promise.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "RouteSolution", missing_as_null))]
pub struct Solution<Place> {
    /// How the search ended.
    #[cfg_attr(feature = "wasm", tsify(type = "RouteStatus"))]
    status: Status,
    /// The start first, and a goal last. It is empty if no path was found.
    path: Vec<Place>,
    /// What that path costs.
    cost: Option<f64>,
    /// What a cheapest path costs, if that is known.
    optimum: Option<f64>,
    /// The nodes made by a move, plus the start, once.
    generated: u64,
    /// The nodes whose moves were tried.
    expanded: u64,
    /// Why the search was stopped, or why its path is not a cheapest one, in English. Otherwise null.
    message: Option<String>,
    /// The places as they were expanded, so without the goal that ends the search.
    order: Vec<Place>,
}

impl<Place> Solution<Place> {
    /// `revisits` says that the search came back to a place that it had expanded. `why_dearer` is a clause, for a search
    /// by cost that returned a dearer path.
    pub(crate) fn new(
        route: Route<Place>,
        options: &Options,
        revisits: bool,
        why_dearer: Option<String>,
    ) -> Self {
        let Route { status, path, cost, optimum, generated, expanded, order, stopped_by, .. } = route;
        let message = match (status, cost, optimum) {
            (Status::Found, Some(cost), Some(optimum)) => {
                let why = ignores_costs(options.algorithm).map(String::from).or(why_dearer);
                Some(format!(
                    "{}{}.",
                    dearer(cost, optimum),
                    why.map(|why| format!(": {why}")).unwrap_or_default()
                ))
            }
            (Status::Found, Some(cost), None) => {
                Some(format!("The path costs {}. Whether it is a cheapest one is not known.", rounded(cost)))
            }
            _ => stopped_by.map(|limit| why_stopped(limit, generated, options, revisits)),
        };
        Self { status, path, cost, optimum, generated, expanded, message, order }
    }
}

/// Why an algorithm that does not look for a cheap path may miss it.
fn ignores_costs(algorithm: Algorithm) -> Option<&'static str> {
    Some(match algorithm {
        Algorithm::Greedy => "greedy search follows h alone, and ignores the cost so far",
        Algorithm::BreadthFirst => "breadth-first search finds the fewest moves, whatever they cost",
        Algorithm::IterativeDeepening => "iterative deepening finds the fewest moves, whatever they cost",
        Algorithm::DepthFirst => "depth-first search takes the first path that it finds",
        Algorithm::AStar | Algorithm::IdaStar | Algorithm::UniformCost => return None,
    })
}

fn why_stopped(limit: Limit, generated: u64, options: &Options, revisits: bool) -> String {
    let limit = match limit {
        Limit::Nodes => "nodes",
        Limit::Memory => "memory",
        Limit::Time => "time",
        Limit::Depth => {
            let depth = options.depth_limit.unwrap_or_default();
            return format!("No goal was found within the depth limit of {depth}, which cut a path short.");
        }
    };
    let duplicates = options.conventions.duplicates;
    let why = if !revisits {
        ""
    } else if duplicates == Duplicates::Keep {
        ": a tree search that keeps every duplicate can go round a cycle for ever"
    } else if duplicates == Duplicates::Path || !options.algorithm.is_best_first() {
        ": a tree search expands a state again for each path that leads to it"
    } else {
        ""
    };
    format!("The search reached its limit on {limit}, with {} generated{why}.", with_commas(generated))
}

fn with_commas(count: u64) -> String {
    if count < 1000 {
        count.to_string()
    } else {
        format!("{},{:03}", with_commas(count / 1000), count % 1000)
    }
}

/// A cost as a sentence gives it, without the last digits of a sum of square roots.
fn rounded(cost: f64) -> Cell {
    format!("{cost:.9e}").parse().unwrap_or(cost).into()
}

fn dearer(cost: f64, optimum: f64) -> String {
    format!("The path costs {}, and a cheapest one costs {}", rounded(cost), rounded(optimum))
}

/// The mark of a path, with its sentence.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "RouteMark"))]
pub struct Mark {
    #[serde(flatten)]
    #[cfg_attr(feature = "wasm", tsify(type = "RouteCheck"))]
    check: Check,
    /// The verdict, in English.
    message: String,
}

impl From<Check> for Mark {
    fn from(check: Check) -> Self {
        let message = match (check.verdict, check.step) {
            (Verdict::Optimal, _) => format!("The path costs {}, and none is cheaper.", rounded(check.cost)),
            (Verdict::Longer, _) => format!("{}.", dearer(check.cost, check.optimum.unwrap_or_default())),
            (Verdict::NoAnswer, _) => "There is no answer.".into(),
            (Verdict::Unfinished, _) => "The path does not end on a goal.".into(),
            (Verdict::Illegal, Some(step @ 1..)) => format!("Move {step} of the path is not possible."),
            (Verdict::Illegal, _) => "The path does not begin at the start.".into(),
        };
        Self { check, message }
    }
}
