//! Finds the conventions with which our own search expands the same nodes as a student's, in the same order.

use serde::Serialize;

use super::Trial;
use crate::graph::trip::Trip;
use crate::graph::{Options, Successors, solve};
use crate::search::own::{Frontier, Named, NamedProblem, Rule};
use crate::search::{self, Algorithm, Duplicates, GoalTest, Ties};
use crate::task::pause;

/// Tree search that keeps every duplicate could go round a cycle for ever, so no right search agrees with it.
const DUPLICATES: [Duplicates; 3] = [Duplicates::Drop, Duplicates::Closed, Duplicates::Path];
const TIES: [Ties; 4] = [Ties::LeastH, Ties::Oldest, Ties::Newest, Ties::Name];

/// Options for `solve`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "JudgedConventions", missing_as_null))]
#[allow(missing_docs, reason = "each field is the option of that name")]
pub struct Conventions {
    /// There is none if the search breaks its ties in a way of its own, as a heap may.
    pub ties: Option<Ties>,
    pub duplicates: Duplicates,
    pub goal_test: GoalTest,
    pub successors: Successors,
}

/// The defaults are tried first, so a convention that makes no difference keeps its default.
pub(super) async fn of(algorithm: Algorithm, trials: &[Trial]) -> Option<Conventions> {
    for successors in [Successors::Written, Successors::Reversed, Successors::Name] {
        for goal_test in [GoalTest::Expansion, GoalTest::Generation] {
            for (duplicates, ties) in DUPLICATES.into_iter().flat_map(|it| TIES.map(|ties| (it, ties))) {
                let conventions = search::Conventions { ties, duplicates, goal_test, reverse: true };
                let search = search::Options { algorithm, conventions, ..Default::default() };
                let agrees = |Trial { graph, run, .. }: &Trial| {
                    solve(graph, &Options { search, successors }).is_ok_and(|ours| ours.order == run.order)
                };
                // A difference shows soonest on the largest graphs, which come last.
                if trials.iter().rev().all(agrees) {
                    return Some(Conventions { ties: Some(ties), duplicates, goal_test, successors });
                }
                pause().await;
            }
        }
    }
    let fits = |reopens| {
        trials.iter().all(|trial| agrees_but_for_ties(trial, Rule { reopens, ..Rule::of(algorithm) }))
    };
    let has_ties = algorithm.is_best_first() && algorithm != Algorithm::DepthFirst;
    let ways = [(algorithm.uses_g(), Duplicates::Drop), (false, Duplicates::Closed)];
    let (_, duplicates) = ways.into_iter().find(|&(reopens, _)| has_ties && fits(reopens))?;
    Some(Conventions { duplicates, ..Conventions::default() })
}

/// Whether each expansion was of an open node with the least f, and the search went on until a goal had the least.
fn agrees_but_for_ties(Trial { graph, run, .. }: &Trial, rule: Rule) -> bool {
    let trip = Trip::of_trial(graph);
    let problem = Named::new(&trip, trip.scale);
    let mut frontier = Frontier::new(&problem, rule);
    let is_next = |frontier: &Frontier, name: &String| {
        frontier.get(name).is_some_and(|node| node.is_open && frontier.open_under(node.f).is_none())
    };
    for name in &run.order {
        if !is_next(&frontier, name) || problem.is_goal(name) == Some(true) {
            return false;
        }
        frontier.expand(name);
    }
    run.path().last().is_none_or(|goal| is_next(&frontier, goal))
}
