//! Tries every first move, with only narrow searches of a lower order below it.
//!
//! That finds a quiet move which no narrow search would try, and which the full search takes too long to reach.
//! The moves are searched side by side, and one that has just answered a defence goes on at once.

use std::cell::RefCell;
use std::rc::Rc;

use super::MAX_DEPTH;
use super::schedule::{Debt, Schedule};
use crate::threats::context::{Context, Shared};
use crate::threats::{End, Game, Limits, Win};

/// The most moves that are looked at in a position. A crowded Phutball board has far more.
const MAX_MOVES: usize = 512;
/// What a node costs under a move that lowers the bound, under another that the game favours, and under the rest.
const PRICES: [u64; 3] = [1, 4, 16];

/// Looks for a win within limits that allow one move of their highest order.
pub(super) async fn search<G: Game>(shared: &Shared<'_, G>, root: &G, limits: Limits) -> Option<Rc<Win<G>>> {
    let order = limits.top();
    let opening = Opening { shared, root, order, below: limits.below(order), resistance: RefCell::default() };
    let favoured = opening.list(root.attacks(order, true, true)).await;
    let h = root.lower_bound(order);
    let mut schedule = Schedule::new(shared.budget);
    for attack in opening.list(root.attacks(order, true, false)).await {
        if attack.1.end().is_none() {
            let is_progress = attack.1.pass().lower_bound(order) < h;
            let price = PRICES[if is_progress {
                0
            } else if favoured.contains(&attack) {
                1
            } else {
                2
            }];
            let debt = Debt::default();
            schedule.add(price, debt.clone(), opening.prove(attack, debt));
        }
    }
    // It holds part of a proof for every move, so it is the search that gives way when memory runs short.
    while !schedule.is_empty() && !shared.is_crowded.get() {
        if let Some((_, Some(win))) = schedule.run(|price| price).await {
            return Some(win);
        }
    }
    None
}

struct Opening<'a, G: Game> {
    shared: &'a Shared<'a, G>,
    root: &'a G,
    order: u8,
    below: Limits,
    /// For each defence, the greatest depth that it has withstood after any first move.
    resistance: RefCell<Vec<(G::Move, u8)>>,
}

impl<G: Game> Opening<'_, G> {
    async fn list<T>(&self, moves: impl Iterator<Item = Option<T>>) -> Vec<T> {
        let mut list = Vec::new();
        for played in moves.take(MAX_MOVES) {
            self.shared.budget.spend().await;
            list.extend(played);
        }
        list
    }

    /// The definition's two tests of a move, each with a deepening of its own.
    async fn prove(&self, (played, next): (G::Move, G), debt: Debt) -> Option<Rc<Win<G>>> {
        let mut context = Context::new(self.shared, None);
        let threat = self.settle(&mut context, &next.pass(), |_| {}).await?;
        let support = context.support(&next, &threat);
        let mut win = Win::threat(self.root, played, self.order, threat, &support & &next.vacancies());
        let listed = self.list(next.defences(&support).map(Some)).await;
        if listed.len() == MAX_MOVES {
            return None;
        }
        let h = |after: &G| if after.end().is_some() { u8::MAX } else { after.lower_bound(self.order) };
        let mut defences: Vec<_> =
            listed.into_iter().map(|(defence, after)| (defence, h(&after), after)).collect();
        // What held out against another move is likeliest to refute this one, and next what raises the bound.
        let danger = |(defence, h, _): &(G::Move, u8, G)| (self.resistance(defence), *h);
        while let Some(index) = (0..defences.len()).max_by_key(|&index| danger(&defences[index])) {
            debt.set(0);
            let (defence, _, after) = defences.remove(index);
            let answer = match after.end() {
                Some(End::Won) => None,
                Some(End::Lost | End::Drawn) => return None,
                None => Some(self.settle(&mut context, &after, |depth| self.note(&defence, depth)).await?),
            };
            win.answer(&next, defence, answer);
        }
        win.close(&next, &support);
        Some(Rc::new(win))
    }

    async fn settle(
        &self,
        context: &mut Context<'_, G>,
        position: &G,
        withstood: impl Fn(u8),
    ) -> Option<Rc<Win<G>>> {
        for depth in 1..MAX_DEPTH {
            match context.wins_at_root(position, self.below, depth, true).await {
                Ok(win) => return Some(win),
                Err(failure) if failure.cut => withstood(depth),
                Err(_) => break,
            }
        }
        withstood(MAX_DEPTH);
        None
    }

    fn resistance(&self, defence: &G::Move) -> u8 {
        self.resistance.borrow().iter().find(|(known, _)| known == defence).map_or(0, |&(_, depth)| depth)
    }

    fn note(&self, defence: &G::Move, depth: u8) {
        let mut resistance = self.resistance.borrow_mut();
        match resistance.iter_mut().find(|(known, _)| known == defence) {
            Some((_, withstood)) => *withstood = depth.max(*withstood),
            None => resistance.push((defence.clone(), depth)),
        }
    }
}
