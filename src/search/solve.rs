//! Runs the search that the options ask for, within its budget, and counts what it does.

use std::hash::Hash;

use super::a_star::best_first;
use super::event::Event;
use super::ida_star::deepen;
use super::iterative_deepening::iterative_deepening;
use super::options::{Algorithm, Options};
use super::problem::{Path, Problem};
use super::tally::{Iteration, Tally};
use crate::Observer;
use crate::budget::{Budget, Limit};
use crate::task::finish;

/// The clock is read once in so many nodes.
const NODES_PER_SLICE: u64 = 1 << 10;

/// How a search ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome<State> {
    /// It reached a goal.
    Found(Path<State>),
    /// It tried everything, and no goal can be reached.
    NoPath,
    /// It reached a limit first, so nothing is known.
    Stopped(Limit),
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report<State> {
    /// How it ended.
    pub outcome: Outcome<State>,
    /// The nodes made by a move, plus the start, once.
    pub generated: u64,
    /// The nodes whose moves were tried.
    pub expanded: u64,
    /// The greatest depth of a node that was kept.
    pub max_depth: usize,
    /// The passes of IDA* or of iterative deepening. Empty for the other algorithms.
    pub iterations: Vec<Iteration>,
}

/// Searches a problem as the options say. The observer is told each step; pass `()` to watch nothing.
///
/// ```
/// use minorant::search::{self, Algorithm, Limit, Options, Outcome, Problem, Weight};
///
/// /// Counting up from 0 never reaches −1.
/// struct Count;
///
/// impl Problem for Count {
///     type State = i64;
///     fn start(&self) -> i64 { 0 }
///     fn successors(&self, number: &i64) -> impl Iterator<Item = (i64, f64)> { [(number + 1, 1.0)].into_iter() }
///     fn is_goal(&self, number: &i64) -> bool { *number == -1 }
///     fn h(&self, _: &i64) -> f64 { 1.0 }
/// }
///
/// let mut options = Options::default();
/// options.algorithm = Algorithm::IdaStar;
/// options.weight = Weight::new(1.5).unwrap();
/// options.max_nodes = Some(1000);
/// let report = search::solve(&Count, &options, ());
/// assert_eq!((report.outcome, report.generated), (Outcome::Stopped(Limit::Nodes), 1000));
/// ```
pub fn solve<P: Problem<State: Hash>>(
    problem: &P,
    options: &Options,
    mut observer: impl Observer<Event<P::State>>,
) -> Report<P::State> {
    let budget = Budget::new(options.max_nodes.unwrap_or(u64::MAX), options.max_seconds, NODES_PER_SLICE);
    let mut tally = Tally::default();
    let search = run(problem, options, &budget, |event| {
        tally.count(&event);
        observer.observe(|| event);
    });
    let outcome = match finish(budget.run(search)) {
        Ok(Some(path)) => Outcome::Found(path),
        Ok(None) => Outcome::NoPath,
        Err(limit) => Outcome::Stopped(limit),
    };
    let Tally { generated, expanded, max_depth, .. } = tally;
    Report { outcome, generated, expanded, max_depth, iterations: tally.iterations() }
}

/// Runs the search that the options name, with [pauses](crate::task). `budget` takes the place of the options' limits
/// on nodes and time.
pub(crate) async fn run<P: Problem<State: Hash>>(
    problem: &P,
    options: &Options,
    budget: &Budget,
    observer: impl Observer<Event<P::State>>,
) -> Option<Path<P::State>> {
    match options.algorithm {
        Algorithm::IdaStar => deepen(problem, options, budget, observer).await,
        Algorithm::IterativeDeepening => iterative_deepening(problem, options, budget, observer).await,
        _ => best_first(problem, options, budget, observer).await,
    }
}
