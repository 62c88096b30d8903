//! Runs the search that the options ask for, within its budget, and says what it proved.

use std::cell::RefCell;
use std::rc::Rc;

use super::direction::Direction;
use super::fast::{auto, engine};
use super::heuristics::{CALLS_PER_SLICE, Estimate, Estimator, Function, TileCosts};
use super::progress::{Observations, Progress};
use super::textbook::Textbook;
use super::{Algorithm, Board, Error, Heuristic, Options, Report, Status, quick};
use crate::budget::{Budget, Limit};
use crate::search::{self, Conventions, Duplicates, Weight};
use crate::task::{Job, finish, pause};

/// Beyond 16 cells a search may never end, so it has this budget unless it is given another.
const LARGE_BOARD_NODES: u64 = 500_000_000;
/// Up to 20 cells `"auto"` has this one, which is enough for nearly every 5x4.
const AUTO_NODES: u64 = 10_000_000_000;
/// The nodes in a slice of a search that stores them, which is slower than IDA*.
const STORED_NODES_PER_SLICE: u64 = 1 << 12;

/// Solves a board. Fails if it cannot reach the goal, or if an option is out of range.
///
/// Pattern tables are kept, per thread, for later calls.
pub fn solve(board: &Board, options: &Options) -> Result<Report, Error> {
    Ok(finish(Solver::new(board, options, None)?.solve()))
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
    Ok(finish(Solver::new(board, options, Some(estimate))?.solve()))
}

/// A search that runs in slices of a few milliseconds.
pub struct Solver {
    job: Job<Result<Option<Vec<usize>>, Limit>>,
    progress: Rc<RefCell<Progress>>,
    shared: Rc<RefCell<auto::Shared>>,
    weight: Weight,
    start: Board,
}

impl Solver {
    /// An `estimate` takes the place of the options' heuristic.
    pub fn new(board: &Board, options: &Options, estimate: Option<Estimate>) -> Result<Self, Error> {
        Self::watched(board, options, estimate, None)
    }

    /// Like [`Self::new`], but it also fills `observations`. Only the named algorithms have anything to observe.
    pub(super) fn watched(
        &start: &Board,
        options: &Options,
        estimate: Option<Estimate>,
        observations: Option<Rc<RefCell<Observations>>>,
    ) -> Result<Self, Error> {
        let (size, goal) = (start.size(), options.goal.reached_from(&start)?);
        let search_options = options.search_options(size)?;
        let search::Options { algorithm, weight, .. } = search_options;
        let given = estimate.or(options.heuristic.map(Estimate::BuiltIn));
        let is_auto = options.algorithm == Algorithm::Auto && given.is_none() && weight == Weight::ONE;
        let estimate = if algorithm.uses_h() {
            Estimate::for_size(given, size)?
        } else {
            Estimate::BuiltIn(Heuristic::None)
        };

        let max_nodes = options.max_nodes.unwrap_or(match size.cells() {
            ..=16 => u64::MAX,
            17..=20 if is_auto => AUTO_NODES,
            _ => LARGE_BOARD_NODES,
        });
        let slice = match (&estimate, algorithm) {
            (Estimate::Function(_), _) => CALLS_PER_SLICE as u64,
            (_, search::Algorithm::IdaStar) => engine::NODES_PER_SLICE,
            _ => STORED_NODES_PER_SLICE,
        };
        let budget = Rc::new(Budget::new(max_nodes, options.max_seconds, slice));
        let is_optimal = options.algorithm != Algorithm::Quick && is_optimal(&search_options, &estimate);
        let progress = Rc::new(RefCell::new(Progress { is_optimal, ..Progress::default() }));
        let shared = Rc::<RefCell<auto::Shared>>::default();

        let job = if options.algorithm == Algorithm::Quick {
            progress.borrow_mut().lower_bound = TileCosts::new(Heuristic::Manhattan, &goal).estimate(&start);
            Job::Done(Ok(Some(quick::solve(&start, &goal).into_iter().map(usize::from).collect())))
        } else if is_auto {
            let (progress, shared) = (progress.clone(), shared.clone());
            Job::new(async move {
                budget.run(auto::solve(start, goal, &budget, &progress, &shared)).await.map(Some)
            })
        } else {
            let (order, progress) = (options.move_order, progress.clone());
            let search =
                Textbook { start, goal, order, options: search_options, budget, progress, observations };
            Job::new(solve_and_prove(search, estimate))
        };
        Ok(Self { job, progress, shared, weight, start })
    }

    /// Works for one slice, and says whether the search has ended.
    pub fn run(&mut self) -> bool {
        self.job.run()
    }

    pub(super) async fn solve(mut self) -> Report {
        while !self.run() {
            pause().await;
        }
        self.report()
    }

    /// How the search stands.
    pub fn report(&self) -> Report {
        let Progress { tally, lower_bound, tables, is_optimal } = &*self.progress.borrow();
        let solution = self.job.result().and_then(|result| result.as_ref().ok()?.as_ref());
        let (status, lower_bound) = match solution {
            Some(moves) if *is_optimal => (Status::Optimal, moves.len() as u32),
            Some(_) => (Status::Found, *lower_bound),
            None if *is_optimal && self.weight <= Weight::ONE => {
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
            forecast: self.shared.borrow().forecast.filter(|_| self.job.result().is_none()),
        }
    }

    /// Other threads may help a long search by `"auto"`, though it never waits for one. This is the memory that each
    /// would take, once the search is long enough to want them.
    pub fn helper_bytes(&self) -> Option<f64> {
        self.shared.borrow().helper_bytes
    }

    /// Notes what a helper found, and gives it another part of the search.
    pub fn exchange(&self, finding: Option<auto::Finding>) -> Option<auto::Part> {
        self.shared.borrow_mut().exchange(finding, &mut self.progress.borrow_mut().tally)
    }
}

/// Whether it is known in advance that the first solution of this search is a shortest one.
fn is_optimal(options: &search::Options, estimate: &Estimate) -> bool {
    match estimate {
        // Every move costs 1. So with no h these all go level by level, whatever their weight and goal test.
        Estimate::BuiltIn(Heuristic::None) => {
            !matches!(options.algorithm, search::Algorithm::Greedy | search::Algorithm::DepthFirst)
        }
        Estimate::BuiltIn(Heuristic::PatternDatabase) => options.is_optimal_if_admissible(),
        // The other heuristics are consistent too, so A* never needs to expand a board twice.
        Estimate::BuiltIn(_) => {
            let conventions = Conventions { duplicates: Duplicates::Drop, ..options.conventions };
            search::Options { conventions, ..*options }.is_optimal_if_admissible()
        }
        Estimate::Function(_) => false,
    }
}

/// Runs a named algorithm. If its h is the user's own function, it then tries to prove the solution shortest.
async fn solve_and_prove(search: Textbook, estimate: Estimate) -> Result<Option<Vec<usize>>, Limit> {
    let moves = search.budget.run(search.solve(estimate.clone())).await?;
    if let (Estimate::Function(function), Some(moves)) = (estimate, &moves)
        && search.options.is_optimal_if_admissible()
    {
        let is_proved =
            search.budget.run(function.proves_shortest(&search.start, &search.goal, moves.len())).await;
        search.progress.borrow_mut().is_optimal = is_proved == Ok(true);
    }
    Ok(moves)
}
