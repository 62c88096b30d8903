//! Proof and disproof numbers, and the table that remembers them.
//!
//! The table compares only hashes. That is safe, because the numbers only steer the search and never prove anything.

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

    /// The numbers from the other player's point of view.
    pub fn swapped(self) -> Self {
        Self { proof: self.disproof, disproof: self.proof }
    }

    /// Whether either number has reached its threshold, so that the search must return to the parent.
    pub fn reaches(self, thresholds: Self) -> bool {
        self.proof >= thresholds.proof || self.disproof >= thresholds.disproof
    }
}

/// The numbers of an OR node, and which of its children to search next. For an AND node, swap all the numbers.
pub(super) struct BestChild {
    pub numbers: Numbers,
    /// The index of the child that is cheapest to prove.
    pub index: usize,
    best_disproof: u32,
    second_proof: u32,
}

impl BestChild {
    pub fn new(children: &mut dyn Iterator<Item = Numbers>) -> Self {
        let mut choice =
            Self { numbers: Numbers::REFUTED, index: 0, best_disproof: 0, second_proof: INFINITE };
        for (index, child) in children.enumerate() {
            choice.second_proof = choice.second_proof.min(child.proof.max(choice.numbers.proof));
            if child.proof < choice.numbers.proof {
                (choice.numbers.proof, choice.index, choice.best_disproof) =
                    (child.proof, index, child.disproof);
            }
            choice.numbers.disproof = (choice.numbers.disproof + child.disproof).min(INFINITE - 1);
        }
        choice
    }

    /// The thresholds for searching the best child. Its proof number may exceed that of the second best by a third.
    /// Otherwise the search would switch between the two at almost every node.
    pub fn thresholds(&self, own: Numbers) -> Numbers {
        Numbers {
            proof: own.proof.min(self.second_proof + self.second_proof / 3 + 1),
            disproof: own.disproof - self.numbers.disproof + self.best_disproof,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// Some bits of the key, to tell apart the keys that share a bucket. It is 0 in an empty slot.
    check: u32,
    /// The nodes spent on this position. When a bucket is full, the slot with the least work is replaced.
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

    /// Stores the numbers of a position, adds to its work, and returns its total work.
    pub fn insert(&mut self, key: u64, numbers: Numbers, work: u64) -> u32 {
        let (bucket, check) = Self::place(key);
        let priority = |slot: &&mut Slot| (slot.check != check, slot.work);
        let Some(slot) = self.0[bucket].iter_mut().min_by_key(priority) else { return 0 };
        let before = if slot.check == check { slot.work } else { 0 };
        *slot = Slot { check, work: before.saturating_add(work.try_into().unwrap_or(u32::MAX)), numbers };
        slot.work
    }
}
