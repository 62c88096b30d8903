//! Searches a map, records such a search, marks a path, or judges a heuristic.

use std::rc::Rc;

use serde::Serialize;

use super::read::{read_cells, read_names};
use super::trip::Trip;
use super::{Cell, Check, Error, Heuristic, Map, Options, Route, fast};
use crate::budget::Limit;
use crate::route::{self, Detail, Places, Solution, TESTS_EARLY, WEIGHTED, Watch, Watched};
use crate::search::own::{Named, NamedProblem};
use crate::search::page::TraceCheck;
use crate::search::{self, GoalTest, Path, RECORDED_NODES, Recording, Weight};
use crate::task::finish;
use crate::written::Item;

/// Searches a map. It fails if the start or the goal is missing, off the map, or a wall.
pub fn solve(map: &Map, options: &Options) -> Result<Route<Cell>, Error> {
    Ok(finish(watch(map, options, if options.order { Detail::Order } else { Detail::Counts }))?.search)
}

/// Runs the same search, and keeps every step. Its states are written as `(3,0)`. It fails on a search of more than
/// 10,000 nodes, unless the options' budget ends it sooner.
pub fn record(map: &Map, options: &Options) -> Result<Recording<String>, Error> {
    let watched = finish(watch(map, options, Detail::Steps))?;
    watched.into_recording(&options.search).ok_or(Error::TraceTooLarge { limit: RECORDED_NODES })
}

/// Does the work of [`solve`] and [`record`], with [pauses](crate::task).
pub async fn watch(map: &Map, options: &Options, detail: Detail) -> Result<Watched<Cell>, Error> {
    watch_with_progress(map, options, detail, Rc::default()).await
}

/// Like [`solve`], but it also says why a path is dearer. It writes its count of nodes to `progress` at each pause.
pub async fn solution(
    map: &Map,
    options: &Options,
    progress: Rc<std::cell::Cell<u64>>,
) -> Result<Solution<Cell>, Error> {
    let detail = if options.order { Detail::Order } else { Detail::Counts };
    let route = watch_with_progress(map, options, detail, progress).await?.search;
    // Every move on a grid can be undone, so a tree search soon meets a cell again.
    Ok(Solution::new(route, &options.search, true, why_dearer(options)))
}

/// Each thing in the options that voids the promise of a cheapest path.
fn why_dearer(options: &Options) -> Option<String> {
    let search::Options { algorithm, weight, conventions, .. } = options.search;
    let overestimates = "Manhattan distance overestimates when diagonal moves are allowed";
    let clauses = [
        (algorithm.uses_h() && !audit(options).admissible, overestimates),
        (algorithm.uses_h() && weight > Weight::ONE, WEIGHTED),
        (algorithm.is_best_first() && conventions.goal_test == GoalTest::Generation, TESTS_EARLY),
    ];
    let clauses: Vec<_> = clauses.into_iter().filter_map(|(holds, text)| holds.then_some(text)).collect();
    (!clauses.is_empty()).then(|| clauses.join(", and "))
}

async fn watch_with_progress(
    map: &Map,
    options: &Options,
    detail: Detail,
    progress: Rc<std::cell::Cell<u64>>,
) -> Result<Watched<Cell>, Error> {
    let trip = Trip::new(map, options)?;
    let mut watch = Watch::new(&trip, &options.search, 8 * trip.cell_count(), detail);
    watch.progress = progress;
    let ending = run(&trip, &mut watch).await;
    let is_proved = options.search.is_optimal_if_admissible() && trip.heuristic.suits(trip.neighbours);
    let optimum = match &ending {
        Ok(None) => None,
        Ok(Some(path)) if is_proved => Some(path.cost),
        Ok(Some(_)) => optimum(&trip).await,
        // The caller has asked for no more work than this.
        Err(_) => None,
    };
    Ok(watch.report(ending, optimum))
}

async fn run(trip: &Trip<'_>, watch: &mut Watch<'_, Trip<'_>>) -> Result<Option<Path<u32>>, Limit> {
    if !fast::can_run(&watch.options, watch.detail) {
        return watch.search().await;
    }
    let budget = watch.budget();
    budget.run(fast::search(trip, watch, &budget)).await
}

/// The cost of a cheapest path, by A* with the best admissible h. That expands no cell twice, so it stays within
/// the usual budget.
async fn optimum(trip: &Trip<'_>) -> Option<f64> {
    let mut trip = *trip;
    trip.heuristic = Heuristic::best_for(trip.neighbours);
    let mut watch = Watch::new(&trip, &search::Options::default(), 8 * trip.cell_count(), Detail::Counts);
    Some(run(&trip, &mut watch).await.ok()??.cost)
}

/// Lends the map to some work, as the problem that a student's search sees.
pub fn with_problem<T>(
    map: &Map,
    options: &Options,
    work: impl FnOnce(&dyn NamedProblem) -> T,
) -> Result<T, Error> {
    let trip = Trip::new(map, options)?;
    Ok(work(&Named::new(&trip, trip.scale())))
}

/// Marks a path, written as its cells: `(0, 0) (1, 0) (2, 1)`.
pub fn check(map: &Map, path: &str, options: &Options) -> Result<Check, Error> {
    let trip = Trip::new(map, options)?;
    let read = |text: &str| read_cells(text)?.into_iter().map(|cell| map.index_of(cell)).collect();
    Ok(route::check(&trip, route::read_path(path, &read)?, finish(optimum(&trip)))?)
}

/// Marks the cells that a student expanded. With `any_ties`, they may break ties in any way.
pub fn check_trace(
    map: &Map,
    trace: &str,
    options: &Options,
    any_ties: bool,
) -> Result<TraceCheck<String>, Error> {
    let trip = Trip::new(map, options)?;
    let read = |text: &str| Ok(read_names(text)?.into_iter().map(|cell| Item::Entry(cell.into())).collect());
    let trace = route::read_trace::<Error>(trace, &|_| false, &read)?;
    Ok(finish(route::check_trace(&trip, (&options.search, any_ties), trace, "cell"))?)
}

/// Whether a heuristic suits the moves.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GridAudit", missing_as_null))]
pub struct Audit {
    /// The heuristic that the options mean.
    #[cfg_attr(feature = "wasm", tsify(type = "GridHeuristic"))]
    pub heuristic: Heuristic,
    /// Whether it never overestimates on any map with these moves. It is then consistent too.
    pub admissible: bool,
}

/// Judges the options' heuristic against their moves.
pub fn audit(options: &Options) -> Audit {
    let heuristic = options.heuristic.unwrap_or(Heuristic::best_for(options.neighbours));
    Audit { heuristic, admissible: heuristic.suits(options.neighbours) }
}
