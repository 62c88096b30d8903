//! A heuristic that the user wrote. It is not assumed to be admissible until it has been checked on every
//! board.

use std::cell::Cell;
use std::rc::Rc;

use super::Estimator;
use crate::search::exceeds;
use crate::taquin::Board;
use crate::taquin::distances::Distances;
use crate::task::pause_every;

/// How many times to call it between pauses. This is low because it may be far slower than a built-in
/// heuristic.
pub(crate) const CALLS_PER_SLICE: usize = 256;
/// In a search, any greater h counts as this, so that f stays finite.
const MAX_H: f64 = 1e9;

/// h, given a board and then its goal.
type HeuristicFn = dyn Fn(&Board, &Board) -> f64;

/// A heuristic that the user wrote.
#[derive(Clone)]
pub struct Function {
    /// The function itself.
    pub h: Rc<HeuristicFn>,
    /// The goal for which it was last proved admissible.
    pub proved_for: Rc<Cell<Option<Board>>>,
}

impl Function {
    pub(crate) fn new(h: impl Fn(&Board, &Board) -> f64 + 'static) -> Self {
        Self { h: Rc::new(h), proved_for: Rc::default() }
    }

    /// Whether h is admissible on every board of this size, and so has found a shortest solution.
    pub(crate) async fn proves_shortest(&self, start: &Board, goal: &Board, length: usize) -> bool {
        let Some(all) = Distances::all(goal) else { return false };
        // The user's function may have given other values during the search, so check the length directly
        // too.
        if all.find(start).is_none_or(|index| all.distance(index) != length) {
            return false;
        }
        if self.proved_for.get() != Some(*goal) {
            for index in 0..all.len() {
                pause_every(CALLS_PER_SLICE, index).await;
                if exceeds((self.h)(&all.board(index), goal), all.distance(index) as f64) {
                    return false;
                }
            }
            self.proved_for.set(Some(*goal));
        }
        true
    }
}

/// Lets a search use the user's function, with this goal.
pub(crate) struct FunctionEstimator(pub Function, pub Board);

impl Estimator for FunctionEstimator {
    type Value = f64;

    fn evaluate(&self, board: &Board) -> f64 {
        let h = (self.0.h)(board, &self.1);
        if h > 0.0 { h.min(MAX_H) } else { 0.0 }
    }

    fn update(&self, _: &f64, board: &Board, from: usize, _: usize) -> f64 {
        self.evaluate(&board.slid(from))
    }

    fn h(h: &f64) -> f64 {
        *h
    }

    fn may_be_goal(_: f64) -> bool {
        true
    }
}
