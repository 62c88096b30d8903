//! Searches a graph, records such a search, or marks a path.

use super::read::read_nodes;
use super::trip::Trip;
use super::{Check, Error, Graph, Options, Route, Successors};
use crate::route::{self, Detail, Watch, Watched};
use crate::search::own::{Named, NamedProblem};
use crate::search::{RECORDED_NODES, Recording};
use crate::task::finish;

/// Searches a graph. It fails if the graph has no start or no goal.
///
/// Unless the options give a budget, it stops after a million nodes and eight for each edge, so that even a tree
/// search that goes round a cycle comes to an end.
pub fn solve(graph: &Graph, options: &Options) -> Result<Route<String>, Error> {
    Ok(finish(watch(graph, options, Detail::Order))?.search)
}

/// Runs the same search, and keeps every step. It fails on a search of more than 10,000 nodes, unless the options'
/// budget ends it sooner.
pub fn record(graph: &Graph, options: &Options) -> Result<Recording<String>, Error> {
    let watched = finish(watch(graph, options, Detail::Steps))?;
    watched.into_recording(&options.search).ok_or(Error::TraceTooLarge { limit: RECORDED_NODES })
}

/// Does the work of [`solve`] and [`record`], with [pauses](crate::task).
pub async fn watch(graph: &Graph, options: &Options, detail: Detail) -> Result<Watched<String>, Error> {
    let trip = Trip::new(graph, options.successors)?;
    let mut watch = Watch::new(&trip, &options.search, 2 * graph.edges.len(), detail);
    let ending = watch.search().await;
    Ok(watch.report(ending, trip.optimum()))
}

/// Lends the graph to some work, as the problem that a student's search sees.
pub fn with_problem<T>(graph: &Graph, work: impl FnOnce(&dyn NamedProblem) -> T) -> Result<T, Error> {
    let trip = Trip::new(graph, Successors::Written)?;
    Ok(work(&Named::new(&trip, trip.scale)))
}

/// Marks a path, written as the names of its nodes: `S A G`, `S -> A -> G` or `['S', 'A', 'G']`.
pub fn check(graph: &Graph, path: &str) -> Result<Check, Error> {
    let trip = Trip::new(graph, Successors::Written)?;
    Ok(route::check(&trip, &read_nodes(graph, path)?, trip.optimum()))
}
