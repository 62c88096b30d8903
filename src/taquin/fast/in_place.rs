//! IDA* on one board that is changed in place.
//!
//! Read [`crate::search::ida_star()`] first. This takes the same steps, as a test checks event for event. It
//! is faster because it never copies a board, and because it updates h after each move in place of
//! recomputing it. It keeps its own stack, `path`, and does not recurse, so that it can return at the end of
//! a slice and continue later.

use super::engine::Engine;
use crate::Observer;
use crate::search::{Event, Fate, Tally, Weight};
use crate::taquin::heuristics::Estimator;
use crate::taquin::size::MAX_CELLS;
use crate::taquin::{Board, MoveOrder, Size};

/// The moves of a node that have not been tried yet. There are at most four, so they fit in 32 bits. Each byte holds
/// a cell plus 1, so that 0 can mean that none is left.
#[derive(Clone, Copy, Default)]
struct Untried(u32);

impl Untried {
    /// The first move, and the others.
    fn split_first(self) -> Option<(usize, Self)> {
        (self.0 != 0).then_some((usize::from(self.0 as u8).wrapping_sub(1), Self(self.0 >> 8)))
    }
}

/// The moves to try, for each cell of the blank and each cell that it may have come from.
pub(crate) struct Moves(Box<[[Untried; MAX_CELLS]; MAX_CELLS]>);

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

/// A node on the current path. `value` is its h, with whatever the heuristic needs to update it.
#[derive(Clone, Copy)]
struct Frame<Value> {
    blank: usize,
    value: Value,
    untried: Untried,
}

pub(crate) struct InPlace<E: Estimator, O> {
    board: Board,
    goal: Board,
    estimator: E,
    weight: Weight,
    /// In its events, a state is the cell of the blank.
    observer: O,
    moves: Moves,
    /// This iteration's bound on f, and the least f seen above it. Both are in hundredths, to keep weights
    /// exact.
    bound: f64,
    next_bound: f64,
    /// From the start to the node being expanded. Empty between iterations.
    path: Vec<Frame<E::Value>>,
}

impl<E: Estimator, O: Observer<Event<usize>>> InPlace<E, O> {
    pub fn new(board: &Board, goal: &Board, estimator: E, weight: Weight, moves: Moves, observer: O) -> Self {
        let next_bound = weight.f_in_hundredths(0.0, E::h(&estimator.evaluate(board)));
        Self {
            board: *board,
            goal: *goal,
            estimator,
            weight,
            observer,
            moves,
            bound: next_bound,
            next_bound,
            path: Vec::new(),
        }
    }

    /// Starts an iteration, and says whether the start is the goal. `left` is how many nodes may still be generated.
    fn begin_iteration(&mut self, left: &mut u32, tally: &mut Tally) -> bool {
        self.bound = std::mem::replace(&mut self.next_bound, f64::INFINITY);
        tally.begin_iteration(self.bound / 100.0);
        if tally.generated == 0 {
            tally.generated = 1;
            *left -= 1;
            tally.reach_depth(0);
        }
        let (blank, value) = (self.board.blank(), self.estimator.evaluate(&self.board));
        let h = E::h(&value);
        self.observer.observe(|| Event::Started {
            h,
            f: self.weight.f(0.0, h),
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
        let Self { board, goal, estimator, observer, moves, path, .. } = self;
        // Copied to locals, which the compiler keeps in registers.
        let (weight, bound, mut next_bound) = (self.weight, self.bound, self.next_bound);
        let (mut nodes, mut expanded, mut deepest) = (*left, 0_u32, 0);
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
            nodes -= 1;
            frame.untried = others;

            let depth = path.len() as u32 + 1;
            let value = estimator.update(&frame.value, board, cell, frame.blank);
            let (g, h) = (f64::from(depth), E::h(&value));
            let f = weight.f_in_hundredths(g, h);
            let generated = |fate| Event::Generated { state: cell, depth, g, h, f: f / 100.0, fate };
            if f > bound {
                observer.observe(|| generated(Fate::CutOff));
                next_bound = if f < next_bound { f } else { next_bound };
                continue;
            }
            observer.observe(|| generated(Fate::Kept));
            board.slide(cell, frame.blank);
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

        self.next_bound = next_bound;
        tally.generated += u64::from(*left - nodes);
        *left = nodes;
        tally.expanded += u64::from(expanded);
        tally.reach_depth(deepest as usize);
        solution
    }
}

impl<E: Estimator, O: Observer<Event<usize>>> Engine for InPlace<E, O> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{self, Algorithm, Duplicates, Outcome};
    use crate::taquin::heuristics::{LinearConflict, TileCosts};
    use crate::taquin::puzzle::{Puzzle, blank_of};
    use crate::taquin::{Goal, Heuristic, random_walk};

    fn assert_same_steps<E: Estimator>(start: Board, goal: Board, seed: usize, estimator: E) {
        let order: MoveOrder = ["ULRD", "DRUL"][seed % 2].parse().unwrap();
        let weight = Weight::new([1.0, 1.5, 0.75][seed % 3]).unwrap();
        let mut options = search::Options { algorithm: Algorithm::IdaStar, weight, ..Default::default() };
        (options.conventions.duplicates, options.conventions.reverse) =
            (Duplicates::Keep, seed.is_multiple_of(7));
        let (mut expected, mut seen) = (Vec::new(), Vec::new());

        let h = &|board: &Board| E::h(&estimator.evaluate(board));
        let observer = |event: Event<[u8; MAX_CELLS]>| expected.push(event.map(|tiles| blank_of(&tiles)));
        let plain = search::solve(&Puzzle::<MAX_CELLS> { start, goal, order, h }, &options, observer);
        let Outcome::Found(path) = plain.outcome else { panic!("{start} was not solved") };

        let moves = Moves::new(start.size(), order, options.conventions.reverse);
        let mut engine = InPlace::new(&start, &goal, estimator, weight, moves, |event| seen.push(event));
        let (mut tally, slice) = (Tally::default(), [2, 7, 5000, 30][seed % 4]);
        let solution = std::iter::repeat_with(|| engine.run(slice, &mut tally)).flatten().next();
        assert_eq!(solution, Some(path.states.iter().skip(1).map(|tiles| blank_of(tiles)).collect()));
        assert_eq!((tally.iterations(), tally.max_depth), (plain.iterations, plain.max_depth));
        assert!(seen == expected, "{start} with {options:?}");
    }

    #[test]
    fn it_takes_the_steps_of_the_plain_search() {
        for (seed, size) in (0..60).zip(["3x3", "4x4", "2x5", "5x4", "10x10"].into_iter().cycle()) {
            let goal = Goal::Snail.board(size.parse().unwrap()).unwrap();
            let start = random_walk(&goal, seed / 3, seed as u64).unwrap();
            assert_same_steps(start, goal, seed, TileCosts::new(Heuristic::Manhattan, &goal));
            assert_same_steps(start, goal, seed, LinearConflict::new(&goal));
        }
    }
}
