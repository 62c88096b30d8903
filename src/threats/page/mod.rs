//! Threat search as jobs that run in slices. It serves Minorant's own bindings, and may change in any release.

mod job;
mod trace;

pub use job::{ExerciseJob, ExerciseReport, OwnedChooser, SearchJob, SearchOptions, SearchReport};
