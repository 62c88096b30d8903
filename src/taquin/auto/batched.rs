//! IDA* over a pattern database, a batch of nodes at a time.
//!
//! One node at a time, the processor mostly waits: for a table entry, then to learn whether the node is cut
//! off. Here each stage runs over a whole batch without a branch, so the lookups overlap. The search is still
//! depth-first: the children of a batch are finished before the next batch at that depth.

use std::rc::Rc;

use super::automaton::{Automaton, Step};
use crate::search::{Move, Outcome, Search, Tally};
use crate::taquin::Board;
use crate::taquin::heuristics::Estimator;
use crate::taquin::patterns::{Database, Entry};

/// The most nodes expanded together. With four children each, an index still fits a byte.
const BATCH: usize = 64;

#[derive(Clone, Copy)]
struct Node<const CELLS: usize, const PATTERNS: usize> {
    tiles: [u8; CELLS],
    entries: [Entry; PATTERNS],
    sums: [u8; 2],
    blank: u8,
    /// The parent's index in the level above.
    parent: u8,
    state: u32,
}

/// A child that no partition has cut off yet.
#[derive(Clone, Copy, Default)]
struct Candidate {
    step: Step,
    parent: u8,
    tile: u8,
}

/// What one partition reads for a candidate.
#[derive(Clone, Copy, Default)]
struct Lookup {
    entry: Entry,
    pattern: u8,
    sum: u8,
}

/// The children of one batch, and how many of them are expanded.
struct Level<N> {
    nodes: [N; 4 * BATCH],
    len: usize,
    expanded: usize,
}

/// `CELLS` is a power of two that holds the board, and `PATTERNS` holds the database's.
pub(super) struct Batched<const CELLS: usize, const PATTERNS: usize> {
    database: Database,
    automaton: Rc<Automaton>,
    tally: Tally,
    /// Level g holds nodes at depth g.
    levels: Vec<Level<Node<CELLS, PATTERNS>>>,
    /// The deepest level that may have nodes left to expand. None between iterations.
    depth: Option<usize>,
    candidates: [Candidate; 4 * BATCH],
    survivors: [u8; 4 * BATCH],
    lookups: [[Lookup; 4 * BATCH]; 2],
}

impl<const CELLS: usize, const PATTERNS: usize> Batched<CELLS, PATTERNS> {
    /// Takes over from the search that made `tally`, at the bound that it proved. The board must not be solved.
    pub fn new(board: &Board, database: Database, automaton: Rc<Automaton>, mut tally: Tally) -> Self {
        let reading = database.evaluate(board);
        tally.lower_bound = tally.lower_bound.max(Database::h(&reading));
        let start = Node {
            tiles: std::array::from_fn(|cell| board.tile(cell) as u8),
            entries: std::array::from_fn(|pattern| reading.entries[pattern]),
            sums: reading.sums.map(|sum| sum as u8),
            blank: board.blank() as u8,
            parent: 0,
            state: board.blank() as u32,
        };
        Self {
            database,
            automaton,
            tally,
            levels: vec![Level { nodes: [start; 4 * BATCH], len: 1, expanded: 0 }],
            depth: None,
            candidates: [Candidate::default(); 4 * BATCH],
            survivors: [0; 4 * BATCH],
            lookups: [[Lookup::default(); 4 * BATCH]; 2],
        }
    }

    fn begin_iteration(&mut self) {
        self.tally.begin_iteration(self.tally.lower_bound.into());
        self.levels[0].expanded = 0;
        while self.levels.len() <= self.tally.lower_bound as usize {
            self.levels.push(Level { len: 0, ..self.levels[0] });
        }
        self.tally.peak_bytes = size_of_val(&self.levels[..]);
    }

