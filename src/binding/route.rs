//! Reads the options of a search of a graph or a grid.

use super::{Argument, Failure, Fields, Value};
use crate::graph::{self, Graph, Preset, judge};
use crate::grid::{self, Neighbours};
use crate::search::page::TraceCheck;
use crate::search::{self, Conventions};

/// A graph or a map may be this long, in characters. Its reader then has its own limits.
pub const MAX_TEXT: u32 = 16 << 20;
/// No graph has more nodes.
const MAX_GOALS: usize = 1 << 20;

/// The conventions that the fields give, and otherwise those of `usual`.
pub(super) fn conventions<V: Value>(
    fields: &Fields<V>,
    usual: Conventions,
) -> Result<Conventions, Failure<V>> {
    Ok(Conventions {
        ties: fields.get("ties", Argument::choice)?.unwrap_or(usual.ties),
        reverse: fields.get("reverse", Argument::flag)?.unwrap_or(usual.reverse),
        duplicates: fields.get("duplicates", Argument::choice)?.unwrap_or(usual.duplicates),
        goal_test: fields.get("goalTest", Argument::choice)?.unwrap_or(usual.goal_test),
    })
}

pub(super) fn depth_limit<V: Value>(fields: &Fields<V>) -> Result<Option<u32>, Failure<V>> {
    Ok(fields.get("depthLimit", Argument::budget)?.and_then(|limit| limit.try_into().ok()))
}

fn search_options<V: Value>(fields: &Fields<V>, usual: Conventions) -> Result<search::Options, Failure<V>> {
    Ok(search::Options {
        algorithm: fields.get("algorithm", Argument::choice)?.unwrap_or_default(),
        weight: fields.get("weight", Argument::weight)?.unwrap_or_default(),
        conventions: conventions(fields, usual)?,
        depth_limit: depth_limit(fields)?,
        max_nodes: fields.get("maxNodes", Argument::budget)?,
        max_seconds: fields.get("maxSeconds", Argument::seconds)?,
        max_stored: None,
    })
}

/// The graph, with the options `start`, `goal` and `directed` in place of its own.
pub fn overridden<V: Value>(mut graph: Graph, fields: &Fields<V>) -> Result<Graph, Failure<V>> {
    if let Some(name) = fields.get("start", Argument::name)? {
        graph.set_start(&name)?;
    }
    let names = |goal: Argument<V>| goal.items(MAX_GOALS)?.into_iter().map(Argument::name).collect();
    if let Some(names) = fields.get::<Vec<_>>("goal", names)? {
        graph.set_goals(&names)?;
    }
    if let Some(directed) = fields.get("directed", Argument::flag)? {
        graph.set_directed(directed);
    }
    Ok(graph)
}

/// The options of a search of a graph.
pub fn graph_options<V: Value>(fields: &Fields<V>) -> Result<graph::Options, Failure<V>> {
    let algorithm = fields.get("algorithm", Argument::choice)?.unwrap_or_default();
    let preset: Option<Preset> = fields.get("preset", Argument::choice)?;
    let usual = preset.map(|preset| preset.options(algorithm)).unwrap_or_default();
    let successors = fields.get("successors", Argument::choice)?.unwrap_or(usual.successors);
    Ok(graph::Options { search: search_options(fields, usual.search.conventions)?, successors })
}

/// The options of a search of a map.
pub fn grid_options<V: Value>(fields: &Fields<V>) -> Result<grid::Options, Failure<V>> {
    let neighbours = |count: Argument<V>| match count.value.number() {
        Some(4.0) => Ok(Neighbours::Four),
        Some(8.0) => Ok(Neighbours::Eight),
        _ => Err(count.not_among(&["4", "8"])),
    };
    Ok(grid::Options {
        start: fields.get("start", Argument::pair)?,
        goal: fields.get("goal", Argument::pair)?,
        neighbours: fields.get("neighbours", neighbours)?.unwrap_or_default(),
        cut_corners: fields.get("cutCorners", Argument::flag)?.unwrap_or_default(),
        heuristic: fields.get("heuristic", Argument::choice)?,
        search: search_options(fields, Conventions::default())?,
        order: fields.get("order", Argument::flag)?.unwrap_or_default(),
    })
}

/// Marks the nodes that a student expanded.
pub fn check_graph_trace<V: Value>(
    graph: &Graph,
    trace: V,
    mut fields: Fields<V>,
) -> Result<TraceCheck<String>, Failure<V>> {
    let (any_ties, trace) =
        (fields.take_any_ties()?, Argument::<V>::new("trace", trace).text_within(MAX_TEXT)?);
    Ok(graph::page::check_trace(graph, &trace, &graph_options(&fields)?, any_ties)?)
}

/// Marks the cells that a student expanded.
pub fn check_grid_trace<V: Value>(
    map: &grid::Map,
    trace: V,
    mut fields: Fields<V>,
) -> Result<TraceCheck<String>, Failure<V>> {
    let (any_ties, trace) =
        (fields.take_any_ties()?, Argument::<V>::new("trace", trace).text_within(MAX_TEXT)?);
    Ok(grid::page::check_trace(map, &trace, &grid_options(&fields)?, any_ties)?)
}

/// What a student's search is meant to be.
pub fn judge_options<V: Value>(fields: &Fields<V>) -> Result<judge::Options, Failure<V>> {
    Ok(judge::Options {
        algorithm: fields.get("algorithm", Argument::choice)?.unwrap_or_default(),
        consistent: fields.get("consistent", Argument::flag)?.unwrap_or(true),
    })
}
