//! Runs the search that the options ask for, within its budget, and says what it proved.

use serde::Serialize;

use super::auto::Auto;
use super::heuristics::{Estimator, TileCosts, with_estimator};
use super::patterns::{Plan, TableProgress};
use super::puzzle::Puzzle;
use super::{Algorithm, Board, Error, Heuristic, Iteration, Options, quick};
use crate::search::{BestFirst, IdaStar, Observer, Outcome, Priority, Search, Tally};

/// What is known of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Status {
    /// A solution, proved shortest.
    Optimal,
    /// A solution, without that proof.
    Found,
    /// No solution yet.
    Stopped,
}

/// The limit that stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Limit {
    /// The budget of nodes is spent.
    Nodes,
    /// The stored nodes fill 128 MB.
    Memory,
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "SolveReport", missing_as_null))]
#[non_exhaustive]
pub struct Report {
    /// What is proved.
    pub status: Status,
    /// The cells to slide, in order. Empty if stopped.
    pub moves: Vec<usize>,
    /// The number of moves, unless stopped.
    pub length: Option<usize>,
    /// No solution is shorter than this.
    pub lower_bound: u32,
    /// The nodes made by a move, plus the start, once.
    pub generated: u64,
    /// The nodes whose moves were tried.
    pub expanded: u64,
    /// The passes of IDA*. Empty for the other algorithms.
    pub iterations: Vec<Iteration>,
    /// The limit that stopped the search, if one did.
    pub stopped_by: Option<Limit>,
    pub(crate) peak_nodes: usize,
    pub(crate) tables: Option<TableProgress>,
}

/// Solves a board. Fails if it cannot reach the goal, or if an option is out of range.
///
/// Pattern tables are kept, per thread, for later calls.
pub fn solve(board: &Board, options: &Options) -> Result<Report, Error> {
    let mut solver = Solver::new(board, options, ())?;
    while !solver.run() {}
    Ok(solver.report())
}

enum Engine {
    Auto(Box<Auto>),
    /// A textbook search that waits for its pattern tables.
    Waiting(Box<dyn FnOnce() -> Box<dyn Search>>),
    Textbook(Box<dyn Search>),
    Idle,
}

/// A search that runs in slices of a few milliseconds.
pub(crate) struct Solver {
    engine: Engine,
    plan: Option<Plan>,
    /// What is known before the search starts.
    initial: Tally,
    max_nodes: u64,
    slice: u64,
    is_exact: bool,
    end: Option<Result<Vec<u8>, Limit>>,
}

impl Solver {
    /// Only the textbook algorithms report to the observer.
    pub fn new(board: &Board, options: &Options, observer: impl Observer + 'static) -> Result<Self, Error> {
        let (board, goal) = (*board, options.goal.reached_from(board)?);
        let weighted = Priority::weighted(options.weight.unwrap_or(1.0));
        let weighted = weighted.ok_or(Error::BadWeight { limit: Priority::MAX_WEIGHT })?;
        let (heuristic, priority) = match options.algorithm {
            Algorithm::BreadthFirst => (Heuristic::None, Priority::PLAIN),
            Algorithm::Greedy => (options.heuristic.unwrap_or_default(), Priority::GREEDY),
            _ => (options.heuristic.unwrap_or_default(), weighted),
        };
        let stores_nodes =
            matches!(options.algorithm, Algorithm::AStar | Algorithm::BreadthFirst | Algorithm::Greedy);
        let mut solver = Self {
            engine: Engine::Idle,
            plan: None,
            initial: Tally::default(),
            max_nodes: options.max_nodes.unwrap_or(if board.size().cells() <= 16 {
                u64::MAX
            } else {
                500_000_000
            }),
            slice: if stores_nodes { 1 << 12 } else { 1 << 17 },
            is_exact: priority.is_admissible() || heuristic == Heuristic::None && priority.counts_g(),
            end: None,
        };
        match options.algorithm {
            Algorithm::Quick => {
                solver.initial.lower_bound = TileCosts::new(Heuristic::Manhattan, &goal).estimate(&board);
                (solver.is_exact, solver.end) = (false, Some(Ok(quick::solve(&board, &goal))));
            }
            Algorithm::Auto if options.heuristic.is_none() && priority == Priority::PLAIN => {
                solver.engine = Engine::Auto(Box::new(Auto::new(&board, &goal)));
            }
            _ => {
                solver.plan = (heuristic == Heuristic::PatternDatabase).then(|| Plan::standard(&goal));
                solver.engine = Engine::Waiting(Box::new(move || {
                    with_estimator!(heuristic, &goal, |estimator| {
                        let puzzle = Puzzle::new(&board, &goal, estimator);
                        if stores_nodes {
                            Box::new(BestFirst::new(puzzle, priority, observer))
                        } else {
                            Box::new(IdaStar::new(puzzle, priority, observer))
                        }
                    })
                }));
            }
        }
        Ok(solver)
    }

    /// Works for one slice. True once the search has ended.
    pub fn run(&mut self) -> bool {
        if self.end.is_some() {
            return true;
        }
        let budget = self.max_nodes - self.tally().generated;
        let search: &mut dyn Search = match &mut self.engine {
            Engine::Auto(auto) => auto.as_mut(),
            Engine::Textbook(search) => search.as_mut(),
            _ => {
                if self.plan.as_mut().is_none_or(|plan| plan.advance().is_some())
                    && let Engine::Waiting(start) = std::mem::replace(&mut self.engine, Engine::Idle)
                {
                    self.engine = Engine::Textbook(start());
                }
                return false;
            }
        };
        let before = search.tally().generated;
        let outcome = search.run(budget.min(self.slice) as u32);
        let is_spent = budget < 4 && search.tally().generated == before;
        self.end = match outcome {
            Some(Outcome::Solved(moves)) => Some(Ok(moves)),
            Some(Outcome::OutOfMemory) => Some(Err(Limit::Memory)),
            // A solvable board never exhausts its search.
            Some(Outcome::Exhausted) => Some(Err(Limit::Nodes)),
            None => is_spent.then_some(Err(Limit::Nodes)),
        };
        self.end.is_some()
    }

    fn tally(&self) -> &Tally {
        match &self.engine {
            Engine::Auto(auto) => auto.tally(),
            Engine::Textbook(search) => search.tally(),
            _ => &self.initial,
        }
    }

    pub fn report(&self) -> Report {
        let tally = self.tally();
        let solution = self.end.as_ref().and_then(|end| end.as_ref().ok());
        let (status, lower_bound) = match solution {
            Some(moves) if self.is_exact => (Status::Optimal, moves.len() as u32),
            Some(_) => (Status::Found, tally.lower_bound),
            None => (Status::Stopped, tally.lower_bound),
        };
        Report {
            status,
            moves: solution.into_iter().flatten().map(|&cell| cell.into()).collect(),
            length: solution.map(Vec::len),
            lower_bound,
            generated: tally.generated,
            expanded: tally.expanded,
            iterations: tally.iterations.clone(),
            stopped_by: self.end.as_ref().and_then(|end| end.as_ref().err().copied()),
            peak_nodes: tally.peak_nodes,
            tables: match &self.engine {
                Engine::Auto(auto) => auto.tables(),
                _ => self.plan.as_ref().map(Plan::progress),
            },
        }
    }
}
