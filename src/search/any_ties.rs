//! Marks a trace of best-first search in which the student may break ties in any way.
//!
//! No one recording can serve, since each choice changes what follows. So the search is run again here, and at each
//! step it expands the student's node, provided that no open node has a lower f.

use std::iter::successors;

use rustc_hash::{FxHashMap, FxHashSet};

use super::hand_trace::{Entry, ROUNDING};
use super::marking::{Difference, Reason, TraceTooLong};
use super::open_list::in_order;
use super::own::NamedProblem;
use super::{Algorithm, Duplicates, GoalTest, Options, RECORDED_NODES};

struct Node {
    state: String,
    parent: Option<usize>,
    depth: u32,
    g: f64,
    h: f64,
    f: f64,
    is_goal: bool,
}

struct Search<'a> {
    problem: &'a dyn NamedProblem,
    options: &'a Options,
    nodes: Vec<Node>,
    open: Vec<usize>,
    /// The least g with which each state has been generated.
    best_g: FxHashMap<String, f64>,
    closed: FxHashSet<String>,
    /// The goal that has ended the search.
    found: Option<usize>,
}

/// The first step of the trace that no order among ties allows. The student may end it with the goal, or leave the
/// goal out.
pub(crate) fn first_fault_with_any_ties(
    problem: &dyn NamedProblem,
    options: &Options,
    trace: &[Entry<String>],
) -> Result<Option<Difference<String>>, TraceTooLong> {
    if trace.len() as u64 > RECORDED_NODES {
        return Err(TraceTooLong { limit: RECORDED_NODES as usize });
    }
    let (nodes, open, best_g, closed) = Default::default();
    let mut search = Search { problem, options, nodes, open, best_g, closed, found: None };
    search.generate(problem.start(), None, 0.0);

    for (entry, step) in trace.iter().zip(1..) {
        let next = search.next();
        if let Err(reason) = search.take(entry, &next) {
            let reason =
                if step == 1 && entry.state != problem.start() { Reason::NotTheStart } else { reason };
            let expected = match reason {
                Reason::WrongNumber { .. } => Some(entry.state.clone()),
                _ => next.first().map(|&node| search.nodes[node].state.clone()),
            };
            return Ok(Some(Difference { step, expected, given: Some(entry.state.clone()), reason }));
        }
    }
    let next: Vec<&Node> = search.next().into_iter().map(|node| &search.nodes[node]).collect();
    let unexpanded = next.first().filter(|_| !next.iter().any(|node| node.is_goal));
    Ok(unexpanded.map(|node| Difference {
        step: trace.len() + 1,
        expected: Some(node.state.clone()),
        given: None,
        reason: Reason::EndsEarly,
    }))
}

impl Search<'_> {
    /// The nodes that may come next, those with the least h first.
    fn next(&self) -> Vec<usize> {
        let least = self.open.iter().map(|&node| self.nodes[node].f).fold(f64::INFINITY, f64::min);
        let is_next = |&node: &usize| self.nodes[node].f <= least + ROUNDING;
        let mut next: Vec<usize> = self.open.iter().copied().filter(is_next).collect();
        next.sort_by_cached_key(|&node| in_order(self.nodes[node].h));
        next
    }

    /// Expands the student's node, or says why it cannot come next.
    fn take(&mut self, entry: &Entry<String>, next: &[usize]) -> Result<(), Reason> {
        let wrong_number = |&node: &usize| {
            let Node { g, h, f, .. } = self.nodes[node];
            entry.wrong_number(self.options.algorithm, [g, h, f])
        };
        // A tree search can have several open nodes with one state. The student's numbers then tell which is meant.
        let with_state = next.iter().copied().filter(|&node| self.nodes[node].state == entry.state);
        let node = with_state.min_by_key(|node| wrong_number(node).is_some());
        let node = node.ok_or_else(|| self.why_not(&entry.state, next))?;
        wrong_number(&node).map_or(Ok(()), Err)?;
        if self.nodes[node].is_goal {
            (self.found, self.open) = (Some(node), Vec::new());
        } else {
            self.expand(node);
        }
        Ok(())
    }

    fn why_not(&self, state: &str, next: &[usize]) -> Reason {
        let open = self.open.iter().map(|&node| &self.nodes[node]).filter(|node| node.state == state);
        match (open.map(|node| node.f).reduce(f64::min), next.first()) {
            _ if self.found.is_some() => Reason::AfterTheGoal,
            (_, None) => Reason::AfterTheEnd,
            (Some(_), _) if self.options.algorithm == Algorithm::DepthFirst => Reason::NotOnTop,
            (Some(given), Some(&best)) => Reason::HigherF { given, expected: self.nodes[best].f },
            (None, _) if self.closed.contains(state) => Reason::Closed,
            (None, _) if self.best_g.contains_key(state) => Reason::AtLimit,
            (None, _) => Reason::NotGenerated,
        }
    }

    fn expand(&mut self, node: usize) {
        let (state, conventions) = (self.nodes[node].state.clone(), self.options.conventions);
        let skips_copies = conventions.duplicates == Duplicates::Closed;
        self.open.retain(|&other| other != node && !(skips_copies && self.nodes[other].state == state));
        let back =
            self.nodes[node].parent.filter(|_| !conventions.reverse).map(|it| self.nodes[it].state.clone());
        let children = self.problem.successors(&state).unwrap_or_default();
        self.closed.insert(state);
        for (child, cost) in children.into_iter().filter(|(child, _)| Some(child) != back.as_ref()) {
            let g = self.nodes[node].g + cost;
            if self.found.is_none() && self.keeps(&child, node, g) {
                self.generate(child, Some(node), g);
            }
        }
    }

    fn keeps(&self, state: &str, parent: usize, g: f64) -> bool {
        match self.options.conventions.duplicates {
            Duplicates::Drop => self
                .best_g
                .get(state)
                .is_none_or(|&old| self.options.algorithm.uses_g() && g < old - ROUNDING),
            Duplicates::Closed => !self.closed.contains(state),
            Duplicates::Keep => true,
            Duplicates::Path => !successors(Some(parent), |&node| self.nodes[node].parent)
                .any(|node| self.nodes[node].state == state),
        }
    }

    fn generate(&mut self, state: String, parent: Option<usize>, g: f64) {
        let Options { algorithm, conventions, depth_limit, .. } = *self.options;
        let (index, depth) = (self.nodes.len(), parent.map_or(0, |parent| self.nodes[parent].depth + 1));
        let h = self.problem.h(&state).filter(|_| algorithm.uses_h()).unwrap_or_default();
        let is_goal = self.problem.is_goal(&state) == Some(true);
        if self.best_g.insert(state.clone(), g).is_some() && conventions.duplicates == Duplicates::Drop {
            self.open.retain(|&old| self.nodes[old].state != state);
        }
        self.nodes.push(Node { state, parent, depth, g, h, f: self.options.f(g, h, depth), is_goal });
        if is_goal && conventions.goal_test == GoalTest::Generation {
            (self.found, self.open) = (Some(index), vec![index]);
        } else if is_goal || algorithm != Algorithm::DepthFirst || depth_limit != Some(depth) {
            self.open.push(index);
        }
    }
}
