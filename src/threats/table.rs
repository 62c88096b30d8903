//! The transposition table, which remembers the answers for positions that have been searched.
//!
//! It compares whole positions, so a hash collision can lose an entry, but never gives a wrong answer.

use std::rc::Rc;

use super::hash_of;
use super::question::{Answer, Failure, Question};
use super::{Game, Win};

const FIRST_SLOTS: usize = 1 << 8;
/// A full table takes about 50 MB at Phutball.
const MAX_SLOTS: usize = 1 << 19;
/// The depth that is stored with a failure if no deeper search could change it.
const ANY_DEPTH: u8 = u8::MAX;

struct Entry<G: Game> {
    position: G,
    /// The highest order that the question allowed. A position has a separate entry for each such order.
    order: u8,
    win: Option<Rc<Win<G>>>,
    /// The last question that found no win.
    failed: Option<Question>,
}

/// The table starts small and grows, so that a small search stays cheap. A new entry replaces the one in its slot.
pub(super) struct Table<G: Game> {
    slots: Vec<Option<Entry<G>>>,
    stored: usize,
}

impl<G: Game> Table<G> {
    pub fn new() -> Self {
        Self { slots: Vec::new(), stored: 0 }
    }

    fn slot(&self, position: &G, order: u8) -> usize {
        hash_of((order, position)) as usize & self.slots.len().wrapping_sub(1)
    }

    pub fn get(&self, position: &G, question: Question) -> Option<Answer<G>> {
        let entry = self.slots.get(self.slot(position, question.limits.highest_order()))?.as_ref()?;
        if entry.position != *position {
            return None;
        }
        match (&entry.win, entry.failed) {
            (Some(win), _) if win.length <= question.depth && question.limits.covers(&win.needs) => {
                Some(Ok(win.clone()))
            }
            (_, Some(failed)) if failed.covers(&question) => {
                Some(Err(Failure { too_deep: failed.depth != ANY_DEPTH, ..Failure::FINAL }))
            }
            _ => None,
        }
    }

    pub fn insert(&mut self, position: &G, question: Question, answer: &Answer<G>) {
        if self.stored >= self.slots.len() / 2 && self.slots.len() < MAX_SLOTS {
            self.grow();
        }
        let order = question.limits.highest_order();
        let slot = self.slot(position, order);
        let entry = match &mut self.slots[slot] {
            Some(entry) if entry.position == *position => entry,
            other => {
                self.stored = self.stored.saturating_add(1);
                other.insert(Entry { position: position.clone(), order, win: None, failed: None })
            }
        };
        match answer {
            Ok(win) => entry.win = Some(win.clone()),
            Err(Failure { too_deep: true, .. }) => entry.failed = Some(question),
            Err(_) => entry.failed = Some(Question { depth: ANY_DEPTH, ..question }),
        }
    }

    fn grow(&mut self) {
        let old = std::mem::take(&mut self.slots);
        self.slots.resize_with((old.len() * 4).clamp(FIRST_SLOTS, MAX_SLOTS), || None);
        for entry in old.into_iter().flatten() {
            let slot = self.slot(&entry.position, entry.order);
            self.slots[slot] = Some(entry);
        }
    }

    /// Removes the failures that a deeper search might turn into wins.
    pub fn forget_too_deep(&mut self) {
        for entry in self.slots.iter_mut().flatten() {
            entry.failed.take_if(|failed| failed.depth != ANY_DEPTH);
        }
    }

    /// Removes the proofs. That frees the memory of all those that the current line does not use.
    pub fn forget_wins(&mut self) {
        self.slots.iter_mut().flatten().for_each(|entry| entry.win = None);
    }
}