    /// Expands up to `batch` nodes at `depth` into the next level. Returns the numbers generated and expanded.
    fn expand(&mut self, depth: usize, batch: usize) -> (usize, usize) {
        let Self { database, automaton, candidates, survivors, lookups, .. } = self;
        let [level, below, ..] = &mut self.levels[depth..] else { return (0, 0) };
        let parents = level.expanded..level.len.min(level.expanded + batch);
        level.expanded = parents.end;
        // Indices pass through a byte, which shows the compiler that they are in bounds.
        let slot = |index: usize| usize::from(index as u8);

        let mut generated = 0;
        for parent in parents.clone() {
            let node = &level.nodes[slot(parent)];
            for &step in automaton.steps(node.state) {
                let tile = node.tiles[step.cell() % CELLS];
                candidates[slot(generated)] = Candidate { step, parent: parent as u8, tile };
                generated += usize::from(step.is_move());
            }
        }

        let moves_left = (self.tally.lower_bound as usize - depth - 1).min(255) as u8;
        let mut count = generated;
        *survivors = std::array::from_fn(|index| index as u8);
        for (partition, (owners, lookups)) in database.owners.iter().zip(&mut *lookups).enumerate() {
            let mut kept = 0;
            for index in 0..count {
                let candidate = survivors[slot(index)];
                let Candidate { step, parent, tile } = candidates[usize::from(candidate)];
                let (node, pattern) = (&level.nodes[usize::from(parent)], owners[usize::from(tile) % CELLS]);
                let before = node.entries[usize::from(pattern)];
                let entry = database.patterns[usize::from(pattern)].step(before, step.link());
                let sum = node.sums[partition % 2] + entry.distance - before.distance;
                lookups[usize::from(candidate)] = Lookup { entry, pattern, sum };
                survivors[slot(kept)] = candidate;
                kept += usize::from(sum <= moves_left);
            }
            count = kept;
        }

        for (child, &candidate) in below.nodes.iter_mut().zip(&survivors[..count]) {
            let Candidate { step, parent, tile } = candidates[usize::from(candidate)];
            let node = &level.nodes[usize::from(parent)];
            *child = *node;
            child.tiles[usize::from(node.blank) % CELLS] = tile;
            (child.blank, child.parent, child.state) = (step.cell() as u8, parent, step.state());
            for (lookups, sum) in lookups.iter().zip(&mut child.sums).take(database.owners.len()) {
                let lookup = lookups[usize::from(candidate)];
                (child.entries[usize::from(lookup.pattern)], *sum) = (lookup.entry, lookup.sum);
            }
        }
        (below.len, below.expanded) = (count, 0);
        (generated, parents.len())
    }

    /// The moves to the first node of the level at `depth`.
    fn path(&self, depth: usize) -> Vec<Move> {
        let mut moves = vec![0; depth];
        let mut index = 0;
        for (mv, level) in moves.iter_mut().zip(&self.levels[1..=depth]).rev() {
            *mv = level.nodes[index].blank;
            index = level.nodes[index].parent.into();
        }
        moves
    }
}

impl<const CELLS: usize, const PATTERNS: usize> Search for Batched<CELLS, PATTERNS> {
    /// May leave up to three of `nodes` unspent, since a node's children are generated together.
    fn run(&mut self, nodes: u32) -> Option<Outcome> {
        let mut left = nodes as usize;
        while left >= 4 {
            let depth = self.depth.unwrap_or_else(|| {
                self.begin_iteration();
                0
            });
            if self.levels[depth].expanded == self.levels[depth].len {
                self.depth = depth.checked_sub(1);
                // Every solution has the parity of h, so the next bound is two higher.
                self.tally.lower_bound += if depth == 0 { 2 } else { 0 };
                continue;
            }
            let (generated, expanded) = self.expand(depth, BATCH.min(left / 4));
            self.tally.count(generated as u32, expanded as u32);
            left -= generated;
            // With no moves left, a node within the bound has h = 0: every group is home.
            if depth + 1 == self.tally.lower_bound as usize && self.levels[depth + 1].len > 0 {
                return Some(Outcome::Solved(self.path(depth + 1)));
            }
            self.depth = Some(depth + 1);
        }
        None
    }

    fn tally(&self) -> &Tally {
        &self.tally
    }
}
