//! Brings a few tiles home by best-first search. It ignores which of the other tiles is where, so it has few
//! states.

use rustc_hash::FxHashSet;

use crate::taquin::Board;

/// A set of cells, one bit each.
pub(super) type Cells = u128;

/// The cell of each tile that is being brought home. There are at most eight.
type Places = [u8; 8];

/// Advancing a tile by one cell takes three to five moves, since the blank must go round it.
const MOVES_PER_STEP: usize = 5;

#[derive(Clone, Copy)]
struct Node {
    places: Places,
    blank: u8,
    moves: u16,
    parent: u32,
}

/// Finds moves that fill the cells `homes` with the tiles that `goal` has there. Only the cells of `free` are
/// used.
///
/// If those are all the tiles in `free`, this is A* with Manhattan distance, and the result is optimal.
/// Otherwise h is deliberately too high, which makes the search much smaller.
pub(super) fn place(board: &Board, goal: &Board, homes: &[usize], free: Cells) -> Vec<u8> {
    let size = board.size();
    let is_exact = homes.len() + 1 == free.count_ones() as usize;
    let estimate = |node: &Node| {
        let (mut steps, mut blank_distance) = (0, usize::MAX);
        for (&cell, &home) in
            node.places.iter().zip(homes).filter(|&(&cell, &home)| usize::from(cell) != home)
        {
            steps += size.distance(cell.into(), home);
            blank_distance = blank_distance.min(size.distance(cell.into(), node.blank.into()) - 1);
        }
        if is_exact || steps == 0 { steps } else { MOVES_PER_STEP * steps + blank_distance }
    };

    let mut start = Node { places: [u8::MAX; 8], blank: board.blank() as u8, moves: 0, parent: 0 };
    for (place, &home) in start.places.iter_mut().zip(homes) {
        *place = board.tile_cells()[goal.tile(home)];
    }
    let mut open = Buckets::default();
    open.push(0, start);
    let mut closed = Vec::new();
    let mut seen = FxHashSet::default();
    while let Some(node) = open.pop() {
        if !seen.insert((u64::from_le_bytes(node.places), node.blank)) {
            continue;
        }
        if estimate(&node) == 0 {
            return path(node, &closed);
        }
        let parent = closed.len() as u32;
        closed.push(node);
        let back = closed[node.parent as usize].blank;
        for cell in size.neighbours(node.blank.into()).map(|cell| cell as u8) {
            if free >> cell & 1 == 1 && cell != back {
                let places = node.places.map(|place| if place == cell { node.blank } else { place });
                let child = Node { places, blank: cell, moves: node.moves + 1, parent };
                open.push(usize::from(child.moves) + estimate(&child), child);
            }
        }
    }
    unreachable!("two tiles can go anywhere in a block, and a solvable board leaves a solvable last block")
}

fn path(mut node: Node, closed: &[Node]) -> Vec<u8> {
    let mut moves = vec![0; node.moves.into()];
    for cell in moves.iter_mut().rev() {
        *cell = node.blank;
        node = closed[node.parent as usize];
    }
    moves
}

/// A priority queue with one stack for each cost. Of the cheapest nodes, the newest is taken first.
#[derive(Default)]
struct Buckets {
    by_cost: Vec<Vec<Node>>,
    cheapest: usize,
}

impl Buckets {
    fn push(&mut self, cost: usize, node: Node) {
        if cost >= self.by_cost.len() {
            self.by_cost.resize_with(cost + 1, Vec::new);
        }
        self.by_cost[cost].push(node);
        self.cheapest = self.cheapest.min(cost);
    }

    fn pop(&mut self) -> Option<Node> {
        while self.by_cost.get(self.cheapest)?.is_empty() {
            self.cheapest += 1;
        }
        self.by_cost[self.cheapest].pop()
    }
}
