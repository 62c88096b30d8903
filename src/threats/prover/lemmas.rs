//! Proofs kept for reuse. A proof holds in every position that agrees with its own on the points that it
//! read, and its mirror image holds in theirs.

use std::rc::Rc;

use crate::grid::Points;
use crate::threats::proof::Ledger;
use crate::threats::{Guide, Win};

const SHELVES: usize = 1 << 16;
/// How many of a shelf's lemmas a lookup tries, the most useful first.
const REACH: usize = 2048;
pub(super) const MAX_BYTES: usize = 100 << 20;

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
    /// By the position's anchor. The most useful are last.
    shelves: Vec<Vec<Lemma<G>>>,
    ledger: Ledger,
    len: usize,
}

impl<G: Guide> Lemmas<G> {
    pub fn new(ledger: Ledger) -> Self {
        Self { shelves: std::iter::repeat_with(Vec::new).take(SHELVES).collect(), ledger, len: 0 }
    }

    pub fn learn(&mut self, position: &G, win: &Rc<Win<G>>, worth: u32) {
        self.make_room();
        let image = position.mirrored_points(&win.support);
        for (position, reads, mirrored) in
            [(position.clone(), win.support.clone(), false), (position.mirrored(), image, true)]
        {
            let shelf = &mut self.shelves[position.anchor() as usize % SHELVES];
            shelf.push(Lemma { position, reads, win: win.clone(), order: win.needs.top(), mirrored, worth });
            self.len += 1;
        }
    }

    /// A proof of this order or less.
    pub fn recall(&mut self, position: &G, order: u8) -> Option<Rc<Win<G>>> {
        let shelf = &mut self.shelves[position.anchor() as usize % SHELVES];
        let fits = |lemma: &Lemma<G>| lemma.order <= order && position.agrees(&lemma.position, &lemma.reads);
        let (behind, last) = (shelf.iter().rev().take(REACH).position(fits)?, shelf.len() - 1);
        let lemma = &mut shelf[last - behind];
        if std::mem::take(&mut lemma.mirrored) {
            lemma.win = lemma.win.mirrored(position);
        }
        lemma.worth = lemma.worth.saturating_add(32);
        let win = lemma.win.clone();
        shelf.swap(last - behind, last - behind / 2);
        Some(win)
    }

    /// When memory is full, drops the lemmas of least worth until a third of it is free.
    fn make_room(&mut self) {
        let bytes = |lemmas: &Self| lemmas.ledger.get() + lemmas.len * size_of::<Lemma<G>>() / 2;
        if bytes(self) < MAX_BYTES {
            return;
        }
        let mut least = 16u32;
        while bytes(self) > MAX_BYTES / 3 * 2 && self.len > 0 {
            self.len = 0;
            for shelf in &mut self.shelves {
                shelf.retain(|lemma| lemma.worth > least);
                shelf.shrink_to_fit();
                self.len += shelf.len();
            }
            least = least.saturating_mul(2);
        }
    }
}
