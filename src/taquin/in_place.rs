//! IDA* as it runs on the Taquin: on one board that is changed in place, with a stack in place of recursion.
//!
//! Read [`crate::search::ida_star()`] first. This takes the same steps, as the tests check event for event. It is over
//! twice as fast, it can pause after any node, and it can go thousands of moves deep, as a weight of 10 makes it,
//! where recursion would overflow a browser's stack.

use super::heuristics::Estimator;
use super::size::MAX_CELLS;
use super::tally::Tally;
use super::{Board, MoveOrder, Size};
use crate::Observer;
use crate::search::{Event, Fate, Priority};

/// A search that runs for so many nodes at a time.
pub(super) trait Engine {
    /// Generates at most `nodes` more nodes. Must not be called again once it has returned a solution.
    fn run(&mut self, nodes: u32, tally: &mut Tally) -> Option<Vec<usize>>;

    /// Whether nothing is left to search. An engine that raises its own bound always has more.
    fn is_exhausted(&self) -> bool {
        false
    }
}

/// What IDA* would have counted in a subtree.
pub(super) struct Subtree {
    pub generated: u32,
    pub expanded: u32,
    /// How far below the subtree's root its deepest expanded node lies.
    pub depth: u32,
    /// The least f that is cut off.
    pub next: u32,
}

/// A way to count a subtree without walking it. Only `"auto"` has one.
pub(super) trait Skim {
    /// The subtree of a board whose blank came from `back`. None if it holds the goal, or more than `budget` nodes.
    fn skim(&mut self, _board: &Board, _back: usize, _f: f64, _bound: f64, _budget: u32) -> Option<Subtree> {
        None
    }
}

impl Skim for () {}

/// A cell has at most four neighbours, so the moves from it fit a word. Each byte is a cell plus 1.
#[derive(Clone, Copy, Default)]
struct Untried(u32);

impl Untried {
    /// The first move, and the others.
    fn split_first(self) -> Option<(usize, Self)> {
        (self.0 != 0).then_some((usize::from(self.0 as u8).wrapping_sub(1), Self(self.0 >> 8)))
    }
}

/// The moves from each cell of the blank, by the cell that it came from.
pub(super) struct Moves(Box<[[Untried; MAX_CELLS]; MAX_CELLS]>);

impl Moves {
    /// With `reverse`, the move straight back is among them.
    pub fn new(size: Size, order: MoveOrder, reverse: bool) -> Self {
        let mut table = Box::new([[Untried::default(); MAX_CELLS]; MAX_CELLS]);
        for (blank, moves) in table.iter_mut().enumerate().take(size.cells()) {
            for back in size.neighbours(blank).chain([blank]) {
                let onward = order.neighbours(size, blank).filter(|&cell| reverse || cell != back);
                moves[back] = Untried(onward.enumerate().map(|(i, cell)| (cell as u32 + 1) << (8 * i)).sum());
            }
        }
        Self(table)
    }
}

#[derive(Clone, Copy)]
struct Frame<Value> {
    blank: usize,
    value: Value,
    untried: Untried,
}

pub(super) struct InPlace<E: Estimator, O, S> {
    board: Board,
    goal: Board,
    estimator: E,
    priority: Priority,
    /// In its events, a state is the cell of the blank.
    observer: O,
    skimmer: S,
    moves: Moves,
    /// These two are in hundredths.
    bound: f64,
    next: f64,
    /// From the start to the node being expanded. Empty between iterations.
    path: Vec<Frame<E::Value>>,
}

impl<E: Estimator, O: Observer<Event<usize>>, S: Skim> InPlace<E, O, S> {
    pub fn new(
        board: &Board,
        goal: &Board,
        estimator: E,
        priority: Priority,
        moves: Moves,
        observer: O,
        skimmer: S,
    ) -> Self {
        let next = priority.hundredths(0.0, E::h(&estimator.evaluate(board)));
        Self {
            board: *board,
            goal: *goal,
            estimator,
            priority,
            observer,
            skimmer,
            moves,
            bound: next,
            next,
            path: Vec::new(),
        }
    }

