//! The place in the schedule of a game's own prover, if it has one.

use std::ops::Range;
use std::rc::Rc;

use crate::threats::context::Shared;
use crate::threats::{Game, Limits, Options, Win};

/// Its tables are large and its proofs long, so it waits until a search has cost this much.
pub(super) const AFTER_NODES: u64 = 50_000;
/// It finds the wins of lower orders too, so it starts at this one if the limits allow.
const FIRST_ORDER: u8 = 3;

/// A search that can find a win, but whose failure says nothing.
pub(crate) trait Prover<G: Game> {
    const EXISTS: bool = true;

    /// Looks for a win with any number of moves up to an order, until it gives up.
    async fn prove(shared: &Shared<G>, root: &G, order: u8) -> Option<Rc<Win<G>>>;
}

/// For a game that has no prover.
impl<G: Game> Prover<G> for () {
    const EXISTS: bool = false;

    async fn prove(_: &Shared<'_, G>, _: &G, _: u8) -> Option<Rc<Win<G>>> {
        None
    }
}

/// The orders at which it can help. It knows no finite limit, and needs every aid.
pub(super) fn orders<G: Game, P: Prover<G>>(options: &Options, all: Limits) -> Range<u8> {
    let Options { selection, bound, zones, table, first, .. } = options;
    let is_aided = P::EXISTS && *selection && *bound && *zones && *table && first.is_none();
    match (2..=all.top()).rfind(|&order| is_aided && all.covers(&Limits::lambda(order))) {
        Some(last) => FIRST_ORDER.min(last)..last + 1,
        None => 0..0,
    }
}
