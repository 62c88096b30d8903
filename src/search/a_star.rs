//! A* (Hart, Nilsson and Raphael, 1968). With another f, the same loop is uniform-cost, greedy, breadth-first or
//! depth-first search: see [`Algorithm`].

use std::hash::Hash;

use super::conventions::GoalTest;
use super::event::{Event, Fate};
use super::nodes::{Node, Nodes};
use super::options::{Algorithm, Options};
use super::problem::{Path, Problem, children};
use crate::Observer;
use crate::budget::{Budget, Limit};
use crate::task::finish;

/// Finds a path to a goal, or `None` if there is none. It keeps every node that it makes.
///
/// ```text
/// open ← {start}
/// repeat:
///     take the node with the least f off open
///     if node is the goal: stop
///     for each child of node:
///         if its state is new: add it to open
///         else if its path is shorter: replace the old node
///         else: drop it
/// ```
///
/// Ties in f go to the least h, then to the oldest node. A node that is replaced may have been expanded already,
/// so an admissible h gives a cheapest path even if it is not consistent.
///
/// # Example
///
/// A road map, where h is the distance as the crow flies.
///
/// ```
/// use minorant::search::{Problem, a_star};
///
/// const TOWNS: [(&str, f64, f64); 5] =
///     [("Ash", 0.0, 0.0), ("Birch", 3.0, 4.0), ("Cedar", 6.0, 0.0), ("Elm", 6.0, 4.0), ("Fir", 9.0, 4.0)];
/// const ROADS: [(usize, usize, f64); 5] = [(0, 1, 5.0), (0, 2, 6.0), (1, 3, 3.0), (2, 4, 7.5), (3, 4, 3.5)];
///
/// struct Trip {
///     from: usize,
///     to: usize,
/// }
///
/// impl Problem for Trip {
///     type State = usize;
///
///     fn start(&self) -> usize {
///         self.from
///     }
///
///     fn successors(&self, &town: &usize) -> impl Iterator<Item = (usize, f64)> {
///         let both_ways = ROADS.into_iter().flat_map(|(a, b, length)| [(a, b, length), (b, a, length)]);
///         both_ways.filter(move |&(from, ..)| from == town).map(|(_, to, length)| (to, length))
///     }
///
///     fn is_goal(&self, &town: &usize) -> bool {
///         town == self.to
///     }
///
///     fn h(&self, &town: &usize) -> f64 {
///         let ((_, x, y), (_, goal_x, goal_y)) = (TOWNS[town], TOWNS[self.to]);
///         (x - goal_x).hypot(y - goal_y)
///     }
/// }
///
/// let path = a_star(&Trip { from: 0, to: 4 }, ()).unwrap();
/// let names: Vec<_> = path.states.iter().map(|&town| TOWNS[town].0).collect();
/// // Through Cedar there are fewer roads, but they are longer.
/// assert_eq!((names, path.cost), (vec!["Ash", "Birch", "Elm", "Fir"], 11.5));
/// ```
pub fn a_star<P: Problem<State: Hash>>(
    problem: &P,
    observer: impl Observer<Event<P::State>>,
) -> Option<Path<P::State>> {
    finish(best_first(problem, &Options::default(), &Budget::unlimited(), observer))
}

pub(super) async fn best_first<P: Problem<State: Hash>>(
    problem: &P,
    options: &Options,
    budget: &Budget,
    mut observer: impl Observer<Event<P::State>>,
) -> Option<Path<P::State>> {
    let Options { algorithm, conventions, .. } = options;
    let h_of = |state: &P::State| if algorithm.uses_h() { problem.h(state) } else { 0.0 };
    let name_of = |state: &P::State| problem.name(state);
    let depth_limit = options.depth_limit.filter(|_| *algorithm == Algorithm::DepthFirst);
    let mut nodes = Nodes::new(options);
    let mut is_cut_short = false;

    budget.spend().await;
    let start = problem.start();
    let h = h_of(&start);
    let f = options.f(0.0, h, 0);
    observer.observe(|| Event::Started { h, f, bound: None });
    nodes.open(Node::start(start), f, h, name_of);

    while let Some((index, f)) = nodes.take_best() {
        let node = nodes[index].clone();
        if let Some(expanded) = nodes.expanded_before(&node.state) {
            observer.observe(|| Event::Skipped { node: node.number, expanded });
            continue;
        }
        observer.observe(|| Event::Selected { node: node.number, f });
        if problem.is_goal(&node.state) {
            observer.observe(|| Event::Solved);
            return Some(nodes.path_to(index));
        }

        let parent = node.parent().filter(|_| !conventions.reverse).map(|parent| nodes[parent].state.clone());
        let mut children = children(problem, &node.state, parent.as_ref());
        if depth_limit == Some(node.depth) {
            observer.observe(|| Event::AtLimit);
            is_cut_short |= children.any(|(state, _)| nodes.fate_of(&state, node.g, index) == Fate::Kept);
            continue;
        }
        observer.observe(|| Event::Expanded);
        nodes.close(index);

        for (state, cost) in children {
            let number = budget.nodes() as u32;
            budget.spend().await;
            if !nodes.make_room() {
                budget.stop(Limit::Memory).await
            }
            let (depth, g, h) = (node.depth + 1, node.g + cost, h_of(&state));
            let f = options.f(g, h, depth);
            let fate = nodes.fate_of(&state, g, index);
            observer.observe(|| Event::Generated { state: state.clone(), depth, g, h, f, fate });
            if matches!(fate, Fate::Duplicate(_)) {
                continue;
            }
            let child = nodes.open(Node { state, depth, g, number, parent: index }, f, h, name_of);
            if conventions.goal_test == GoalTest::Generation && problem.is_goal(&nodes[child].state) {
                observer.observe(|| Event::Solved);
                return Some(nodes.path_to(child));
            }
        }
    }
    if is_cut_short {
        observer.observe(|| Event::CutShort);
        budget.stop(Limit::Depth).await
    }
    observer.observe(|| Event::Exhausted);
    None
}
