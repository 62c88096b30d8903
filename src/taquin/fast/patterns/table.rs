//! One group's distances from home, at one bit an entry.

use std::cell::Cell;
use std::rc::Rc;

use super::grid::Cells;
use super::layouts::{Edge, Layouts};
use super::orders::{SHUFFLES, Shifted, WORD};
use super::sweep::sweep;

/// A group's place in its table, with its distance from home.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(crate) struct Entry {
    layout: u32,
    order: u16,
    pub distance: u8,
}

impl Entry {
    /// Turns the distance of a neighbouring entry into this one's, given the word that holds its bit.
    #[inline]
    pub fn measured(self, word: u32) -> Self {
        let (further, bit) =
            (self.distance.wrapping_add(1), (word >> (usize::from(self.order) % WORD)) as u8);
        Self { distance: further.wrapping_sub((further ^ bit << 1) & 2), ..self }
    }
}

pub(super) struct Table {
    layouts: Rc<Layouts>,
    /// The layout in which the tiles are home, when in order 0.
    home: usize,
    /// The bit worth 2 in each distance. Distances one move apart differ by 1, and d + 1 and d - 1 differ
    /// in that bit.
    bits: Vec<u32>,
}

impl Table {
    /// The table of the group whose cells in the goal are `homes`.
    pub async fn build(layouts: Rc<Layouts>, homes: Cells, blank: usize, progress: Rc<Cell<f64>>) -> Self {
        let home = layouts.find(homes, blank);
        let bits = sweep(&layouts, home, &progress).await;
        Self { layouts, home, bits }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.bits[..])
    }

    /// A reader for a board whose links are the table's `links`.
    pub fn reader<'a>(&'a self, links: &'a [u8; 256]) -> Reader<'a> {
        let Layouts { edges, links: link_count, orders, .. } = &*self.layouts;
        Reader {
            links,
            edges,
            link_count: *link_count,
            shifted: &orders.shifted,
            shuffles: &orders.shuffles,
            bits: &self.bits,
            words: orders.words,
        }
    }

    /// The entry of a position met afresh. Its distance is counted by walking downhill to the goal.
    pub fn entry(&self, taken: Cells, blank: usize, order: usize, is_odd: bool) -> Entry {
        let (layout, reader) = (self.layouts.find(taken, blank), self.reader(&[0; 256]));
        // Right modulo 4, which is all that a step reads, and high enough to stay positive on the way down.
        let distance = 248
            + 2 * (self.bits[layout * reader.words + order / WORD] >> (order % WORD) & 1) as u8
            + u8::from(is_odd);
        let start = Entry { layout: layout as u32, order: order as u16, distance };
        let downhill = |&entry: &Entry| {
            let mut next = self.layouts.edges(entry.layout as usize).map(|edge| reader.follow(entry, edge));
            let is_home = entry.layout as usize == self.home && entry.order == 0;
            next.find(|next| !is_home && next.distance < entry.distance)
        };
        Entry { distance: std::iter::successors(downhill(&start), downhill).count() as u8, ..start }
    }
}

/// All that a lookup needs, side by side, so that a search follows no pointer to find it.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    links: &'a [u8; 256],
    edges: &'a [Edge],
    link_count: usize,
    shifted: &'a [Shifted],
    shuffles: &'a [[u8; WORD]; SHUFFLES],
    bits: &'a [u32],
    words: usize,
}

/// A step takes two loads that are likely to miss the cache. They are apart, so that a caller can batch them.
impl<'a> Reader<'a> {
    /// Where the move across a link of the board is kept.
    #[inline]
    pub fn edge(&self, entry: Entry, link: u8) -> &'a Edge {
        &self.edges[entry.layout as usize * self.link_count + usize::from(self.links[usize::from(link)])]
    }

    /// The entry that a move leads to, still with the old distance, and where its bit is kept.
    #[inline]
    pub fn locate(&self, entry: Entry, edge: Edge) -> (Entry, &'a u32) {
        let shifted = self.shifted[edge.shift() * self.words + usize::from(entry.order) / WORD];
        let bit = self.shuffles[shifted.shuffle()][usize::from(entry.order) % WORD];
        let order = u16::from(shifted.word) * WORD as u16 + u16::from(bit);
        let word = &self.bits[edge.layout() * self.words + usize::from(shifted.word)];
        (Entry { layout: edge.layout() as u32, order, ..entry }, word)
    }

    pub fn follow(&self, entry: Entry, edge: Edge) -> Entry {
        let (next, &word) = self.locate(entry, edge);
        next.measured(word)
    }
}
