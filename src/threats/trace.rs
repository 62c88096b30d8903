//! Records a search's events for the page's stepper.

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

/// The first steps of a search, and the counts of them all.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[tsify(rename = "ThreatTrace", missing_as_null)]
pub(crate) struct Trace {
    #[tsify(type = "ThreatStep[]")]
    steps: Vec<Step>,
    #[tsify(type = "ThreatCounts")]
    pub counts: Counts,
    /// The latest defence to a first move, and the limits that it leaves. After a failure, it is the one that held.
    defence: Option<(String, String)>,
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
        match &event {
            Event::Defended { played, .. } if ply == 2 => {
                self.defence = Some((played.clone(), limits.to_string()))
            }
            Event::Answered { .. } => _ = self.line.pop(),
            _ => {}
        }
        if self.steps.len() < self.capacity {
            self.steps.push(Step { event, ply, limits: limits.to_string(), counts: self.counts });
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
