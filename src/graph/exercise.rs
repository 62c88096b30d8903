//! Draws the graph of an exercise from a seed. Users store seeds, so what a seed gives must never change.

use serde::{Deserialize, Serialize};

use super::trip::Trip;
use super::{Edge, Graph, Node, Options, Status, Successors, audit, record, solve};
use crate::random::Random;
use crate::search::{Algorithm, StepKind};

/// What the student is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GraphExerciseKind"))]
#[non_exhaustive]
pub enum ExerciseKind {
    /// In which order does A* expand the nodes? Its h is consistent, and it meets no tie.
    #[default]
    Order,
    /// Which h is too high? Exactly one is, and it makes A* return a dearer path.
    TooHigh,
}

/// The nodes stand in three columns of two, between the start and the goal.
const NODES: [(&str, f64, f64); 8] = [
    ("S", 0.0, 1.0),
    ("A", 1.4, 0.0),
    ("B", 1.4, 2.0),
    ("C", 3.0, 0.0),
    ("D", 3.0, 2.0),
    ("E", 4.6, 0.0),
    ("F", 4.6, 2.0),
    ("G", 6.0, 1.0),
];
const GOAL: usize = 7;
const RIM: [(usize, usize); 8] = [(0, 1), (0, 2), (1, 3), (2, 4), (3, 5), (4, 6), (5, 7), (6, 7)];
/// The edges inside the rim. One of each group is chosen, so no two edges cross.
const INSIDE: [&[(usize, usize)]; 3] = [&[(1, 4), (2, 3)], &[(3, 6), (4, 5)], &[(1, 2), (3, 4), (5, 6)]];
/// So that every seed is about the same work.
const EXPANSIONS: usize = 5;

/// The graph that a seed gives: eight nodes and eleven edges, on which the algorithms disagree.
pub fn exercise(kind: ExerciseKind, seed: u64) -> Graph {
    let mut random = Random::new(seed);
    loop {
        let mut graph = draw(&mut random);
        if !is_instructive(&graph) {
            continue;
        }
        if kind == ExerciseKind::Order || raise_one_h(&mut graph, &mut random) {
            return graph;
        }
    }
}

/// A graph whose h is admissible.
fn draw(random: &mut Random) -> Graph {
    let inside = INSIDE.map(|group| group[random.below(group.len())]);
    let mut edge = |&(from, to)| Edge { from, to, cost: 1.0 + random.below(9) as f64, directed: false };
    let edges = RIM.iter().chain(&inside).map(&mut edge).collect();
    let nodes =
        NODES.map(|(name, x, y)| Node { name: name.into(), h: None, position: Some([x, y]) }).to_vec();
    let mut graph = Graph { nodes, edges, start: Some(0), goals: vec![GOAL] };
    for (node, distance) in distances(&graph).into_iter().enumerate() {
        graph.nodes[node].h = Some((distance - random.below(6) as f64).max(distance.min(1.0)));
    }
    graph
}

fn distances(graph: &Graph) -> Vec<f64> {
    Trip::new(graph, Successors::Written).map(|trip| trip.distances).unwrap_or_default()
}

/// Whether A* has no tie to break, greedy search goes wrong, and uniform-cost search does more work.
fn is_instructive(graph: &Graph) -> bool {
    let run = |algorithm| {
        let mut options = Options::default();
        options.search.algorithm = algorithm;
        solve(graph, &options).map(|route| (route.status, route.order.len())).ok()
    };
    audit(graph).is_ok_and(|audit| audit.consistent)
        && run(Algorithm::AStar) == Some((Status::Optimal, EXPANSIONS))
        && run(Algorithm::Greedy).is_some_and(|(status, _)| status == Status::Found)
        && run(Algorithm::UniformCost).is_some_and(|(_, expansions)| expansions > EXPANSIONS)
        && !has_tie(graph)
}

/// Whether, when A* takes a node off the open list, another there has the same f.
fn has_tie(graph: &Graph) -> bool {
    record(graph, &Options::default()).is_ok_and(|recording| {
        recording.steps_of(&[StepKind::Selected]).into_iter().any(|step| {
            let taken = &recording.nodes()[recording.steps()[step].node];
            recording.nodes().iter().any(|other| other.is_open_at(step) && other.f == taken.f)
        })
    })
}

/// Makes one h too high by a little, and says whether A* is then misled.
fn raise_one_h(graph: &mut Graph, random: &mut Random) -> bool {
    let node = 1 + random.below(GOAL - 1);
    graph.nodes[node].h = Some(distances(graph)[node] + 2.0 + random.below(3) as f64);
    solve(graph, &Options::default()).is_ok_and(|route| route.status == Status::Found)
}
