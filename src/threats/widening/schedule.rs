//! Shares the nodes between searches that may never end.

use std::cell::Cell;
use std::rc::Rc;

use crate::budget::Budget;
use crate::task::{Task, pause};

/// What a search has been charged for its nodes. The one that owes least runs next.
pub(super) type Debt = Rc<Cell<u64>>;

pub(super) struct Schedule<'a, Key, T> {
    budget: &'a Budget,
    searches: Vec<(Key, Debt, Task<'a, T>)>,
}

impl<'a, Key: Copy, T> Schedule<'a, Key, T> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, searches: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.searches.is_empty()
    }

    pub fn has(&self, is_sought: impl Fn(Key) -> bool) -> bool {
        self.searches.iter().any(|&(key, ..)| is_sought(key))
    }

    /// The least debt. A newcomer that starts with it is neither ahead of the others nor behind.
    pub fn least_debt(&self) -> u64 {
        self.searches.iter().map(|(_, debt, _)| debt.get()).min().unwrap_or(0)
    }

    pub fn add(&mut self, key: Key, debt: Debt, search: impl Future<Output = T> + 'a) {
        self.searches.push((key, debt, Task::new(search)));
    }

    pub fn retain(&mut self, is_wanted: impl Fn(Key) -> bool) {
        self.searches.retain(|&(key, ..)| is_wanted(key));
    }

    /// Runs one search for a slice, at its price for each node, and returns its result if it has ended.
    pub async fn run(&mut self, price: impl Fn(Key) -> u64) -> Option<(Key, T)> {
        let next = (0..self.searches.len()).min_by_key(|&index| self.searches[index].1.get())?;
        let (key, debt, search) = &mut self.searches[next];
        let (key, before) = (*key, self.budget.nodes());
        let result = search.resume();
        debt.set(debt.get().saturating_add(price(key).saturating_mul(self.budget.nodes() - before)));
        if result.is_some() {
            self.searches.remove(next);
        } else {
            pause().await;
        }
        Some(key).zip(result)
    }
}
