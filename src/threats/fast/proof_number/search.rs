//! The state of one proof-number search, and what it knows about a position before searching it.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use super::ProofNumberGame;
use super::cache::ProofCache;
use super::numbers::{Evaluation, REFUTED};
use super::table::{Key, Known, Table};
use crate::budget::Limit;
use crate::task::pause;
use crate::threats::{End, Limits, Shared, Win};

/// The search looks at no more moves than this in a position, so that it never runs long without a pause.
pub(crate) const MAX_MOVES: usize = 512;
/// The work recorded for an entry of the table that needed no search, so that it is not the first to be removed.
pub(super) const LOOKUP_WORK: u64 = 16;

/// What the searches at different orders share.
pub(super) struct Memory<G: ProofNumberGame> {
    table: Table,
    cache: ProofCache<G>,
}

impl<G: ProofNumberGame> Memory<G> {
    pub fn new(root: &G) -> Self {
        Self { table: Table::default(), cache: ProofCache::new(root.is_symmetric()) }
    }
}

pub(super) struct Search<'a, G: ProofNumberGame> {
    pub shared: &'a Shared<'a, G>,
    memory: Rc<RefCell<Memory<G>>>,
    /// The attacker's positions from the root to the current one.
    pub line: Vec<G>,
    /// The nodes of this search alone. The budget also counts the searches that run beside it.
    pub nodes: u64,
    is_pause_due: bool,
}

impl<'a, G: ProofNumberGame> Search<'a, G> {
    pub fn new(shared: &'a Shared<G>, memory: Rc<RefCell<Memory<G>>>) -> Self {
        Self { shared, memory, line: Vec::new(), nodes: 0, is_pause_due: false }
    }

    pub fn table(&self) -> RefMut<'_, Table> {
        RefMut::map(self.memory.borrow_mut(), |memory| &mut memory.table)
    }

    /// Counts a node. Its callers are not `async`, so any pause waits for [`pause_if_due`](Self::pause_if_due).
    pub fn count(&mut self) -> Result<(), Limit> {
        self.is_pause_due |= self.shared.budget.count()?;
        self.nodes += 1;
        Ok(())
    }

    pub async fn pause_if_due(&mut self) {
        if std::mem::take(&mut self.is_pause_due) {
            pause().await;
        }
    }

    /// What is known of a position with the attacker to move, or else a first guess. The position's bound comes too.
    pub fn evaluate(&mut self, position: &G, limits: Limits) -> Result<(Evaluation<G>, u8), Limit> {
        let h = position.lower_bound(limits.highest_order());
        if h == 0
            && let Some(win) = self.win_in_one(position)?
        {
            return Ok((Evaluation::Proved(win), h));
        }
        let cheapest = self.orders(position, limits, h).map(|(_, evaluation)| evaluation);
        let cheapest = cheapest.min_by(|a, b| a.number().total_cmp(&b.number()));
        Ok((cheapest.unwrap_or(Evaluation::Unproved(REFUTED)), h))
    }

    /// For each order that the bound allows, the limits up to it, and what is known of a win that starts at it.
    pub fn orders(
        &self,
        position: &G,
        limits: Limits,
        h: u8,
    ) -> impl Iterator<Item = (Limits, Evaluation<G>)> {
        let mut guess = None;
        (h.max(1)..=limits.highest_order()).filter(move |&order| limits.allows(order)).map(move |order| {
            let limits = limits.below(order + 1);
            let Memory { table, cache } = &mut *self.memory.borrow_mut();
            let known = table.get(Key::new(position, limits)).and_then(|known| match known {
                Known::Number(number) => Some(Evaluation::Unproved(number)),
                Known::Proof(index) => cache.get(index, position, limits).map(Evaluation::Proved),
            });
            let evaluation = known.unwrap_or_else(|| {
                Evaluation::Unproved(
                    *guess.get_or_insert_with(|| position.guess(h)) * order_weight::<G>(order, h),
                )
            });
            (limits, evaluation)
        })
    }

    fn win_in_one(&mut self, position: &G) -> Result<Option<Rc<Win<G>>>, Limit> {
        for attack in position.attacks(0, true, true).take(MAX_MOVES) {
            self.count()?;
            if let Some((played, _)) = attack.filter(|(_, next)| next.end() == Some(End::Lost)) {
                return Ok(Some(self.memory.borrow_mut().cache.winning_move(position, played)));
            }
        }
        Ok(None)
    }

    /// Stores a position's evaluation, which took the nodes since `start`.
    pub fn record(
        &self,
        position: &G,
        limits: Limits,
        evaluation: &Evaluation<G>,
        start: u64,
    ) -> Result<(), Limit> {
        let Memory { table, cache } = &mut *self.memory.borrow_mut();
        let (key, work) = (Key::new(position, limits), self.nodes - start);
        match evaluation {
            &Evaluation::Unproved(number) => table.insert(key, Known::Number(number), work),
            Evaluation::Proved(win) => {
                let work = work + table.work(key);
                let index = cache.insert(position, win, work)?;
                table.insert(key_of_proof(position, limits, win), Known::Proof(index), work);
            }
        }
        Ok(())
    }

    /// A proof that was found for another position, and holds in this one.
    pub fn find_proof(&self, position: &G, limits: Limits) -> Option<Rc<Win<G>>> {
        let Memory { table, cache } = &mut *self.memory.borrow_mut();
        let index = cache.find(position, limits)?;
        let win = cache.get(index, position, limits)?;
        table.insert(key_of_proof(position, limits, &win), Known::Proof(index), LOOKUP_WORK);
        Some(win)
    }
}

/// How much harder a win is guessed to be at this order than at the lowest that the bound allows.
pub(super) fn order_weight<G: ProofNumberGame>(order: u8, h: u8) -> f32 {
    G::ORDER_WEIGHT.powi(order.saturating_sub(h.max(1)).into())
}

/// A proof is stored at the lowest order that it allows, where the searches of all higher orders will see it too.
fn key_of_proof<G: ProofNumberGame>(position: &G, limits: Limits, win: &Win<G>) -> Key {
    Key::new(position, limits.below(win.needs.highest_order() + 1))
}
