//! What only the page and the JavaScript module ask for.

mod outline;
mod record;
mod view;

pub(crate) use outline::Outline;
pub(crate) use view::View;

/// The job that finds the exercise of a seed.
pub(crate) fn exercise_job(seed: u64, limits: Option<crate::threats::Limits>) -> crate::threats::ExerciseJob {
    crate::threats::ExerciseJob::new(super::exercise::random_position, seed, limits)
}
