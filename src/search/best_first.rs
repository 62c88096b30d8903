//! Best-first search: A* when f = g + h, greedy search when f = h, breadth-first search when h = 0.
//!
//! ```text
//! open ← {start}
//! repeat:
//!     take from open the node with the least f; of those, the least h; of those, the oldest
//!     if node is the goal: stop
//!     for each child of node:
//!         if its state is new, or this path to it is shorter: add child to open
//! ```
//!
//! If h never overestimates, A* takes the goal off the open list by a shortest path. Greedy search ignores g,
//! so it keeps the first path to each state.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::store::{Record, Store};
use super::{Cost, Event, Fate, Move, Moves, Observer, Outcome, Priority, Problem, Search, Tally};

/// The most memory that the nodes of one search may take.
const MEMORY_LIMIT: usize = 128 << 20;

/// A node's place on the open list: the least f comes first, then the least h, then the oldest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub f: Cost,
    pub h: u32,
    /// Nodes are indexed in the order in which they are made.
    pub index: u32,
}

/// The node being expanded.
struct Expansion<N> {
    node: N,
    index: u32,
    untried: Moves,
}

pub(crate) struct BestFirst<P: Problem, O> {
    problem: P,
    priority: Priority,
    observer: O,
    tally: Tally,
    store: Store,
    open: BinaryHeap<Reverse<Rank>>,
    current: Option<Expansion<P::Node>>,
}

impl<P: Problem, O: Observer> BestFirst<P, O> {
    pub fn new(problem: P, priority: Priority, observer: O) -> Self {
        let tally = Tally { lower_bound: problem.h(&problem.node(None)), ..Tally::default() };
        let store = Store::new(problem.state().len());
        Self { problem, priority, observer, tally, store, open: BinaryHeap::new(), current: None }
    }

    fn start(&mut self) {
        let h = self.problem.h(&self.problem.node(None));
        self.observer.observe(Event::Started { h, f: self.priority.f(0, h), bound: None });
        self.add(None, 0, h);
        self.tally.count(1, 0);
    }

    /// Puts the problem's current state on the open list.
    fn add(&mut self, parent: Option<(u32, Move)>, g: u32, h: u32) {
        let record = Record::new(self.tally.generated as u32, parent, g);
        let index = self.store.insert(self.problem.state(), record);
        self.open.push(Reverse(Rank { f: self.priority.f(g, h), h, index }));
        self.tally.peak_nodes = self.store.len();
    }

    fn node_bytes(&self) -> usize {
        self.store.node_bytes() + size_of::<Rank>()
    }

    /// Whether one more node fits.
    fn make_room(&mut self) -> bool {
        const LARGE: usize = 1 << 16;
        let room = (MEMORY_LIMIT / self.node_bytes()).saturating_sub(self.store.len());
        // Doubling would overshoot the limit and stall a slice, so a large search takes its memory at once.
        room > 0
            && (self.store.len() != LARGE
                || self.store.reserve(room) && self.open.try_reserve_exact(room).is_ok())
    }

    /// Takes the best node off the open list.
    fn select(&mut self) -> Result<Expansion<P::Node>, Outcome> {
        let Rank { f, index, .. } = loop {
            let Reverse(best) = self.open.pop().ok_or(Outcome::Exhausted)?;
            if !self.store.record(best.index).replaced {
                break best;
            }
        };
        let record = self.store.record(index);
        self.tally.lower_bound = self.tally.lower_bound.max(self.priority.lower_bound(f));
        self.observer.observe(Event::Selected { node: record.number });
        self.problem.restore(self.store.state(index));
        let parent_state = record.parent().map(|(parent, _)| self.store.state(parent));
        let node = self.problem.node(parent_state);
        if self.problem.is_goal(&node) {
            self.observer.observe(Event::Solved);
            return Err(Outcome::Solved(self.store.path(index)));
        }
        self.observer.observe(Event::Expanded { g: record.g });
        self.tally.count(0, 1);
        Ok(Expansion { node, index, untried: self.problem.moves(&node) })
    }

    fn generate(&mut self, parent: &Expansion<P::Node>, mv: Move) {
        let child = self.problem.child(&parent.node, mv);
        let (g, h) = (self.store.record(parent.index).g + 1, self.problem.h(&child));
        self.problem.enter(&parent.node, &child);
        let fate = match self.store.find(self.problem.state()) {
            None => Fate::Kept,
            Some(seen) if g < seen.g && self.priority.counts_g() => Fate::Replaces { node: seen.number },
            Some(seen) => Fate::Duplicate { of: seen.number },
        };
        if !matches!(fate, Fate::Duplicate { .. }) {
            self.add(Some((parent.index, mv)), g, h);
        }
        self.problem.leave(&parent.node, &child);
        self.observer.observe(Event::Generated { mv, g, h, f: self.priority.f(g, h), fate });
        self.tally.count(1, 0);
    }
}

impl<P: Problem, O: Observer> Search for BestFirst<P, O> {
    fn run(&mut self, nodes: u32) -> Option<Outcome> {
        let limit = self.tally.generated + u64::from(nodes);
        if self.tally.generated == 0 && nodes > 0 {
            self.start();
        }
        while self.tally.generated > 0 {
            let mut current = match self.current.take().map_or_else(|| self.select(), Ok) {
                Ok(current) => current,
                Err(outcome) => return Some(outcome),
            };
            while let Some((mv, others)) = current.untried.split_first() {
                if self.tally.generated == limit {
                    self.current = Some(current);
                    return None;
                }
                if !self.make_room() {
                    return Some(Outcome::OutOfMemory);
                }
                current.untried = others;
                self.generate(&current, mv);
            }
        }
        None
    }

    fn tally(&self) -> &Tally {
        &self.tally
    }
}
