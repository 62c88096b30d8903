//! Looks for a known mistake that explains how a search has failed.
//!
//! One graph is seldom enough to tell two mistakes apart. So a mistake is named only if a search that made it would
//! have made the same calls on every graph that was tried, and if no other explanation would.

use serde::Serialize;

use super::Trial;
use super::promise::{BestPaths, needless_work};
use crate::graph::Graph;
use crate::graph::trip::Trip;
use crate::search::Algorithm;
use crate::search::own::{Ending, Fault, Frontier, Named, Reached, Rule, cost_of};

/// A node that is expanded this often, on a graph of a few nodes, is part of a loop that never ends.
const ENDLESSLY: usize = 20;

/// A mistake that students often make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Mistake {
    /// The goal is tested when it is generated.
    EarlyGoalTest,
    /// The start is not tested.
    StartNotTested,
    /// A cheaper path to an open node is ignored. A search that closes a node as it generates it makes exactly the
    /// same calls, so the two cannot be told apart.
    FirstPathKept,
    /// A node that has been expanded is never reopened.
    NeverReopens,
    /// The nodes are ordered by h.
    HAlone,
    /// The nodes are ordered by g.
    GAlone,
    /// The nodes are ordered by g + h.
    GPlusH,
    /// The h of every node on a path is added to its f.
    HAddedUp,
    /// A node is given its parent's h.
    ParentsH,
    /// g is the cost of the last edge.
    LastEdgeAlone,
    /// The nodes are ordered by their depth.
    Queue,
    /// The deepest node comes first.
    Stack,
    /// Nothing remembers which nodes have been visited.
    NoMemory,
    /// IDA* does not take the least f that was cut off as its next bound.
    WrongBound,
    /// Something is kept from one call of the search to the next.
    KeepsState,
}

/// The mistake behind a failure on a graph whose h is consistent. `trials` are all the runs on such graphs.
pub(super) fn explain(algorithm: Algorithm, failure: &Trial, trials: &[Trial]) -> Option<Mistake> {
    let Trial { graph, run, .. } = failure;
    match failure.fault.as_ref()? {
        Fault::MissedPath if graph.goals.contains(&0) && !run.tested_start => Some(Mistake::StartNotTested),
        Fault::TooManyCalls if goes_round_a_cycle(failure) => Some(Mistake::NoMemory),
        Fault::TooManyCalls if algorithm == Algorithm::IdaStar && times_expanded(failure, 0) >= ENDLESSLY => {
            Some(Mistake::WrongBound)
        }
        Fault::Dearer | Fault::MoreMoves | Fault::NeedlessWork { .. } => {
            let returned = |trial: &&Trial| matches!(trial.run.ending, Ending::Path(_));
            let searches = |trial: &&Trial| !trial.graph.goals.contains(&0);
            let trials: Vec<&Trial> =
                trials.iter().filter(returned).filter(searches).chain([failure]).collect();
            if algorithm == Algorithm::IdaStar {
                explain_ida_star(&trials)
            } else {
                explain_order(algorithm, &trials)
            }
        }
        _ => None,
    }
}

/// The mistake of a search that fails only where h is inconsistent.
pub(super) fn explain_limit(algorithm: Algorithm, failure: &Trial) -> Option<Mistake> {
    let once_each = (0..failure.graph.nodes.len()).all(|node| times_expanded(failure, node) <= 1);
    (algorithm == Algorithm::AStar && failure.fault == Some(Fault::Dearer) && once_each)
        .then_some(Mistake::NeverReopens)
}

fn times_expanded(Trial { graph, run, .. }: &Trial, node: usize) -> usize {
    run.order.iter().filter(|&name| *name == graph.nodes[node].name).count()
}

/// Whether there is a cycle among the nodes that were expanded endlessly. The graph has been shrunk, so the search
/// would have ended without that cycle.
fn goes_round_a_cycle(trial: &Trial) -> bool {
    let mut nodes: Vec<usize> =
        (0..trial.graph.nodes.len()).filter(|&it| times_expanded(trial, it) >= ENDLESSLY).collect();
    let is_dead_end =
        |node, nodes: &[usize]| !trial.graph.edges.iter().any(|it| it.from == node && nodes.contains(&it.to));
    while let Some(index) = nodes.iter().position(|&node| is_dead_end(node, &nodes)) {
        nodes.remove(index);
    }
    !nodes.is_empty()
}

/// When a search stops and returns its path.
#[derive(Clone, Copy, PartialEq)]
enum Stop {
    /// When a goal has the least f. The path is then the best that it knows.
    AtExpansion,
    /// As soon as it has generated a goal.
    AtGeneration,
    /// At either time, with any path.
    Either,
}

