//! A trace as a student gives it: the states that they expanded, each perhaps with its g, h and f.

use serde::Serialize;

use super::marking::{Difference, Reason, TraceTooLong};
use super::options::Algorithm;
use super::recording::{Recording, StepKind};

/// Sums of square roots can differ by this much, depending on the order in which they are added.
pub(super) const ROUNDING: f64 = 1e-9;

/// One of the numbers of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "they have their textbook names")]
pub enum Quantity {
    G,
    H,
    F,
}

impl Quantity {
    pub(crate) const ALL: [Self; 3] = [Self::G, Self::H, Self::F];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name))
    }

    pub(super) fn name(self) -> &'static str {
        ["g", "h", "f"][self as usize]
    }
}

/// A number that a student has written beside a state.
#[derive(Clone, Copy)]
pub(crate) struct Stated {
    quantity: Quantity,
    value: f64,
    /// How far from the truth it can be and still be right, since it was rounded.
    slack: f64,
}

impl Stated {
    pub fn new(quantity: Quantity, (value, slack): (f64, f64)) -> Self {
        Self { quantity, value, slack }
    }
}

/// One expansion of a student's trace.
#[derive(Clone)]
pub(crate) struct Entry<State> {
    pub state: State,
    pub numbers: Vec<Stated>,
}

impl<State> From<State> for Entry<State> {
    fn from(state: State) -> Self {
        Self { state, numbers: Vec::new() }
    }
}

impl<State> Entry<State> {
    /// The first of its numbers that is not the node's. A number that the algorithm has no use for is not judged.
    pub(super) fn wrong_number(&self, algorithm: Algorithm, truth: [f64; 3]) -> Option<Reason> {
        let is_used = |quantity| match quantity {
            Quantity::G => true,
            Quantity::H => algorithm.uses_h(),
            Quantity::F => algorithm.uses_g() || algorithm.uses_h(),
        };
        self.numbers.iter().find_map(|&Stated { quantity, value, slack }| {
            let expected = truth[quantity as usize];
            // On a grid, a student who takes 1.4 for √2 is out by a hundredth.
            let has_root = ((expected * 1e4).round() - expected * 1e4).abs() > 1e-6;
            let slack = if has_root { slack.max(0.0101 * expected) } else { slack };
            let is_wrong = is_used(quantity) && (value - expected).abs() > slack + ROUNDING;
            is_wrong.then_some(Reason::WrongNumber { quantity, given: value, expected })
        })
    }
}

impl<State: Clone + Eq> Recording<State> {
    /// Like [`Self::first_difference`], but a wrong number is a difference too.
    pub(crate) fn first_fault(
        &self,
        trace: &[Entry<State>],
    ) -> Result<Option<Difference<State>>, TraceTooLong> {
        let states: Vec<State> = trace.iter().map(|entry| entry.state.clone()).collect();
        let difference = self.first_difference(&states)?;
        let agreeing = difference.as_ref().map_or(trace.len(), |it| it.step - 1);
        let turns = self.steps_of(&[StepKind::Expanded, StepKind::Solved]);
        let wrong_number = trace.iter().zip(turns).zip(1..=agreeing).find_map(|((entry, turn), step)| {
            let node = &self.nodes[self.steps[turn].node];
            let reason = entry.wrong_number(self.algorithm, [node.g, node.h, node.f])?;
            let state = Some(node.state.clone());
            Some(Difference { step, expected: state.clone(), given: state, reason })
        });
        Ok(wrong_number.or(difference))
    }
}
