//! Threat search as jobs that pause every few milliseconds, so that the page stays responsive. It serves Minorant's
//! own bindings, and may change in any release.

mod job;
mod trace;

pub use job::{ExerciseJob, ExerciseReport, OwnedChooser, SearchJob, SearchOptions, SearchReport};
