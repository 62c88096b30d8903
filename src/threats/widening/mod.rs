//! Which questions to ask at the root, and in what order.

mod deepening;
mod gradual;
mod log;
mod opening;
mod orders;
mod prover;
mod rationed;
mod schedule;

use std::rc::Rc;

pub(crate) use log::Log;
pub(crate) use prover::Prover;

use super::context::{Context, Shared};
use super::{Event, Game, Stop, Widening, Win};

/// The most attacker's moves along a line, which bounds the stack.
pub(super) const MAX_DEPTH: u8 = 100;

/// A win, no win, or why neither is known.
type Outcome<G> = Result<Option<Rc<Win<G>>>, Stop>;

/// Searches within the options' limits, if they have any.
pub(crate) async fn widen<G: Game, P: Prover<G>>(
    shared: &Shared<'_, G>,
    root: &G,
    log: &Log,
    observer: Option<&mut dyn FnMut(Event)>,
) -> Outcome<G> {
    let Shared { options, .. } = shared;
    let observer = observer.map(|it| it as _);
    if let Some(limits) = options.limits {
        log.open(limits);
    }
    // The orders' search also gives the answer at once where not even the winning move is allowed.
    if options.widening == Widening::Orders || options.limits.is_some_and(|limits| !limits.allows(0)) {
        orders::widen(&mut Context::new(shared, observer), root, log).await
    } else {
        gradual::widen::<G, P>(shared, root, log, observer).await
    }
}
