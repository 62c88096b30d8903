//! The transposition table. It compares whole positions, so a hash collision can only lose an entry.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::question::{Answer, Failure, Question};
use super::{Game, Win};

const FIRST_SLOTS: usize = 1 << 8;
/// About 50 MB at Phutball.
const MAX_SLOTS: usize = 1 << 19;
/// The depth of a failure that no longer line would change.
const FINAL: u8 = u8::MAX;

struct Entry<G: Game> {
    position: G,
    /// The highest order asked. A position has an entry for each, since the search asks about several.
    top: u8,
    win: Option<Rc<Win<G>>>,
    failed: Option<Question>,
}

/// Starts small and grows, so that a small search stays cheap. A new entry replaces an old one.
pub(super) struct Table<G: Game> {
    slots: Vec<Option<Entry<G>>>,
    stored: usize,
}

impl<G: Game> Table<G> {
    pub fn new() -> Self {
        Self { slots: Vec::new(), stored: 0 }
    }

    fn slot(&self, position: &G, top: u8) -> usize {
        FxBuildHasher.hash_one((top, position)) as usize & self.slots.len().wrapping_sub(1)
    }

    pub fn get(&self, position: &G, question: Question) -> Option<Answer<G>> {
        let entry = self.slots.get(self.slot(position, question.limits.top()))?.as_ref()?;
        if entry.position != *position {
            return None;
        }
        match (&entry.win, entry.failed) {
            (Some(win), _) if win.length <= question.depth && question.limits.covers(&win.needs) => {
                Some(Ok(win.clone()))
            }
            (_, Some(failed)) if failed.covers(&question) => {
                Some(Err(Failure { cut: failed.depth != FINAL, ..Failure::FINAL }))
            }
            _ => None,
        }
    }

    pub fn insert(&mut self, position: &G, question: Question, answer: &Answer<G>) {
        if self.stored >= self.slots.len() / 2 && self.slots.len() < MAX_SLOTS {
            self.grow();
        }
        let top = question.limits.top();
        let slot = self.slot(position, top);
        let entry = match &mut self.slots[slot] {
            Some(entry) if entry.position == *position => entry,
            other => {
                self.stored = self.stored.saturating_add(1);
                other.insert(Entry { position: position.clone(), top, win: None, failed: None })
            }
        };
        match answer {
            Ok(win) => entry.win = Some(win.clone()),
            Err(Failure { cut: true, .. }) => entry.failed = Some(question),
            Err(_) => entry.failed = Some(Question { depth: FINAL, ..question }),
        }
    }

    fn grow(&mut self) {
        let old = std::mem::take(&mut self.slots);
        self.slots.resize_with((old.len() * 4).clamp(FIRST_SLOTS, MAX_SLOTS), || None);
        for entry in old.into_iter().flatten() {
            let slot = self.slot(&entry.position, entry.top);
            self.slots[slot] = Some(entry);
        }
    }

    /// Drops the failures that a longer line might mend.
    pub fn forget_cuts(&mut self) {
        for entry in self.slots.iter_mut().flatten() {
            entry.failed.take_if(|failed| failed.depth != FINAL);
        }
    }

    /// Lets go of the proofs, which frees those that the current line does not need.
    pub fn forget_wins(&mut self) {
        self.slots.iter_mut().flatten().for_each(|entry| entry.win = None);
    }
}
