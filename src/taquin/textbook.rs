//! The named algorithms, whose counts match a trace made by hand.

use std::cell::RefCell;
use std::rc::Rc;

use super::heuristics::{Estimate, Estimator, Towards, with_estimator};
use super::in_place::{Engine, InPlace, Moves};
use super::patterns::Plan;
use super::puzzle::{Puzzle, blank_of};
use super::size::MAX_CELLS;
use super::solver::{Progress, run_slice};
use super::{Board, Heuristic, MoveOrder};
use crate::Observer;
use crate::budget::Budget;
use crate::search::{Conventions, Event, Nodes, Priority, best_first};

/// A search that stores its nodes stops at `MEMORY / (cells + NODE_BYTES)` of them: 2.4 million on a 4x4.
const MEMORY: usize = 128 << 20;
const NODE_BYTES: usize = 40;

/// Takes a search's events, in which a state is the cell of its blank.
pub(crate) type Watcher = Box<dyn FnMut(Event<usize>)>;

pub(super) struct Textbook {
    pub start: Board,
    pub goal: Board,
    pub priority: Priority,
    pub order: MoveOrder,
    pub conventions: Conventions,
    /// IDA*, or else best-first search.
    pub deepens: bool,
    pub budget: Rc<Budget>,
    pub progress: Rc<RefCell<Progress>>,
    pub watcher: Option<Watcher>,
}

impl Textbook {
    /// The moves of a solution.
    pub async fn solve(self, estimate: Estimate) -> Option<Vec<usize>> {
        let (start, goal) = (self.start, self.goal);
        let heuristic = match estimate {
            Estimate::BuiltIn(heuristic) => heuristic,
            Estimate::Function(function) => return self.search(Towards(function, goal)).await,
        };
        if heuristic == Heuristic::PatternDatabase {
            Plan::standard(&goal)
                .build_in_slices(|built| self.progress.borrow_mut().tables = Some(built))
                .await;
        }
        with_estimator!(heuristic, &goal, |estimator| {
            self.progress.borrow_mut().lower_bound = estimator.estimate(&start);
            Box::pin(self.search(estimator)).await
        })
    }

    async fn search<E: Estimator>(self, estimator: E) -> Option<Vec<usize>> {
        if !self.deepens {
            return self.best_first(&|board| E::h(&estimator.evaluate(board))).await;
        }
        let moves = Moves::new(self.start.size(), self.order, self.conventions.reverse);
        let Self { ref start, ref goal, priority, ref budget, ref progress, watcher, .. } = self;
        // Unwatched, the search is compiled with no trace of its events.
        let mut engine: Box<dyn Engine> = match watcher {
            Some(watcher) => Box::new(InPlace::new(start, goal, estimator, priority, moves, watcher, ())),
            None => Box::new(InPlace::new(start, goal, estimator, priority, moves, (), ())),
        };
        loop {
            if let (Some(moves), _) = run_slice(engine.as_mut(), budget, progress).await {
                return Some(moves);
            }
        }
    }

    async fn best_first(self, h: &dyn Fn(&Board) -> f64) -> Option<Vec<usize>> {
        match self.start.size().cells() {
            ..=16 => self.best_first_in::<16>(h).await,
            17..=32 => self.best_first_in::<32>(h).await,
            33..=64 => self.best_first_in::<64>(h).await,
            _ => self.best_first_in::<MAX_CELLS>(h).await,
        }
    }

    async fn best_first_in<const CELLS: usize>(mut self, h: &dyn Fn(&Board) -> f64) -> Option<Vec<usize>> {
        let problem = Puzzle::<CELLS> { start: self.start, goal: self.goal, order: self.order, h };
        let nodes = Nodes::new(Some(MEMORY / (self.start.size().cells() + NODE_BYTES)), self.conventions);
        let observer = |event: Event<[u8; CELLS]>| {
            self.progress.borrow_mut().tally.record(&event);
            self.watcher.observe(|| event.map(|tiles| blank_of(&tiles)));
        };
        let path = best_first(&problem, self.priority, nodes, &self.budget, observer).await?;
        Some(path.states.iter().skip(1).map(|tiles| blank_of(tiles)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::super::heuristics::{LinearConflict, TileCosts};
    use super::super::tally::Tally;
    use super::super::{Goal, random_walk};
    use super::*;
    use crate::search::ida_star;

    fn assert_same_steps<E: Estimator>(start: Board, goal: Board, weight: f64, slice: u32, estimator: E) {
        let (mut expected, mut seen, order) = (Vec::new(), Vec::new(), MoveOrder::default());
        // The readable search has no weight, so it goes into h, and is then taken out of the events.
        let h = |board: &Board| weight * E::h(&estimator.evaluate(board));
        let path = ida_star(&Puzzle::<MAX_CELLS> { start, goal, order, h: &h }, |event: Event<_>| {
            expected.push(event.map(|tiles: [u8; MAX_CELLS]| blank_of(&tiles)))
        });
        for event in &mut expected {
            if let Event::Started { h, .. } | Event::Generated { h, .. } = event {
                *h /= weight;
            }
        }
        let mut engine = InPlace::new(
            &start,
            &goal,
            estimator,
            Priority::weighted(weight).unwrap(),
            Moves::new(start.size(), order, false),
            |event| seen.push(event),
            (),
        );
        let moves = std::iter::repeat_with(|| engine.run(slice, &mut Tally::default())).flatten().next();
        assert_eq!(moves, path.map(|path| path.states.iter().skip(1).map(|tiles| blank_of(tiles)).collect()));
        assert!(seen == expected, "{start} at weight {weight}");
    }

    #[test]
    fn the_search_in_place_takes_the_steps_of_the_readable_one() {
        for (seed, size) in (0..60).zip(["3x3", "4x4", "2x5", "5x4", "10x10"].into_iter().cycle()) {
            let goal = Goal::Snail.board(size.parse().unwrap()).unwrap();
            let start = random_walk(&goal, seed as usize / 3, seed).unwrap();
            let (weight, slice) = ([1.0, 1.5, 0.75][seed as usize % 3], [2, 7, 5000, 30][seed as usize % 4]);
            assert_same_steps(start, goal, weight, slice, TileCosts::new(Heuristic::Manhattan, &goal));
            assert_same_steps(start, goal, weight, slice, LinearConflict::new(&goal));
        }
    }
}
