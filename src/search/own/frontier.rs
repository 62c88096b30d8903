//! What a student's search knows as it goes: the nodes that its calls have revealed, and which are still open.
//!
//! We cannot see its open list. But given a [`Rule`], we can keep the list that it would have if it followed that
//! rule, and ask at each expansion whether the rule allows it. Any way of breaking ties is allowed.

use rustc_hash::FxHashMap;

use super::NamedProblem;
use crate::search::{Algorithm, Fate};

/// Values of f that differ by no more than this tie, since sums of √2 come out differently in different orders.
const ROUNDING: f64 = 1e-9;

/// A node, with the best path to it that is known so far.
#[derive(Clone, Default)]
pub(crate) struct Reached {
    pub name: String,
    pub is_goal: bool,
    pub depth: u32,
    pub g: f64,
    pub h: f64,
    pub f: f64,
    /// How many nodes were generated before this one.
    pub number: u32,
    pub is_open: bool,
    pub was_expanded: bool,
}

impl Reached {
    pub fn is_under(&self, f: f64) -> bool {
        self.f < f - ROUNDING
    }
}

/// A way to order and to update an open list, whether right or mistaken.
#[derive(Clone, Copy)]
pub(crate) struct Rule {
    /// The f of a child, given its parent and then itself.
    pub f: fn(&Reached, &Reached) -> f64,
    /// Whether a new path to a node, which is given first, takes the place of the old one.
    pub replaces: fn(&Reached, &Reached) -> bool,
    /// Whether such a path puts a node that has been expanded back on the open list.
    pub reopens: bool,
}

impl Rule {
    /// IDA* and iterative deepening have no open list. But each iteration goes only a little further than the last,
    /// so the nodes that they expand for the first time come in the order of A* and of breadth-first search.
    pub fn of(algorithm: Algorithm) -> Self {
        let f: fn(&Reached, &Reached) -> f64 = match algorithm {
            Algorithm::AStar | Algorithm::IdaStar => |_, node| node.g + node.h,
            Algorithm::UniformCost => |_, node| node.g,
            Algorithm::Greedy => |_, node| node.h,
            _ => |_, node| node.depth.into(),
        };
        Self { f, replaces: |new, old| new.is_under(old.f), reopens: algorithm == Algorithm::AStar }
    }
}

pub(crate) struct Frontier<'a> {
    problem: &'a dyn NamedProblem,
    rule: Rule,
    /// In the order in which they were first reached.
    pub nodes: Vec<Reached>,
    indices: FxHashMap<String, usize>,
    pub generated: u32,
}

impl<'a> Frontier<'a> {
    pub fn new(problem: &'a dyn NamedProblem, rule: Rule) -> Self {
        let mut frontier =
            Self { problem, rule, nodes: Vec::new(), indices: FxHashMap::default(), generated: 0 };
        frontier.reach(&Reached::default(), problem.start(), 0, 0.0);
        frontier
    }

    pub fn get(&self, name: &str) -> Option<&Reached> {
        Some(&self.nodes[*self.indices.get(name)?])
    }

    /// The open node that has the least f, if that f is under the given one.
    pub fn open_under(&self, f: f64) -> Option<&Reached> {
        let open = self.nodes.iter().filter(|node| node.is_open && node.is_under(f));
        open.min_by(|a, b| a.f.total_cmp(&b.f))
    }

    /// The open node that the rule would have taken in place of this one.
    ///
    /// A search may expand a node again at any time. That is what happens to an old entry that is left in a heap.
    pub fn passed_over_for(&self, node: &Reached) -> Option<&Reached> {
        self.open_under(node.f).filter(|_| !node.was_expanded)
    }

    /// Expands a node, and gives its children with what becomes of them. If it is not open, they would tell nothing new.
    pub fn expand(&mut self, name: &str) -> Vec<(Reached, Fate)> {
        let Some(node) = self.indices.get(name).map(|&index| &mut self.nodes[index]) else {
            return Vec::new();
        };
        // Some searches ask for a goal's successors just before they test it, so a goal stays open.
        let was_open = std::mem::replace(&mut node.is_open, node.is_goal);
        node.was_expanded = true;
        let parent = node.clone();
        let children = self.problem.successors(name).filter(|_| was_open).unwrap_or_default();
        children
            .into_iter()
            .map(|(child, cost)| self.reach(&parent, child, parent.depth + 1, parent.g + cost))
            .collect()
    }

    fn reach(&mut self, parent: &Reached, name: String, depth: u32, g: f64) -> (Reached, Fate) {
        let (is_goal, h) = (self.problem.is_goal(&name) == Some(true), self.problem.h(&name).unwrap_or(0.0));
        let number = self.generated;
        let mut new =
            Reached { name, is_goal, depth, g, h, f: 0.0, number, is_open: true, was_expanded: false };
        new.f = (self.rule.f)(parent, &new);
        self.generated += 1;
        let Some(old) = self.indices.get(&new.name).map(|&index| &mut self.nodes[index]) else {
            self.indices.insert(new.name.clone(), self.nodes.len());
            self.nodes.push(new.clone());
            return (new, Fate::Kept);
        };
        if !(self.rule.replaces)(&new, old) || !(old.is_open || self.rule.reopens) {
            return (new, Fate::Duplicate(old.number));
        }
        let replaced = std::mem::replace(old, Reached { was_expanded: old.was_expanded, ..new.clone() });
        (new, Fate::Replaces(replaced.number))
    }
}
