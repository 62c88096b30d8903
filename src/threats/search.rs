//! A search's state, its budget, and the two loops around the definition: widening and deepening.

use std::cell::RefCell;
use std::rc::Rc;

use super::lambda::Question;
use super::limits::MAX_ORDER;
use super::proof::Ledger;
use super::prover::Progress;
use super::table::Table;
use super::{Attempt, Game, Kind, Limits, Options, Report, Stop, Verdict, Win};
use crate::task::pause;

/// The most attacker's moves along a line, which bounds the stack.
pub(super) const MAX_DEPTH: u8 = 100;
const MAX_PROOF_BYTES: usize = 48 << 20;
const SLICE_NODES: u64 = 1024;
/// How many nodes the narrow search may spend for each that the full one does.
const NARROW_SHARE: u64 = 16;
/// The proof-number search takes over from the narrow one at this order and above, after so many nodes.
const PROVER_FROM: (u8, u64) = (3, 100_000);
/// How many nodes it may spend for each that the full search does.
const PROVER_SHARE: u64 = 256;
/// Forcing moves can go on almost for ever, and hide a short win of a higher order. So widening leaves an
/// order unsettled once it has cost this many nodes, if its lines are also this long for each order.
const PATIENCE: (u64, u8) = (100_000, 8);

pub(crate) struct Search<G: Game> {
    pub options: Options,
    pub nodes: u64,
    /// Shared with whoever reads the progress between slices.
    pub report: Rc<RefCell<Report>>,
    pub(super) table: Table<G>,
    /// The attacker's positions from the root to the current one.
    pub(super) line: Vec<G>,
    pub(super) ledger: Ledger,
    /// The most that the ledger may reach. The prover, which lives on old proofs, raises it.
    pub(super) proof_bytes: usize,
}

impl<G: Game> Search<G> {
    pub fn new(options: Options) -> Self {
        let (report, ledger) = Default::default();
        Self {
            options,
            nodes: 0,
            report,
            table: Table::new(),
            line: Vec::new(),
            ledger,
            proof_bytes: MAX_PROOF_BYTES,
        }
    }

    /// Counts a position generated, and says whether the slice is over.
    pub(super) fn count(&mut self) -> Result<bool, Stop> {
        if self.nodes >= self.options.max_nodes {
            return Err(Stop::Nodes);
        }
        self.nodes += 1;
        if !self.nodes.is_multiple_of(SLICE_NODES) {
            return Ok(false);
        }
        self.publish();
        if self.ledger.get() > self.proof_bytes {
            self.table.forget_wins();
            if self.ledger.get() > self.proof_bytes / 4 * 3 {
                return Err(Stop::Memory);
            }
        }
        Ok(true)
    }

    pub(super) fn publish(&self) {
        let mut report = self.report.borrow_mut();
        let fresh = self.nodes - std::mem::replace(&mut report.nodes, self.nodes);
        if let Some(attempt) = report.orders.last_mut() {
            attempt.nodes += fresh;
        }
        if let Some(trace) = &mut report.trace {
            trace.count_nodes(self.nodes);
        }
    }

    fn update_attempt(&self, update: impl FnOnce(&mut Attempt)) {
        self.publish();
        self.report.borrow_mut().orders.last_mut().map(update);
    }

    /// Searches within the options' limits or, without any, at order 1, then 2, and so on.
    pub async fn widen(&mut self, root: &G) -> Result<Option<Rc<Win<G>>>, Stop> {
        for order in 1..=MAX_ORDER {
            let limits = self.options.limits.unwrap_or(Limits::lambda(order));
            // A search that was stopped leaves its line behind.
            self.line.clear();
            self.emit(Kind::Widened, limits.top(), 0, limits);
            self.report.borrow_mut().orders.push(Attempt {
                order: limits.top().into(),
                limits: limits.to_string(),
                verdict: Verdict::Stopped,
                depth: 0,
                nodes: 0,
            });
            let result = self.deepen(root, limits).await;
            self.update_attempt(|attempt| attempt.verdict = Verdict::of(&result));
            match result {
                Ok(None) | Err(Stop::Depth) if self.options.limits.is_none() => pause().await,
                _ => return result,
            }
        }
        Err(Stop::Depth)
    }

    /// The prover knows no finite limit, and needs every aid.
    fn suits_prover(&self, limits: Limits) -> bool {
        let Options { selection, bound, zones, table, first, .. } = &self.options;
        let aided = *selection && *bound && *zones && *table && first.is_none();
        aided && limits.top() >= PROVER_FROM.0 && limits == Limits::lambda(limits.top())
    }

    /// Allows ever longer lines, so that the proof is short and no endless line hides it.
    ///
    /// Most wins need only the moves that the game favours, and are far cheaper to find among those. So a
    /// narrow search runs ahead of the full one, which alone can say that there is no win. Where even
    /// that proves slow, a proof-number search runs in its place.
    async fn deepen(&mut self, root: &G, limits: Limits) -> Result<Option<Rc<Win<G>>>, Stop> {
        if !limits.allows(0) {
            return Ok(None);
        }
        let mut scouting = self.options.selection && !self.options.narrow && G::narrows(limits.top());
        // The depth and the cost so far of the full search, then of the scout.
        let mut lanes = [(0, 0); 2];
        let (mut may_prove, mut prover, mut prover_cost) = (self.suits_prover(limits), None, 0);
        loop {
            let [(full_depth, full_cost), (scout_depth, scout_cost)] = lanes;
            let endless = full_cost + scout_cost >= PATIENCE.0 && full_depth >= PATIENCE.1 * limits.top();
            if endless && self.options.limits.is_none() {
                return Err(Stop::Depth);
            }
            if may_prove && full_cost + scout_cost >= PROVER_FROM.1 {
                (may_prove, prover) = (false, G::prover(self));
            }
            if let Some(running) = &mut prover {
                let (before, quota) = (self.nodes, (PROVER_SHARE * full_cost).saturating_sub(prover_cost));
                match running.run(self, root, limits.top(), quota).await? {
                    Progress::Proved(win) => return Ok(Some(win)),
                    Progress::Unfinished => prover_cost += self.nodes - before,
                    Progress::GaveUp => prover = None,
                }
            }
            let scout = scouting
                && prover.is_none()
                && (scout_depth <= full_depth || scout_cost / NARROW_SHARE <= full_cost);
            let (depth, cost) = &mut lanes[usize::from(scout)];
            *depth += 1;
            let (depth, narrow, before) = (*depth, scout || self.options.narrow, self.nodes);
            self.emit(if narrow { Kind::Scouted } else { Kind::Deepened }, depth, 0, limits);
            self.update_attempt(|attempt| attempt.depth = attempt.depth.max(depth.into()));
            let h = self.bound(root, limits);
            match self.wins(root, h, Question { limits, depth, narrow }).await? {
                Ok(win) => return Ok(Some(win)),
                Err(failure) if failure.cut && depth < MAX_DEPTH => *cost += self.nodes - before,
                Err(_) if scout => scouting = false,
                Err(failure) => return if failure.cut { Err(Stop::Depth) } else { Ok(None) },
            }
        }
    }
}

impl Verdict {
    pub(super) fn of<T>(result: &Result<Option<T>, Stop>) -> Self {
        match result {
            Ok(Some(_)) => Self::Win,
            Ok(None) => Self::NoWin,
            Err(_) => Self::Stopped,
        }
    }
}
