//! The judge's sentences, in English.

use super::conventions::Conventions;
use super::{Counterexample, Mistake};
use crate::graph::Successors;
use crate::search::own::Fault;
use crate::search::{Algorithm, Duplicates, GoalTest, Ties};

/// No more nodes of a path are quoted.
const QUOTED_NODES: usize = 12;

fn written(path: &[String]) -> String {
    let names = path.iter().take(QUOTED_NODES).map(|name| crate::error::excerpt(name));
    names.chain((path.len() > QUOTED_NODES).then(|| "…".into())).collect::<Vec<_>>().join(" → ")
}

/// What the search did on a graph of so many nodes, and what was right.
pub(super) fn failure(algorithm: Algorithm, nodes: usize, found: &Counterexample) -> String {
    let (path, expected) = (written(&found.path), written(&found.expected));
    let (cost, optimum) = (found.cost.unwrap_or_default(), found.optimum.unwrap_or_default());
    let right =
        if expected.is_empty() { "there is no path".into() } else { format!("a right answer is {expected}") };
    let what = match &found.fault {
        Fault::Threw { error, line: Some(line) } => {
            format!("threw \"{error}\" on line {line}, where {right}")
        }
        Fault::Threw { error, line: None } => format!("threw \"{error}\", where {right}"),
        Fault::TooManyCalls => {
            format!("went on far longer than a right one does, and was stopped, where {right}")
        }
        Fault::TimedOut => format!("did not return in time, and was stopped, where {right}"),
        Fault::NotAPath { got } => {
            format!("returned {got}, which is not a path in the expected form, where {right}")
        }
        Fault::NotFromStart => format!("returned {path}, which does not begin at the start, where {right}"),
        Fault::NoMove { from, to } => {
            format!("returned {path}, but no edge leads from {from} to {to}, and {right}")
        }
        Fault::NotToGoal => format!("returned {path}, which does not end on a goal, where {right}"),
        Fault::MissedPath if found.expected.len() == 1 => {
            "found no path, but the start is itself a goal".into()
        }
        Fault::MissedPath => format!("found no path, but {expected} is one"),
        Fault::Dearer => format!("returned {path}, which costs {cost}, but {expected} costs {optimum}"),
        Fault::MoreMoves => format!("returned {path}, but {expected} has fewer moves"),
        Fault::NeedlessWork { node, f, highest } => {
            let why = match algorithm {
                Algorithm::Greedy => {
                    format!("its h is {f}, and {expected} goes on through no h over {highest}")
                }
                Algorithm::UniformCost => format!("its g is {f}, and {expected} costs only {highest}"),
                _ if algorithm.uses_h() => format!("its g + h is {f}, and {expected} costs only {highest}"),
                _ => format!("it is at depth {f}, and {expected} reaches a goal at depth {highest}"),
            };
            format!("expanded {node} needlessly: {why}")
        }
    };
    format!("On a graph of {nodes} node{}, your search {what}.", if nodes == 1 { "" } else { "s" })
}

pub(super) fn cause(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::EarlyGoalTest => {
            "The goal is tested when it is generated. Test a node only when its turn comes to be expanded."
        }
        Mistake::StartNotTested => "The start is never tested for being a goal.",
        Mistake::FirstPathKept => {
            "A cheaper path to an open node is ignored, as it also is if a node is closed when it is generated."
        }
        Mistake::NeverReopens => "A node that has been expanded is never reopened, even by a cheaper path.",
        Mistake::HAlone => "The nodes are ordered by h alone, as in greedy search.",
        Mistake::GAlone => "The nodes are ordered by g alone, as in uniform-cost search, and h is ignored.",
        Mistake::GPlusH => "The nodes are ordered by g + h, as in A*.",
        Mistake::HAddedUp => "h is added up along the path: a child's g is worked out from its parent's f.",
        Mistake::ParentsH => "A child is given its parent's h, and not its own.",
        Mistake::LastEdgeAlone => "g is the cost of the last edge alone, and not of the whole path.",
        Mistake::Queue => "The nodes are taken in order of depth, as from a queue, whatever they cost.",
        Mistake::Stack => "The deepest node is taken first, as from a stack.",
        Mistake::NoMemory => {
            "The search has no memory of the nodes that it has visited, so it goes round a cycle."
        }
        Mistake::WrongBound => {
            "The bound is raised wrongly. The next bound is the least f that was cut off, and if none was, there is no path."
        }
        Mistake::KeepsState => {
            "The search keeps something from one call to the next, so it may fail on this graph only after other calls."
        }
    }
}

/// What is said of a search that is right only if h is consistent.
pub(super) fn remark(mistake: Option<Mistake>) -> &'static str {
    match mistake {
        Some(Mistake::NeverReopens) => {
            "It does not reopen a node, so it can miss a cheapest path if h is admissible but inconsistent."
        }
        _ => "It can fail if h is admissible but inconsistent.",
    }
}

pub(super) fn success(
    algorithm: Algorithm,
    graphs: usize,
    remark: Option<&str>,
    conventions: Option<Conventions>,
) -> String {
    let kept = match algorithm {
        Algorithm::DepthFirst => "found a path whenever there was one",
        Algorithm::Greedy => "found a path whenever there was one, with no needless work",
        _ if algorithm.uses_g() => "found a cheapest path whenever there was a path, with no needless work",
        _ => "found the fewest moves whenever there was a path, with no needless work",
    };
    let tried = match remark {
        None => format!("On all {graphs} graphs that were tried, your search {kept}."),
        Some(remark) => {
            format!("On every graph with a consistent h that was tried, your search {kept}. {remark}")
        }
    };
    let ties = if conventions.is_some_and(|it| it.ties.is_none()) { "Apart from ties, its" } else { "Its" };
    let agreement = match conventions.map(differences).as_deref() {
        None => "none of our conventions, so its counts may differ from ours".into(),
        Some([]) => "our default conventions".into(),
        Some(differences) => format!("ours under these conventions: {}", differences.join(", ")),
    };
    format!("{tried} {ties} expansions agree with {agreement}.")
}

/// The conventions that are not the default ones.
fn differences(Conventions { ties, duplicates, goal_test, successors }: Conventions) -> Vec<&'static str> {
    let all = [
        (ties == Some(Ties::Oldest), "ties go to the oldest"),
        (ties == Some(Ties::Newest), "ties go to the newest"),
        (ties == Some(Ties::Name), "ties go by name"),
        (duplicates == Duplicates::Closed, "duplicates are skipped once closed"),
        (duplicates == Duplicates::Path, "duplicates are dropped only on their own path"),
        (goal_test == GoalTest::Generation, "the goal is tested at generation"),
        (successors == Successors::Reversed, "successors are reversed"),
        (successors == Successors::Name, "successors are sorted by name"),
    ];
    all.into_iter().filter_map(|(holds, text)| holds.then_some(text)).collect()
}
