//! Iterative-deepening A* (Korf, 1985).
//!
//! ```text
//! bound ← f(start)
//! repeat:  next ← ∞;  search(start);  bound ← next
//!
//! search(node):
//!     if node is the goal: stop
//!     for each child of node:
//!         if f(child) > bound: next ← min(next, f(child))
//!         else: search(child)
//! ```
//!
//! If h never overestimates, no bound exceeds the shortest length, so the first solution found is shortest.
//! The recursion is an explicit stack here, so that the search can pause after any node.

use super::{Cost, Event, Fate, Move, Moves, Observer, Outcome, Priority, Problem, Search, Tally};

#[derive(Clone, Copy)]
struct Frame<N> {
    node: N,
    /// The move that led here. Meaningless at the start.
    mv: Move,
    untried: Moves,
}

pub(crate) struct IdaStar<P: Problem, O> {
    problem: P,
    priority: Priority,
    observer: O,
    tally: Tally,
    bound: Cost,
    next_bound: Cost,
    /// From the start to the node being expanded. Empty between iterations.
    path: Vec<Frame<P::Node>>,
}

impl<P: Problem, O: Observer> IdaStar<P, O> {
    pub fn new(problem: P, priority: Priority, observer: O) -> Self {
        let h = problem.h(&problem.node(None));
        let (bound, tally) = (priority.f(0, h), Tally { lower_bound: h, ..Tally::default() });
        Self { problem, priority, observer, tally, bound, next_bound: bound, path: Vec::new() }
    }

    fn begin_iteration(&mut self, nodes: &mut u32) -> Option<Outcome> {
        self.bound = std::mem::replace(&mut self.next_bound, Cost::INFINITE);
        if self.bound == Cost::INFINITE {
            return Some(Outcome::Exhausted);
        }
        self.tally.lower_bound = self.tally.lower_bound.max(self.priority.lower_bound(self.bound));
        self.tally.begin_iteration(self.bound.moves());
        if self.tally.generated == 0 {
            self.tally.count(1, 0);
            self.tally.peak_nodes = 1;
            *nodes -= 1;
        }
        let start = self.problem.node(None);
        let h = self.problem.h(&start);
        self.observer.observe(Event::Started { h, f: self.priority.f(0, h), bound: Some(self.bound) });
        if self.problem.is_goal(&start) {
            self.observer.observe(Event::Solved);
            return Some(Outcome::Solved(Vec::new()));
        }
        self.observer.observe(Event::Expanded { g: 0 });
        self.tally.count(0, 1);
        self.path.push(Frame { node: start, mv: 0, untried: self.problem.moves(&start) });
        None
    }

    /// Goes on with the current iteration until it ends, the goal is met, or `nodes` are spent.
    fn search(&mut self, nodes: &mut u32) -> Option<Outcome> {
        let Self { problem, observer, path, .. } = self;
        // Copied to locals, which the compiler keeps in registers.
        let (priority, bound, mut next_bound) = (self.priority, self.bound, self.next_bound);
        let (mut left, mut expanded, mut deepest) = (*nodes, 0, 0);
        let mut frame = path.pop()?;

        let outcome = loop {
            let Some((mv, others)) = frame.untried.split_first() else {
                observer.observe(Event::Backtracked);
                let Some(parent) = path.pop() else { break None };
                problem.leave(&parent.node, &frame.node);
                frame = parent;
                continue;
            };
            if left == 0 {
                path.push(frame);
                break None;
            }
            left -= 1;
            frame.untried = others;

            let child = problem.child(&frame.node, mv);
            let (g, h) = (path.len() as u32 + 1, problem.h(&child));
            let f = priority.f(g, h);
            if f > bound {
                observer.observe(Event::Generated { mv, g, h, f, fate: Fate::CutOff });
                next_bound = next_bound.min(f);
                continue;
            }
            observer.observe(Event::Generated { mv, g, h, f, fate: Fate::Kept });
            problem.enter(&frame.node, &child);
            if !O::WATCHES
                && priority == Priority::PLAIN
                && let Some(subtree) = problem.skim(&child, bound.whole() - g - h, left)
            {
                (left, expanded) = (left - subtree.generated, expanded + subtree.expanded);
                next_bound = next_bound.min(priority.f(bound.whole(), subtree.excess));
                deepest = deepest.max(g + subtree.depth);
                problem.leave(&frame.node, &child);
                continue;
            }
            path.push(frame);
            deepest = deepest.max(g);
            if problem.is_goal(&child) {
                observer.observe(Event::Solved);
                break Some(Outcome::Solved(path.iter().skip(1).map(|frame| frame.mv).chain([mv]).collect()));
            }
            observer.observe(Event::Expanded { g });
            expanded += 1;
            frame = Frame { node: child, mv, untried: problem.moves(&child) };
        };

        self.next_bound = next_bound;
        self.tally.peak_nodes = self.tally.peak_nodes.max(deepest as usize + 1);
        self.tally.count(*nodes - left, expanded);
        *nodes = left;
        outcome
    }
}

impl<P: Problem, O: Observer> Search for IdaStar<P, O> {
    fn run(&mut self, mut nodes: u32) -> Option<Outcome> {
        while nodes > 0 {
            let outcome =
                if self.path.is_empty() { self.begin_iteration(&mut nodes) } else { self.search(&mut nodes) };
            if outcome.is_some() {
                return outcome;
            }
        }
        None
    }

    fn tally(&self) -> &Tally {
        &self.tally
    }
}
