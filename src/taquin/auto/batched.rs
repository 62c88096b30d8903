//! IDA* over a pattern database, a batch of nodes at a time.
//!
//! One node at a time, the processor mostly waits: for a table entry, then to learn whether the node is cut
//! off. Here each stage runs over a whole batch without a branch, so the lookups overlap. The search is still
//! depth-first: a batch's children are the next batch, and a stack takes the surplus or makes up the number.

use std::rc::Rc;

use super::automaton::{Automaton, Transition};
use crate::taquin::Board;
use crate::taquin::heuristics::Estimator;
use crate::taquin::in_place::Engine;
use crate::taquin::patterns::{Database, Edge, Entry, Reader};
use crate::taquin::size::MAX_CELLS;
use crate::taquin::tally::Tally;

/// The most nodes expanded together. With four children each, an index still fits a byte.
const BATCH: usize = 64;
const CHILDREN: usize = 4 * BATCH;

/// A node remembers only so many of its first moves. On reaching the goal, the search plays those and looks
/// again from there, which costs next to nothing and keeps nodes small.
const REMEMBERED: usize = 32;

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Node<const CELLS: usize, const PATTERNS: usize> {
    tiles: [u8; CELLS],
    entries: [Entry; PATTERNS],
    /// The first moves, two bits each, as indices among the automaton's transitions.
    choices: u64,
    state: u32,
    /// For each partition, the bound less f.
    slack: [u8; 2],
    blank: u8,
    g: u8,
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
struct Stages {
    candidates: [Candidate; CHILDREN],
    /// The candidates that no partition has cut off yet.
    survivors: [u8; CHILDREN],
    lookups: [[Lookup; CHILDREN]; 2],
    edges: [Edge; CHILDREN],
    words: [u32; CHILDREN],
}

/// A loop of nothing but loads keeps many cache misses in flight at once.
fn gather<T: Copy>(places: &[&T], values: &mut [T]) {
    for (value, place) in values.iter_mut().zip(places) {
        *value = **place;
    }
}

fn slot(index: usize) -> usize {
    index % CHILDREN
}

impl Stages {
    /// Lists the moves of `count` parents, and returns their number.
    fn generate<const C: usize, const P: usize>(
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
        self.survivors = std::array::from_fn(|index| index as u8);
        count
    }

    /// Keeps those of `count` survivors whose f by one partition is within the bound, and returns their number.
    fn cut_off<const C: usize, const P: usize>(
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
    fn build<const C: usize, const P: usize>(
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
            for partition in (0..2).filter(|&partition| partition < partitions) {
                let Lookup { entry, pattern, slack, .. } = self.lookups[partition][usize::from(survivor)];
                (child.entries[usize::from(pattern)], child.slack[partition]) = (entry, slack);
            }
        }
    }
}

/// `C` is a power of two that holds the board's cells, and `P` holds the database's patterns.
pub(super) struct Batched<const C: usize, const P: usize> {
    database: Rc<Database>,
    automaton: Rc<Automaton>,
    /// The length of solution that this iteration looks for.
    length: u32,
    /// The moves known to start a shortest solution, and the board that they lead to.
    played: Vec<usize>,
    board: Board,
    batch: Box<[Node<C, P>; CHILDREN]>,
    len: usize,
    children: Box<[Node<C, P>; CHILDREN]>,
    stack: Vec<Node<C, P>>,
    stages: Stages,
}

impl<const C: usize, const P: usize> Batched<C, P> {
    /// Takes over from the search that made `tally`, at the bound that it proved. The board must not be solved.
    pub fn new(board: &Board, database: Database, automaton: Rc<Automaton>, tally: &mut Tally) -> Self {
        let length = (tally.least_f as u32).max(database.estimate(board));
        tally.begin_iteration(length.into());
        let batch = Box::new([Self::root(board, &database, length); CHILDREN]);
        let stages = Stages {
            candidates: [Candidate::default(); CHILDREN],
            survivors: [0; CHILDREN],
            lookups: [[Lookup::default(); CHILDREN]; 2],
            edges: [Edge::NONE; CHILDREN],
            words: [0; CHILDREN],
        };
        let (database, children, played, stack) = (Rc::new(database), batch.clone(), Vec::new(), Vec::new());
        Self { database, automaton, length, played, board: *board, batch, len: 1, children, stack, stages }
    }

    fn root(board: &Board, database: &Database, bound: u32) -> Node<C, P> {
        let reading = database.evaluate(board);
        Node {
            tiles: std::array::from_fn(|cell| board.tile(cell) as u8),
            entries: std::array::from_fn(|pattern| reading.entries[pattern]),
            choices: 0,
            state: board.blank() as u32,
            slack: reading.sums.map(|sum| (bound - sum) as u8),
            blank: board.blank() as u8,
            g: 0,
        }
    }

    /// The moves that the search may still make from `board`.
    fn bound(&self) -> u32 {
        self.length - self.played.len() as u32
    }

    fn restart(&mut self) {
        self.stack.clear();
        (self.batch[0], self.len) = (Self::root(&self.board, &self.database, self.bound()), 1);
    }

    /// Brings the batch to `len` nodes, if the stack has enough.
    fn resize_batch(&mut self, len: usize) {
        if self.len > len {
            self.stack.extend_from_slice(&self.batch[len..self.len]);
            self.len = len;
        }
        while self.len < len
            && let Some(node) = self.stack.pop()
        {
            self.batch[slot(self.len)] = node;
            self.len += 1;
        }
    }

    /// Plays the moves that a goal node remembers.
    fn play(&mut self, goal: Node<C, P>) {
        let mut state = self.board.blank() as u32;
        for index in 0..REMEMBERED.min(goal.g.into()) {
            let transition = self.automaton.transitions(state)[(goal.choices >> (2 * index)) as usize & 3];
            self.played.push(transition.cell());
            (self.board, state) = (self.board.slid(transition.cell()), transition.state());
        }
    }
}

impl<const C: usize, const P: usize> Engine for Batched<C, P> {
    /// May leave up to three of `nodes` unspent, since a node's children are generated together.
    fn run(&mut self, nodes: u32, tally: &mut Tally) -> Option<Vec<usize>> {
        let database = self.database.clone();
        let readers = |owners: &[u8; MAX_CELLS]| {
            std::array::from_fn(|tile| {
                (usize::from(owners[tile]), database.patterns[usize::from(owners[tile])].reader())
            })
        };
        let readers: Vec<[(usize, Reader); C]> = database.owners.iter().map(readers).collect();
        let mut left = nodes as usize;
        while left >= 4 {
            self.resize_batch(BATCH.min(left / 4));
            tally.hold(self.stack.len() + self.len);
            if self.len == 0 {
                // Every solution has the parity of h, so the next bound is two higher.
                self.length += 2;
                tally.begin_iteration(self.length.into());
                self.restart();
            }
            let generated = self.stages.generate(&self.batch[..self.len], &self.automaton);
            tally.generated += generated as u64;
            tally.expanded += self.len as u64;
            left -= generated;
            self.len = generated;
            for (partition, readers) in readers.iter().enumerate() {
                self.len = self.stages.cut_off(&self.batch, self.len, partition, readers);
            }
            self.stages.build(&self.batch, &mut self.children[..self.len], readers.len());
            std::mem::swap(&mut self.batch, &mut self.children);

            // With no move left, a node within the bound has h = 0: every group is home.
            let bound = self.bound();
            if let Some(&goal) = self.batch[..self.len].iter().find(|node| u32::from(node.g) == bound) {
                self.play(goal);
                if self.bound() == 0 {
                    return Some(std::mem::take(&mut self.played));
                }
                self.restart();
            }
        }
        None
    }
}
