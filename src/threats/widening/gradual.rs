//! Gradual widening: cheap, incomplete searches run side by side with the one that can say "no win".
//!
//! Each order has its trials, and they join as the lower orders fail or drag on. Every trial keeps a fixed share of
//! the nodes until it ends, so an endless one can slow the others, but never shut them out.

use std::rc::Rc;

use super::deepening::Deepening;
use super::prover::{self, Prover};
use super::schedule::{Debt, Schedule};
use super::{Log, MAX_DEPTH, Outcome, opening, rationed};
use crate::threats::context::{Context, Shared};
use crate::threats::limits::MAX_ORDER;
use crate::threats::{Event, Game, Limits, Method, Stop, Win};

/// The nodes that an unsettled order has to itself before the next joins it. A ladder across the board needs fewer.
const HEAD_START: u64 = 4000;
/// Each further order waits this many times longer.
const HEAD_START_GROWTH: u64 = 8;

/// Each has a module of its name, but for the narrow and the full search, which are plain deepenings.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Rationed,
    Narrow,
    Full,
    Opening,
    Prover,
}

#[derive(Clone, Copy, PartialEq)]
struct Key {
    order: u8,
    kind: Kind,
}

impl Key {
    /// A trial's share of the nodes is in inverse proportion to its price, which doubles with each unsettled order
    /// below its own. The prover stands in for several orders, so its price stays.
    fn price(self, lowest: u8) -> u64 {
        let doublings = self.order.saturating_sub(lowest);
        match self.kind {
            Kind::Prover => 1,
            Kind::Rationed | Kind::Narrow => 1 << doublings,
            Kind::Full | Kind::Opening => 2 << doublings,
        }
    }
}

pub(super) async fn widen<'a, G: Game, P: Prover<G> + 'a>(
    shared: &'a Shared<'a, G>,
    root: &'a G,
    log: &'a Log,
    mut observer: Option<&'a mut dyn FnMut(Event)>,
) -> Outcome<G> {
    let Shared { budget, options, .. } = shared;
    let all = options.limits.unwrap_or(Limits::lambda(MAX_ORDER));
    let mut orders = (all.top().min(1)..=all.top()).filter(|&order| all.allows(order)).peekable();
    let mut trials = Trials { shared, root, log, schedule: Schedule::new(budget) };
    // The orders from `lowest` to `newest` are unsettled, and the next joins them at so many nodes.
    let (mut lowest, mut newest, mut due) = (1, 0, 0);
    let mut proof_orders = prover::orders::<G, P>(options, all).peekable();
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
        // It takes too much memory to run at two orders at once.
        if budget.nodes() >= prover::AFTER_NODES
            && !trials.schedule.has(|key| key.kind == Kind::Prover)
            && let Some(order) =
                proof_orders.next_if(|&order| order <= newest).filter(|&order| order >= lowest)
        {
            trials.add_whole(
                Limits::lambda(order),
                Kind::Prover,
                Method::ProofNumbers,
                P::prove(shared, root, order),
            );
        }

        match trials.schedule.run(|key| key.price(lowest)).await {
            Some((_, Ok(Some(win)))) => return Ok(Some(win)),
            Some((Key { order, kind: Kind::Full }, Ok(None))) => {
                log.refute(order);
                if order == all.top() {
                    return if options.limits.is_some() { Ok(None) } else { Err(Stop::Depth) };
                }
                lowest = order + 1;
                trials.schedule.retain(|key| key.order > order);
            }
            // It has tried all that the rationed searches would.
            Some((Key { order, kind: Kind::Narrow }, Ok(None))) => {
                trials.schedule.retain(|key| key != Key { order, kind: Kind::Rationed });
            }
            _ => {}
        }
    }
}

struct Trials<'a, G: Game> {
    shared: &'a Shared<'a, G>,
    root: &'a G,
    log: &'a Log,
    schedule: Schedule<'a, Key, Outcome<G>>,
}

impl<'a, G: Game> Trials<'a, G> {
    fn add(&mut self, order: u8, kind: Kind, trial: impl Future<Output = Outcome<G>> + 'a) {
        self.schedule.add(Key { order, kind }, Debt::new(self.schedule.least_debt().into()), trial);
    }

    /// Adds the trials of the highest order of some limits, cheapest first.
    fn add_order(&mut self, limits: Limits, observer: Option<&'a mut dyn FnMut(Event)>) {
        let (shared, root, log, order) = (self.shared, self.root, self.log, limits.top());
        let deepen = |narrow, observer| async move {
            let mut context = Context::new(shared, observer);
            context.observe(|| Event::Widened { order, limits });
            Deepening::new(limits, narrow).up_to(MAX_DEPTH, &mut context, root, log).await
        };
        // Where the bound rules out the order, the full search says so at once.
        let is_open = Context::new(shared, None).bound(root, limits) <= limits.height();
        let may_narrow = is_open && shared.options.may_narrow::<G>(limits);
        if is_open {
            let trial =
                async move { rationed::search(&mut Context::new(shared, None), root, limits, log).await };
            self.add(order, Kind::Rationed, trial);
        }
        if may_narrow {
            self.add(order, Kind::Narrow, deepen(true, None));
        }
        self.add(order, Kind::Full, deepen(false, observer));
        if may_narrow && shared.options.first.is_none() {
            let limits = limits.below(order).grant(order);
            self.add_whole(limits, Kind::Opening, Method::Opening, opening::search(shared, root, limits));
        }
    }

    /// Adds a trial that does not go by iterations.
    fn add_whole(
        &mut self,
        limits: Limits,
        kind: Kind,
        method: Method,
        search: impl Future<Output = Option<Rc<Win<G>>>> + 'a,
    ) {
        let (log, budget) = (self.log, self.shared.budget);
        self.add(limits.top(), kind, async move {
            log.run(limits, method, 0, budget, async { Some(Ok(search.await)) }).await.unwrap_or(Ok(None))
        });
    }
}
