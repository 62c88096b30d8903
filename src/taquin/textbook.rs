//! Runs one of the named algorithms, whose counts match a trace made by hand.

use std::cell::RefCell;
use std::rc::Rc;

use super::board::Board;
use super::direction::MoveOrder;
use super::fast::engine::{Engine, run_slice};
use super::fast::in_place::{InPlace, Moves};
use super::fast::patterns::Plan;
use super::heuristics::{Estimate, Estimator, FunctionEstimator, Heuristic, with_estimator};
use super::progress::{Observations, Progress};
use super::puzzle::{Puzzle, blank_of};
use super::size::MAX_CELLS;
use crate::budget::Budget;
use crate::search::{self, Algorithm, Event};

pub(super) struct Textbook {
    pub start: Board,
    pub goal: Board,
    pub order: MoveOrder,
    pub options: search::Options,
    pub budget: Rc<Budget>,
    pub progress: Rc<RefCell<Progress>>,
    pub observations: Option<Rc<RefCell<Observations>>>,
}

impl Textbook {
    /// The moves of a solution.
    pub async fn solve(&self, estimate: Estimate) -> Option<Vec<usize>> {
        let heuristic = match estimate {
            Estimate::BuiltIn(heuristic) => heuristic,
            Estimate::Function(function) => return self.search(FunctionEstimator(function, self.goal)).await,
        };
        if heuristic == Heuristic::PatternDatabase {
            let note_progress = |built| self.progress.borrow_mut().tables = Some(built);
            Plan::standard(&self.goal).build_in_slices(note_progress).await;
        }
        with_estimator!(heuristic, &self.goal, |estimator| {
            self.progress.borrow_mut().lower_bound = estimator.estimate(&self.start);
            Box::pin(self.search(estimator)).await
        })
    }

    /// A search whose steps are shown runs the code in [`search`]. IDA* that is only counted runs its fast copy.
    async fn search<E: Estimator>(&self, estimator: E) -> Option<Vec<usize>> {
        let is_recorded = self.observations.as_ref().is_some_and(|seen| seen.borrow().recorder.is_some());
        if self.options.algorithm == Algorithm::IdaStar && !is_recorded {
            return self.search_in_place(estimator).await;
        }
        let h = &|board: &Board| E::h(&estimator.evaluate(board));
        match self.start.size().cells() {
            ..=16 => self.search_puzzle::<16>(h).await,
            17..=32 => self.search_puzzle::<32>(h).await,
            33..=64 => self.search_puzzle::<64>(h).await,
            _ => self.search_puzzle::<MAX_CELLS>(h).await,
        }
    }

    async fn search_puzzle<const CELLS: usize>(&self, h: &dyn Fn(&Board) -> f64) -> Option<Vec<usize>> {
        let puzzle = Puzzle::<CELLS> { start: self.start, goal: self.goal, order: self.order, h };
        let observer = |event: Event<[u8; CELLS]>| {
            self.progress.borrow_mut().tally.count(&event);
            if let Some(mut seen) = self.observations.as_ref().map(|seen| seen.borrow_mut()) {
                seen.count(&event);
                if let Some(recorder) = &mut seen.recorder {
                    recorder.add(event.map(|tiles| puzzle.board(&tiles)));
                }
            }
        };
        let path = search::run(&puzzle, &self.options, &self.budget, observer).await?;
        Some(path.states.iter().skip(1).map(|tiles| blank_of(tiles)).collect())
    }

    async fn search_in_place(&self, estimator: impl Estimator) -> Option<Vec<usize>> {
        let (start, goal, weight) = (&self.start, &self.goal, self.options.weight);
        let moves = Moves::new(start.size(), self.order, self.options.conventions.reverse);
        // With `()` for an observer, the search is compiled without its events, which makes it faster.
        let mut engine: Box<dyn Engine> = match &self.observations {
            None => Box::new(InPlace::new(start, goal, estimator, weight, moves, ())),
            Some(seen) => {
                let observer = |event| seen.borrow_mut().count(&event);
                Box::new(InPlace::new(start, goal, estimator, weight, moves, observer))
            }
        };
        loop {
            if let (Some(moves), _) = run_slice(engine.as_mut(), &self.budget, &self.progress).await {
                return Some(moves);
            }
        }
    }
}
