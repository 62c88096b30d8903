//! Draws the graphs that a student's search is tried on. They are the same for every student.
//!
//! Every edge costs more than 0, h is admissible, and no two edges join the same nodes in the same direction. Those
//! are the conditions under which the textbooks' algorithms are proved right.

use super::shrink::{Estimates, lower_h, rename};
use crate::graph::trip::Trip;
use crate::graph::{Edge, Graph, Node};
use crate::random::Random;
use crate::search::Algorithm;

/// A search that remembers only its own path tries every path, so a graph with more of them is not used.
const MAX_PATHS: u64 = 40;

/// How the nodes are joined. Node 0 is the start.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// One path to each node.
    Tree,
    /// Several paths to a node, but no cycle.
    Acyclic,
    /// Cycles of edges that go one way.
    Cyclic,
    /// Edges that go both ways.
    Roads,
    /// The start leads to most nodes, which fills the open list.
    Fan,
    /// A chain of cheap edges, with dear ones that skip ahead. So the cheaper path to a node is found late.
    ShortCuts,
}

const SHAPES: [Shape; 6] =
    [Shape::Tree, Shape::Acyclic, Shape::Cyclic, Shape::Roads, Shape::Fan, Shape::ShortCuts];

/// The costs of a graph are so many units, from the least to the most. Few costs make ties. Costs of 10 or more show a
/// search that sorts numbers as text, and halves show one that counts on whole numbers. Large costs that are close
/// together show a small weight on h.
const COSTS: [(usize, usize, f64); 7] =
    [(1, 1, 1.0), (1, 2, 1.0), (1, 4, 1.0), (1, 9, 1.0), (1, 15, 1.0), (1, 6, 0.5), (20, 22, 1.0)];

/// `S -> A -> G`, on which hardly any search fails.
pub(super) fn chain() -> Graph {
    let mut graph =
        unnamed(3, [(0, 1), (1, 2)].map(|(from, to)| Edge { from, to, cost: 1.0, directed: true }).into());
    graph.goals.push(2);
    rename(&mut graph);
    graph
}

/// The graphs of a series, the smallest first. With `Admissible`, none has a consistent h.
pub(super) fn draw(estimates: Estimates) -> Vec<Graph> {
    let count = if estimates == Estimates::Consistent { 1500 } else { 500 };
    let mut random = Random::new(count as u64);
    let is_wanted = |graph: &Graph| {
        count_paths(graph) <= MAX_PATHS
            && graph.edges.iter().all(|edge| is_gentle(graph, edge)) == (estimates == Estimates::Consistent)
    };
    let drawn = std::iter::repeat_with(|| draw_one(&mut random, estimates));
    let mut graphs: Vec<Graph> = drawn.filter(is_wanted).take(count).collect();
    let size = |graph: &Graph| 10_000 * graph.nodes.len() + 100 * graph.goals.len() + graph.edges.len();
    graphs.sort_by_cached_key(|graph| size(graph) as u64);
    graphs
}

fn is_gentle(graph: &Graph, edge: &Edge) -> bool {
    graph.nodes[edge.from].h <= graph.nodes[edge.to].h.map(|h| h + edge.cost)
}

fn unnamed(size: usize, edges: Vec<Edge>) -> Graph {
    let nodes = vec![Node { name: String::new(), h: Some(0.0), position: None }; size];
    Graph { nodes, edges, start: Some(0), goals: Vec::new() }
}

fn draw_one(random: &mut Random, estimates: Estimates) -> Graph {
    let size = [2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 8, 10][random.below(16)];
    let mut graph = unnamed(size, draw_edges(random, size));
    graph.goals = match random.below(40) {
        0 => vec![0],
        1..=3 => {
            graph.edges.retain(|edge| edge.from != size - 1 && edge.to != size - 1);
            vec![size - 1]
        }
        4..=13 if size > 2 => vec![1 + random.below(size - 2), size - 1],
        _ => vec![size - 1],
    };
    rename(&mut graph);
    // Names of one letter would hide a search that takes a name apart, as `new Set(start)` does.
    if random.below(4) == 0 {
        graph.nodes.iter_mut().for_each(|node| node.name = node.name.repeat(2));
    }
    draw_h(random, &mut graph);
    if estimates == Estimates::Consistent {
        lower_h(&mut graph, estimates);
    }
    graph
}

