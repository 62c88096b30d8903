//! The expansion of a batch of nodes.
//!
//! One node at a time, the processor mostly waits: for a table entry, then to learn whether the node is cut
//! off. Here each stage runs over a whole batch without a branch, so the lookups overlap.

use super::automaton::{Automaton, Transition};
use crate::taquin::fast::patterns::{Edge, Entry, Reader};

/// The most nodes expanded together. With four children each, an index still fits a byte.
pub(super) const BATCH: usize = 64;
pub(super) const CHILDREN: usize = 4 * BATCH;

const EVERY_CANDIDATE: [u8; CHILDREN] = {
    let (mut indices, mut index) = ([0; CHILDREN], 0);
    while index < CHILDREN {
        indices[index] = index as u8;
        index += 1;
    }
    indices
};

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Node<const CELLS: usize, const PATTERNS: usize> {
    pub tiles: [u8; CELLS],
    pub entries: [Entry; PATTERNS],
    /// The first moves, two bits each, as indices among the automaton's transitions.
    pub choices: u64,
    pub state: u32,
    /// For each partition, the bound less f, less the margin.
    pub slack: [u8; 2],
    pub blank: u8,
    pub g: u8,
}

impl<const C: usize, const P: usize> Default for Node<C, P> {
    fn default() -> Self {
        Self {
            tiles: [0; C],
            entries: [Entry::default(); P],
            choices: 0,
            state: 0,
            slack: [0; 2],
            blank: 0,
            g: 0,
        }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Candidate {
    transition: Transition,
    parent: u8,
    choice: u8,
    tile: u8,
}

/// What one partition reads for a candidate.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Lookup {
    entry: Entry,
    pattern: u8,
    slack: u8,
    tile: u8,
}

/// Scratch space, indexed by bytes so that no bound needs checking.
pub(super) struct Stages {
    candidates: [Candidate; CHILDREN],
    /// The candidates that no partition has cut off yet.
    survivors: [u8; CHILDREN],
    lookups: [[Lookup; CHILDREN]; 2],
    edges: [Edge; CHILDREN],
    words: [u32; CHILDREN],
    /// By how much the margin shrinks from a node at each depth to its children.
    pub refunds: [u8; 256],
}

/// A loop of nothing but loads keeps many cache misses in flight at once.
fn gather<T: Copy>(places: &[&T], values: &mut [T]) {
    for (value, place) in values.iter_mut().zip(places) {
        *value = **place;
    }
}

pub(super) fn slot(index: usize) -> usize {
    index % CHILDREN
}

impl Stages {
    pub fn new() -> Self {
        Self {
            candidates: [Candidate::default(); CHILDREN],
            survivors: [0; CHILDREN],
            lookups: [[Lookup::default(); CHILDREN]; 2],
            edges: [Edge::NONE; CHILDREN],
            words: [0; CHILDREN],
            refunds: [0; 256],
        }
    }

    /// Lists the moves of `count` parents, and returns their number.
    pub fn generate<const C: usize, const P: usize>(
        &mut self,
        parents: &[Node<C, P>],
        automaton: &Automaton,
    ) -> usize {
        let mut count = 0;
        for (parent, node) in parents.iter().enumerate() {
            for (choice, &transition) in automaton.transitions(node.state).iter().enumerate() {
                let tile = node.tiles[transition.cell() % C];
                self.candidates[slot(count)] =
                    Candidate { transition, parent: parent as u8, choice: choice as u8, tile };
                count += usize::from(transition.is_move());
            }
        }
        self.survivors = EVERY_CANDIDATE;
        count
    }

    /// Keeps those of `count` survivors whose f by one partition is within the bound, and returns their number.
    pub fn cut_off<const C: usize, const P: usize>(
        &mut self,
        parents: &[Node<C, P>; CHILDREN],
        count: usize,
        partition: usize,
        readers: &[(usize, Reader); C],
    ) -> usize {
        let (lookups, survivors) = (&mut self.lookups[partition % 2], &self.survivors[..count]);
        let (mut edges, mut words) = ([&Edge::NONE; CHILDREN], [&0; CHILDREN]);
        for (&survivor, edge) in survivors.iter().zip(&mut edges) {
            let Candidate { transition, parent, tile, .. } = self.candidates[usize::from(survivor)];
            let (node, (pattern, reader)) = (&parents[usize::from(parent)], &readers[usize::from(tile) % C]);
            let entry = node.entries[*pattern];
            lookups[usize::from(survivor)] =
                Lookup { entry, pattern: *pattern as u8, slack: node.slack[partition % 2], tile };
            *edge = reader.edge(entry, transition.link());
        }
        gather(&edges[..count], &mut self.edges);
        for ((&survivor, &edge), word) in survivors.iter().zip(&self.edges).zip(&mut words) {
            let lookup = &mut lookups[usize::from(survivor)];
            (lookup.entry, *word) = readers[usize::from(lookup.tile) % C].1.locate(lookup.entry, edge);
        }
        gather(&words[..count], &mut self.words);
        let mut kept = 0;
        for (index, &word) in self.words[..count].iter().enumerate() {
            let survivor = self.survivors[slot(index)];
            let lookup = &mut lookups[usize::from(survivor)];
            let entry = lookup.entry.measured(word);
            let slack =
                i32::from(lookup.slack) - 1 + i32::from(lookup.entry.distance) - i32::from(entry.distance);
            (lookup.entry.distance, lookup.slack) = (entry.distance, slack as u8);
            self.survivors[slot(kept)] = survivor;
            kept += usize::from(slack >= 0);
        }
        kept
    }

    /// Makes a node of each survivor.
    pub fn build<const C: usize, const P: usize>(
        &self,
        parents: &[Node<C, P>; CHILDREN],
        children: &mut [Node<C, P>],
        partitions: usize,
    ) {
        for (child, &survivor) in children.iter_mut().zip(&self.survivors) {
            let Candidate { transition, parent, choice, tile } = self.candidates[usize::from(survivor)];
            let node = &parents[usize::from(parent)];
            *child = *node;
            child.tiles[usize::from(node.blank) % C] = tile;
            child.choices = node.choices | u64::from(choice).unbounded_shl(2 * u32::from(node.g));
            (child.state, child.blank, child.g) = (transition.state(), transition.cell() as u8, node.g + 1);
            let refund = self.refunds[usize::from(node.g)];
            for partition in (0..2).filter(|&partition| partition < partitions) {
                let Lookup { entry, pattern, slack, .. } = self.lookups[partition][usize::from(survivor)];
                (child.entries[usize::from(pattern)], child.slack[partition]) = (entry, slack + refund);
            }
        }
    }
}
