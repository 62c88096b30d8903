//! Runs the search that the options ask for, within its budget, and says what it proved.

use std::cell::RefCell;
use std::rc::Rc;

use super::direction::Direction;
use super::heuristics::{CALLS_A_SLICE, Estimate, Estimator, Function, TileCosts};
use super::in_place::Engine;
use super::patterns::TableProgress;
use super::tally::Tally;
use super::textbook::{Textbook, Watcher};
use super::{Algorithm, Board, Error, Heuristic, Limit, Options, Report, Status, auto, quick};
use crate::budget::Budget;
use crate::search::{GoalTest, Priority};
use crate::task::{Job, finish, pause};

/// Beyond 16 cells a search may never end, so it has a budget unless it is given another.
const LARGE_BOARD_NODES: u64 = 500_000_000;
/// Up to 20 cells, that of `"auto"` is enough for nearly every 5x4.
const AUTO_NODES: u64 = 10_000_000_000;
/// The nodes in a slice of IDA*, and of a search that stores them.
pub(super) const DEEPENING_SLICE: u64 = 1 << 17;
const STORING_SLICE: u64 = 1 << 12;
/// An h that is far too high on the start lets IDA* wander along one path for ever.
const MAX_PATH: usize = 200_000;

/// Solves a board. Fails if it cannot reach the goal, or if an option is out of range.
///
/// Pattern tables are kept, per thread, for later calls.
pub fn solve(board: &Board, options: &Options) -> Result<Report, Error> {
    Ok(finish(Solver::new(board, options, None, None)?.solve()))
}

/// Like [`solve`], with a heuristic of your own in place of the options'. A value below 0 counts as 0.
///
/// A solution is called optimal only if `h` is then proved admissible, by trying it on every board. That is done
/// up to the 3x3.
///
/// ```
/// use minorant::taquin::{self, Algorithm, Board, Options, Status};
///
/// let board: Board = "4 1 3/7 2 5/0 8 6".parse()?;
/// let mut options = Options::default();
/// options.algorithm = Algorithm::AStar;
/// // The tiles that are not in their row.
/// let report = taquin::solve_with(&board, &options, |board| {
///     let strays = board.tiles().iter().zip(0..).filter(|&(&tile, cell)| tile != 0 && (tile - 1) / 3 != cell / 3);
///     strays.count() as f64
/// })?;
/// assert_eq!((report.status, report.length), (Status::Optimal, Some(6)));
/// # Ok::<(), taquin::Error>(())
/// ```
pub fn solve_with(
    board: &Board,
    options: &Options,
    h: impl Fn(&Board) -> f64 + 'static,
) -> Result<Report, Error> {
    let estimate = Estimate::Function(Function::new(move |board, _| h(board)));
    Ok(finish(Solver::new(board, options, Some(estimate), None)?.solve()))
}

/// What a running search shares with whoever reads its report between slices.
#[derive(Default)]
pub(super) struct Progress {
    pub tally: Tally,
    /// An admissible h of the start.
    pub lower_bound: u32,
    pub tables: Option<TableProgress>,
    pub forecast: Option<auto::Forecast>,
    pub shared: auto::Shared,
    /// Whether f is known never to overestimate, so that the first solution found is shortest.
    is_admissible: bool,
}

/// Runs an engine for a slice, within the budget. It returns any solution, and the nodes that were generated.
pub(super) async fn run_slice(
    engine: &mut dyn Engine,
    budget: &Budget,
    progress: &RefCell<Progress>,
) -> (Option<Vec<usize>>, u64) {
    let before = progress.borrow().tally.generated;
    let nodes = budget.max_nodes.get().saturating_sub(before).min(budget.slice) as u32;
    let solution = engine.run(nodes, &mut progress.borrow_mut().tally);
    let fresh = progress.borrow().tally.generated - before;
    match solution {
        Some(_) => {}
        None if fresh == 0 && !engine.is_exhausted() => budget.stop(Limit::Nodes).await,
        None if progress.borrow().tally.peak_nodes > MAX_PATH => budget.stop(Limit::Memory).await,
        None => pause().await,
    }
    (solution, fresh)
}

/// A search that runs in slices of a few milliseconds.
pub(crate) struct Solver {
    job: Job<Result<Option<Vec<usize>>, Limit>>,
    progress: Rc<RefCell<Progress>>,
    priority: Priority,
    start: Board,
}

