//! Searches one part of an IDA* iteration with a pattern database, expanding a batch of nodes at a time.
//!
//! The search is still roughly depth-first, so it needs little memory. The children of one batch are the next
//! batch. If there are too many, the extra ones wait on a stack, and if there are too few, the stack supplies
//! more.

use std::rc::Rc;

use super::automaton::Automaton;
use super::mirror::mirrored_moves;
use super::parts::{Part, SPLIT_DEPTH};
use super::stages::{BATCH, CHILDREN, PackedNode, Stages, slot};
use crate::search::Tally;
use crate::taquin::Board;
use crate::taquin::fast::engine::Engine;
use crate::taquin::fast::patterns::{Database, TableRef};
use crate::taquin::heuristics::Estimator;
use crate::taquin::size::MAX_CELLS;

/// To stay small, a node stores only this many of its first moves. When a longer solution is found, the
/// search plays those moves and searches again from there to recover the rest. That second search is tiny.
const STORED_MOVES: usize = 32;

/// An engine that searches one part of an iteration at a time.
pub(super) trait PartEngine: Engine {
    /// The h of the start.
    fn estimate(&self) -> usize;

    /// Starts to search this part, and abandons any other.
    fn begin(&mut self, part: Part);
}

/// `C` is a power of two that is at least the number of cells. `P` is at least the number of groups.
pub(super) struct Batched<const C: usize, const P: usize> {
    database: Rc<Database>,
    automaton: Rc<Automaton>,
    start: Board,
    /// The first moves to skip: see [`mirrored_moves`].
    mirrored: Vec<usize>,
    part: Part,
    /// The moves known to start a solution, and the board that they lead to.
    played: Vec<usize>,
    board: Board,
    batch: Box<[PackedNode<C, P>; CHILDREN]>,
    len: usize,
    children: Box<[PackedNode<C, P>; CHILDREN]>,
    stack: Vec<PackedNode<C, P>>,
    stages: Stages,
}

impl<const C: usize, const P: usize> Batched<C, P> {
    /// The start must not be the goal.
    pub fn new(start: &Board, goal: &Board, database: Database, automaton: Rc<Automaton>) -> Self {
        let batch = Box::new([PackedNode::default(); CHILDREN]);
        Self {
            database: Rc::new(database),
            automaton,
            start: *start,
            mirrored: mirrored_moves(start, goal),
            part: Part { tier: 0, bound: 0, index: 0, count: 1, probe: false },
            played: Vec::new(),
            board: *start,
            children: batch.clone(),
            batch,
            len: 0,
            stack: Vec::new(),
            stages: Stages::new(),
        }
    }

    /// The node of the board that the search starts from, or `None` if its f is above the bound.
    fn root(board: &Board, database: &Database, bound: u32) -> Option<PackedNode<C, P>> {
        let reading = database.evaluate(board);
        let [first, second] = reading.sums.map(|sum| bound.checked_sub(sum));
        Some(PackedNode {
            tiles: std::array::from_fn(|cell| board.tile(cell) as u8),
            entries: std::array::from_fn(|pattern| reading.entries[pattern]),
            choices: 0,
            automaton_state: board.blank() as u32,
            slack: [first? as u8, second? as u8],
            blank: board.blank() as u8,
            g: 0,
        })
    }

    /// The moves that the search may still make from `board`.
    fn bound(&self) -> u32 {
        (self.part.bound - self.played.len()) as u32
    }

    /// Starts the search from `board`.
    fn restart(&mut self) {
        self.stack.clear();
        let (part, bound) = (self.part, self.bound() as usize);
        for (g, margin_drop) in self.stages.margin_drops.iter_mut().enumerate().take(bound) {
            *margin_drop = part.margin(bound - g) - part.margin(bound - g - 1);
        }
        let root = Self::root(&self.board, &self.database, self.bound() - u32::from(part.margin(bound)));
        self.len = usize::from(root.is_some());
        self.batch[0] = root.unwrap_or_default();
    }

    /// Drops the nodes that belong to another part, and those that only mirror another node.
    fn drop_other_parts(&mut self) {
        for index in (0..self.len).rev() {
            let node = &self.batch[slot(index)];
            let is_elsewhere = match node.g {
                1 => self.mirrored.contains(&node.blank.into()),
                SPLIT_DEPTH => !self.part.holds(&node.tiles),
                _ => false,
            };
            if is_elsewhere {
                self.len -= 1;
                self.batch[slot(index)] = self.batch[slot(self.len)];
            }
        }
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

    /// Appends the moves stored in a goal node to `played`, and plays them on `board`.
    fn play(&mut self, goal: PackedNode<C, P>) {
        let mut state = self.board.blank() as u32;
        for index in 0..STORED_MOVES.min(goal.g.into()) {
            let transition = self.automaton.transitions(state)[(goal.choices >> (2 * index)) as usize & 3];
            self.played.push(transition.cell());
            (self.board, state) = (self.board.slid(transition.cell()), transition.state());
        }
    }
}

impl<const C: usize, const P: usize> PartEngine for Batched<C, P> {
    fn estimate(&self) -> usize {
        self.database.estimate(&self.start) as usize
    }

    fn begin(&mut self, part: Part) {
        (self.part, self.board, self.played) = (part, self.start, Vec::new());
        self.restart();
    }
}

impl<const C: usize, const P: usize> Engine for Batched<C, P> {
    fn is_exhausted(&self) -> bool {
        self.len == 0 && self.stack.is_empty()
    }

    /// May leave up to three of `nodes` unspent, since a node's children are generated together.
    fn run(&mut self, nodes: u32, tally: &mut Tally) -> Option<Vec<usize>> {
        let database = self.database.clone();
        let tables = |pattern_of_tile: &[u8; MAX_CELLS]| {
            std::array::from_fn(|tile| {
                (
                    usize::from(pattern_of_tile[tile]),
                    database.patterns[usize::from(pattern_of_tile[tile])].table_ref(),
                )
            })
        };
        let tables: Vec<[(usize, TableRef); C]> = database.pattern_of_tile.iter().map(tables).collect();
        let mut left = nodes as usize;
        while left >= 4 && !self.is_exhausted() {
            self.resize_batch(BATCH.min(left / 4));
            tally.peak_nodes = tally.peak_nodes.max(self.stack.len() + self.len);
            let generated = self.stages.generate(&self.batch[..self.len], &self.automaton);
            tally.generated += generated as u64;
            tally.expanded += self.len as u64;
            left -= generated;
            self.len = generated;
            for (partition, tables) in tables.iter().enumerate() {
                self.len = self.stages.cut_off(&self.batch, self.len, partition, tables);
            }
            self.stages.build(&self.batch, &mut self.children[..self.len], tables.len());
            std::mem::swap(&mut self.batch, &mut self.children);
            if self.played.is_empty() {
                self.drop_other_parts();
            }

            // A node with g equal to the bound was not cut off, so its h is 0 and it is the goal.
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
