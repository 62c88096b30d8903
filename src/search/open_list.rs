//! The open list of best-first search: it gives back the node with the least f, and breaks ties as it is told.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::conventions::Ties;

/// A node's place on the list: the least f comes first, then the least `tie`, then the oldest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank<Tie> {
    f: i64,
    tie: Tie,
    index: u32,
}

/// Nodes are known here by an index, which grows with each new node.
pub(crate) struct OpenList {
    ties: Ties,
    /// Only one of these two is used. Names take much memory, so they are kept only if they break the ties.
    by_number: BinaryHeap<Reverse<Rank<u32>>>,
    by_name: BinaryHeap<Reverse<Rank<String>>>,
}

impl OpenList {
    pub fn new(ties: Ties) -> Self {
        Self { ties, by_number: BinaryHeap::new(), by_name: BinaryHeap::new() }
    }

    #[inline]
    pub fn push(&mut self, index: u32, f: f64, h: f64, name: impl FnOnce() -> String) {
        // A heap cannot order floats. But floats that are not negative have the same order as their bits.
        let size = f.abs().to_bits() as i64;
        let f = if f < 0.0 { -size } else { size };
        let tie = match self.ties {
            Ties::LeastH => (h.abs() as f32).to_bits(),
            Ties::Oldest => 0,
            Ties::Newest => !index,
            Ties::Name => return self.by_name.push(Reverse(Rank { f, tie: alphabetical(&name()), index })),
        };
        self.by_number.push(Reverse(Rank { f, tie, index }));
    }

    /// Takes the first node off the list, and gives its index and its f.
    #[inline]
    pub fn pop(&mut self) -> Option<(u32, f64)> {
        let (index, f) = match self.by_number.pop() {
            Some(Reverse(rank)) => (rank.index, rank.f),
            None => self.by_name.pop().map(|Reverse(rank)| (rank.index, rank.f))?,
        };
        Some((index, f64::from_bits(f.unsigned_abs()).copysign(f as f64)))
    }

    /// Sets memory aside for so many more nodes, and says whether there was enough.
    pub fn reserve(&mut self, nodes: usize) -> bool {
        self.ties == Ties::Name || self.by_number.try_reserve_exact(nodes).is_ok()
    }
}

/// A key that sorts names alphabetically. Letter case only decides between names that are otherwise the same.
pub(crate) fn alphabetical(name: &str) -> String {
    format!("{}\0{name}", name.to_ascii_lowercase())
}