    /// Whether the start is the goal.
    fn begin_iteration(&mut self, left: &mut u32, tally: &mut Tally) -> bool {
        self.bound = std::mem::replace(&mut self.next, f64::INFINITY);
        tally.begin_iteration(self.bound / 100.0);
        if tally.generated == 0 {
            (tally.generated, *left) = (1, *left - 1);
            tally.hold(1);
        }
        let (blank, value) = (self.board.blank(), self.estimator.evaluate(&self.board));
        let h = E::h(&value);
        self.observer.observe(|| Event::Started {
            h,
            f: self.priority.f(0.0, h),
            bound: Some(self.bound / 100.0),
        });
        if self.board == self.goal {
            self.observer.observe(|| Event::Solved);
            return true;
        }
        self.observer.observe(|| Event::Expanded);
        tally.expanded += 1;
        self.path.push(Frame { blank, value, untried: self.moves.0[blank][blank] });
        false
    }

    /// Goes on with the current iteration until it ends, the goal is met, or `left` nodes are spent.
    fn search(&mut self, left: &mut u32, tally: &mut Tally) -> Option<Vec<usize>> {
        let Self { board, goal, estimator, observer, skimmer, moves, path, .. } = self;
        // Copied to locals, which the compiler keeps in registers.
        let (priority, bound, mut next) = (self.priority, self.bound, self.next);
        let (mut nodes, mut expanded, mut deepest) = (*left, 0, 0);
        let mut frame = path.pop()?;

        let solution = loop {
            let Some((cell, others)) = frame.untried.split_first() else {
                observer.observe(|| Event::Backtracked);
                let Some(parent) = path.pop() else { break None };
                board.slide(parent.blank, frame.blank);
                frame = parent;
                continue;
            };
            if nodes == 0 {
                path.push(frame);
                break None;
            }
            (nodes, frame.untried) = (nodes - 1, others);

            let (depth, value) =
                (path.len() as u32 + 1, estimator.update(&frame.value, board, cell, frame.blank));
            let (g, h) = (f64::from(depth), E::h(&value));
            let f = priority.hundredths(g, h);
            let generated = |fate| Event::Generated { state: cell, g, h, f: f / 100.0, fate };
            if f > bound {
                observer.observe(|| generated(Fate::CutOff));
                next = if f < next { f } else { next };
                continue;
            }
            observer.observe(|| generated(Fate::Kept));
            board.slide(cell, frame.blank);
            if let Some(subtree) = skimmer.skim(board, frame.blank, g + h, bound / 100.0, nodes) {
                (nodes, expanded) = (nodes - subtree.generated, expanded + subtree.expanded);
                (next, deepest) =
                    (next.min(100.0 * f64::from(subtree.next)), deepest.max(depth + subtree.depth));
                board.slide(frame.blank, cell);
                continue;
            }
            path.push(frame);
            deepest = deepest.max(depth);
            if E::may_be_goal(h) && board == goal {
                observer.observe(|| Event::Solved);
                break Some(path.iter().skip(1).map(|frame| frame.blank).chain([cell]).collect());
            }
            observer.observe(|| Event::Expanded);
            expanded += 1;
            frame = Frame { blank: cell, value, untried: moves.0[cell % MAX_CELLS][frame.blank % MAX_CELLS] };
        };

        self.next = next;
        tally.generated += u64::from(std::mem::replace(left, nodes) - nodes);
        tally.expanded += u64::from(expanded);
        tally.hold(deepest as usize + 1);
        tally.max_depth = tally.max_depth.max(deepest as usize);
        solution
    }
}

impl<E: Estimator, O: Observer<Event<usize>>, S: Skim> Engine for InPlace<E, O, S> {
    fn run(&mut self, mut nodes: u32, tally: &mut Tally) -> Option<Vec<usize>> {
        while nodes > 0 {
            if self.path.is_empty() && self.begin_iteration(&mut nodes, tally) {
                return Some(Vec::new());
            } else if let Some(solution) = self.search(&mut nodes, tally) {
                return Some(solution);
            }
        }
        None
    }
}
