//! How much is left to search. With one heuristic, each iteration of IDA* is larger than the last by a steady factor.

use serde::Serialize;

use crate::clock;
use crate::search::Tally;

/// About what the factor is on a 4x4. It stands in until two iterations have shown it.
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

/// Follows the iterations that are begun from now on, which must all have the same heuristic.
pub(super) struct Growth {
    first: usize,
    began: f64,
}

impl Growth {
    pub fn new(tally: &Tally) -> Self {
        Self { first: tally.iterations().len(), began: clock::now() }
    }

    fn sizes(&self, tally: &Tally) -> Vec<f64> {
        tally.iterations().iter().skip(self.first).map(|iteration| iteration.generated as f64).collect()
    }

    /// The nodes that the iteration under way should still take.
    pub fn nodes_left(&self, tally: &Tally) -> f64 {
        match self.sizes(tally)[..] {
            [.., before, last, done] => (last * last / before - done).max(0.0),
            [last, done] => (last * USUAL_GROWTH - done).max(0.0),
            _ => 0.0,
        }
    }

    /// None until the factor is measured, and once the iteration has outgrown it.
    pub fn forecast(&self, tally: &Tally) -> Option<Forecast> {
        let (sizes, left) = (self.sizes(tally), self.nodes_left(tally));
        let [.., before, last, done] = sizes[..] else { return None };
        let pace = (clock::now() - self.began) / sizes.iter().sum::<f64>();
        (left > 0.0).then_some(Forecast { current: left * pace, next: (done + left) * last / before * pace })
    }
}
