//! Whether a heuristic is admissible and consistent, and if not, the simplest board that shows it.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::sample::sample;
use super::score::{Score, score};
use super::values;
use crate::taquin::distances::Distances;
use crate::taquin::heuristics::{Estimate, exceeds};
use crate::taquin::{Board, Heuristic};
use crate::task::pause_every;

const BOARDS_A_SLICE: usize = 4096;
const RIVALS: [Heuristic; 4] =
    [Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::LinearConflict, Heuristic::PatternDatabase];

/// A board, and how h does on it.
#[derive(Serialize, Tsify)]
pub(crate) struct Witness {
    board: String,
    h: f64,
    distance: usize,
}

/// Some of the boards can refute a property, but only all of them prove it. Until then it is `None`.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub(crate) struct Audit {
    /// How many were judged.
    boards: usize,
    complete: bool,
    admissible: Option<bool>,
    consistent: Option<bool>,
    zero_at_goal: Option<bool>,
    overestimates: usize,
    /// The overestimate nearest to the goal.
    counterexample: Option<Witness>,
    /// A shortest solution of it.
    solution: Vec<usize>,
    /// The move nearest to the goal over which h falls by more than 1: the board before, and the board after.
    inconsistency: Option<(Witness, Witness)>,
    /// The built-in heuristics that are nowhere above h, and those that are nowhere below it.
    dominates: Vec<Heuristic>,
    dominated_by: Vec<Heuristic>,
    score: Option<Score>,
}

/// Judges h on every board of the goal's size or, if they are too many, on a sample.
pub(crate) async fn audit(estimate: Estimate, goal: Board) -> Audit {
    let (known, is_all) = match Distances::all(&goal) {
        Some(all) => (all, true),
        None => (sample(&goal).await.into(), false),
    };
    let h = values(&estimate, &known).await;
    let audit = Evidence { known, h }.judge(is_all).await;
    if let (Estimate::Function(function), Some(true)) = (estimate, audit.admissible) {
        function.proved_for.set(Some(goal));
    }
    audit
}

/// Boards, their distances, and h on each.
pub(super) struct Evidence {
    pub known: Rc<Distances>,
    /// NaN where it is not given, which no comparison then holds against it.
    pub h: Vec<f64>,
}

impl Evidence {
    /// `is_all` says that the boards are all that reach the goal.
    pub async fn judge(self, is_all: bool) -> Audit {
        let Self { known, h } = &self;
        let boards = h.iter().filter(|h| !h.is_nan()).count();
        let complete = is_all && boards == known.len();
        let unless = |is_refuted: bool| (is_refuted || complete).then_some(!is_refuted);

        let over = || (0..known.len()).filter(|&index| exceeds(h[index], known.distance(index)));
        let simplest = over().min_by_key(|&index| known.distance(index));
        let steep = self.inconsistency().await;
        let mut audit = Audit {
            boards,
            complete,
            admissible: unless(simplest.is_some()),
            consistent: unless(steep.is_some()),
            zero_at_goal: (!h[0].is_nan()).then(|| !exceeds(h[0], 0)),
            overestimates: over().count(),
            counterexample: simplest.map(|index| self.witness(index)),
            solution: simplest.map_or_else(Vec::new, |index| self.solution(index)),
            inconsistency: steep.map(|(from, to)| (self.witness(from), self.witness(to))),
            ..Audit::default()
        };
        if complete {
            for rival in RIVALS {
                let theirs = values(&Estimate::BuiltIn(rival), known).await;
                let never_above = |low: &[f64], high: &[f64]| {
                    low.iter().zip(high).all(|(low, high)| !exceeds(low - high, 0))
                };
                audit.dominates.extend(never_above(&theirs, h).then_some(rival));
                audit.dominated_by.extend(never_above(h, &theirs).then_some(rival));
            }
            audit.score = Some(score(self).await);
        }
        audit
    }

    /// The known boards one move from this one.
    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        let board = self.known.board(index);
        board.moves().filter_map(move |cell| self.known.find(&board.slid(cell)))
    }

    async fn inconsistency(&self) -> Option<(usize, usize)> {
        for near in 0..self.known.len() {
            pause_every(BOARDS_A_SLICE, near).await;
            let mut moves = self.neighbours(near).flat_map(|far| [(far, near), (near, far)]);
            if let Some(steep) = moves.find(|&(from, to)| exceeds(self.h[from] - self.h[to], 1)) {
                return Some(steep);
            }
        }
        None
    }

    fn solution(&self, from: usize) -> Vec<usize> {
        let distance = |index| self.known.distance(index);
        let nearer = |&index: &usize| self.neighbours(index).find(|&next| distance(next) < distance(index));
        std::iter::successors(Some(from), nearer)
            .skip(1)
            .map(|index| self.known.board(index).blank())
            .collect()
    }

    fn witness(&self, index: usize) -> Witness {
        let board = self.known.board(index).to_string();
        Witness { board, h: self.h[index], distance: self.known.distance(index) }
    }
}
