//! The textbook's iterative widening: a whole search at order 1, then at order 2, and so on.
//!
//! The page steps through this search, and stored links name its steps, so their sequence must not change.

use super::Log;
use super::deepening::Deepening;
use crate::task::pause;
use crate::threats::context::{Context, Shared};
use crate::threats::limits::MAX_ORDER;
use crate::threats::question::Outcome;
use crate::threats::{Event, Game, Limits, Stop};

/// How many nodes the narrow search may spend for each that the full one does.
const NARROW_SHARE: u64 = 16;
/// Threats can go on almost for ever, and hide a short win of a higher order. So the search gives up on order k once
/// it has spent `GIVE_UP_NODES` on it, and has reached lines of k × `GIVE_UP_DEPTH` moves.
const GIVE_UP_NODES: u64 = 100_000;
const GIVE_UP_DEPTH: u8 = 8;

pub(in crate::threats) async fn widen<'a, G: Game>(
    shared: &'a Shared<'a, G>,
    root: &G,
    log: &Log,
    observer: Option<&'a mut dyn FnMut(Event)>,
) -> Outcome<G> {
    let context = &mut Context::new(shared, observer);
    for order in 1..=MAX_ORDER {
        let limits = context.options.limits.unwrap_or(Limits::lambda(order));
        context.observe(|| Event::Widened { order: limits.highest_order(), limits });
        let outcome = deepen(context, root, limits, log).await;
        if let Ok(None) = outcome {
            log.record_no_win(limits.highest_order());
        }
        match outcome {
            Ok(None) | Err(Stop::Depth) if context.options.limits.is_none() => pause().await,
            _ => return outcome,
        }
    }
    Err(Stop::Depth)
}

/// Searches within one limit vector. Most wins need only the moves that the game favours, and are far cheaper to find
/// among those. So a narrow search runs ahead of the full one. Only the full one can show that there is no win.
async fn deepen<G: Game>(context: &mut Context<'_, G>, root: &G, limits: Limits, log: &Log) -> Outcome<G> {
    if !limits.allows(0) {
        return Ok(None);
    }
    let mut may_narrow = context.options.may_narrow::<G>(limits);
    let (mut full, mut narrow) = (Deepening::new(limits, false), Deepening::new(limits, true));
    let (mut full_nodes, mut narrow_nodes) = (0, 0);
    loop {
        let is_long = full_nodes + narrow_nodes >= GIVE_UP_NODES
            && full.depth >= GIVE_UP_DEPTH * limits.highest_order();
        if is_long && context.options.limits.is_none() {
            return Err(Stop::Depth);
        }
        let is_narrow =
            may_narrow && (narrow.depth <= full.depth || narrow_nodes / NARROW_SHARE <= full_nodes);
        let (search, nodes) =
            if is_narrow { (&mut narrow, &mut narrow_nodes) } else { (&mut full, &mut full_nodes) };
        let before = context.budget.nodes();
        let outcome = search.iterate(context, root, log).await;
        *nodes += context.budget.nodes() - before;
        match outcome {
            Some(Ok(None) | Err(_)) if is_narrow => may_narrow = false,
            Some(outcome) => return outcome,
            None => {}
        }
    }
}
