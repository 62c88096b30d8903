//! A cache of proofs, so that one proof can serve many positions.
//!
//! A proof holds in every position that agrees with its own on the points that it read. Its mirror image holds in the
//! mirror images of those positions.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::ProofNumberGame;
use crate::budget::Limit;
use crate::points::Points;
use crate::threats::win::ProofBytes;
use crate::threats::{Limits, Win, hash_of};

const MAX_BYTES: usize = 56 << 20;
/// A lookup tries at most this many entries of a bucket, the most useful first.
const MAX_TRIED: usize = 4096;
/// Each time that an entry is used, we assume that it saves this many nodes.
const VALUE_OF_HIT: u64 = 32;
/// When memory is full, the entries with at most this value are removed first, then those with twice this, and so on.
const FIRST_THRESHOLD: u64 = 16;
const WINNING_MOVES: usize = 1 << 12;

struct Entry<G: ProofNumberGame> {
    position: G,
    reads: Points,
    win: Rc<Win<G>>,
    /// Whether `win` must still be mirrored to fit `position`. That is done only when the entry is first used.
    mirrored: bool,
    /// The nodes that the proof cost to find, plus those that it has saved since.
    value: u64,
}

impl<G: ProofNumberGame> Entry<G> {
    fn fits(&self, position: &G, limits: Limits) -> bool {
        position.agrees(&self.position, &self.reads) && limits.covers(&self.win.needs)
    }
}

/// Enough of an entry to rule it out, most of the time, without reading it. See [`ProofNumberGame::window`].
struct Summary {
    taken: u64,
    read: u64,
    order: u8,
    index: u32,
}

pub(super) struct ProofCache<G: ProofNumberGame> {
    entries: Vec<Entry<G>>,
    /// The entries, grouped by the local hash of their position. The most useful of each bucket are at its end.
    buckets: FxHashMap<u64, Vec<Summary>>,
    /// Recent proofs of a single move. Most lines end in one of a few, so sharing them saves much memory.
    winning_moves: Vec<Option<Rc<Win<G>>>>,
    proof_bytes: ProofBytes,
    has_mirror_images: bool,
}

impl<G: ProofNumberGame> ProofCache<G> {
    pub fn new(has_mirror_images: bool) -> Self {
        Self {
            entries: Vec::new(),
            buckets: FxHashMap::default(),
            winning_moves: vec![None; WINNING_MOVES],
            proof_bytes: ProofBytes::default(),
            has_mirror_images,
        }
    }

    /// The proof for a move that ends the game.
    pub fn winning_move(&mut self, position: &G, played: G::Move) -> Rc<Win<G>> {
        let reads = position.reads(&played);
        let slot = &mut self.winning_moves[hash_of(&reads) as usize % WINNING_MOVES];
        slot.take_if(|known| known.played != played || known.support != reads);
        slot.get_or_insert_with(|| Rc::new(Win::winning_move(position, played, &self.proof_bytes))).clone()
    }

    /// Stores a proof, and returns its index.
    pub fn insert(&mut self, position: &G, win: &Rc<Win<G>>, value: u64) -> Result<u32, Limit> {
        self.make_room()?;
        let entry = |position, reads, mirrored| Entry { position, reads, win: win.clone(), mirrored, value };
        if self.has_mirror_images {
            self.push(entry(position.mirrored(), position.mirrored_points(&win.support), true));
        }
        Ok(self.push(entry(position.clone(), win.support.clone(), false)))
    }

    fn push(&mut self, entry: Entry<G>) -> u32 {
        let [taken, read] = entry.position.window(&entry.reads);
        let (order, index) = (entry.win.needs.highest_order(), self.entries.len() as u32);
        self.buckets.entry(entry.position.local_hash()).or_default().push(Summary {
            taken,
            read,
            order,
            index,
        });
        self.entries.push(entry);
        index
    }

    /// The proof at an index, if it holds in the position. It may not, since making room changes the indices.
    pub fn get(&mut self, index: u32, position: &G, limits: Limits) -> Option<Rc<Win<G>>> {
        let entry = self.entries.get_mut(index as usize).filter(|entry| entry.fits(position, limits))?;
        if std::mem::take(&mut entry.mirrored) {
            entry.win = entry.win.mirrored(position);
        }
        entry.value += VALUE_OF_HIT;
        Some(entry.win.clone())
    }

    /// The index of a proof that holds in the position, within the limits.
    pub fn find(&mut self, position: &G, limits: Limits) -> Option<u32> {
        let bucket = self.buckets.get_mut(&position.local_hash())?;
        let ([taken, _], order) = (position.window(&Points::default()), limits.highest_order());
        let fits = |summary: &Summary| {
            (summary.taken ^ taken) & summary.read == 0
                && summary.order <= order
                && self.entries[summary.index as usize].fits(position, limits)
        };
        let (behind, last) = (bucket.iter().rev().take(MAX_TRIED).position(fits)?, bucket.len() - 1);
        let index = bucket[last - behind].index;
        // The entry moves halfway to the end, where lookups start.
        bucket.swap(last - behind, last - behind / 2);
        Some(index)
    }

    /// When memory is full, this removes the entries of least value until a third of it is free. It fails if the proofs
    /// that are still being built take the rest.
    fn make_room(&mut self) -> Result<(), Limit> {
        let bytes = |cache: &Self| {
            cache.proof_bytes.get() + cache.entries.len() * (size_of::<Entry<G>>() + size_of::<Summary>())
        };
        if bytes(self) < MAX_BYTES {
            return Ok(());
        }
        let mut least = FIRST_THRESHOLD;
        while bytes(self) > MAX_BYTES / 3 * 2 && !self.entries.is_empty() {
            self.entries.retain(|entry| entry.value > least);
            least = least.saturating_mul(2);
        }
        self.buckets.clear();
        for entry in std::mem::take(&mut self.entries) {
            self.push(entry);
        }
        if self.entries.is_empty() && bytes(self) > MAX_BYTES / 3 * 2 { Err(Limit::Memory) } else { Ok(()) }
    }
}
