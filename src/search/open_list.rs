//! The open list of best-first search: it gives back the node with the least f, and breaks ties as it is told.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::conventions::Ties;

const SIGN: u64 = 1 << 63;

/// Nodes are known here by an index, which grows with each new node.
pub(crate) struct OpenList {
    ties: Ties,
    /// The least f comes first, then the least value for ties, then the oldest node. The three are packed in that
    /// order into one number, which is the quickest thing to compare.
    by_number: BinaryHeap<Reverse<u128>>,
    /// Names take much memory, so this heap is used, in place of the other, only if they break the ties.
    by_name: BinaryHeap<Reverse<(u64, String, u32)>>,
}

impl OpenList {
    pub fn new(ties: Ties) -> Self {
        Self { ties, by_number: BinaryHeap::new(), by_name: BinaryHeap::new() }
    }

    #[inline]
    pub fn push(&mut self, index: u32, f: f64, h: f64, name: impl FnOnce() -> String) {
        let f = in_order(f);
        let tie = match self.ties {
            Ties::LeastH => (h.abs() as f32).to_bits(),
            Ties::Oldest => 0,
            Ties::Newest => !index,
            Ties::Name => return self.by_name.push(Reverse((f, alphabetical(&name()), index))),
        };
        self.by_number.push(Reverse(u128::from(f) << 64 | u128::from(tie) << 32 | u128::from(index)));
    }

    /// Takes the first node off the list, and gives its index and its f.
    #[inline]
    pub fn pop(&mut self) -> Option<(u32, f64)> {
        let (index, f) = match self.by_number.pop() {
            Some(Reverse(packed)) => (packed as u32, (packed >> 64) as u64),
            None => self.by_name.pop().map(|Reverse((f, _, index))| (index, f))?,
        };
        Some((index, f64::from_bits(if f & SIGN == 0 { !f } else { f ^ SIGN })))
    }

    /// Sets memory aside for so many more nodes, and says whether there was enough.
    pub fn reserve(&mut self, nodes: usize) -> bool {
        self.ties == Ties::Name || self.by_number.try_reserve_exact(nodes).is_ok()
    }
}

/// A float cannot be the key of a heap or a sort. This gives whole numbers that are in the same order as the floats are.
pub(super) fn in_order(f: f64) -> u64 {
    if f < 0.0 { !f.to_bits() } else { f.to_bits() | SIGN }
}

/// A key that sorts names alphabetically. Letter case only decides between names that are otherwise the same.
pub(crate) fn alphabetical(name: &str) -> String {
    format!("{}\0{name}", name.to_ascii_lowercase())
}
