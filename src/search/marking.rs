//! Marks a trace that a student made by hand: the states that they expanded, in order.

use std::fmt;

use serde::Serialize;

use super::conventions::Ties;
use super::hand_trace::Quantity;
use super::options::Algorithm;
use super::recording::{Recording, StepKind};

/// The first place at which a student's trace leaves the search.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Difference<State> {
    /// Which expansion it is, counted from 1.
    pub step: usize,
    /// The state that the search expands, unless it has ended.
    pub expected: Option<State>,
    /// The state that the student expanded, unless their trace has ended.
    pub given: Option<State>,
    /// Why the student's is not the right one.
    #[cfg_attr(feature = "wasm", tsify(type = "TraceReason"))]
    pub reason: Reason,
}

/// Why a student's state is not the one that the search expands next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "TraceReason"))]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
#[non_exhaustive]
pub enum Reason {
    /// The trace does not begin with the start.
    NotTheStart,
    /// It is on the open list, but another has a lower f.
    HigherF { given: f64, expected: f64 },
    /// It has the least f, but loses the tie.
    Tie { f: f64, ties: Ties },
    /// It is the right state, but a number that is written beside it is wrong.
    WrongNumber { quantity: Quantity, given: f64, expected: f64 },
    /// It is on depth-first search's stack, but not on top.
    NotOnTop,
    /// It has been expanded already.
    Closed,
    /// It has just come off the open list again, and was skipped.
    Skipped,
    /// It has not been generated yet.
    NotGenerated,
    /// IDA* has just cut it off.
    CutOff { f: f64 },
    /// It was reached at the depth limit, where no node is expanded.
    AtLimit,
    /// IDA* goes somewhere else next.
    NotNext,
    /// Iterative deepening goes somewhere else next.
    NotNextInDepth,
    /// The trace ends before the search does.
    EndsEarly,
    /// The trace goes on after the search has found a goal.
    AfterTheGoal,
    /// The trace goes on after the search has run out of nodes.
    AfterTheEnd,
}

/// The search was stopped by a limit, and the trace goes on beyond that point, so it cannot be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename = "trace-too-long")]
#[error("Only the first {limit} expansions are recorded, and the trace is longer.")]
#[non_exhaustive]
pub struct TraceTooLong {
    /// The expansions that were recorded.
    pub limit: usize,
}

impl<State: Clone + Eq> Recording<State> {
    /// Compares the states that a student expanded with those that the search did. `None` means that they are the
    /// same. The student may end the list with the goal, or leave the goal out.
    pub fn first_difference(&self, trace: &[State]) -> Result<Option<Difference<State>>, TraceTooLong> {
        let turns = self.steps_of(&[StepKind::Expanded, StepKind::Solved]);
        for (index, &now) in turns.iter().enumerate() {
            let (expected, given) = (&self.nodes[self.steps[now].node].state, trace.get(index));
            let reason = match given {
                Some(given) if given == expected => continue,
                None if self.steps[now].kind == StepKind::Solved => continue,
                None => Reason::EndsEarly,
                Some(_) if index == 0 => Reason::NotTheStart,
                Some(given) => match self.why_passed_over(given, turns[index - 1], now) {
                    Some(reason) => reason,
                    None if self.algorithm.is_best_first() => self.why_not_in_best_first(given, now),
                    None if self.algorithm == Algorithm::IdaStar => Reason::NotNext,
                    None => Reason::NotNextInDepth,
                },
            };
            return Ok(Some(Difference {
                step: index + 1,
                expected: Some(expected.clone()),
                given: given.cloned(),
                reason,
            }));
        }

        let Some(given) = trace.get(turns.len()) else { return Ok(None) };
        let reason = match self.steps.last().map(|last| last.kind) {
            Some(StepKind::Solved) => Reason::AfterTheGoal,
            Some(StepKind::Exhausted | StepKind::CutShort) => Reason::AfterTheEnd,
            _ => return Err(TraceTooLong { limit: turns.len() }),
        };
        Ok(Some(Difference { step: turns.len() + 1, expected: None, given: Some(given.clone()), reason }))
    }

    /// The reason, if the search has reached this state and not expanded it since its last expansion, at `previous`.
    fn why_passed_over(&self, given: &State, previous: usize, now: usize) -> Option<Reason> {
        let steps = self.steps[previous..now].iter().filter(|step| self.nodes[step.node].state == *given);
        steps.rev().find_map(|step| match step.kind {
            StepKind::CutOff => Some(Reason::CutOff { f: self.nodes[step.node].f }),
            StepKind::AtLimit => Some(Reason::AtLimit),
            StepKind::Skipped => Some(Reason::Skipped),
            _ => None,
        })
    }

