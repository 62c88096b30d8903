//! A trial that tries every first move, and follows each with narrow searches of a lower order.
//!
//! It finds wins that start with an unlikely move. A narrow search would never try that move, and the full search
//! takes too long to reach it. The first moves are searched side by side, and one that has just answered a defence
//! runs again at once.

use std::cell::RefCell;
use std::rc::Rc;

use super::schedule::{Schedule, WeightedNodes};
use crate::threats::context::{Context, Shared};
use crate::threats::limits::MAX_DEPTH;
use crate::threats::widening::deepening::wins_to_depth;
use crate::threats::{End, Game, Limits, Win};

/// The most moves that are looked at in a position. A crowded Phutball board has far more.
const MAX_MOVES: usize = 512;

/// Looks for a win within limits that allow one move of their highest order.
pub(super) async fn search<G: Game>(shared: &Shared<'_, G>, root: &G, limits: Limits) -> Option<Rc<Win<G>>> {
    let order = limits.highest_order();
    let opening =
        Opening { shared, root, order, below: limits.below(order), depth_survived: RefCell::default() };
    let favoured = opening.list(root.attacks(order, true, true)).await;
    let h = root.lower_bound(order);
    let mut schedule = Schedule::new(shared.budget);
    for attack in opening.list(root.attacks(order, true, false)).await {
        if attack.1.end().is_none() {
            let is_progress = attack.1.pass().lower_bound(order) < h;
            // Moves that lower the bound get the most nodes, and then the others that the game favours.
            let weight = if is_progress {
                1
            } else if favoured.contains(&attack) {
                4
            } else {
                16
            };
            let spent = WeightedNodes::default();
            schedule.add(weight, spent.clone(), opening.prove(attack, spent));
        }
    }
    // This trial holds part of a proof for every first move, so it is the one to give up when memory runs low.
    while !schedule.is_empty() && !shared.is_memory_low.get() {
        if let Some((_, Some(win))) = schedule.run(|weight| weight).await {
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
    /// For each defence, the greatest depth to which it has been searched without finding a win, after any first
    /// move.
    depth_survived: RefCell<Vec<(G::Move, u8)>>,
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

    /// Applies the definition's two tests to a first move. Each position below it gets its own iterative deepening.
    async fn prove(&self, (played, next): (G::Move, G), spent: WeightedNodes) -> Option<Rc<Win<G>>> {
        let mut context = Context::new(self.shared, None);
        let threat = self.deepen(&mut context, &next.pass(), |_| {}).await?;
        let support = context.support(&next, &threat);
        let mut win = Win::threat(self.root, played, self.order, threat, &support & &next.vacancies());
        let listed = self.list(next.defences(&support).map(Some)).await;
        if listed.len() == MAX_MOVES {
            return None;
        }
        let h = |after: &G| if after.end().is_some() { u8::MAX } else { after.lower_bound(self.order) };
        let mut defences: Vec<_> =
            listed.into_iter().map(|(defence, after)| (defence, h(&after), after)).collect();
        // The defence that survived longest against other first moves is tried first. Ties go to the higher bound.
        let priority = |(defence, h, _): &(G::Move, u8, G)| (self.depth_survived(defence), *h);
        while let Some(index) = (0..defences.len()).max_by_key(|&index| priority(&defences[index])) {
            spent.set(0);
            let (defence, _, after) = defences.remove(index);
            let answer = match after.end() {
                Some(End::Won) => None,
                Some(End::Lost | End::Drawn) => return None,
                None => Some(
                    self.deepen(&mut context, &after, |depth| self.record_survival(&defence, depth)).await?,
                ),
            };
            win.add_defence(&next, defence, answer);
        }
        win.finish_defences(&next, &support);
        Some(Rc::new(win))
    }

    /// Looks for a win by narrow iterative deepening, and calls `survived` with each depth that finds none.
    async fn deepen(
        &self,
        context: &mut Context<'_, G>,
        position: &G,
        survived: impl Fn(u8),
    ) -> Option<Rc<Win<G>>> {
        for depth in 1..MAX_DEPTH {
            match wins_to_depth(context, position, self.below, depth, true).await {
                Ok(win) => return Some(win),
                Err(failure) if failure.too_deep => survived(depth),
                Err(_) => break,
            }
        }
        survived(MAX_DEPTH);
        None
    }

    fn depth_survived(&self, defence: &G::Move) -> u8 {
        self.depth_survived.borrow().iter().find(|(known, _)| known == defence).map_or(0, |&(_, depth)| depth)
    }

    fn record_survival(&self, defence: &G::Move, depth: u8) {
        let mut depth_survived = self.depth_survived.borrow_mut();
        match depth_survived.iter_mut().find(|(known, _)| known == defence) {
            Some((_, survived)) => *survived = depth.max(*survived),
            None => depth_survived.push((defence.clone(), depth)),
        }
    }
}
