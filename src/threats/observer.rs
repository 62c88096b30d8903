//! What a threat search reports as it runs, so that what is animated is what ran.

use serde::Serialize;

use super::{Game, Limits, Search};

/// The most events that a trace keeps, whatever it is asked.
const MAX_EVENTS: usize = 100_000;

/// What has just happened. `value` is that of the [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatEventKind"))]
pub(crate) enum Kind {
    /// A whole search starts, up to order `value`: widening's next order, or the given limits.
    Widened,
    /// It starts again from the root, for lines of up to `value` attacker's moves.
    Deepened,
    /// The same, with only the moves that the game favours.
    Scouted,
    /// The bound, `value`, rules out every order that the limits allow.
    Cut,
    /// The bound rules out every order below `value`.
    Bounded,
    /// No win fits in the `value` moves that this iteration has left.
    TooDeep,
    /// The position is already on the line.
    Repeated,
    /// The transposition table holds the answer: a win if `value` is 1.
    Remembered,
    /// The attacker tries a move at order `value`.
    Tried,
    /// He tries a move that ends the game: in his favour if `value` is 1.
    Finished,
    /// The defender passes; the lower-order check follows.
    Passed,
    /// The check is over: the move is a threat if `value` is 1.
    Checked,
    /// The defender tries a move.
    Defended,
    /// The attacker's search for an answer is over: he has one if `value` is 1.
    Answered,
    /// Every defence is answered, so the move of order `value` wins.
    Proved,
    /// The attacker has no move left to try.
    Exhausted,
}

/// The work done so far.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatCounts"))]
pub(crate) struct Counts {
    nodes: u64,
    attacks: u64,
    defences: u64,
    cuts: u64,
    hits: u64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatEvent"))]
pub(crate) struct Event {
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatEventKind"))]
    kind: Kind,
    value: u32,
    /// The moves, passes included, from the root to the position in question.
    ply: u32,
    /// The last of them, if this event plays it and it is no pass. Otherwise empty.
    r#move: String,
    /// What the attacker may still spend there.
    limits: String,
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatCounts"))]
    counts: Counts,
}

/// The first events of a search, and the counts of them all.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatTrace", missing_as_null))]
pub(crate) struct Trace {
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatEvent[]"))]
    events: Vec<Event>,
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatCounts"))]
    counts: Counts,
    /// The latest defence to a first move. After a failure, it is the one that held.
    #[cfg_attr(feature = "wasm", tsify(type = "ThreatEvent | null"))]
    defence: Option<Event>,
}

impl Trace {
    pub(super) fn count_nodes(&mut self, nodes: u64) {
        self.counts.nodes = nodes;
    }
}

impl<G: Game> Search<G> {
    /// Reports an event, `back` plies before the attacker's next turn on the line.
    pub(super) fn emit(&self, kind: Kind, value: impl Into<u32>, back: u32, limits: Limits) {
        self.emit_move(kind, value.into(), back, limits, &String::new);
    }

    /// Reports a move. Without a trace it costs one untaken branch, and the move is never written out.
    #[inline]
    pub(super) fn emit_move(
        &self,
        kind: Kind,
        value: u32,
        back: u32,
        limits: Limits,
        text: &dyn Fn() -> String,
    ) {
        if let Some(capacity) = self.options.trace {
            self.record(capacity, kind, value, 2 * self.line.len() as u32 - back, limits, text);
        }
    }

    fn record(
        &self,
        capacity: usize,
        kind: Kind,
        value: u32,
        ply: u32,
        limits: Limits,
        text: &dyn Fn() -> String,
    ) {
        let mut report = self.report.borrow_mut();
        let Trace { events, counts, defence } = report.trace.get_or_insert_default();
        counts.nodes = self.nodes;
        match kind {
            Kind::Tried | Kind::Finished => counts.attacks += 1,
            Kind::Defended => counts.defences += 1,
            Kind::Cut => counts.cuts += 1,
            Kind::Remembered => counts.hits += 1,
            _ => {}
        }
        let event =
            || Event { kind, value, ply, r#move: text(), limits: limits.to_string(), counts: *counts };
        if events.len() < capacity.min(MAX_EVENTS) {
            events.push(event());
        }
        if (kind, ply) == (Kind::Defended, 2) {
            *defence = Some(event());
        }
    }
}
