//! The nodes that best-first search keeps. Any of them can be found by its state, and the open ones are in order.

use std::hash::{BuildHasher, Hash};
use std::iter::successors;
use std::ops::Index;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::conventions::Duplicates;
use super::event::Fate;
use super::open_list::OpenList;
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

pub(super) struct Nodes<State> {
    /// In the order in which they were kept.
    all: Vec<Node<State>>,
    is_replaced: Vec<bool>,
    /// The index of a node for each state that is remembered. With [`Duplicates::Closed`] those are the states that
    /// have been expanded. With `Keep` there are none. Otherwise every generated state is remembered.
    remembered: HashTable<u32>,
    open: OpenList,
    options: Options,
}

impl<State: Clone + Eq + Hash> Nodes<State> {
    pub fn new(options: &Options) -> Self {
        let (remembered, open) = (HashTable::new(), OpenList::new(options.ties()));
        Self { all: Vec::new(), is_replaced: Vec::new(), remembered, open, options: *options }
    }

    fn duplicates(&self) -> Duplicates {
        self.options.conventions.duplicates
    }

    /// What becomes of a child of the node `parent`, if it has this state and this g.
    #[inline]
    pub fn fate_of(&self, state: &State, g: f64, parent: u32) -> Fate {
        let Some(old) = self.find(state) else { return Fate::Kept };
        match self.duplicates() {
            Duplicates::Drop if g < old.g && self.options.algorithm.uses_g() => Fate::Replaces(old.number),
            Duplicates::Drop => Fate::Duplicate(old.number),
            Duplicates::Path => {
                let ancestor = self.ancestry(parent).find(|node| node.state == *state);
                ancestor.map_or(Fate::Kept, |node| Fate::Duplicate(node.number))
            }
            Duplicates::Closed | Duplicates::Keep => Fate::Kept,
        }
    }

    /// Puts a node on the open list, and gives its index.
    pub fn open(&mut self, node: Node<State>, f: f64, h: f64, name: impl Fn(&State) -> String) -> u32 {
        let index = self.all.len() as u32;
        self.open.push(index, f, h, || name(&node.state));
        self.all.push(node);
        self.is_replaced.push(false);
        if matches!(self.duplicates(), Duplicates::Drop | Duplicates::Path)
            && let Some(old) = self.remember(index)
        {
            self.is_replaced[old as usize] = self.duplicates() == Duplicates::Drop;
        }
        index
    }

    /// Takes the first node off the open list, and gives its index and its f.
    pub fn take_best(&mut self) -> Option<(u32, f64)> {
        // A heap cannot remove a node from its middle, so one that was replaced is passed over here.
        std::iter::from_fn(|| self.open.pop()).find(|&(index, _)| !self.is_replaced[index as usize])
    }

    /// With [`Duplicates::Closed`], the number of an earlier node with this state that has been expanded.
    pub fn expanded_before(&self, state: &State) -> Option<u32> {
        if self.duplicates() == Duplicates::Closed { self.find(state).map(|old| old.number) } else { None }
    }

    /// Notes that a node is being expanded.
    pub fn close(&mut self, index: u32) {
        if self.duplicates() == Duplicates::Closed {
            self.remember(index);
        }
    }

    /// Remembers this node for its state, and returns the index of the node that was remembered before.
    fn remember(&mut self, index: u32) -> Option<u32> {
        let state = &self.all[index as usize].state;
        let hash = FxBuildHasher.hash_one(state);
        if let Some(old) = self.remembered.find_mut(hash, |&other| self.all[other as usize].state == *state) {
            return Some(std::mem::replace(old, index));
        }
        self.remembered.insert_unique(hash, index, hasher(&self.all));
        None
    }

    fn find(&self, state: &State) -> Option<&Node<State>> {
        let index =
            self.remembered.find(FxBuildHasher.hash_one(state), |&index| self[index].state == *state)?;
        Some(&self[*index])
    }

    /// A node, its parent, and so on up to the start.
    fn ancestry(&self, index: u32) -> impl Iterator<Item = &Node<State>> {
        successors(Some(&self[index]), |node| Some(&self[node.parent()?]))
    }

    pub fn path_to(&self, index: u32) -> Path<State> {
        let mut states: Vec<_> = self.ancestry(index).map(|node| node.state.clone()).collect();
        states.reverse();
        Path { states, cost: self[index].g }
    }

    /// Whether one more node fits. Once the search is [`LARGE`], this also reserves its memory.
    pub fn make_room(&mut self) -> bool {
        let Some(capacity) = self.options.max_stored else { return true };
        let room = capacity.saturating_sub(self.all.len());
        room > 0 && (self.all.len() != LARGE || self.reserve(room))
    }

    fn reserve(&mut self, nodes: usize) -> bool {
        self.all.try_reserve_exact(nodes).is_ok()
            && self.is_replaced.try_reserve_exact(nodes).is_ok()
            && self.open.reserve(nodes)
            && self.remembered.try_reserve(nodes, hasher(&self.all)).is_ok()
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
