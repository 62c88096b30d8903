//! Runs several searches side by side on one thread, a slice at a time.
//!
//! Any of them may never end, so each has a weight. The search that has spent the fewest nodes, multiplied by its
//! weight, runs next. A search with twice the weight therefore gets half the nodes.

use std::cell::Cell;
use std::rc::Rc;

use crate::budget::Budget;
use crate::task::{Task, pause};

/// The nodes that a search has spent, multiplied by its weight. A search may reset its own count, to run next.
pub(super) type WeightedNodes = Rc<Cell<u64>>;

pub(super) struct Schedule<'a, Key, T> {
    budget: &'a Budget,
    searches: Vec<(Key, WeightedNodes, Task<'a, T>)>,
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

    /// The lowest count. A new search that starts from it is neither ahead of the others nor behind.
    pub fn least_spent(&self) -> u64 {
        self.searches.iter().map(|(_, spent, _)| spent.get()).min().unwrap_or(0)
    }

    pub fn add(&mut self, key: Key, spent: WeightedNodes, search: impl Future<Output = T> + 'a) {
        self.searches.push((key, spent, Task::new(search)));
    }

    pub fn retain(&mut self, is_wanted: impl Fn(Key) -> bool) {
        self.searches.retain(|&(key, ..)| is_wanted(key));
    }

    /// Runs the next search for one slice. If that search ends, this returns its key and its result.
    pub async fn run(&mut self, weight: impl Fn(Key) -> u64) -> Option<(Key, T)> {
        let next = (0..self.searches.len()).min_by_key(|&index| self.searches[index].1.get())?;
        let (key, spent, search) = &mut self.searches[next];
        let (key, before) = (*key, self.budget.nodes());
        let result = search.resume();
        spent.set(spent.get().saturating_add(weight(key).saturating_mul(self.budget.nodes() - before)));
        if result.is_some() {
            self.searches.remove(next);
        } else {
            pause().await;
        }
        Some(key).zip(result)
    }
}
