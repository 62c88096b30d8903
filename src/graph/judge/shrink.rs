//! Makes a graph on which a search fails as small as it can be, by trying one small change after another.

use super::{Student, Trial};
use crate::graph::trip::Trip;
use crate::graph::{Edge, Graph};
use crate::search::own::Ending;

/// What must stay true of h.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Estimates {
    Consistent,
    Admissible,
}

/// Keeps each change after which the search still fails, until there is none. Every change makes the graph smaller,
/// tidier, or lower in its numbers, so this ends.
pub(super) async fn shrink(student: &mut Student<'_>, mut failure: Trial, estimates: Estimates) -> Trial {
    // Waiting for a clock at every change would take too long. The graphs are tried smallest first in any case.
    'shrinking: while failure.run.ending != Ending::TimedOut {
        for mut graph in smaller(&failure.graph) {
            lower_h(&mut graph, estimates);
            let trial = student.try_on(graph).await;
            if trial.is_wrong() || (trial.fault.is_some() && !failure.is_wrong()) {
                failure = trial;
                continue 'shrinking;
            }
        }
        break;
    }
    failure
}

/// The graphs that are one change away, the greatest changes first.
fn smaller(graph: &Graph) -> Vec<Graph> {
    let mut graphs = Vec::new();
    let mut add = |change: &dyn Fn(&mut Graph)| {
        let mut changed = graph.clone();
        change(&mut changed);
        graphs.extend((changed != *graph && !changed.goals.is_empty()).then_some(changed));
    };
    let (nodes, edges) = (0..graph.nodes.len(), 0..graph.edges.len());
    for node in nodes.clone().skip(1) {
        add(&|graph| remove(graph, node));
        add(&|graph| bypass(graph, node));
    }
    for &Edge { from, to, .. } in &graph.edges {
        add(&|graph| merge(graph, from.min(to), from.max(to)));
    }
    edges.clone().for_each(|edge| add(&|graph| _ = graph.edges.remove(edge)));
    (0..graph.goals.len()).for_each(|goal| add(&|graph| _ = graph.goals.remove(goal)));
    add(&rename);
    add(&|graph| graph.edges.sort_by_cached_key(|edge| edge.from as u64));

    add(&|graph| {
        graph.edges.iter_mut().for_each(|edge| edge.cost = edge.cost.min((edge.cost / 2.0).ceil()));
        graph.nodes.iter_mut().for_each(|node| node.h = node.h.map(|h| (h / 2.0).floor()));
    });
    for node in nodes.clone() {
        for h in below(graph.nodes[node].h.unwrap_or(0.0), 0.0) {
            add(&|graph| graph.nodes[node].h = Some(h));
        }
    }
    for edge in edges.clone() {
        for cost in below(graph.edges[edge].cost, 1.0) {
            add(&|graph| graph.edges[edge].cost = cost);
        }
    }
    // A fault often needs two numbers to stay close, so that neither can be lowered alone.
    let lowerable = || edges.clone().filter(|&edge| graph.edges[edge].cost >= 2.0);
    for edge in lowerable() {
        for other in lowerable().filter(|&other| other > edge) {
            add(&|graph| [edge, other].into_iter().for_each(|it| graph.edges[it].cost -= 1.0));
        }
        for node in nodes.clone().filter(|&node| graph.nodes[node].h >= Some(1.0)) {
            add(&|graph| {
                graph.edges[edge].cost -= 1.0;
                graph.nodes[node].h = graph.nodes[node].h.map(|h| h - 1.0);
            });
        }
    }
    // Whole numbers are easier to read. There are no halves left after this, so it is done once at most.
    if graph.edges.iter().any(|edge| edge.cost.fract() > 0.0) {
        add(&|graph| {
            graph.edges.iter_mut().for_each(|edge| edge.cost *= 2.0);
            graph.nodes.iter_mut().for_each(|node| node.h = node.h.map(|h| 2.0 * h));
        });
    }
    graphs
}

/// The whole numbers to try in place of a number: the least, a half, and the next one down.
fn below(number: f64, least: f64) -> impl Iterator<Item = f64> {
    [least, (number / 2.0).floor(), number.ceil() - 1.0]
        .into_iter()
        .filter(move |&it| least <= it && it < number)
}

/// Removes a node other than the start, with its edges.
fn remove(graph: &mut Graph, node: usize) {
    graph.nodes.remove(node);
    graph.edges.retain(|edge| edge.from != node && edge.to != node);
    graph.goals.retain(|&goal| goal != node);
    let ends = graph.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]);
    ends.chain(&mut graph.goals).for_each(|other| *other -= usize::from(*other > node));
}

/// Removes a node, and puts one edge in place of each two that went through it.
fn bypass(graph: &mut Graph, node: usize) {
    let edges = std::mem::take(&mut graph.edges);
    for edge in &edges {
        join(graph, *edge);
        for onward in edges.iter().filter(|onward| edge.to == node && onward.from == node) {
            join(graph, Edge { to: onward.to, cost: edge.cost + onward.cost, ..*edge });
        }
    }
    remove(graph, node);
}

/// Gives one node the edges of another, and removes that other.
fn merge(graph: &mut Graph, kept: usize, gone: usize) {
    let moved = |node| if node == gone { kept } else { node };
    for edge in std::mem::take(&mut graph.edges) {
        join(graph, Edge { from: moved(edge.from), to: moved(edge.to), ..edge });
    }
    if graph.goals.contains(&gone) && !graph.goals.contains(&kept) {
        graph.goals.push(kept);
    }
    remove(graph, gone);
}

/// Adds an edge, unless it is a loop or its nodes have one already.
fn join(graph: &mut Graph, edge: Edge) {
    if edge.from != edge.to && !graph.edges.iter().any(|old| (old.from, old.to) == (edge.from, edge.to)) {
        graph.edges.push(edge);
    }
}

/// Lowers h as little as is needed for it to be admissible, or consistent.
pub(super) fn lower_h(graph: &mut Graph, estimates: Estimates) {
    let distances = Trip::of_trial(graph).true_distances();
    let mut h: Vec<f64> =
        graph.nodes.iter().zip(distances).map(|(node, most)| node.h.unwrap_or(0.0).min(most)).collect();
    let steep = |h: &[f64]| graph.edges.iter().find(|edge| h[edge.from] > h[edge.to] + edge.cost);
    while let Some(edge) = steep(&h).filter(|_| estimates == Estimates::Consistent) {
        h[edge.from] = h[edge.to] + edge.cost;
    }
    graph.nodes.iter_mut().zip(h).for_each(|(node, h)| node.h = Some(h));
}

/// Calls the start S, the goals G and H, and the other nodes A, B and so on.
pub(super) fn rename(graph: &mut Graph) {
    let (mut goals, mut others) = ("GH".chars(), "ABCDEFJKL".chars());
    for (index, node) in graph.nodes.iter_mut().enumerate() {
        let letter = match index {
            0 => Some('S'),
            _ if graph.goals.contains(&index) => goals.next(),
            _ => others.next(),
        };
        node.name = String::from_iter(letter);
    }
}
