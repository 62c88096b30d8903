//! Which questions to ask at the root, and in what order: the loops of widening and deepening.

use std::cell::RefCell;
use std::rc::Rc;

use super::context::Context;
use super::limits::MAX_ORDER;
use super::{Attempt, Event, Game, Limits, Options, Stop, Verdict, Win};
use crate::task::pause;

/// The most attacker's moves along a line, which bounds the stack.
pub(super) const MAX_DEPTH: u8 = 100;
/// How many nodes the narrow search may spend for each that the full one does.
const NARROW_SHARE: u64 = 16;
/// The prover takes over from the narrow search at this order and above, after so many nodes.
const PROVER_ORDER: u8 = 3;
const PROVER_AFTER_NODES: u64 = 100_000;
/// How many nodes it may spend for each that the full search does.
const PROVER_SHARE: u64 = 256;
/// Forcing moves can go on almost for ever, and hide a short win of a higher order. So widening leaves an
/// order unsettled once it has cost this many nodes, if its lines are also this long for each order.
const PATIENCE_NODES: u64 = 100_000;
const PATIENCE_DEPTH: u8 = 8;

/// A win, no win, or why neither is known.
pub(super) type Outcome<G> = Result<Option<Rc<Win<G>>>, Stop>;

/// A search that can find a win, but whose failure says nothing.
pub(crate) trait Prover<G: Game>: Sized {
    fn new(context: &mut Context<G>) -> Option<Self>;

    /// Goes on for about so many nodes.
    async fn run(&mut self, context: &Context<G>, root: &G, order: u8, nodes: u64) -> ProverResult<G>;
}

pub(crate) enum ProverResult<G: Game> {
    Proved(Rc<Win<G>>),
    Unfinished,
    GaveUp,
}

/// For a game that has no prover.
impl<G: Game> Prover<G> for () {
    fn new(_: &mut Context<G>) -> Option<Self> {
        None
    }

    async fn run(&mut self, _: &Context<'_, G>, _: &G, _: u8, _: u64) -> ProverResult<G> {
        ProverResult::GaveUp
    }
}

/// Searches within the options' limits or, without any, at order 1, then 2, and so on.
pub(crate) async fn widen<G: Game, P: Prover<G>>(
    context: &mut Context<'_, G>,
    root: &G,
    attempts: &RefCell<Vec<Attempt>>,
) -> Outcome<G> {
    for order in 1..=MAX_ORDER {
        let limits = context.options.limits.unwrap_or(Limits::lambda(order));
        let before = context.budget.nodes();
        context.observe(|| Event::Widened { order: limits.top(), limits });
        attempts.borrow_mut().push(Attempt::new(limits));
        let note_depth =
            |depth: u8| update(attempts, |attempt| attempt.depth = attempt.depth.max(depth.into()));
        let outcome = deepen::<G, P>(context, root, limits, note_depth).await;
        update(attempts, |attempt| {
            (attempt.verdict, attempt.nodes) = (Verdict::of(&outcome), context.budget.nodes() - before)
        });
        match outcome {
            Ok(None) | Err(Stop::Depth) if context.options.limits.is_none() => pause().await,
            _ => return outcome,
        }
    }
    Err(Stop::Depth)
}

fn update(attempts: &RefCell<Vec<Attempt>>, change: impl FnOnce(&mut Attempt)) {
    attempts.borrow_mut().last_mut().map(change);
}

/// How far one kind of search has deepened, and what that has cost.
#[derive(Clone, Copy, Default)]
struct Lane {
    depth: u8,
    nodes: u64,
}

/// Allows ever longer lines, so that the proof is short and no endless line hides it.
///
/// Most wins need only the moves that the game favours, and are far cheaper to find among those. So a
/// narrow search runs ahead of the full one, which alone can say that there is no win. Where even
/// that proves slow, the prover runs in its place.
async fn deepen<G: Game, P: Prover<G>>(
    context: &mut Context<'_, G>,
    root: &G,
    limits: Limits,
    note_depth: impl Fn(u8),
) -> Outcome<G> {
    if !limits.allows(0) {
        return Ok(None);
    }
    let (budget, options) = (context.budget, context.options.clone());
    let mut may_narrow = options.selection && !options.narrow && G::narrows(limits.top());
    let (mut full, mut narrow) = (Lane::default(), Lane::default());
    let (mut may_prove, mut prover, mut prover_nodes) = (suits_prover(&options, limits), None, 0);
    loop {
        let spent = full.nodes + narrow.nodes;
        if options.limits.is_none() && spent >= PATIENCE_NODES && full.depth >= PATIENCE_DEPTH * limits.top()
        {
            return Err(Stop::Depth);
        }
        if may_prove && spent >= PROVER_AFTER_NODES {
            (may_prove, prover) = (false, P::new(context));
        }
        if let Some(running) = &mut prover {
            let (before, quota) = (budget.nodes(), (PROVER_SHARE * full.nodes).saturating_sub(prover_nodes));
            match running.run(context, root, limits.top(), quota).await {
                ProverResult::Proved(win) => return Ok(Some(win)),
                ProverResult::Unfinished => prover_nodes += budget.nodes() - before,
                ProverResult::GaveUp => prover = None,
            }
        }

        let is_ahead = may_narrow
            && prover.is_none()
            && (narrow.depth <= full.depth || narrow.nodes / NARROW_SHARE <= full.nodes);
        let lane = if is_ahead { &mut narrow } else { &mut full };
        lane.depth += 1;
        let (depth, is_narrow, before) = (lane.depth, is_ahead || options.narrow, budget.nodes());
        context.observe(|| if is_narrow { Event::Narrowed { depth } } else { Event::Deepened { depth } });
        note_depth(depth);
        match context.wins_at_root(root, limits, depth, is_narrow).await {
            Ok(win) => return Ok(Some(win)),
            Err(failure) if failure.cut && depth < MAX_DEPTH => lane.nodes += budget.nodes() - before,
            Err(_) if is_ahead => may_narrow = false,
            Err(failure) => return if failure.cut { Err(Stop::Depth) } else { Ok(None) },
        }
    }
}

/// The prover knows no finite limit, and needs every aid.
fn suits_prover(options: &Options, limits: Limits) -> bool {
    let Options { selection, bound, zones, table, first, .. } = options;
    let is_aided = *selection && *bound && *zones && *table && first.is_none();
    is_aided && limits.top() >= PROVER_ORDER && limits == Limits::lambda(limits.top())
}
