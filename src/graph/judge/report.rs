//! The verdict on a student's search.

use serde::Serialize;

use super::conventions::Conventions;
use super::promise::BestPaths;
use super::{Mistake, Trial, wording};
use crate::graph::trip::Trip;
use crate::search::Algorithm;
use crate::search::own::{Fault, Followed, Named};

/// A search that never ends has expanded the same nodes many times over by then.
const LISTED_EXPANSIONS: usize = 100;

/// Whether a search kept its algorithm's promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "SearchVerdict"))]
pub enum Verdict {
    /// It did on every graph that was tried.
    Right,
    /// There is a graph on which it did not.
    Wrong,
}

/// What the judge found.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Judgement {
    /// Whether the search is right.
    #[cfg_attr(feature = "wasm", tsify(type = "SearchVerdict"))]
    pub verdict: Verdict,
    /// What it returned and what was right or, if it is right, what was tried. In English.
    pub message: String,
    /// The likely cause of its failure, in English, if its calls match a known mistake.
    pub cause: Option<String>,
    /// The name of that mistake.
    pub mistake: Option<Mistake>,
    /// The smallest graph found on which it is wrong.
    pub counterexample: Option<Counterexample>,
    /// For a search that is right if h is consistent: a graph on which h is only admissible, and the search fails.
    pub limit: Option<Counterexample>,
    /// For a right search: options with which `solve` makes the same expansions on every graph that was tried.
    #[cfg_attr(feature = "wasm", tsify(type = "JudgedConventions | null"))]
    pub conventions: Option<Conventions>,
    /// How many graphs it was tried on, before any was shrunk.
    pub graphs: usize,
}

/// A graph on which a search fails.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Counterexample {
    /// The graph, as text.
    pub graph: String,
    /// What went wrong.
    #[cfg_attr(feature = "wasm", tsify(type = "SearchFault"))]
    pub fault: Fault,
    /// The same, as a sentence in English.
    pub message: String,
    /// The nodes that the search returned. There are none if it returned none.
    pub path: Vec<String>,
    /// What they cost, if they are a path to a goal.
    pub cost: Option<f64>,
    /// What a cheapest path costs, if there is a path.
    pub optimum: Option<f64>,
    /// A path that would have been right.
    pub expected: Vec<String>,
    /// The first hundred nodes whose successors the search asked for, in order.
    pub order: Vec<String>,
    /// Its calls, as steps to watch.
    pub steps: Followed,
}

impl Counterexample {
    fn new(algorithm: Algorithm, Trial { graph, run, fault }: &Trial) -> Option<Self> {
        let (trip, fault) = (Trip::of_trial(graph), fault.clone()?);
        let steps =
            Followed::new(&Named::new(&trip, trip.scale), algorithm, run, fault == Fault::TooManyCalls);
        let mut counterexample = Self {
            graph: graph.to_string().replace('\n', "; "),
            fault,
            message: String::new(),
            path: run.path().to_vec(),
            cost: steps.cost,
            optimum: BestPaths::new(graph, Algorithm::UniformCost).optimum(),
            expected: BestPaths::new(graph, algorithm).path(),
            order: run.order.iter().take(LISTED_EXPANSIONS).cloned().collect(),
            steps,
        };
        counterexample.message = wording::failure(algorithm, graph.nodes.len(), &counterexample);
        Some(counterexample)
    }
}

impl Judgement {
    pub(super) fn wrong(
        algorithm: Algorithm,
        failure: &Trial,
        mistake: Option<Mistake>,
        graphs: usize,
    ) -> Self {
        let counterexample = Counterexample::new(algorithm, failure);
        Self {
            verdict: Verdict::Wrong,
            message: counterexample.iter().map(|it| it.message.as_str()).collect(),
            cause: mistake.map(|mistake| wording::cause(mistake).to_owned()),
            mistake,
            counterexample,
            limit: None,
            conventions: None,
            graphs,
        }
    }

    pub(super) fn right(
        algorithm: Algorithm,
        conventions: Option<Conventions>,
        limit: Option<(Option<Mistake>, Trial)>,
        graphs: usize,
    ) -> Self {
        let remark = limit.as_ref().map(|(mistake, _)| wording::remark(*mistake));
        Self {
            verdict: Verdict::Right,
            message: wording::success(algorithm, graphs, remark, conventions),
            cause: None,
            mistake: None,
            counterexample: None,
            limit: limit.and_then(|(_, failure)| Counterexample::new(algorithm, &failure)),
            conventions,
            graphs,
        }
    }
}
