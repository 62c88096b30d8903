//! The default widening, which runs cheap, incomplete searches side by side with the full one.
//!
//! Each order has several such searches, called trials. They start when the lower orders have failed or have taken
//! long. Every trial keeps a fixed share of the nodes until it ends, so an endless one can slow the others, but never
//! stop them.

use std::ops::Range;
use std::rc::Rc;

use super::opening;
use super::schedule::{Schedule, WeightedNodes};
use crate::threats::context::{Context, Shared};
use crate::threats::limits::{MAX_DEPTH, MAX_ORDER};
use crate::threats::question::Outcome;
use crate::threats::widening::deepening::Deepening;
use crate::threats::widening::{Log, capped};
use crate::threats::{Event, Extras, Game, Limits, Method, Options, Stop, Win};

/// An order may spend this many nodes before the next order starts too. A ladder across a Go board needs fewer.
const HEAD_START: u64 = 4000;
/// Each further order waits this many times longer.
const HEAD_START_GROWTH: u64 = 8;
/// Proof-number search has large tables and finds long proofs, so it starts only after this many nodes.
const PROOF_NUMBERS_AFTER_NODES: u64 = 50_000;
/// It also finds the wins of lower orders, so it starts at this order if the limits allow.
const PROOF_NUMBERS_FIRST_ORDER: u8 = 3;

/// The kinds of trial. `Narrow` and `Full` are plain iterative deepening, and the others each have a module.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Capped,
    Narrow,
    Full,
    Opening,
    ProofNumbers,
}

#[derive(Clone, Copy, PartialEq)]
struct Key {
    order: u8,
    kind: Kind,
}

impl Key {
    /// A trial with twice the weight gets half the nodes. The weight doubles for each lower order that is still
    /// running. Proof-number search covers several orders at once, so its weight does not.
    fn weight(self, lowest: u8) -> u64 {
        let doublings = self.order.saturating_sub(lowest);
        match self.kind {
            Kind::ProofNumbers => 1,
            Kind::Capped | Kind::Narrow => 1 << doublings,
            Kind::Full | Kind::Opening => 2 << doublings,
        }
    }
}

pub(crate) async fn widen<'a, G: Game, E: Extras<G> + 'a>(
    shared: &'a Shared<'a, G>,
    root: &'a G,
    log: &'a Log,
    mut observer: Option<&'a mut dyn FnMut(Event)>,
) -> Outcome<G> {
    let Shared { budget, options, .. } = shared;
    let all = options.limits.unwrap_or(Limits::lambda(MAX_ORDER));
    let mut orders =
        (all.highest_order().min(1)..=all.highest_order()).filter(|&order| all.allows(order)).peekable();
    let mut trials = Trials { shared, root, log, schedule: Schedule::new(budget) };
    // The orders from `lowest` to `newest` are running. The next one starts when the node count reaches `due`.
    let (mut lowest, mut newest, mut due) = (1, 0, 0);
    let mut proof_orders = proof_number_orders::<G, E>(options, all).peekable();
    loop {
        let is_due = lowest > newest || budget.nodes() >= due || trials.schedule.is_empty();
        if let Some(order) = orders.next_if(|_| is_due) {
            let limits = all.below(order + 1);
            trials.add_order(limits, observer.take_if(|_| limits == all));
            lowest = if lowest > newest { order } else { lowest };
            due = budget.nodes() + HEAD_START * HEAD_START_GROWTH.pow((order - lowest).into());
            newest = order;
        } else if trials.schedule.is_empty() {
            return Err(Stop::Depth);
        }
        // Proof-number search takes too much memory to run at two orders at once.
        if budget.nodes() >= PROOF_NUMBERS_AFTER_NODES
            && !trials.schedule.has(|key| key.kind == Kind::ProofNumbers)
            && let Some(order) =
                proof_orders.next_if(|&order| order <= newest).filter(|&order| order >= lowest)
        {
            trials.add_logged(
                Limits::lambda(order),
                Kind::ProofNumbers,
                Method::ProofNumbers,
                E::proof_number_search(shared, root, order),
            );
        }

        match trials.schedule.run(|key| key.weight(lowest)).await {
            Some((_, Ok(Some(win)))) => return Ok(Some(win)),
            Some((Key { order, kind: Kind::Full }, Ok(None))) => {
                log.record_no_win(order);
                if order == all.highest_order() {
                    return if options.limits.is_some() { Ok(None) } else { Err(Stop::Depth) };
                }
                lowest = order + 1;
                trials.schedule.retain(|key| key.order > order);
            }
            // The narrow search has tried every line that the capped searches would.
            Some((Key { order, kind: Kind::Narrow }, Ok(None))) => {
                trials.schedule.retain(|key| key != Key { order, kind: Kind::Capped });
            }
            _ => {}
        }
    }
}

