//! All that IDA* and iterative deepening remember: the nodes from the start down to the one that is being expanded.
//!
//! In the pseudocode, `search` calls itself. Here a loop keeps the path instead, since a path can be thousands of
//! moves long, and so many calls would overflow a browser's stack.

use super::conventions::{Conventions, Duplicates};
use super::event::Event;
use super::problem::{Path, Problem, children};
use crate::Observer;

pub(super) struct CurrentPath<State> {
    nodes: Vec<PathNode<State>>,
    /// The children of those nodes that have not been tried yet, each with its g. The next to try is last.
    untried: Vec<(State, f64)>,
    conventions: Conventions,
    /// A node at this depth is not expanded.
    pub depth_limit: usize,
    /// Whether that limit has kept the search from going on.
    pub is_cut_short: bool,
}

struct PathNode<State> {
    state: State,
    g: f64,
    /// How many nodes were generated before this one.
    number: u32,
    /// Where this node's own children begin in `untried`.
    first_child: usize,
}

impl<State: Clone + Eq> CurrentPath<State> {
    pub fn new(conventions: Conventions) -> Self {
        Self {
            nodes: Vec::new(),
            untried: Vec::new(),
            conventions,
            depth_limit: usize::MAX,
            is_cut_short: false,
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Goes down into a node, and says whether it is a goal. If it is not, its children are the next to be tried.
    #[inline]
    pub fn enter(
        &mut self,
        problem: &impl Problem<State = State>,
        state: State,
        g: f64,
        number: u32,
        observer: &mut impl Observer<Event<State>>,
    ) -> bool {
        let (is_goal, first_child) = (problem.is_goal(&state), self.untried.len());
        let parent = self.nodes.last().filter(|_| !self.conventions.reverse).map(|parent| &parent.state);
        if is_goal {
            observer.observe(|| Event::Solved);
        } else if self.len() == self.depth_limit {
            observer.observe(|| Event::AtLimit);
            let keeps_all = self.conventions.duplicates == Duplicates::Keep;
            let goes_on = |(child, _)| keeps_all || (child != state && self.duplicate_of(&child).is_none());
            self.is_cut_short = self.is_cut_short || children(problem, &state, parent).any(goes_on);
            return false;
        } else {
            observer.observe(|| Event::Expanded);
            children(problem, &state, parent).for_each(|(child, cost)| self.untried.push((child, g + cost)));
            self.untried[first_child..].reverse();
        }
        self.nodes.push(PathNode { state, g, number, first_child });
        is_goal
    }

    /// The next child to try, with its g. It first goes back up from every node whose children have all been tried.
    #[inline]
    pub fn next_child(&mut self, observer: &mut impl Observer<Event<State>>) -> Option<(State, f64)> {
        while self.nodes.last()?.first_child == self.untried.len() {
            observer.observe(|| Event::Backtracked);
            self.nodes.pop();
        }
        self.untried.pop()
    }

    /// The number of the node on the path that has this state, unless duplicates are kept.
    #[inline]
    pub fn duplicate_of(&self, state: &State) -> Option<u32> {
        if self.conventions.duplicates == Duplicates::Keep {
            return None;
        }
        self.nodes.iter().rfind(|node| node.state == *state).map(|node| node.number)
    }

    pub fn into_solution(self) -> Path<State> {
        let cost = self.nodes.last().map_or(0.0, |goal| goal.g);
        Path { states: self.nodes.into_iter().map(|node| node.state).collect(), cost }
    }
}
