//! A threat search that the page runs in slices, and may trace.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use super::trace::Trace;
use super::{Chooser, Event, Expert, Game, Options, Report, Solver};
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
