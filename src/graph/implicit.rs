//! Searches a graph that is *implicit*: it is given by functions, and may be far too large to list.

use std::cell::Cell;
use std::rc::Rc;

use super::solve::has_repeats;
use super::{Error, Options, Successors};
use crate::route::{Detail, Places, Solution, Watch, check_trace};
use crate::search::page::TraceCheck;
use crate::search::{self, Algorithm, Problem, RECORDED_NODES, Recording, alphabetical};
use crate::written::{AnswerError, Item, Trace};

/// A problem whose states are numbered from 0 as they are met. Each has a [name](Problem::name) of its own.
struct Implicit<'a, P> {
    problem: &'a P,
    successors: Successors,
}

/// Searches such a problem. Nothing is known of its h, so a path is proved cheapest by a second search, which is
/// uniform-cost and has the same budget.
pub async fn solve_implicit(
    problem: &impl Problem<State = u32>,
    options: &Options,
    progress: Rc<Cell<u64>>,
) -> Solution<String> {
    let (problem, options) = (Implicit { problem, successors: options.successors }, options.search);
    let mut watch = Watch::new(&problem, &options, 0, Detail::Order);
    watch.progress = progress;
    let ending = watch.search().await;
    let optimum = match &ending {
        Ok(Some(path)) if !options.algorithm.uses_h() && options.is_optimal_if_admissible() => {
            Some(path.cost)
        }
        Ok(Some(_)) => {
            let search::Options { max_nodes, max_seconds, .. } = options;
            let algorithm = Algorithm::UniformCost;
            let proof = search::Options { algorithm, max_nodes, max_seconds, ..Default::default() };
            Watch::new(&problem, &proof, 0, Detail::Counts)
                .search()
                .await
                .ok()
                .flatten()
                .map(|path| path.cost)
        }
        _ => None,
    };
    let route = watch.report(ending, optimum).search;
    let revisits = has_repeats(&route.order);
    Solution::new(route, &options, revisits, None)
}

/// Runs the same search, and keeps every step, as [`record`](super::record) does.
pub async fn record_implicit(
    problem: &impl Problem<State = u32>,
    options: &Options,
) -> Result<Recording<String>, Error> {
    let problem = Implicit { problem, successors: options.successors };
    let mut watch = Watch::new(&problem, &options.search, 0, Detail::Steps);
    let ending = watch.search().await;
    watch
        .report(ending, None)
        .into_recording(&options.search)
        .ok_or(Error::TraceTooLarge { limit: RECORDED_NODES })
}

/// Marks the states that a student expanded, which are given by their names.
pub async fn check_implicit_trace(
    problem: &impl Problem<State = u32>,
    trace: Vec<String>,
    options: &Options,
    any_ties: bool,
) -> Result<TraceCheck<String>, AnswerError> {
    let trace = trace.into_iter().map(|name| Item::Entry(name.into())).collect();
    check_trace(
        &Implicit { problem, successors: options.successors },
        (&options.search, any_ties),
        Trace::new(trace),
        "state",
    )
    .await
}

impl<P: Problem<State = u32>> Problem for Implicit<'_, P> {
    type State = u32;

    fn start(&self) -> u32 {
        self.problem.start()
    }

    fn successors(&self, state: &u32) -> impl Iterator<Item = (u32, f64)> {
        let mut moves: Vec<_> = self.problem.successors(state).collect();
        match self.successors {
            Successors::Written => {}
            Successors::Reversed => moves.reverse(),
            Successors::Name => moves.sort_by_cached_key(|(to, _)| alphabetical(&self.name(to))),
        }
        moves.into_iter()
    }

    fn is_goal(&self, state: &u32) -> bool {
        self.problem.is_goal(state)
    }

    fn h(&self, state: &u32) -> f64 {
        self.problem.h(state)
    }

    fn name(&self, state: &u32) -> String {
        self.problem.name(state)
    }
}

impl<P: Problem<State = u32>> Places for Implicit<'_, P> {
    type Place = String;

    fn place(&self, state: u32) -> String {
        self.name(&state)
    }

    fn scale(&self) -> f64 {
        1.0
    }
}
