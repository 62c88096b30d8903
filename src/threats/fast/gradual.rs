//! The default widening, which searches several orders side by side.
//!
//! Each order has a quick search, which tries only likely moves and so may miss a win, and a full one, which alone can
//! show that there is none. These are called trials. Any of them may go on for ever, so they take turns, and each keeps
//! a share of the nodes until it ends.

use crate::task::{Task, pause};
use crate::threats::context::{Context, Shared};
use crate::threats::limits::{MAX_DEPTH, MAX_ORDER};
use crate::threats::question::Outcome;
use crate::threats::widening::deepening::Deepening;
use crate::threats::widening::{Log, capped};
use crate::threats::{Event, Extras, Game, Limits, Method, Stop};

/// A trial gets this many times fewer nodes than the one of the same kind at the order below, while that one runs.
const ORDER_RATIO: u64 = 4;
/// The full trials that have a quick one beside them get this many times fewer nodes than the others.
const RESERVE_RATIO: u64 = 8;
/// Every trial counts as having spent this many nodes already, so that it waits until its share is that large.
const HEAD_START: u64 = 1000;

struct Trial<'a, G: Game> {
    order: u8,
    method: Method,
    /// Whether a quick trial has the same order, and so is likelier to find the win.
    is_reserve: bool,
    nodes: u64,
    max_nodes: u64,
    search: Task<'a, Outcome<G>>,
}

pub(crate) async fn widen<'a, G: Game, E: Extras<G>>(
    shared: &'a Shared<'a, G>,
    root: &'a G,
    log: &'a Log,
    observer: Option<&'a mut dyn FnMut(Event)>,
) -> Outcome<G> {
    let Shared { budget, options, .. } = shared;
    let all = options.limits.unwrap_or(Limits::lambda(MAX_ORDER));
    let mut trials = trials::<G, E>(shared, root, all, log, observer);
    while let Some(index) = next_turn(&trials) {
        let (trial, before) = (&mut trials[index], budget.nodes());
        let outcome = trial.search.resume();
        trial.nodes += budget.nodes() - before;
        match (outcome, trial.method, trial.order) {
            (None, ..) if trial.nodes < trial.max_nodes => pause().await,
            (Some(Ok(Some(win))), ..) => return Ok(Some(win)),
            (Some(Ok(None)), Method::Full, order) => {
                log.record_no_win(order);
                if options.limits.is_some() && order == all.highest_order() {
                    return Ok(None);
                }
                trials.retain(|trial| trial.order > order);
            }
            _ => _ = trials.remove(index),
        }
    }
    Err(Stop::Depth)
}

/// The trial that is furthest behind its share of the nodes.
fn next_turn<G: Game>(trials: &[Trial<G>]) -> Option<usize> {
    let mut weights = [1, RESERVE_RATIO];
    let weighted_nodes = trials.iter().map(|trial| {
        let weight = &mut weights[usize::from(trial.is_reserve)];
        let weighted = (trial.nodes + HEAD_START).saturating_mul(*weight);
        *weight *= ORDER_RATIO;
        weighted
    });
    weighted_nodes.enumerate().min_by_key(|&(_, weighted)| weighted).map(|(index, _)| index)
}

/// The trials within some limits, lowest order first. None does any work before its first turn.
fn trials<'a, G: Game, E: Extras<G>>(
    shared: &'a Shared<'a, G>,
    root: &'a G,
    all: Limits,
    log: &'a Log,
    mut observer: Option<&'a mut dyn FnMut(Event)>,
) -> Vec<Trial<'a, G>> {
    let trial = |limits: Limits, method, search| Trial {
        order: limits.highest_order(),
        method,
        is_reserve: false,
        nodes: 0,
        max_nodes: u64::MAX,
        search,
    };
    let prover = E::prover(shared, root).filter(|_| shared.options.allow_proof_numbers());
    let h = Context::new(shared, None).bound(root, all);
    let mut capped_nodes = if prover.is_some() { E::NODES_FOR_SHORT_PROOF } else { u64::MAX };

    let mut trials = Vec::new();
    for order in (all.highest_order().min(1)..=all.highest_order()).filter(|&order| all.allows(order)) {
        let limits = all.below(order + 1);
        // At order 1 the full search has few moves to try, and if the bound rules out an order it says so at once.
        let has_quick_trial = order > 1 && h <= limits.moves_before_win();
        if has_quick_trial && capped_nodes > 0 {
            let search =
                async move { capped::search(&mut Context::new(shared, None), root, limits, log).await };
            trials
                .push(Trial { max_nodes: capped_nodes, ..trial(limits, Method::Narrow, Task::new(search)) });
        }
        if has_quick_trial && let Some(prove) = &prover {
            let search = prove(limits);
            let logged =
                log.run(limits, Method::ProofNumbers, 0, shared.budget, async { Some(Ok(search.await)) });
            trials.push(trial(
                limits,
                Method::ProofNumbers,
                Task::new(async { logged.await.unwrap_or(Ok(None)) }),
            ));
            // The higher orders are left to proof-number search.
            capped_nodes = 0;
        }
        let observer = observer.take_if(|_| limits == all);
        let full = async move {
            let mut context = Context::new(shared, observer);
            context.observe(|| Event::Widened { order, limits });
            Deepening::new(limits, false).up_to(MAX_DEPTH, &mut context, root, log).await
        };
        trials.push(Trial { is_reserve: has_quick_trial, ..trial(limits, Method::Full, Task::new(full)) });
    }
    trials
}
