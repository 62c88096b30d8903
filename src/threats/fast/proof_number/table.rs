//! The table of proof numbers.
//!
//! It compares only hashes. That is safe, because the numbers only steer the search and never prove anything.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use rustc_hash::FxHashMap;

use crate::threats::Limits;

/// A hash map holds seven eighths of a power of two before it grows. This many entries take 26 MB.
const MAX_ENTRIES: usize = 7 << 17;

/// Stands for a node of the search.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key(u64);

impl Key {
    /// The key of a position in which the attacker is to play a move of the highest order of the limits.
    pub fn new(position: &impl Hash, limits: Limits) -> Self {
        // A key needs 64 good bits. In WebAssembly, the Fx hash has only 32.
        Self(FixedState::default().hash_one((limits.bits(), position)))
    }

    /// The key of the move that has this index among those tried. It is found without playing the move.
    pub fn of_move(self, index: usize) -> Self {
        Self(FixedState::default().hash_one((self.0, index as u32)))
    }

    /// The key under which a failed simulation of the position is noted.
    pub fn of_simulation(self) -> Self {
        self.of_move(usize::MAX)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Known {
    Number(f32),
    /// The index of the proof in the cache.
    Proof(u32),
}

struct Entry {
    known: Known,
    /// The nodes spent on it so far.
    work: u32,
}

#[derive(Default)]
pub(super) struct Table(FxHashMap<Key, Entry>);

impl Table {
    pub fn get(&self, key: Key) -> Option<Known> {
        self.0.get(&key).map(|entry| entry.known)
    }

    pub fn work(&self, key: Key) -> u64 {
        self.0.get(&key).map_or(0, |entry| entry.work.into())
    }

    /// Stores what is known of a node, and adds to the work spent on it.
    pub fn insert(&mut self, key: Key, known: Known, work: u64) {
        // A full map that is more than half of the greatest size would grow past it.
        if self.0.len() == self.0.capacity() && self.0.len() > MAX_ENTRIES / 2 {
            self.make_room();
        }
        let entry = self.0.entry(key).or_insert(Entry { known, work: 0 });
        *entry = Entry { known, work: entry.work.saturating_add(work.try_into().unwrap_or(u32::MAX)) };
    }

    /// Removes the entries that took least work, until two thirds of the table are free.
    fn make_room(&mut self) {
        let mut least = 8u32;
        while self.0.len() > MAX_ENTRIES / 3 {
            self.0.retain(|_, entry| entry.work > least);
            least = least.saturating_mul(2);
        }
    }
}