fn draw_edges(random: &mut Random, size: usize) -> Vec<Edge> {
    let shape = SHAPES[random.below(SHAPES.len())];
    let parent = |random: &mut Random, node: usize| match shape {
        Shape::ShortCuts => node - 1,
        Shape::Fan if node < size - 1 => 0,
        _ => random.below(node),
    };
    let mut pairs: Vec<(usize, usize)> = (1..size).map(|node| (parent(random, node), node)).collect();
    for _ in 0..if shape == Shape::Tree { 0 } else { 1 + random.below(size) } {
        let (a, b) = (random.below(size), random.below(size));
        let pair = if shape == Shape::Cyclic { (a, b) } else { (a.min(b), a.max(b)) };
        if a != b && !pairs.contains(&pair) {
            pairs.push(pair);
        }
    }

    let (least, most, unit) = COSTS[random.below(COSTS.len())];
    let mut edges = Vec::new();
    for (from, to) in pairs {
        let skipped = if shape == Shape::ShortCuts { to - from } else { 1 };
        let cost =
            ((least + random.below(most - least + 1)) * skipped + usize::from(skipped > 1)) as f64 * unit;
        edges.push(Edge { from, to, cost, directed: true });
        edges.extend((shape == Shape::Roads).then_some(Edge { from: to, to: from, cost, directed: true }));
    }
    // This changes the order of each node's successors.
    random.shuffle(&mut edges);
    edges
}

/// An admissible h: the true distance, a random share of it, 0, or a mix of those.
fn draw_h(random: &mut Random, graph: &mut Graph) {
    let distances = Trip::of_trial(graph).true_distances();
    let style = random.below(5);
    for (node, distance) in graph.nodes.iter_mut().zip(distances) {
        let most = if distance.is_finite() { distance } else { random.below(12) as f64 };
        node.h = Some(match if style < 2 { style } else { random.below(3) } {
            0 => most,
            1 => random.below(most as usize + 1) as f64,
            _ => 0.0,
        });
    }
}

/// How many paths lead from the start without a cycle. It stops counting a little after [`MAX_PATHS`].
fn count_paths(graph: &Graph) -> u64 {
    let (mut paths, mut count) = (vec![Vec::from_iter(graph.start)], 0);
    while let Some(path) = paths.pop().filter(|_| count <= MAX_PATHS) {
        let onwards =
            graph.edges.iter().filter(|edge| path.last() == Some(&edge.from) && !path.contains(&edge.to));
        paths.extend(onwards.map(|edge| [&path[..], &[edge.to]].concat()));
        count += 1;
    }
    count
}

/// Far more calls than any right search makes. The worst is IDA*, which may try every path once for each path.
/// Iterative deepening is often written to give up only at a fixed depth, so it may also try every path 1,000 times.
pub(super) fn max_calls(graph: &Graph, algorithm: Algorithm) -> u64 {
    let paths = count_paths(graph);
    1000 + 50 * paths.pow(2) + if algorithm == Algorithm::IterativeDeepening { 2000 * paths } else { 0 }
}

/// The same graph, with names that no other graph has, not even the one for another `round`. The names keep their
/// lengths and their alphabetical order, since a search may depend on those.
pub(super) fn with_new_names(mut graph: Graph, round: u32) -> Graph {
    // Unicode has thousands of Chinese characters in a row from here.
    let moved = |letter: char| char::from_u32(0x4e00 + 32 * round + u32::from(letter)).unwrap_or(letter);
    graph.nodes.iter_mut().for_each(|node| node.name = node.name.chars().map(moved).collect());
    graph
}