    /// Why best-first search does not expand this state at step `now`.
    fn why_not_in_best_first(&self, given: &State, now: usize) -> Reason {
        let expected = &self.nodes[self.steps[now].node];
        let with_state = || self.nodes.iter().filter(|node| node.state == *given);
        match with_state().filter(|node| node.is_open_at(now)).min_by_key(|node| node.rank) {
            // A goal that is recognised as it is generated ends the search without ever being closed.
            _ if expected.closed.is_none() => Reason::AfterTheGoal,
            Some(_) if self.algorithm == Algorithm::DepthFirst => Reason::NotOnTop,
            Some(open) if open.f > expected.f => Reason::HigherF { given: open.f, expected: expected.f },
            Some(open) => Reason::Tie { f: open.f, ties: self.ties },
            None if with_state().any(|node| node.is_closed_at(now)) => Reason::Closed,
            None if with_state().any(|node| node.made < now) => Reason::AtLimit,
            None => Reason::NotGenerated,
        }
    }
}

impl Reason {
    /// The reason as a sentence for the student. `noun` is what the game calls a state, such as "board".
    fn sentence(self, noun: &str) -> String {
        match self {
            Self::NotTheStart => format!("The first {noun} to be expanded is the start."),
            Self::HigherF { given, expected } => {
                format!("Your {noun} is on the open list with f = {given}, but this one has f = {expected}.")
            }
            Self::Tie { f, ties } => {
                let winner = match ties {
                    Ties::LeastH => "the least h, then to the oldest node",
                    Ties::Oldest => "the oldest node",
                    Ties::Newest => "the newest node",
                    Ties::Name => "the first name in the alphabet",
                };
                format!("Both have f = {f}, and ties go to {winner}.")
            }
            Self::WrongNumber { quantity, given, expected } => {
                format!("The {noun} is right, but its {} is {expected}, not {given}.", quantity.name())
            }
            Self::NotOnTop => format!(
                "Your {noun} is on the stack, but not on top: the first move of the deepest node comes next."
            ),
            Self::Closed => format!("Your {noun} has been expanded already, and is not on the open list."),
            Self::Skipped => format!("Your {noun} has been expanded already, so it is skipped."),
            Self::NotGenerated => format!("Your {noun} has not been generated yet."),
            Self::CutOff { f } => {
                format!("Your {noun} has f = {f}, which is over the bound, so it is cut off.")
            }
            Self::AtLimit => format!("Your {noun} is at the depth limit, so it is tested but not expanded."),
            Self::NotNext => {
                "IDA* goes to the first untried child within the bound, backs up if there is none, \
 and then starts again."
                    .to_owned()
            }
            Self::NotNextInDepth => {
                "Iterative deepening goes to the first untried child, backs up if there is none, \
 and then starts again with a higher limit."
                    .to_owned()
            }
            Self::EndsEarly => "Your trace ends here, but the search goes on.".to_owned(),
            Self::AfterTheGoal => format!("The search has found the goal, so it expands no more {noun}s."),
            Self::AfterTheEnd => format!("The search has no {noun} left to expand."),
        }
    }
}

impl<State> Difference<State> {
    /// Rounds each f to four decimals, since a cost such as 2√2 has more than anyone would work with by hand.
    pub(crate) fn rounded(mut self) -> Self {
        let round = |f: &mut f64| *f = (*f * 1e4).round() / 1e4;
        match &mut self.reason {
            Reason::HigherF { given, expected } => [given, expected].into_iter().for_each(round),
            Reason::Tie { f, .. } | Reason::CutOff { f } | Reason::WrongNumber { expected: f, .. } => {
                round(f)
            }
            _ => {}
        }
        self
    }

    pub(crate) fn map<Other>(self, change: impl Fn(State) -> Other) -> Difference<Other> {
        let Self { step, expected, given, reason } = self;
        Difference { step, expected: expected.map(&change), given: given.map(&change), reason }
    }

    fn headline(&self) -> String {
        format!("The first difference is at step {}.", self.step)
    }
}

impl<State> fmt::Display for Difference<State> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.headline(), self.reason.sentence("state"))
    }
}

/// The mark of a trace, with its sentences in English.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TraceCheck<State> {
    /// There is none if the trace is right.
    pub difference: Option<Difference<State>>,
    /// Whether the student could break ties in any way.
    pub any_ties: bool,
    /// Whether the trace is right.
    pub headline: String,
    /// Why it is not. Empty if it is.
    pub why: String,
}

impl<State> TraceCheck<State> {
    /// `noun` is what the game calls a state, such as "board".
    pub(crate) fn new(difference: Option<Difference<State>>, noun: &str, any_ties: bool) -> Self {
        let (headline, why) = match &difference {
            Some(difference) => (difference.headline(), difference.reason.sentence(noun)),
            None if any_ties => {
                ("Your trace is right, with your own order among ties.".to_owned(), String::new())
            }
            None => ("Your trace is the search’s, step for step.".to_owned(), String::new()),
        };
        Self { difference, any_ties, headline, why }
    }
}
