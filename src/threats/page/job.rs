//! The jobs that search a position and find an exercise. A job works one slice at a time, so it can be stopped.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;

use serde::Serialize;

use super::trace::Trace;
use crate::random::ExerciseRandom;
use crate::task::Job;
use crate::threats::{Event, Exercise, Extras, Game, Limits, Options, Report, Rules, Solver, find_exercise};

/// A chooser, as for [`search_with_chooser`](crate::threats::search_with_chooser), that a job can keep.
pub type OwnedChooser<G> = Box<dyn Fn(&G, u8) -> Vec<<G as Rules>::Move>>;

/// The options of a [`SearchJob`].
pub struct SearchOptions {
    /// The options that every search has.
    pub search: Options,
    /// If set, the search tries only this first move.
    pub first: Option<String>,
    /// If set, the job counts the search's events, and keeps this many of the first ones.
    pub trace: Option<usize>,
}

/// The report of a search, with its trace if one was asked for.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatReport", missing_as_null))]
pub struct SearchReport {
    #[serde(flatten)]
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatResult"))]
    report: Report,
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatTrace | null"))]
    trace: Option<Trace>,
}

/// What the running search writes, and the job reads between slices.
struct Progress {
    solver: Solver,
    trace: Option<RefCell<Trace>>,
}

impl Progress {
    fn with_trace(&self, report: Report) -> SearchReport {
        let mut trace = self.trace.as_ref().map(|trace| trace.borrow().clone());
        if let Some(trace) = &mut trace {
            trace.counts.nodes = report.nodes;
        }
        SearchReport { report, trace }
    }
}

/// Searches a position, one slice at a time.
pub struct SearchJob {
    progress: Rc<Progress>,
    job: Job<SearchReport>,
}

impl SearchJob {
    pub(crate) fn new<G: Game + Extras<G> + 'static>(
        root: G,
        SearchOptions { search, first, trace }: SearchOptions,
        chooser: Option<OwnedChooser<G>>,
    ) -> Self {
        let options = Options { first, ..if chooser.is_some() { search.for_chooser() } else { search } };
        let trace = trace.map(|capacity| Trace::new(capacity).into());
        let progress = Rc::new(Progress { solver: Solver::new(&options), trace });
        let shared = progress.clone();
        let job = Job::new(async move {
            let Progress { solver, trace } = &*shared;
            let mut record = trace
                .as_ref()
                .map(|trace| |event: Event| trace.borrow_mut().record(event, solver.budget.nodes()));
            let observer = record.as_mut().map(|record| record as _);
            shared.with_trace(solver.solve::<G, G>(&root, chooser.as_deref(), observer).await)
        });
        Self { progress, job }
    }

    /// Works for one slice, and says whether the job is done.
    pub fn run(&mut self) -> bool {
        self.job.run()
    }

    /// The positions generated so far.
    pub fn nodes(&self) -> u64 {
        self.progress.solver.budget.nodes()
    }

    /// Runs the search to its end.
    pub(crate) fn finish(mut self) -> Report {
        while !self.run() {}
        self.report().into_owned().report
    }

    /// The result, or the progress so far.
    pub fn report(&self) -> Cow<'_, SearchReport> {
        let so_far = || Cow::Owned(self.progress.with_trace(self.progress.solver.progress()));
        self.job.result().map_or_else(so_far, Cow::Borrowed)
    }
}

/// An exercise with its position as text. The text is empty until the job is done.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatExercise"))]
pub struct ExerciseReport {
    position: String,
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatResult"))]
    search: Report,
}

/// Finds the exercise of a seed, one slice at a time.
pub struct ExerciseJob(Job<ExerciseReport>);

impl ExerciseJob {
    pub(crate) fn new<G: Game + Extras<G> + Display + 'static>(
        random_position: fn(&mut ExerciseRandom) -> G,
        seed: u64,
        limits: Option<Limits>,
    ) -> Self {
        Self(Job::new(async move {
            let Exercise { position, report } = find_exercise(random_position, seed, limits).await;
            ExerciseReport { position: position.to_string(), search: report }
        }))
    }

    /// Works for one slice, and says whether the job is done.
    pub fn run(&mut self) -> bool {
        self.0.run()
    }

    /// The exercise, once the job is done.
    pub fn report(&self) -> ExerciseReport {
        self.0.result().cloned().unwrap_or_default()
    }
}
