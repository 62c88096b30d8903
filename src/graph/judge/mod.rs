//! Judges a search that a student has written, and finds the smallest graph on which it fails.
//!
//! 1. trials.rs draws small graphs, of the kinds on which the usual mistakes show.
//! 2. The search is run on each, and promise.rs says whether it did what its algorithm promises.
//! 3. shrink.rs takes all that it can out of a graph on which it did not.
//! 4. mistakes.rs looks for a known mistake that explains its calls. If it is right, conventions.rs looks for the
//!    options with which our own search makes the same expansions.
//!
//! This module serves Minorant's own bindings, and may change in any release.

mod conventions;
mod mistakes;
mod promise;
mod report;
mod shrink;
mod trials;
mod wording;

pub use mistakes::Mistake;
pub use report::{Counterexample, Judgement, Verdict};

use super::Graph;
use super::trip::Trip;
use crate::search::Algorithm;
use crate::search::own::{Ending, Fault, Named, RecordedProblem, Run};
use crate::task::pause;
use shrink::Estimates;

/// A counterexample with so few nodes is not worth trying to beat with another.
const SMALL_ENOUGH: usize = 4;
const MAX_SHRUNK: usize = 12;
/// A search that breaks its ties at random is unlikely to seem to keep state so many times in a row.
const RENAMED_ROUNDS: u32 = 5;

/// What is promised.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The algorithm that the search is meant to be.
    pub algorithm: Algorithm,
    /// Whether A* and IDA* may count on h being consistent, and not only admissible.
    pub consistent: bool,
}

/// Runs the student's function on a problem. The graph is that of the problem, in case the function never returns.
pub type Search<'a> = &'a mut dyn FnMut(&Graph, &RecordedProblem) -> Ending;

/// One run of the student's search, with its graph.
#[derive(Clone)]
struct Trial {
    graph: Graph,
    run: Run,
    fault: Option<Fault>,
}

impl Trial {
    /// Whether it failed to give a right answer. That is worse than needless work.
    fn is_wrong(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| !matches!(fault, Fault::NeedlessWork { .. }))
    }
}

struct Student<'a> {
    search: Search<'a>,
    algorithm: Algorithm,
}

impl Student<'_> {
    async fn try_on(&mut self, graph: Graph) -> Trial {
        pause().await;
        let mut trial = self.run(graph);
        // A busy machine can hold up a right search once.
        if trial.run.ending == Ending::TimedOut {
            trial = self.run(trial.graph);
        }
        trial
    }

    fn run(&mut self, graph: Graph) -> Trial {
        let trip = Trip::of_trial(&graph);
        let problem = Named::new(&trip, trip.scale);
        let recorded = RecordedProblem::new(&problem, trials::max_calls(&graph, self.algorithm));
        let ending = (self.search)(&graph, &recorded);
        let run = recorded.finish(ending);
        Trial { fault: promise::fault_of(&graph, self.algorithm, &run), graph, run }
    }

    /// Tries the graphs in turn. A search that does not return is slow to try, so that ends the series.
    async fn try_all(&mut self, graphs: Vec<Graph>) -> Vec<Trial> {
        let mut trials: Vec<Trial> = Vec::new();
        for graph in graphs {
            trials.push(self.try_on(graph).await);
            if trials.last().is_some_and(|last| !matches!(last.run.ending, Ending::Path(_))) {
                break;
            }
        }
        trials
    }

    /// The smallest failure that can be made from these trials, if any of them failed.
    async fn counterexample(&mut self, trials: &[Trial], estimates: Estimates) -> Option<Trial> {
        let any_wrong = trials.iter().any(Trial::is_wrong);
        let failures = trials.iter().filter(|trial| trial.fault.is_some() && trial.is_wrong() == any_wrong);
        let mut smallest: Option<Trial> = None;
        for failure in failures.take(MAX_SHRUNK) {
            let shrunk = shrink::shrink(self, failure.clone(), estimates).await;
            let size = shrunk.graph.nodes.len();
            smallest = smallest.filter(|best| best.graph.nodes.len() <= size).or(Some(shrunk));
            if size <= SMALL_ENOUGH {
                break;
            }
        }
        smallest
    }

    /// Whether a failure comes from what the search has kept from earlier calls, such as a cache of h. It then fails on
    /// this graph every time, but not once the nodes have names that it has never met.
    async fn remembers_names(&mut self, failure: &Trial) -> bool {
        for round in 0..RENAMED_ROUNDS {
            let renamed = trials::with_new_names(failure.graph.clone(), round);
            if self.try_on(renamed).await.fault.is_some()
                || self.try_on(failure.graph.clone()).await.fault.is_none()
            {
                return false;
            }
        }
        true
    }
}

/// Judges a search. It [pauses](crate::task) before each run.
pub async fn judge(search: Search<'_>, Options { algorithm, consistent }: Options) -> Judgement {
    let mut student = Student { search, algorithm };

    // A search that keeps its visited nodes from one call to the next fails on graphs that are not to blame.
    let [first, second] = [student.try_on(trials::chain()).await, student.try_on(trials::chain()).await];
    if first.fault.is_none() && second.fault.is_some() {
        return Judgement::wrong(algorithm, &second, Some(Mistake::KeepsState), 1);
    }

    let mut trials = student.try_all(trials::draw(Estimates::Consistent)).await;
    if let Some(failure) = student.counterexample(&trials, Estimates::Consistent).await {
        // Waiting for the clock again would take too long.
        let keeps_state = failure.run.ending != Ending::TimedOut
            && ((first.fault.is_none() && student.try_on(trials::chain()).await.fault.is_some())
                || student.remembers_names(&failure).await);
        let mistake = if keeps_state {
            Some(Mistake::KeepsState)
        } else {
            mistakes::explain(algorithm, &failure, &trials)
        };
        return Judgement::wrong(algorithm, &failure, mistake, trials.len());
    }

    let mut limit = None;
    if algorithm.uses_h() {
        let more = student.try_all(trials::draw(Estimates::Admissible)).await;
        let failure = student.counterexample(&more, Estimates::Admissible).await;
        trials.extend(more);
        match failure.map(|failure| (mistakes::explain_limit(algorithm, &failure), failure)) {
            Some(found) if consistent && algorithm.uses_g() => limit = Some(found),
            Some((mistake, failure)) => return Judgement::wrong(algorithm, &failure, mistake, trials.len()),
            None => {}
        }
    }
    Judgement::right(algorithm, conventions::of(algorithm, &trials).await, limit, trials.len())
}
