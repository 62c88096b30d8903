//! A threat search that the page runs in slices, and may trace.

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;

use serde::Serialize;

use super::trace::Trace;
use super::{Chooser, Event, Exercise, Expert, Game, Limits, Options, Report, Solver, find_exercise};
use crate::random::ExerciseRandom;
use crate::task::Job;

struct Shared {
    solver: Solver,
    trace: Option<RefCell<Trace>>,
}

impl Shared {
    fn with_trace(&self, report: Report) -> Report {
        let mut trace = self.trace.as_ref().map(|trace| trace.borrow().clone());
        if let Some(trace) = &mut trace {
            trace.counts.nodes = report.nodes;
        }
        Report { trace, ..report }
    }
}

pub(crate) struct ThreatJob {
    shared: Rc<Shared>,
    job: Job<Report>,
}

impl ThreatJob {
    /// With `trace`, it counts the search's events, and keeps so many of the first.
    pub fn new<G: Game + Expert<G> + 'static>(
        root: G,
        options: &Options,
        chooser: Option<Box<Chooser<G>>>,
        trace: Option<usize>,
    ) -> Self {
        let shared = Rc::new(Shared {
            solver: Solver::new(options),
            trace: trace.map(|capacity| Trace::new(capacity).into()),
        });
        let own = shared.clone();
        let job = Job::new(async move {
            let Shared { solver, trace } = &*own;
            let mut record = trace
                .as_ref()
                .map(|trace| |event: Event| trace.borrow_mut().record(event, solver.budget.nodes()));
            own.with_trace(
                solver.solve::<G, G>(&root, chooser.as_deref(), record.as_mut().map(|it| it as _)).await,
            )
        });
        Self { shared, job }
    }

    pub fn run(&mut self) -> bool {
        self.job.run()
    }

    pub fn report(&self) -> Cow<'_, Report> {
        self.job
            .result()
            .map_or_else(|| Cow::Owned(self.shared.with_trace(self.shared.solver.progress())), Cow::Borrowed)
    }
}

/// An exercise with its position as text. The text is empty until the job is done.
#[derive(Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatExercise"))]
pub struct ExerciseReport {
    position: String,
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatReport"))]
    search: Report,
}

/// Finds the exercise of a seed, one slice at a time.
pub struct ExerciseJob(Job<ExerciseReport>);

impl ExerciseJob {
    pub(crate) fn new<G: Game + Expert<G> + Display + 'static>(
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
