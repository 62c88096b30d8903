//! A cache of proofs, so that one proof can serve many positions.
//!
//! A proof holds in every position that agrees with its own on the points that it read. Its mirror image holds in the
//! mirror images of those positions.

use std::rc::Rc;

use super::ProofNumberGame;
use crate::points::Points;
use crate::threats::Win;
use crate::threats::win::ProofBytes;

const BUCKETS: usize = 1 << 16;
/// A lookup tries at most this many entries of a bucket, the most useful first.
const MAX_TRIED: usize = 2048;
/// Each time that an entry is used, we assume that it saves this many nodes.
const VALUE_OF_HIT: u32 = 32;
/// When memory is full, the entries with at most this value are removed first, then those with twice this, and so on.
const FIRST_THRESHOLD: u32 = 16;
pub(super) const MAX_BYTES: usize = 80 << 20;

struct Entry<G: ProofNumberGame> {
    position: G,
    reads: Points,
    win: Rc<Win<G>>,
    order: u8,
    /// Whether `win` must still be mirrored to fit `position`. That is done only when the entry is first used.
    mirrored: bool,
    /// The nodes that the proof cost to find, plus those that it has saved since.
    value: u32,
}

pub(super) struct ProofCache<G: ProofNumberGame> {
    /// The entries, grouped by the local hash of their position. The most useful of each bucket are at its end.
    buckets: Vec<Vec<Entry<G>>>,
    proof_bytes: ProofBytes,
    len: usize,
}

impl<G: ProofNumberGame> ProofCache<G> {
    pub fn new(proof_bytes: ProofBytes) -> Self {
        Self { buckets: std::iter::repeat_with(Vec::new).take(BUCKETS).collect(), proof_bytes, len: 0 }
    }

    pub fn insert(&mut self, position: &G, win: &Rc<Win<G>>, value: u32) {
        self.make_room();
        let image = position.mirrored_points(&win.support);
        for (position, reads, mirrored) in
            [(position.clone(), win.support.clone(), false), (position.mirrored(), image, true)]
        {
            let bucket = &mut self.buckets[position.local_hash() as usize % BUCKETS];
            bucket.push(Entry {
                position,
                reads,
                win: win.clone(),
                order: win.needs.highest_order(),
                mirrored,
                value,
            });
            self.len += 1;
        }
    }

    /// Finds a proof of at most this order that holds in the position.
    pub fn find_proof(&mut self, position: &G, order: u8) -> Option<Rc<Win<G>>> {
        let bucket = &mut self.buckets[position.local_hash() as usize % BUCKETS];
        let fits = |entry: &Entry<G>| entry.order <= order && position.agrees(&entry.position, &entry.reads);
        let (behind, last) = (bucket.iter().rev().take(MAX_TRIED).position(fits)?, bucket.len() - 1);
        let entry = &mut bucket[last - behind];
        if std::mem::take(&mut entry.mirrored) {
            entry.win = entry.win.mirrored(position);
        }
        entry.value = entry.value.saturating_add(VALUE_OF_HIT);
        let win = entry.win.clone();
        // The entry moves halfway to the end, where lookups start.
        bucket.swap(last - behind, last - behind / 2);
        Some(win)
    }

    /// When memory is full, this removes the entries of least value until a third of it is free.
    fn make_room(&mut self) {
        let bytes = |cache: &Self| cache.proof_bytes.get() + cache.len * size_of::<Entry<G>>() / 2;
        if bytes(self) < MAX_BYTES {
            return;
        }
        let mut least = FIRST_THRESHOLD;
        while bytes(self) > MAX_BYTES / 3 * 2 && self.len > 0 {
            self.len = 0;
            for bucket in &mut self.buckets {
                bucket.retain(|entry| entry.value > least);
                bucket.shrink_to_fit();
                self.len += bucket.len();
            }
            least = least.saturating_mul(2);
        }
    }
}
