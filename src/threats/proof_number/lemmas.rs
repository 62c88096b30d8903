//! Proofs kept for reuse. A proof holds in every position that agrees with its own on the points that it
//! read, and its mirror image holds in theirs.

use std::rc::Rc;

use crate::points::Points;
use crate::threats::proof::ProofBytes;
use crate::threats::{Guide, Win};

const BUCKETS: usize = 1 << 16;
/// How many of a bucket's lemmas a lookup tries, the most useful first.
const REACH: usize = 2048;
/// The nodes that a lemma is taken to save each time that it is recalled.
const RECALL_WORTH: u32 = 32;
/// When memory is full, lemmas worth no more than this go first, then twice this, and so on.
const FIRST_CULL: u32 = 16;
pub(super) const MAX_BYTES: usize = 80 << 20;

struct Lemma<G: Guide> {
    position: G,
    reads: Points,
    win: Rc<Win<G>>,
    order: u8,
    /// Whether `win` is for the mirror image of `position`.
    mirrored: bool,
    /// The nodes that it has cost or saved.
    worth: u32,
}

pub(super) struct Lemmas<G: Guide> {
    /// By the position's local hash. The most useful are last.
    buckets: Vec<Vec<Lemma<G>>>,
    proof_bytes: ProofBytes,
    len: usize,
}

impl<G: Guide> Lemmas<G> {
    pub fn new(proof_bytes: ProofBytes) -> Self {
        Self { buckets: std::iter::repeat_with(Vec::new).take(BUCKETS).collect(), proof_bytes, len: 0 }
    }

    pub fn learn(&mut self, position: &G, win: &Rc<Win<G>>, worth: u32) {
        self.make_room();
        let image = position.mirrored_points(&win.support);
        for (position, reads, mirrored) in
            [(position.clone(), win.support.clone(), false), (position.mirrored(), image, true)]
        {
            let bucket = &mut self.buckets[position.local_hash() as usize % BUCKETS];
            bucket.push(Lemma { position, reads, win: win.clone(), order: win.needs.top(), mirrored, worth });
            self.len += 1;
        }
    }

    /// A proof of this order or less.
    pub fn recall(&mut self, position: &G, order: u8) -> Option<Rc<Win<G>>> {
        let bucket = &mut self.buckets[position.local_hash() as usize % BUCKETS];
        let fits = |lemma: &Lemma<G>| lemma.order <= order && position.agrees(&lemma.position, &lemma.reads);
        let (behind, last) = (bucket.iter().rev().take(REACH).position(fits)?, bucket.len() - 1);
        let lemma = &mut bucket[last - behind];
        if std::mem::take(&mut lemma.mirrored) {
            lemma.win = lemma.win.mirrored(position);
        }
        lemma.worth = lemma.worth.saturating_add(RECALL_WORTH);
        let win = lemma.win.clone();
        bucket.swap(last - behind, last - behind / 2);
        Some(win)
    }

    /// When memory is full, drops the lemmas of least worth until a third of it is free.
    fn make_room(&mut self) {
        let bytes = |lemmas: &Self| lemmas.proof_bytes.get() + lemmas.len * size_of::<Lemma<G>>() / 2;
        if bytes(self) < MAX_BYTES {
            return;
        }
        let mut least = FIRST_CULL;
        while bytes(self) > MAX_BYTES / 3 * 2 && self.len > 0 {
            self.len = 0;
            for bucket in &mut self.buckets {
                bucket.retain(|lemma| lemma.worth > least);
                bucket.shrink_to_fit();
                self.len += bucket.len();
            }
            least = least.saturating_mul(2);
        }
    }
}