impl Solver {
    /// An `estimate` takes the place of the options' heuristic. Only the textbook algorithms have events to watch.
    pub fn new(
        board: &Board,
        options: &Options,
        estimate: Option<Estimate>,
        watcher: Option<Watcher>,
    ) -> Result<Self, Error> {
        let (start, goal) = (*board, options.goal.reached_from(board)?);
        let weighted = Priority::weighted(options.weight.unwrap_or(1.0));
        let weighted = weighted.ok_or(Error::BadWeight { limit: Priority::MAX_WEIGHT })?;
        let estimate = estimate.or(options.heuristic.map(Estimate::BuiltIn));
        let blind = Some(Estimate::BuiltIn(Heuristic::None));
        let conventions = options.conventions();
        let (estimate, priority) = match options.algorithm {
            Algorithm::BreadthFirst => (blind, Priority::PLAIN),
            Algorithm::DepthFirst => (blind, Priority::DEEPEST),
            Algorithm::Greedy => (estimate, Priority::GREEDY),
            _ => (estimate, weighted),
        };
        if let Some(Estimate::BuiltIn(heuristic)) = estimate {
            heuristic.on(start.size())?;
        }
        let deepens = matches!(options.algorithm, Algorithm::Auto | Algorithm::IdaStar);
        // Whether an admissible h would make the first solution a shortest.
        let is_exact =
            priority.keeps_admissibility() && (deepens || conventions.goal_test == GoalTest::Expansion);
        let is_admissible = match estimate {
            _ if options.algorithm == Algorithm::Quick => false,
            Some(Estimate::Function(_)) => false,
            Some(Estimate::BuiltIn(Heuristic::None)) => priority.counts_g(),
            _ => is_exact,
        };

        let is_auto =
            options.algorithm == Algorithm::Auto && estimate.is_none() && priority == Priority::PLAIN;
        let max_nodes = options.max_nodes.unwrap_or(match start.size().cells() {
            ..=16 => u64::MAX,
            17..=20 if is_auto => AUTO_NODES,
            _ => LARGE_BOARD_NODES,
        });
        let slice = match estimate {
            Some(Estimate::Function(_)) => CALLS_A_SLICE as u64,
            _ if deepens => DEEPENING_SLICE,
            _ => STORING_SLICE,
        };
        let budget = Rc::new(Budget::new(max_nodes, options.max_seconds, slice));
        let progress = Rc::new(RefCell::new(Progress { is_admissible, ..Progress::default() }));
        let shared = progress.clone();
        let job = match options.algorithm {
            Algorithm::Quick => {
                progress.borrow_mut().lower_bound =
                    TileCosts::new(Heuristic::Manhattan, &goal).estimate(&start);
                Job::Done(Ok(Some(quick::solve(&start, &goal).into_iter().map(usize::from).collect())))
            }
            _ if is_auto => {
                Job::new(
                    async move { budget.run(auto::solve(start, goal, &budget, &shared)).await.map(Some) },
                )
            }
            _ => {
                let search = Textbook {
                    start,
                    goal,
                    priority,
                    order: options.move_order,
                    conventions,
                    deepens,
                    budget: budget.clone(),
                    progress: shared.clone(),
                    watcher,
                };
                let estimate = estimate.unwrap_or(Estimate::BuiltIn(Heuristic::default()));
                Job::new(async move {
                    let moves = budget.run(search.solve(estimate.clone())).await?;
                    if let (Estimate::Function(function), Some(moves)) = (estimate, &moves)
                        && is_exact
                    {
                        let is_proved = budget.run(function.proves(&start, &goal, moves.len())).await;
                        shared.borrow_mut().is_admissible = is_proved == Ok(true);
                    }
                    Ok(moves)
                })
            }
        };
        Ok(Self { job, progress, priority, start })
    }

    /// Works for one slice. True once the search has ended.
    pub fn run(&mut self) -> bool {
        self.job.run()
    }

    pub async fn solve(mut self) -> Report {
        while !self.run() {
            pause().await;
        }
        self.report()
    }

    pub fn report(&self) -> Report {
        let Progress { tally, lower_bound, tables, forecast, is_admissible, .. } = &*self.progress.borrow();
        let solution = self.job.result().and_then(|result| result.as_ref().ok()?.as_ref());
        let (status, lower_bound) = match solution {
            Some(moves) if *is_admissible => (Status::Optimal, moves.len() as u32),
            Some(_) => (Status::Found, *lower_bound),
            None if *is_admissible && self.priority.keeps_admissibility() => {
                (Status::Stopped, (tally.least_f.ceil() as u32).max(*lower_bound))
            }
            None => (Status::Stopped, *lower_bound),
        };
        let moves = solution.cloned().unwrap_or_default();
        Report {
            status,
            directions: Direction::along(&self.start, &moves).map(Direction::letter).collect(),
            max_depth: tally.max_depth.max(moves.len()),
            moves,
            length: solution.map(Vec::len),
            lower_bound,
            generated: tally.generated,
            expanded: tally.expanded,
            iterations: tally.iterations(),
            stopped_by: self.job.result().and_then(|result| result.as_ref().err().copied()),
            peak_nodes: tally.peak_nodes,
            tables: tables.clone(),
            forecast: forecast.filter(|_| self.job.result().is_none()),
        }
    }
}

/// Other threads may speed up a long search by `"auto"`. It needs none of them, and never waits for one.
#[cfg(any(feature = "wasm", test))]
impl Solver {
    /// The memory that each helper would take, once the search is long enough to want some.
    pub fn helper_bytes(&self) -> Option<f64> {
        self.progress.borrow().shared.helper_bytes
    }

    /// Notes what a helper found, and gives it another part.
    pub fn exchange(&self, finding: Option<auto::Finding>) -> Option<auto::Part> {
        self.progress.borrow_mut().exchange(finding)
    }
}
