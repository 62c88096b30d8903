//! Records the events of a search, so that the page can step through them and explain a failure.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::threats::{Event, Limits};

/// The most steps that a trace keeps, whatever it is asked.
const MAX_STEPS: usize = 100_000;

/// The work done so far.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatCounts"))]
pub(super) struct Counts {
    pub nodes: u64,
    attacks: u64,
    defences: u64,
    cuts: u64,
    hits: u64,
}

/// An event, and the state of the search after it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatStep"))]
struct Step {
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatEvent"))]
    event: Event,
    /// The moves, passes included, from the root to the position in question.
    ply: usize,
    /// The limits in that position.
    limits: String,
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatCounts"))]
    counts: Counts,
}

/// A first move that is a threat, and a defence to it.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatExchange"))]
struct Exchange {
    attack: String,
    order: u8,
    /// The limits after a pass. `limits` holds those after the defence.
    threat_limits: String,
    defence: String,
    limits: String,
}

/// The first steps of a search, and the counts of them all.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatTrace", missing_as_null))]
pub(super) struct Trace {
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatStep[]"))]
    steps: Vec<Step>,
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatCounts"))]
    pub counts: Counts,
    /// The exchange being searched. A text is empty until the search has reached that move.
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatExchange"))]
    latest: Exchange,
    /// Among the threats that were refuted in the latest iteration, the one that took most nodes. The page shows it
    /// as the best try.
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatExchange | null"))]
    refutation: Option<Exchange>,
    /// The nodes spent under each first move, over all iterations.
    #[serde(skip)]
    nodes_by_attack: FxHashMap<String, u64>,
    /// The nodes spent under the latest first move, in this iteration.
    #[serde(skip)]
    latest_nodes: u64,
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
        let new_nodes = nodes - self.counts.nodes;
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
        self.update_exchanges(&event, ply, limits, new_nodes);
        if matches!(event, Event::Answered { .. }) {
            self.line.pop();
        }
        if self.steps.len() < self.capacity {
            self.steps.push(Step { event, ply, limits: limits.to_string(), counts: self.counts });
        }
    }

    /// Keeps `latest` and `refutation` up to date. They depend only on the events of the first two plies.
    fn update_exchanges(&mut self, event: &Event, ply: usize, limits: Limits, new_nodes: u64) {
        self.latest_nodes += new_nodes;
        match (ply, event) {
            (0, Event::Deepened { .. } | Event::Narrowed { .. }) => self.refutation = None,
            (1, Event::Tried { played, order }) => {
                self.latest = Exchange { attack: played.clone(), order: *order, ..Exchange::default() };
                self.latest_nodes = 0;
            }
            (2, Event::Passed { .. }) => self.latest.threat_limits = limits.to_string(),
            (2, Event::Defended { played, .. }) => {
                (self.latest.defence, self.latest.limits) = (played.clone(), limits.to_string());
            }
            (2, Event::Answered { wins: false }) => {
                *self.nodes_by_attack.entry(self.latest.attack.clone()).or_default() += self.latest_nodes;
                let nodes = |exchange: &Exchange| self.nodes_by_attack.get(&exchange.attack);
                if self.refutation.as_ref().is_none_or(|best| nodes(best) < nodes(&self.latest)) {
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
