//! Searches a graph, records such a search, or marks a path.

use std::cell::Cell;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::cause::{Cause, why_dearer};
use super::read::Names;
use super::trip::Trip;
use super::{Check, Error, Graph, Options, Route, Status, Successors};
use crate::route::{self, Detail, Solution, Watch, Watched};
use crate::search::own::{Named, NamedProblem};
use crate::search::page::TraceCheck;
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
    watch_with_progress(graph, options, detail, Rc::default()).await
}

async fn watch_with_progress(
    graph: &Graph,
    options: &Options,
    detail: Detail,
    progress: Rc<Cell<u64>>,
) -> Result<Watched<String>, Error> {
    let trip = Trip::new(graph, options.successors)?;
    let mut watch = Watch::new(&trip, &options.search, 2 * graph.edges.len(), detail);
    watch.progress = progress;
    let ending = watch.search().await;
    Ok(watch.report(ending, trip.optimum()))
}

/// Like [`solve`], but it also says why a path is dearer. It writes its count of nodes to `progress` at each pause.
pub async fn solution(
    graph: &Graph,
    options: &Options,
    progress: Rc<Cell<u64>>,
) -> Result<(Solution<String>, Option<Cause>), Error> {
    let route = watch_with_progress(graph, options, Detail::Order, progress).await?.search;
    let cause = if route.status == Status::Found { why_dearer(graph, options).await } else { None };
    let revisits = has_repeats(&route.order);
    Ok((Solution::new(route, &options.search, revisits, cause.as_ref().map(Cause::to_string)), cause))
}

pub(super) fn has_repeats(order: &[String]) -> bool {
    let mut seen = FxHashSet::default();
    !order.iter().all(|node| seen.insert(node))
}

/// Lends the graph to some work, as the problem that a student's search sees.
pub fn with_problem<T>(graph: &Graph, work: impl FnOnce(&dyn NamedProblem) -> T) -> Result<T, Error> {
    let trip = Trip::new(graph, Successors::Written)?;
    Ok(work(&Named::new(&trip, trip.scale)))
}

/// Marks a path, written as the names of its nodes: `S A G`, `S -> A -> G` or `['S', 'A', 'G']`.
pub fn check(graph: &Graph, path: &str) -> Result<Check, Error> {
    let (trip, names) = (Trip::new(graph, Successors::Written)?, Names::new(graph));
    let path = route::read_path(path, &|text| names.read_all(text))?;
    Ok(route::check(&trip, path, trip.optimum())?)
}

/// Marks the nodes that a student expanded. With `any_ties`, they may break ties in any way.
pub fn check_trace(
    graph: &Graph,
    trace: &str,
    options: &Options,
    any_ties: bool,
) -> Result<TraceCheck<String>, Error> {
    let (trip, names) = (Trip::new(graph, options.successors)?, Names::new(graph));
    // Most graphs have a node named G, so only a small letter names a number.
    let is_name =
        |word: &str| word.len() == 1 && word != word.to_lowercase() || graph.index_of(word).is_some();
    let trace = route::read_trace(trace, &is_name, &|text| names.read_items(text))?;
    Ok(finish(route::check_trace(&trip, (&options.search, any_ties), trace, "node"))?)
}
