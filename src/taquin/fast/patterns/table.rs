//! The pattern database of one group of tiles. It stores only one bit of each distance (Clausecker and Reinefeld,
//! 2019).
//!
//! That is enough because a move of one of the group's tiles changes the group's distance by exactly 1, and a
//! search knows the distance d before the move. It only has to tell d - 1 from d + 1, and these always differ
//! in their second lowest bit, which is the one stored. For example, from 5 a move leads to 4 (binary 100) or
//! to 6 (binary 110). If the stored bit is 0 the distance is 4, and otherwise it is 6.

use std::cell::Cell;
use std::rc::Rc;

use super::fill::fill;
use super::grid::Cells;
use super::layouts::{Edge, Layouts};
use super::orders::{MAX_PERMUTATIONS, ShiftedWord, WORD};

/// A group's index in its table, with its distance from home.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(crate) struct Entry {
    /// The number of the set of cells that the group's tiles occupy.
    layout: u32,
    /// The number of the arrangement of the tiles within those cells.
    order: u16,
    pub distance: u8,
}

impl Entry {
    /// Completes a move. `self` still has the distance from before it, and `word` holds this entry's stored
    /// bit.
    #[inline]
    pub fn with_distance(self, word: u32) -> Self {
        let further = self.distance.wrapping_add(1);
        let bit = (word >> (usize::from(self.order) % WORD)) as u8;
        // Subtracts 2 if the second lowest bit of `further` is not the stored one.
        Self { distance: further.wrapping_sub((further ^ bit << 1) & 2), ..self }
    }
}

pub(super) struct Table {
    layouts: Rc<Layouts>,
    /// The layout of the goal. The goal's order is 0.
    home: usize,
    /// The second lowest bit of each entry's distance.
    bits: Vec<u32>,
}

impl Table {
    /// The table of the group whose cells in the goal are `homes`.
    pub async fn build(layouts: Rc<Layouts>, homes: Cells, blank: usize, progress: Rc<Cell<f64>>) -> Self {
        let home = layouts.find(homes, blank);
        let bits = fill(&layouts, home, &progress).await;
        Self { layouts, home, bits }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.bits[..])
    }

    /// Prepares for lookups. A *link* is a pair of neighbouring cells, and an *edge* is what a move across a link
    /// does to a layout. The table may be for a mirror image of the group, so `links` gives, for each link of the
    /// board, the number that this table has for it.
    pub fn table_ref<'a>(&'a self, links: &'a [u8; 256]) -> TableRef<'a> {
        let Layouts { edges, links: link_count, orders, .. } = &*self.layouts;
        TableRef {
            links,
            edges,
            link_count: *link_count,
            shifted: &orders.shifted,
            permutations: &orders.permutations,
            bits: &self.bits,
            words: orders.words,
        }
    }

    /// The entry of a position whose distance is not known from a neighbour, such as the start. The distance
    /// is found by taking moves that lower it until the goal is reached, and counting them. `is_odd` is its
    /// parity.
    pub fn entry(&self, occupied: Cells, blank: usize, order: usize, is_odd: bool) -> Entry {
        // The edges are listed directly below, so no link is ever looked up.
        const UNUSED_LINKS: [u8; 256] = [0; 256];
        let (layout, table_ref) = (self.layouts.find(occupied, blank), self.table_ref(&UNUSED_LINKS));
        // To tell whether a move lowers the distance, only its two lowest bits are needed: the stored bit and
        // the parity. So start from a made-up distance with those bits. 248 is a multiple of 4, and is large
        // enough never to fall below 0 on the way.
        let stored_bit = self.bits[layout * table_ref.words + order / WORD] >> (order % WORD) & 1;
        let distance = 248 + 2 * stored_bit as u8 + u8::from(is_odd);
        let start = Entry { layout: layout as u32, order: order as u16, distance };
        let downhill = |&entry: &Entry| {
            let mut next =
                self.layouts.edges(entry.layout as usize).map(|edge| table_ref.follow(entry, edge));
            let is_home = entry.layout as usize == self.home && entry.order == 0;
            next.find(|next| !is_home && next.distance < entry.distance)
        };
        Entry { distance: std::iter::successors(downhill(&start), downhill).count() as u8, ..start }
    }
}

/// Direct references to the arrays that a lookup reads, which saves a search from going through `Rc`s and
/// `Vec`s.
#[derive(Clone, Copy)]
pub(crate) struct TableRef<'a> {
    links: &'a [u8; 256],
    edges: &'a [Edge],
    link_count: usize,
    shifted: &'a [ShiftedWord],
    permutations: &'a [[u8; WORD]; MAX_PERMUTATIONS],
    bits: &'a [u32],
    words: usize,
}

/// Following a move reads memory twice, for the edge and then for the bit, and both reads are usually slow
/// cache misses. `edge` and `locate` return references, so that a caller can do the reads of many nodes
/// together.
impl<'a> TableRef<'a> {
    /// The edge for the move across this link of the board.
    #[inline]
    pub fn edge(&self, entry: Entry, link: u8) -> &'a Edge {
        &self.edges[entry.layout as usize * self.link_count + usize::from(self.links[usize::from(link)])]
    }

    /// The entry that a move leads to, still with the old distance, and the word that holds its bit.
    #[inline]
    pub fn locate(&self, entry: Entry, edge: Edge) -> (Entry, &'a u32) {
        // Two lookups give the arrangement after the move: first the word that it is in, then its place in that word.
        let shifted = self.shifted[edge.shift() * self.words + usize::from(entry.order) / WORD];
        let bit_index = self.permutations[shifted.permutation()][usize::from(entry.order) % WORD];
        let order = u16::from(shifted.word) * WORD as u16 + u16::from(bit_index);
        let word = &self.bits[edge.layout() * self.words + usize::from(shifted.word)];
        (Entry { layout: edge.layout() as u32, order, ..entry }, word)
    }

    pub fn follow(&self, entry: Entry, edge: Edge) -> Entry {
        let (next, &word) = self.locate(entry, edge);
        next.with_distance(word)
    }
}