/// The one mistake, if there is just one, with which best-first search would have made all these calls.
fn explain_order(algorithm: Algorithm, trials: &[&Trial]) -> Option<Mistake> {
    let right = Rule::of(algorithm);
    let fits = |rule, stop| trials.iter().rev().all(|trial| follows(trial, rule, stop));
    // Searches differ in what they do with a second path to a node, and any of those ways may go with a mistake.
    let fits_with = |f, stop| {
        let ways: [fn(&Reached, &Reached) -> bool; 3] =
            [right.replaces, |new, old| new.g < old.g, |_, _| false];
        ways.into_iter().any(|replaces| {
            [false, true].into_iter().any(|reopens| fits(Rule { f, replaces, reopens }, stop))
        })
    };
    if fits_with(right.f, Stop::Either) {
        let first_path = Rule { replaces: |_, _| false, ..right };
        return match (
            fits(right, Stop::AtExpansion),
            fits_with(right.f, Stop::AtGeneration),
            fits(first_path, Stop::AtExpansion),
        ) {
            (false, true, false) if algorithm.uses_g() => Some(Mistake::EarlyGoalTest),
            (false, false, true) if algorithm.uses_g() => Some(Mistake::FirstPathKept),
            _ => None,
        };
    }
    // The highest f is nearly always a deepest node's, so a search that takes it first only looks like a stack.
    if fits_with(|_, node| -(node.g + node.h), Stop::Either) || fits_with(|_, node| -node.g, Stop::Either) {
        return None;
    }
    let mut mistakes =
        WRONG_ORDERS.iter().filter(|&&(_, f)| fits_with(f, Stop::Either)).map(|&(mistake, _)| mistake);
    mistakes.next().filter(|_| mistakes.next().is_none())
}

type F = fn(&Reached, &Reached) -> f64;

/// What searches order their nodes by, given the parent and the node.
const WRONG_ORDERS: [(Mistake, F); 9] = [
    (Mistake::HAlone, |_, node| node.h),
    (Mistake::GAlone, |_, node| node.g),
    (Mistake::GPlusH, |_, node| node.g + node.h),
    (Mistake::HAddedUp, |parent, node| parent.f + (node.g - parent.g) + node.h),
    (Mistake::ParentsH, |parent, node| node.g + parent.h),
    (Mistake::LastEdgeAlone, |parent, node| node.g - parent.g),
    (Mistake::LastEdgeAlone, |parent, node| node.g - parent.g + node.h),
    (Mistake::Queue, |_, node| node.depth.into()),
    (Mistake::Stack, |_, node| -f64::from(node.depth)),
];

/// Whether a search that keeps to this rule could have made the trial's calls, and returned when it did.
fn follows(Trial { graph, run, .. }: &Trial, rule: Rule, stop: Stop) -> bool {
    let trip = Trip::of_trial(graph);
    let problem = Named::new(&trip, trip.scale);
    let mut frontier = Frontier::new(&problem, rule);
    let knows_goal = |frontier: &Frontier| frontier.nodes.iter().any(|node| node.is_goal);
    let mut knew_goal = false;
    for name in &run.order {
        if frontier.get(name).is_none_or(|node| frontier.passed_over_for(node).is_some()) {
            return false;
        }
        knew_goal = knows_goal(&frontier);
        frontier.expand(name);
    }
    let Some(goal) = run.path().last().and_then(|name| frontier.get(name)) else {
        return frontier.open_under(f64::INFINITY).is_none();
    };
    let is_least = frontier.open_under(goal.f).is_none();
    match stop {
        Stop::AtExpansion => is_least && cost_of(&problem, &run.ending) == Ok(Some(goal.g)),
        Stop::AtGeneration => !knew_goal,
        Stop::Either => is_least || !knew_goal,
    }
}

/// A tree has one path to each node. So if IDA* fails on one, what it does with a node that it meets again is not to blame.
fn explain_ida_star(trials: &[&Trial]) -> Option<Mistake> {
    let fails_on_a_tree = trials.iter().any(|trial| trial.fault.is_some() && is_tree(&trial.graph));
    let never_passes_a_bound =
        trials.iter().all(|it| needless_work(&it.graph, Algorithm::IdaStar, &it.run).is_none());
    let is_dearer_at_once =
        |trial: &&Trial| trial.fault == Some(Fault::Dearer) && times_expanded(trial, 0) == 1;
    if trials.iter().all(|trial| !trial.run.used_h) {
        Some(Mistake::GAlone)
    } else if fails_on_a_tree && never_passes_a_bound && trials.iter().any(is_dearer_at_once) {
        Some(Mistake::EarlyGoalTest)
    } else {
        let mut trees = trials.iter().filter(|trial| is_tree(&trial.graph));
        (fails_on_a_tree && trees.all(|trial| begins_rightly(trial))).then_some(Mistake::WrongBound)
    }
}

fn is_tree(graph: &Graph) -> bool {
    (0..graph.nodes.len())
        .all(|node| graph.edges.iter().filter(|edge| edge.to == node).count() <= usize::from(node > 0))
}

/// Whether IDA*'s first iteration kept to the first bound, and either found a goal or expanded all that is within it.
fn begins_rightly(trial: &Trial) -> bool {
    let Trial { graph, run, .. } = trial;
    let best = BestPaths::new(graph, Algorithm::IdaStar);
    let first: Vec<&String> =
        run.order.iter().skip(1).take_while(|&name| *name != graph.nodes[0].name).collect();
    let is_last = first.len() + 1 == run.order.len();
    let keeps_to_the_bound = |node: usize| {
        let is_within = best.least_f(Algorithm::IdaStar, node) <= best.least_f(Algorithm::IdaStar, 0);
        if first.contains(&&graph.nodes[node].name) { is_within } else { is_last || !is_within }
    };
    (1..graph.nodes.len()).all(keeps_to_the_bound) && !(is_last && trial.is_wrong())
}
