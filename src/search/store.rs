//! The nodes that a best-first search keeps, packed in arrays and found by their state.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::Move;

#[derive(Clone, Copy)]
pub(super) struct Record {
    /// How many nodes were generated before this one.
    pub number: u32,
    pub g: u32,
    /// Whether a later node reached the same state by a shorter path.
    pub replaced: bool,
    parent: u32,
    mv: Move,
}

impl Record {
    pub fn new(number: u32, parent: Option<(u32, Move)>, g: u32) -> Self {
        let (parent, mv) = parent.unwrap_or_default();
        Self { number, g, replaced: false, parent, mv }
    }

    /// The parent's index, and the move from it.
    pub fn parent(self) -> Option<(u32, Move)> {
        (self.g > 0).then_some((self.parent, self.mv))
    }
}

struct States {
    width: usize,
    bytes: Vec<u8>,
}

impl States {
    fn get(&self, index: u32) -> &[u8] {
        &self.bytes[index as usize * self.width..][..self.width]
    }

    fn hash(&self, index: u32) -> u64 {
        FxBuildHasher.hash_one(self.get(index))
    }
}

pub(super) struct Store {
    states: States,
    records: Vec<Record>,
    latest: HashTable<u32>,
}

impl Store {
    pub fn new(state_bytes: usize) -> Self {
        Self {
            states: States { width: state_bytes, bytes: Vec::new() },
            records: Vec::new(),
            latest: HashTable::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    /// What a node costs, at most: a slot of the hash table takes 5 bytes, and under half may be in use.
    pub fn node_bytes(&self) -> usize {
        self.states.width + size_of::<Record>() + 12
    }

    /// Whether memory for so many more nodes could be had.
    pub fn reserve(&mut self, nodes: usize) -> bool {
        self.states.bytes.try_reserve_exact(nodes * self.states.width).is_ok()
            && self.records.try_reserve_exact(nodes).is_ok()
            && self.latest.try_reserve(nodes, |&index| self.states.hash(index)).is_ok()
    }

    pub fn state(&self, index: u32) -> &[u8] {
        self.states.get(index)
    }

    pub fn record(&self, index: u32) -> Record {
        self.records[index as usize]
    }

    pub fn find(&self, state: &[u8]) -> Option<Record> {
        let index = self.latest.find(FxBuildHasher.hash_one(state), |&index| self.state(index) == state)?;
        Some(self.record(*index))
    }

    /// Adds a node, in place of any with the same state, and returns its index.
    pub fn insert(&mut self, state: &[u8], record: Record) -> u32 {
        let Self { states, records, latest } = self;
        let index = records.len() as u32;
        records.push(record);
        states.bytes.extend_from_slice(state);
        match latest.entry(
            states.hash(index),
            |&other| states.get(other) == state,
            |&other| states.hash(other),
        ) {
            Entry::Occupied(mut entry) => {
                records[std::mem::replace(entry.get_mut(), index) as usize].replaced = true
            }
            Entry::Vacant(entry) => _ = entry.insert(index),
        }
        index
    }

    /// The moves from the start to a node.
    pub fn path(&self, index: u32) -> Vec<Move> {
        let steps =
            std::iter::successors(self.record(index).parent(), |&(parent, _)| self.record(parent).parent());
        let mut moves: Vec<Move> = steps.map(|(_, mv)| mv).collect();
        moves.reverse();
        moves
    }
}
