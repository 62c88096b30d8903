//! Predicts how much is left to search. With a fixed heuristic, each iteration of IDA* is larger than the one
//! before by a nearly constant factor. After iterations of 100 and 800 nodes, we expect one of 6,400.

use serde::Serialize;

use crate::clock;
use crate::search::Tally;

/// The typical factor on a 4x4. It is used until two iterations have finished and the real one can be
/// measured.
const USUAL_GROWTH: f64 = 6.0;

/// The time that a search should still take, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Forecast {
    /// To the end of this iteration, unless a solution comes first.
    pub current: f64,
    /// For the whole of the next, should it be needed.
    pub next: f64,
}

/// Measures the iterations that begin after it is created. They must all use the same heuristic.
pub(super) struct Growth {
    first_iteration: usize,
    began: f64,
}

impl Growth {
    pub fn new(tally: &Tally) -> Self {
        Self { first_iteration: tally.iterations().len(), began: clock::now() }
    }

    fn sizes(&self, tally: &Tally) -> Vec<f64> {
        tally
            .iterations()
            .iter()
            .skip(self.first_iteration)
            .map(|iteration| iteration.generated as f64)
            .collect()
    }

    /// The nodes that the iteration under way should still take.
    pub fn nodes_left(&self, tally: &Tally) -> f64 {
        match self.sizes(tally)[..] {
            [.., before, last, so_far] => (last * last / before - so_far).max(0.0),
            [last, so_far] => (last * USUAL_GROWTH - so_far).max(0.0),
            _ => 0.0,
        }
    }

    /// `None` if the factor is not measured yet, or if this iteration is already larger than predicted.
    pub fn forecast(&self, tally: &Tally) -> Option<Forecast> {
        let (sizes, left) = (self.sizes(tally), self.nodes_left(tally));
        let [.., before, last, so_far] = sizes[..] else { return None };
        let seconds_per_node = (clock::now() - self.began) / sizes.iter().sum::<f64>();
        (left > 0.0).then_some(Forecast {
            current: left * seconds_per_node,
            next: (so_far + left) * last / before * seconds_per_node,
        })
    }
}
