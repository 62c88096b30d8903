//! A named algorithm that someone is watching: its steps are recorded, or its nodes are counted by depth.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;

use super::direction::Direction;
use super::heuristics::Estimate;
use super::progress::Observations;
use super::solver::Solver;
use super::{Algorithm, Board, Error, Options, Report};
use crate::search::{RECORDED_NODES, Recorder, Recording};
use crate::task::{finish, pause};

/// Runs a named algorithm, and keeps every step. Each move is named by the direction of the blank.
///
/// It fails on a search of more than 10,000 nodes, unless `max_nodes` ends it sooner.
pub fn record(board: &Board, options: &Options) -> Result<Recording<Board>, Error> {
    finish(record_with(board, options, None))
}

/// Like [`record`], with [pauses](crate::task). An `estimate` takes the place of the options' heuristic.
pub async fn record_with(
    board: &Board,
    options: &Options,
    estimate: Option<Estimate>,
) -> Result<Recording<Board>, Error> {
    let recording = Watched::recorded(board, options, estimate)?.into_recording().await;
    recording
        .filter(|it| it.has_all_that_was_asked(options.max_nodes))
        .ok_or(Error::TraceTooLarge { limit: RECORDED_NODES })
}

/// How a watched search stands.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TraceReport {
    /// What it has found, and its totals.
    #[cfg_attr(feature = "wasm", tsify(type = "SolveReport"))]
    pub search: Report,
    /// The nodes generated at each depth, over all iterations.
    pub depths: Vec<u64>,
    /// Only the last report has it, since it is large and reports are frequent.
    pub recording: Option<Recording<Board>>,
}

/// A search that runs in slices, and what has been seen of it.
pub struct Watched {
    solver: Solver,
    observations: Rc<RefCell<Observations>>,
    is_done: bool,
}

impl Watched {
    /// A search that keeps every step. It stops after 10,000 nodes at most.
    pub fn recorded(board: &Board, options: &Options, estimate: Option<Estimate>) -> Result<Self, Error> {
        let max_nodes = Some(options.max_nodes.map_or(RECORDED_NODES, |nodes| nodes.min(RECORDED_NODES)));
        let watched = Self::counted(board, &Options { max_nodes, ..options.clone() }, estimate)?;
        watched.observations.borrow_mut().recorder =
            Some(Recorder::new(*board, &options.search_options(board.size())?));
        Ok(watched)
    }

    /// A search of any length, that only counts its nodes.
    pub fn counted(board: &Board, options: &Options, estimate: Option<Estimate>) -> Result<Self, Error> {
        if matches!(options.algorithm, Algorithm::Auto | Algorithm::Quick) {
            return Err(Error::NoSteps);
        }
        let observations = Rc::<RefCell<Observations>>::default();
        let solver = Solver::watched(board, options, estimate, Some(observations.clone()))?;
        Ok(Self { solver, observations, is_done: false })
    }

    /// Works for one slice, and says whether the search has ended.
    pub fn run(&mut self) -> bool {
        self.is_done = self.solver.run();
        self.is_done
    }

    /// How the search stands.
    pub fn report(&self) -> TraceReport {
        let Observations { depths, recorder } = &*self.observations.borrow();
        let recording = recorder.as_ref().filter(|_| self.is_done).map(|recorder| finished(recorder.clone()));
        TraceReport { search: self.solver.report(), depths: depths.clone(), recording }
    }

    /// Runs the search to its end, and gives its recording if it has one.
    pub async fn into_recording(mut self) -> Option<Recording<Board>> {
        while !self.run() {
            pause().await;
        }
        self.observations.take().recorder.map(finished)
    }
}

fn finished(recorder: Recorder<Board>) -> Recording<Board> {
    let mut recording = recorder.finish(Board::to_string);
    recording.name_moves(|from, to| Direction::between(from.blank(), to.blank()).letter().to_string());
    recording
}
