//! Turns the calls of a student's search into steps that can be watched, and finds the first that is wrong.

use serde::Serialize;

use super::{Ending, Fault, Frontier, NamedProblem, Reached, RecordedProblem, Refusal, Rule, Run, cost_of};
use crate::search::{Algorithm, Event, Options, RECORDED_NODES, Recorder, Recording, exceeds};

/// A loop that never ends has shown what it does long before this.
const MAX_REPEATS: usize = 200;

/// A run of a student's search, as the page shows it.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Followed {
    /// Each expansion, and the children that it revealed. A node's g is that of the best path known so far.
    pub recording: Recording<String>,
    /// Whether the search made more expansions than are recorded.
    pub is_partial: bool,
    /// The first step that a right search could not have taken. The step after the last is the search's return.
    #[cfg_attr(feature = "wasm", tsify(type = "[step: number, Departure] | null"))]
    pub departure: Option<(usize, Departure)>,
    /// What it returned.
    pub path: Vec<String>,
    /// What that costs, if it is a path to a goal.
    pub cost: Option<f64>,
    /// Why it is none, if the search did not simply say that there is none.
    #[cfg_attr(feature = "wasm", tsify(type = "SearchFault | null"))]
    pub fault: Option<Fault>,
    /// The successors that it was given, plus one for the start.
    pub generated: u64,
    /// The times that it asked for successors.
    pub expanded: u64,
}

/// Why a right search could not have taken a step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Departure {
    /// This node was open, with a lower f.
    PassedOver { node: String, f: f64 },
    /// The same, for a node that had been expanded before a cheaper path to it was found.
    NotReopened { node: String, f: f64 },
    /// It said that there is no path while this node was still open.
    GaveUp { node: String },
    /// A search that had to be stopped expanded a node again, with no better path to it.
    Repeated,
    /// What it returned is not a path to a goal.
    BadEnding,
}

/// Runs a student's search on a problem, and follows its calls as those of this algorithm.
pub fn follow(
    problem: &dyn NamedProblem,
    algorithm: Algorithm,
    search: &mut dyn FnMut(&RecordedProblem) -> Ending,
) -> Followed {
    let recorded = RecordedProblem::to_watch(problem);
    let ending = search(&recorded);
    // The problem may be large, so a search that was stopped may only have been slow.
    Followed::new(problem, algorithm, &recorded.finish(ending), false)
}

/// Follows a run that was made elsewhere, given the nodes that it expanded. It fails if the problem would not have
/// known one of them by then.
pub fn replay(
    problem: &dyn NamedProblem,
    algorithm: Algorithm,
    order: &[String],
    ending: Ending,
) -> Result<Followed, Refusal> {
    let (recorded, is_endless) = (RecordedProblem::new(problem, u64::MAX), ending == Ending::TooManyCalls);
    order.iter().try_for_each(|node| recorded.successors(node).map(drop))?;
    Ok(Followed::new(problem, algorithm, &recorded.finish(ending), is_endless))
}

impl Followed {
    /// `is_endless` says that the run made more calls than any right search would.
    pub(crate) fn new(problem: &dyn NamedProblem, algorithm: Algorithm, run: &Run, is_endless: bool) -> Self {
        let mut frontier = Frontier::new(problem, Rule::of(algorithm));
        let mut recorder = Recorder::new(problem.start(), &Options::default());
        recorder.add(Event::Started { h: frontier.nodes[0].h, f: frontier.nodes[0].f, bound: None });
        // Depth-first search may take any node next, and IDA* keeps to the order of f only while h is consistent.
        let mut has_order = algorithm != Algorithm::DepthFirst;
        let (mut departure, mut followed, mut repeats) = (None, 0, 0);

        for name in &run.order {
            let Some(node) = frontier.get(name).cloned() else { break };
            repeats += usize::from(!node.is_open);
            if u64::from(frontier.generated) >= RECORDED_NODES || repeats > MAX_REPEATS {
                break;
            }
            let step = recorder.expand(node.number);
            let is_repeated = is_endless && !node.is_open && algorithm.is_best_first();
            let better = frontier.passed_over_for(&node).filter(|_| has_order);
            let why = better.map(passed_over).or(is_repeated.then_some(Departure::Repeated));
            departure = departure.or(why.map(|why| (step, why)));
            for (Reached { name: state, depth, g, h, f, .. }, fate) in frontier.expand(name) {
                has_order &= algorithm != Algorithm::IdaStar || !exceeds(node.f, f);
                recorder.add(Event::Generated { state, depth, g, h, f, fate });
            }
            followed += 1;
        }

        let (recording, is_partial) = (recorder.finish(String::clone), followed < run.expanded);
        let cost = cost_of(problem, &run.ending);
        let at_the_end = match cost {
            Err(Fault::TooManyCalls | Fault::TimedOut) => None,
            Err(_) => Some(Departure::BadEnding),
            Ok(_) if is_partial => None,
            Ok(None) => {
                frontier.open_under(f64::INFINITY).map(|it| Departure::GaveUp { node: it.name.clone() })
            }
            Ok(Some(cost)) if has_order => {
                better_than(&frontier, algorithm, run.path(), cost).map(passed_over)
            }
            Ok(Some(_)) => None,
        };
        Self {
            departure: departure.or(at_the_end.map(|why| (recording.steps().len(), why))),
            recording,
            is_partial,
            path: run.path().to_vec(),
            cost: cost.clone().ok().flatten(),
            fault: cost.err(),
            generated: run.generated,
            expanded: run.expanded,
        }
    }
}

fn passed_over(better: &Reached) -> Departure {
    let (node, f) = (better.name.clone(), better.f);
    if better.was_expanded && !better.is_goal {
        Departure::NotReopened { node, f }
    } else {
        Departure::PassedOver { node, f }
    }
}

/// An open node through which a better path than this one might still lead.
fn better_than<'a>(
    frontier: &'a Frontier,
    algorithm: Algorithm,
    path: &[String],
    cost: f64,
) -> Option<&'a Reached> {
    if algorithm.uses_g() {
        return frontier.open_under(cost);
    }
    // A goal beyond a node is at least one move deeper. That is why breadth-first search may test for it early.
    let is_nearer =
        |node: &&Reached| node.is_open && node.depth as usize + usize::from(!node.is_goal) < path.len() - 1;
    frontier.nodes.iter().find(is_nearer).filter(|_| !algorithm.uses_h())
}