/// The orders at which proof-number search can run. It needs every aid, and cannot respect a finite limit.
fn proof_number_orders<G: Game, E: Extras<G>>(options: &Options, all: Limits) -> Range<u8> {
    let Options { selection, bound, zones, table, first, .. } = options;
    let can_run = E::HAS_PROOF_NUMBER_SEARCH && *selection && *bound && *zones && *table && first.is_none();
    match (2..=all.highest_order()).rfind(|&order| can_run && all.covers(&Limits::lambda(order))) {
        Some(last) => PROOF_NUMBERS_FIRST_ORDER.min(last)..last + 1,
        None => 0..0,
    }
}

/// The trials that are running.
struct Trials<'a, G: Game> {
    shared: &'a Shared<'a, G>,
    root: &'a G,
    log: &'a Log,
    schedule: Schedule<'a, Key, Outcome<G>>,
}

impl<'a, G: Game> Trials<'a, G> {
    fn add(&mut self, order: u8, kind: Kind, trial: impl Future<Output = Outcome<G>> + 'a) {
        self.schedule.add(Key { order, kind }, WeightedNodes::new(self.schedule.least_spent().into()), trial);
    }

    /// Adds the trials of the highest order of some limits, cheapest first.
    fn add_order(&mut self, limits: Limits, observer: Option<&'a mut dyn FnMut(Event)>) {
        let (shared, root, log, order) = (self.shared, self.root, self.log, limits.highest_order());
        let deepen = |narrow, observer| async move {
            let mut context = Context::new(shared, observer);
            context.observe(|| Event::Widened { order, limits });
            Deepening::new(limits, narrow).up_to(MAX_DEPTH, &mut context, root, log).await
        };
        // If the bound rules out the order, the full search says so at once, and no other trial is needed.
        let is_possible = Context::new(shared, None).bound(root, limits) <= limits.moves_before_win();
        let may_narrow = is_possible && shared.options.may_narrow::<G>(limits);
        if is_possible {
            let trial =
                async move { capped::search(&mut Context::new(shared, None), root, limits, log).await };
            self.add(order, Kind::Capped, trial);
        }
        if may_narrow {
            self.add(order, Kind::Narrow, deepen(true, None));
        }
        self.add(order, Kind::Full, deepen(false, observer));
        if may_narrow && shared.options.first.is_none() {
            let limits = limits.below(order).with_one_more(order);
            self.add_logged(limits, Kind::Opening, Method::Opening, opening::search(shared, root, limits));
        }
    }

    /// Adds a trial that has no iterations, and so does not write to the log by itself.
    fn add_logged(
        &mut self,
        limits: Limits,
        kind: Kind,
        method: Method,
        search: impl Future<Output = Option<Rc<Win<G>>>> + 'a,
    ) {
        let (log, budget) = (self.log, self.shared.budget);
        self.add(limits.highest_order(), kind, async move {
            log.run(limits, method, 0, budget, async { Some(Ok(search.await)) }).await.unwrap_or(Ok(None))
        });
    }
}
