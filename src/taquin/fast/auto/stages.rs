//! Expands a batch of nodes together.
//!
//! A search that expands one node at a time mostly waits for table entries to arrive from memory. The
//! processor can fetch many at once, but only if no unpredictable `if` lies between them. So the work is
//! split into three stages, each a loop over the whole batch: [`Stages::generate`] lists the moves,
//! [`Stages::cut_off`] drops those whose f exceeds the bound, and [`Stages::build`] makes nodes of the rest.
//!
//! To avoid an `if`, a loop always writes its item at the end of a list, and then adds 1 or 0 to the list's
//! length.

use super::automaton::{Automaton, Transition};
use crate::taquin::fast::patterns::{Edge, Entry, TableRef};

/// The most nodes that are expanded together. Each has up to four children, so a child's index fits in a
/// `u8`.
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

/// A search node that carries all that is needed to expand it, so it has no pointer to its parent.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct PackedNode<const CELLS: usize, const PATTERNS: usize> {
    pub tiles: [u8; CELLS],
    /// Each group's entry in its table.
    pub entries: [Entry; PATTERNS],
    /// The first 32 moves from the root. Each takes two bits, and is an index among the automaton's
    /// transitions.
    pub choices: u64,
    pub automaton_state: u32,
    /// For each partition, how much f may still rise: bound - f - [margin](super::parts::Part::margin).
    pub slack: [u8; 2],
    pub blank: u8,
    pub g: u8,
}

impl<const C: usize, const P: usize> Default for PackedNode<C, P> {
    fn default() -> Self {
        Self {
            tiles: [0; C],
            entries: [Entry::default(); P],
            choices: 0,
            automaton_state: 0,
            slack: [0; 2],
            blank: 0,
            g: 0,
        }
    }
}

/// A move from a node of the batch. It becomes a node only if it is not cut off.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Candidate {
    transition: Transition,
    parent: u8,
    choice: u8,
    tile: u8,
}

/// For one candidate and one partition: the entry of the group whose tile moves, and the slack.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Lookup {
    entry: Entry,
    pattern: u8,
    slack: u8,
    tile: u8,
}

/// The arrays that the stages pass to each other. They have 256 items, so a `u8` index needs no bounds check.
pub(super) struct Stages {
    candidates: [Candidate; CHILDREN],
    /// The candidates that no partition has cut off yet.
    survivors: [u8; CHILDREN],
    lookups: [[Lookup; CHILDREN]; 2],
    edges: [Edge; CHILDREN],
    words: [u32; CHILDREN],
    /// For each depth, how much smaller a probe's margin is one move deeper. It is added to the children's
    /// slack.
    pub margin_drops: [u8; 256],
}

/// Copies the values behind these references. The loop does nothing else, so its cache misses overlap.
fn gather<T: Copy>(places: &[&T], values: &mut [T]) {
    for (value, place) in values.iter_mut().zip(places) {
        *value = **place;
    }
}

/// Leaves a valid index unchanged, but lets the compiler omit the bounds check. So does `% C` in this file.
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
            margin_drops: [0; 256],
        }
    }

    /// Lists the moves that the automaton allows from each parent, and returns how many there are.
    pub fn generate<const C: usize, const P: usize>(
        &mut self,
        parents: &[PackedNode<C, P>],
        automaton: &Automaton,
    ) -> usize {
        let mut count = 0;
        for (parent, node) in parents.iter().enumerate() {
            for (choice, &transition) in automaton.transitions(node.automaton_state).iter().enumerate() {
                let tile = node.tiles[transition.cell() % C];
                self.candidates[slot(count)] =
                    Candidate { transition, parent: parent as u8, choice: choice as u8, tile };
                count += usize::from(transition.is_move());
            }
        }
        self.survivors = EVERY_CANDIDATE;
        count
    }

    /// Keeps the survivors whose f, by this partition's h, is within the bound, and returns how many there
    /// are. `tables` gives, for each tile, the index of its group and that group's table.
    pub fn cut_off<const C: usize, const P: usize>(
        &mut self,
        parents: &[PackedNode<C, P>; CHILDREN],
        count: usize,
        partition: usize,
        tables: &[(usize, TableRef); C],
    ) -> usize {
        let (lookups, survivors) = (&mut self.lookups[partition % 2], &self.survivors[..count]);
        let (mut edges, mut words) = ([&Edge::NONE; CHILDREN], [&0; CHILDREN]);
        for (&survivor, edge) in survivors.iter().zip(&mut edges) {
            let Candidate { transition, parent, tile, .. } = self.candidates[usize::from(survivor)];
            let (node, (pattern, table)) = (&parents[usize::from(parent)], &tables[usize::from(tile) % C]);
            let entry = node.entries[*pattern];
            lookups[usize::from(survivor)] =
                Lookup { entry, pattern: *pattern as u8, slack: node.slack[partition % 2], tile };
            *edge = table.edge(entry, transition.link());
        }
        gather(&edges[..count], &mut self.edges);
        for ((&survivor, &edge), word) in survivors.iter().zip(&self.edges).zip(&mut words) {
            let lookup = &mut lookups[usize::from(survivor)];
            (lookup.entry, *word) = tables[usize::from(lookup.tile) % C].1.locate(lookup.entry, edge);
        }
        gather(&words[..count], &mut self.words);
        let mut kept = 0;
        for (index, &word) in self.words[..count].iter().enumerate() {
            let survivor = self.survivors[slot(index)];
            let lookup = &mut lookups[usize::from(survivor)];
            let entry = lookup.entry.with_distance(word);
            // f rises by 1 for the move, plus the change in the group's distance. The slack falls by as much.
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
        parents: &[PackedNode<C, P>; CHILDREN],
        children: &mut [PackedNode<C, P>],
        partitions: usize,
    ) {
        for (child, &survivor) in children.iter_mut().zip(&self.survivors) {
            let Candidate { transition, parent, choice, tile } = self.candidates[usize::from(survivor)];
            let node = &parents[usize::from(parent)];
            *child = *node;
            child.tiles[usize::from(node.blank) % C] = tile;
            child.choices = node.choices | u64::from(choice).unbounded_shl(2 * u32::from(node.g));
            child.automaton_state = transition.state();
            child.blank = transition.cell() as u8;
            child.g = node.g + 1;
            let margin_drop = self.margin_drops[usize::from(node.g)];
            for partition in (0..2).filter(|&partition| partition < partitions) {
                let Lookup { entry, pattern, slack, .. } = self.lookups[partition][usize::from(survivor)];
                child.entries[usize::from(pattern)] = entry;
                child.slack[partition] = slack + margin_drop;
            }
        }
    }
}
