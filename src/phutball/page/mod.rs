//! What only the page asks for.

mod player;
mod route;
mod view;

pub(crate) use player::{Choice, Player};
pub(crate) use view::{Chain, Parts, View};

/// The job that finds the exercise of a seed.
pub(crate) fn exercise_job(seed: u64, limits: Option<crate::threats::Limits>) -> crate::threats::ExerciseJob {
    crate::threats::ExerciseJob::new(super::exercise::random_position, seed, limits)
}
