//! Records a search's events for the page's stepper.

use rustc_hash::FxHashMap;
use serde::Serialize;
use tsify::Tsify;

use super::{Event, Limits};

/// The most steps that a trace keeps, whatever it is asked.
const MAX_STEPS: usize = 100_000;

/// The work done so far.
#[derive(Clone, Copy, Debug, Default, Serialize, Tsify)]
#[tsify(rename = "ThreatCounts")]
pub(crate) struct Counts {
    pub nodes: u64,
    attacks: u64,
    defences: u64,
    cuts: u64,
    hits: u64,
}

/// An event, and how the search stands after it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(rename = "ThreatStep")]
struct Step {
    #[tsify(type = "ThreatEvent")]
    event: Event,
    /// The moves, passes included, from the root to the position in question.
    ply: usize,
    /// What the attacker may still spend there.
    limits: String,
    #[tsify(type = "ThreatCounts")]
    counts: Counts,
}

/// A first move that is a threat, and a defence to it.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "ThreatExchange")]
struct Exchange {
    attack: String,
    order: u8,
    /// The limits after a pass, and after the defence.
    threat_limits: String,
    defence: String,
    limits: String,
}

/// The first steps of a search, and the counts of them all.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[tsify(rename = "ThreatTrace", missing_as_null)]
pub(crate) struct Trace {
    #[tsify(type = "ThreatStep[]")]
    steps: Vec<Step>,
    #[tsify(type = "ThreatCounts")]
    pub counts: Counts,
    /// The latest exchange. Its texts are empty as far as it has not gone.
    #[tsify(type = "ThreatExchange")]
    latest: Exchange,
    /// Of the threats that a defence beat in the latest iteration, the one that has cost most to refute.
    #[tsify(type = "ThreatExchange | null")]
    refutation: Option<Exchange>,
    /// The nodes spent under each first move, over all iterations.
    #[serde(skip)]
    efforts: FxHashMap<String, u64>,
    /// Those under the latest one, in this iteration.
    #[serde(skip)]
    effort: u64,
    #[serde(skip)]
    capacity: usize,
    /// The limits at each of the attacker's turns on the line.
    #[serde(skip)]
    line: Vec<Limits>,
}

impl Trace {
    pub fn new(capacity: usize) -> Self {
        Self { capacity: capacity.min(MAX_STEPS), ..Self::default() }
    }

    pub fn record(&mut self, event: Event, nodes: u64) {
        let fresh = nodes - self.counts.nodes;
        self.count(&event, nodes);
        match event {
            Event::Widened { limits, .. } => self.line = vec![limits],
            Event::Passed { limits } | Event::Defended { limits, .. } => self.line.push(limits),
            Event::Checked { .. } => _ = self.line.pop(),
            _ => {}
        }
        let Some(&limits) = self.line.last() else { return };
        let has_attacked = matches!(
            event,
            Event::Tried { .. } | Event::Finished { .. } | Event::Checked { .. } | Event::Proved { .. }
        );
        let ply = 2 * (self.line.len() - 1) + usize::from(has_attacked);
        self.follow_root(&event, ply, limits, fresh);
        if matches!(event, Event::Answered { .. }) {
            self.line.pop();
        }
        if self.steps.len() < self.capacity {
            self.steps.push(Step { event, ply, limits: limits.to_string(), counts: self.counts });
        }
    }

    fn follow_root(&mut self, event: &Event, ply: usize, limits: Limits, fresh: u64) {
        self.effort += fresh;
        match (ply, event) {
            (0, Event::Deepened { .. } | Event::Narrowed { .. }) => self.refutation = None,
            (1, Event::Tried { played, order }) => {
                self.latest = Exchange { attack: played.clone(), order: *order, ..Exchange::default() };
                self.effort = 0;
            }
            (2, Event::Passed { .. }) => self.latest.threat_limits = limits.to_string(),
            (2, Event::Defended { played, .. }) => {
                (self.latest.defence, self.latest.limits) = (played.clone(), limits.to_string());
            }
            (2, Event::Answered { wins: false }) => {
                *self.efforts.entry(self.latest.attack.clone()).or_default() += self.effort;
                let effort = |exchange: &Exchange| self.efforts.get(&exchange.attack);
                if self.refutation.as_ref().is_none_or(|best| effort(best) < effort(&self.latest)) {
                    self.refutation = Some(self.latest.clone());
                }
            }
            _ => {}
        }
    }

    fn count(&mut self, event: &Event, nodes: u64) {
        self.counts.nodes = nodes;
        match event {
            Event::Tried { .. } | Event::Finished { .. } => self.counts.attacks += 1,
            Event::Defended { .. } => self.counts.defences += 1,
            Event::Cut { .. } => self.counts.cuts += 1,
            Event::Remembered { .. } => self.counts.hits += 1,
            _ => {}
        }
    }
}
