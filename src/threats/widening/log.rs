//! The record of which searches have been tried, and what each cost. It becomes `orders` and `trials` in the report.

use std::cell::RefCell;
use std::pin::pin;

use crate::budget::Budget;
use crate::task::{pause, resume};
use crate::threats::question::Outcome;
use crate::threats::{Attempt, Game, Limits, Method, Trial, Verdict};

#[derive(Default)]
pub(crate) struct Log {
    pub orders: RefCell<Vec<Attempt>>,
    pub trials: RefCell<Vec<Trial>>,
}

impl Log {
    /// Adds an entry to `orders` for these limits, unless one already counts their trials.
    pub(crate) fn start_order(&self, limits: Limits) {
        let mut orders = self.orders.borrow_mut();
        if orders.last().is_none_or(|last| last.order < limits.highest_order().into()) {
            orders.push(Attempt::new(limits));
        }
    }

    /// Notes that there is no win up to an order.
    pub(crate) fn record_no_win(&self, order: u8) {
        for attempt in self.orders.borrow_mut().iter_mut().filter(|attempt| attempt.order <= order.into()) {
            attempt.verdict = Verdict::NoWin;
        }
    }

    /// Notes a win at an order. The entries of higher orders are removed, and their nodes are added to this one.
    fn record_win(&self, order: u8) {
        let mut orders = self.orders.borrow_mut();
        let won = orders.partition_point(|attempt| attempt.order < order.into());
        orders[won].nodes = orders[won..].iter().map(|attempt| attempt.nodes).sum();
        orders[won].verdict = Verdict::Win;
        orders.truncate(won + 1);
    }

    /// Adds the trials of a later search under stricter rules. Their nodes are added to the order that won.
    pub(crate) fn append_trials(&self, later: Self, avoids: &'static str) {
        for trial in later.trials.into_inner() {
            if let Some(won) = self.orders.borrow_mut().last_mut() {
                won.nodes += trial.nodes;
            }
            self.trials.borrow_mut().push(Trial { avoids: Some(avoids), ..trial });
        }
    }

    fn change_order(&self, limits: Limits, change: impl FnOnce(&mut Attempt)) {
        self.orders
            .borrow_mut()
            .iter_mut()
            .find(|attempt| attempt.order >= limits.highest_order().into())
            .map(change);
    }

    /// Runs a trial, or one iteration of it. Other trials may run whenever it pauses, so its nodes are counted slice
    /// by slice.
    pub(in crate::threats) async fn run<G: Game>(
        &self,
        limits: Limits,
        method: Method,
        depth: u8,
        budget: &Budget,
        part: impl Future<Output = Option<Outcome<G>>>,
    ) -> Option<Outcome<G>> {
        self.start_order(limits);
        let (index, mut part) = (self.index_of(Trial::new(limits, method)), pin!(part));
        self.trials.borrow_mut()[index].depth = depth.into();
        self.change_order(limits, |attempt| attempt.depth = attempt.depth.max(depth.into()));
        loop {
            let before = budget.nodes();
            let result = resume(part.as_mut());
            self.trials.borrow_mut()[index].nodes += budget.nodes() - before;
            self.change_order(limits, |attempt| attempt.nodes += budget.nodes() - before);
            let Some(outcome) = result else {
                pause().await;
                continue;
            };
            let verdict = outcome.as_ref().map_or(Verdict::Stopped, Verdict::of);
            self.trials.borrow_mut()[index].verdict = verdict;
            if let Some(Ok(Some(win))) = &outcome {
                self.record_win(win.needs.highest_order());
            }
            return outcome;
        }
    }

    /// Finds the entry of a trial, and adds one if it is new.
    fn index_of(&self, trial: Trial) -> usize {
        let mut trials = self.trials.borrow_mut();
        let known = trials.iter().position(|it| it.method == trial.method && it.limits == trial.limits);
        known.unwrap_or_else(|| {
            trials.push(trial);
            trials.len() - 1
        })
    }
}
