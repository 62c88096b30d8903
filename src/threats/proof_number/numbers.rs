//! Proof and disproof numbers, and the table that remembers them.
//!
//! The table is keyed by hash alone. That is safe: numbers only steer the search, and never prove anything.

pub(super) const INFINITE: u32 = 1 << 30;
const BUCKETS: usize = 1 << 19;

/// Estimates of the work to prove a win, and to refute it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Numbers {
    pub proof: u32,
    pub disproof: u32,
}

impl Numbers {
    /// Thresholds that are never reached.
    pub const UNLIMITED: Self = Self { proof: INFINITE, disproof: INFINITE };
    pub const PROVED: Self = Self { proof: 0, disproof: INFINITE };
    pub const REFUTED: Self = Self { proof: INFINITE, disproof: 0 };

    /// As the other side sees them.
    pub fn swapped(self) -> Self {
        Self { proof: self.disproof, disproof: self.proof }
    }

    /// Whether a search with these thresholds must go back up.
    pub fn reaches(self, thresholds: Self) -> bool {
        self.proof >= thresholds.proof || self.disproof >= thresholds.disproof
    }
}

/// A choice among children, of which one proof is enough.
pub(super) struct Choice {
    pub numbers: Numbers,
    /// The child that is cheapest to prove.
    pub best: usize,
    best_disproof: u32,
    second_proof: u32,
}

impl Choice {
    pub fn new(children: &mut dyn Iterator<Item = Numbers>) -> Self {
        let mut choice =
            Self { numbers: Numbers::REFUTED, best: 0, best_disproof: 0, second_proof: INFINITE };
        for (index, child) in children.enumerate() {
            choice.second_proof = choice.second_proof.min(child.proof.max(choice.numbers.proof));
            if child.proof < choice.numbers.proof {
                (choice.numbers.proof, choice.best, choice.best_disproof) =
                    (child.proof, index, child.disproof);
            }
            choice.numbers.disproof = (choice.numbers.disproof + child.disproof).min(INFINITE - 1);
        }
        choice
    }

    /// The best child's thresholds. It may overtake the second by a third, or the two would swap at every node.
    pub fn thresholds(&self, own: Numbers) -> Numbers {
        Numbers {
            proof: own.proof.min(self.second_proof + self.second_proof / 3 + 1),
            disproof: own.disproof - self.numbers.disproof + self.best_disproof,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u32,
    /// The nodes spent on it. The cheapest slot of a bucket is the one replaced.
    work: u32,
    numbers: Numbers,
}

pub(super) struct NumberTable(Vec<[Slot; 4]>);

impl NumberTable {
    pub fn new() -> Self {
        Self(vec![Default::default(); BUCKETS])
    }

    fn place(key: u64) -> (usize, u32) {
        (key as usize % BUCKETS, (key >> 32) as u32 | 1)
    }

    pub fn get(&self, key: u64) -> Option<Numbers> {
        let (bucket, check) = Self::place(key);
        self.0[bucket].iter().find(|slot| slot.check == check).map(|slot| slot.numbers)
    }

    /// Adds to an entry's work, and returns the total.
    pub fn insert(&mut self, key: u64, numbers: Numbers, work: u64) -> u32 {
        let (bucket, check) = Self::place(key);
        let worth = |slot: &&mut Slot| (slot.check != check, slot.work);
        let Some(slot) = self.0[bucket].iter_mut().min_by_key(worth) else { return 0 };
        let before = if slot.check == check { slot.work } else { 0 };
        *slot = Slot { check, work: before.saturating_add(work.try_into().unwrap_or(u32::MAX)), numbers };
        slot.work
    }
}
