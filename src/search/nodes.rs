//! The nodes that best-first search keeps. Any of them can be found by its state, and the open ones are in order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::{BuildHasher, Hash};
use std::iter::successors;
use std::ops::Index;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::conventions::{Duplicates, Ties};
use super::options::Options;
use super::problem::Path;

/// The start's parent.
const NO_PARENT: u32 = u32::MAX;
/// A search that keeps this many nodes reserves all the memory that it is allowed. Left to double its arrays, it
/// would take more than that, and would pause for a long time at each doubling.
const LARGE: usize = 1 << 16;

#[derive(Clone)]
pub(super) struct Node<State> {
    pub state: State,
    pub depth: u32,
    pub g: f64,
    /// How many nodes were generated before this one.
    pub number: u32,
    /// The parent's index among the nodes kept.
    pub parent: u32,
}

impl<State> Node<State> {
    pub fn start(state: State) -> Self {
        Self { state, depth: 0, g: 0.0, number: 0, parent: NO_PARENT }
    }

    pub fn parent(&self) -> Option<u32> {
        (self.parent != NO_PARENT).then_some(self.parent)
    }
}

/// A node's place on the open list: the least f comes first, then the least `tie`, then the oldest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    f: i64,
    tie: u32,
    pub index: u32,
}

impl Rank {
    pub fn new(f: f64, h: f64, index: u32, ties: Ties) -> Self {
        // A heap cannot order floats. But floats that are not negative have the same order as their bits.
        let size = f.abs().to_bits() as i64;
        let tie = match ties {
            Ties::LeastH => (h.abs() as f32).to_bits(),
            Ties::Oldest => 0,
            Ties::Newest => !index,
        };
        Self { f: if f < 0.0 { -size } else { size }, tie, index }
    }

    fn f(&self) -> f64 {
        f64::from_bits(self.f.unsigned_abs()).copysign(self.f as f64)
    }
}

pub(super) struct Nodes<State> {
    /// In the order in which they were kept.
    all: Vec<Node<State>>,
    is_replaced: Vec<bool>,
    /// For each state, the index of its latest node.
    latest: HashTable<u32>,
    open: BinaryHeap<Reverse<Rank>>,
    capacity: Option<usize>,
    duplicates: Duplicates,
    ties: Ties,
}

impl<State: Clone + Eq + Hash> Nodes<State> {
    pub fn new(options: &Options) -> Self {
        Self {
            all: Vec::new(),
            is_replaced: Vec::new(),
            latest: HashTable::new(),
            open: BinaryHeap::new(),
            capacity: options.max_stored,
            duplicates: options.conventions.duplicates,
            ties: options.ties(),
        }
    }

    /// Puts a node on the open list, in place of any with the same state, and gives its index.
    pub fn open(&mut self, node: Node<State>, f: f64, h: f64) -> u32 {
        let (index, hash) = (self.all.len() as u32, FxBuildHasher.hash_one(&node.state));
        match self.latest.find_mut(hash, |&other| self.all[other as usize].state == node.state) {
            Some(latest) => self.is_replaced[std::mem::replace(latest, index) as usize] = true,
            // Tree search keeps no index of states, and so never finds one again.
            None if self.duplicates == Duplicates::Keep => {}
            None => _ = self.latest.insert_unique(hash, index, hasher(&self.all)),
        }
        self.all.push(node);
        self.is_replaced.push(false);
        self.open.push(Reverse(Rank::new(f, h, index, self.ties)));
        index
    }

    /// Takes the first node off the open list, and gives its index and its f.
    pub fn take_best(&mut self) -> Option<(u32, f64)> {
        // A heap cannot remove a node from its middle, so one that was replaced is passed over here.
        let mut ranks = std::iter::from_fn(|| self.open.pop());
        let Reverse(best) = ranks.find(|Reverse(rank)| !self.is_replaced[rank.index as usize])?;
        Some((best.index, best.f()))
    }

    pub fn find(&self, state: &State) -> Option<&Node<State>> {
        let index = self.latest.find(FxBuildHasher.hash_one(state), |&index| self[index].state == *state)?;
        Some(&self[*index])
    }

    pub fn path_to(&self, index: u32) -> Path<State> {
        let ancestry = successors(Some(index), |&index| self[index].parent());
        let mut states: Vec<_> = ancestry.map(|index| self[index].state.clone()).collect();
        states.reverse();
        Path { states, cost: self[index].g }
    }

    /// Whether one more node fits.
    pub fn make_room(&mut self) -> bool {
        let Some(capacity) = self.capacity else { return true };
        let room = capacity.saturating_sub(self.all.len());
        room > 0 && (self.all.len() != LARGE || self.reserve(room))
    }

    fn reserve(&mut self, nodes: usize) -> bool {
        self.all.try_reserve_exact(nodes).is_ok()
            && self.is_replaced.try_reserve_exact(nodes).is_ok()
            && self.open.try_reserve_exact(nodes).is_ok()
            && self.latest.try_reserve(nodes, hasher(&self.all)).is_ok()
    }
}

fn hasher<State: Hash>(all: &[Node<State>]) -> impl Fn(&u32) -> u64 {
    |&index| FxBuildHasher.hash_one(&all[index as usize].state)
}

impl<State> Index<u32> for Nodes<State> {
    type Output = Node<State>;

    fn index(&self, index: u32) -> &Node<State> {
        &self.all[index as usize]
    }
}
