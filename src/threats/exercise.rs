//! Turns a seed into an exercise: a position in which the side to move can force a win.
//!
//! Lecturers hand out seeds, so the exercise that a seed gives must never change. That fixes every constant here.

use super::{Extras, Game, Limits, Options, Report, Solver, Widening};
use crate::random::ExerciseRandom;
use crate::task::pause;

/// The nodes that the search of one position may generate.
const MAX_NODES: u64 = 20_000;
/// The attacker's moves that a win should take, so that the exercise is not trivial.
const WANTED_LENGTH: u32 = 3;
/// After rejecting this many positions, we accept the next one even if it has no win.
const MAX_REJECTED: u32 = 200;

/// A position to solve, with its answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exercise<G> {
    /// The attacker is to move.
    pub position: G,
    /// The search of that position. It holds a win, unless the limits allowed none in any position that was tried.
    pub report: Report,
}

/// Searches random positions until one has a win that is long enough. By default only order 1 is allowed.
pub(crate) async fn find_exercise<G: Game + Extras<G>>(
    random_position: fn(&mut ExerciseRandom) -> G,
    seed: u64,
    limits: Option<Limits>,
) -> Exercise<G> {
    // There is no time limit, because the result must be the same on every machine.
    let options = Options {
        limits: Some(limits.unwrap_or(Limits::lambda(1))),
        widening: Widening::Orders,
        max_nodes: MAX_NODES,
        ..Options::default()
    };
    let mut random = ExerciseRandom::new(seed);
    let mut tries_left = MAX_REJECTED;
    loop {
        let position = random_position(&mut random);
        let report = Solver::new(&options).solve::<G, G>(&position, None, None).await;
        // The limits may allow only short wins, so the length that we ask for falls to 0 as the tries run out.
        if report.length.unwrap_or(0) >= (WANTED_LENGTH * tries_left).div_ceil(MAX_REJECTED) {
            return Exercise { position, report };
        }
        tries_left -= 1;
        pause().await;
    }
}
