//! A threat search as a job, from the options to the report.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::search::MAX_DEPTH;
use super::{Game, Limits, Options, Report, Search, Stop, Verdict, check};
use crate::task::Task;

pub(crate) struct Solver {
    task: Option<Task<()>>,
    report: Rc<RefCell<Report>>,
}

impl Solver {
    /// The position must be unfinished.
    pub fn new<G: Game>(root: &G, options: &Options) -> Self {
        let search = Search::new(options.clone());
        Self { report: search.report.clone(), task: Some(Task::new(solve(search, root.clone()))) }
    }

    /// Works for a few milliseconds, and says whether the search is over.
    pub fn run(&mut self) -> bool {
        self.task.take_if(|task| task.resume().is_some());
        self.task.is_none()
    }

    pub fn report(&self) -> Ref<'_, Report> {
        self.report.borrow()
    }

    pub fn finish(mut self) -> Report {
        while !self.run() {}
        self.report.take()
    }
}

async fn solve<G: Game>(mut search: Search<G>, root: G) {
    let shared = search.report.clone();
    if let Some(depth) = search.options.alpha_beta {
        let reached = depth.min(MAX_DEPTH.into());
        let mut result = if depth == 0 { Ok(None) } else { search.alpha_beta(&root, 2 * reached - 1).await };
        if reached < depth && matches!(result, Ok(None)) {
            result = Err(Stop::Depth);
        }
        search.publish();
        let mut report = shared.borrow_mut();
        (report.verdict, report.stop) = (Verdict::of(&result), result.as_ref().err().copied());
        report.r#move = result.ok().flatten().map(|played| played.to_string());
        return;
    }

    let result = search.widen(&root).await;
    let Ok(Some(win)) = result else {
        let mut report = shared.borrow_mut();
        (report.verdict, report.stop) = (Verdict::of(&result), result.err());
        return;
    };
    let (order, options) = (win.needs.top(), search.options.clone());
    // The table's memory is better spent on the flat proof and the checker.
    drop(search);
    let proof = win.flatten().await;
    let limits = options.limits.unwrap_or(Limits::lambda(order));
    let checked = if options.check { Some(check(&root, &proof, limits).await) } else { None };

    let mut report = shared.borrow_mut();
    report.checked = checked;
    if checked != Some(false) {
        (report.verdict, report.r#move) = (Verdict::Win, Some(win.played.to_string()));
        (report.order, report.length, report.proof) =
            (Some(order.into()), Some(win.length.into()), Some(proof));
    }
}
