//! A solution found at once, with no proof that it is shortest.
//!
//! It works as people do: finish an outer row or column, never touch it again, and repeat on the smaller
//! rectangle. The last few cells are solved exactly.

mod place;

use super::Board;
use place::{Cells, place};

/// The largest block that is solved exactly.
const LAST_BLOCK: usize = 9;
/// Roughly what a unit of Manhattan distance costs in moves, when it is left for later.
const MOVES_PER_STEP: usize = 3;

/// The cells to slide to turn `board` into `goal`, which it must be able to reach.
pub(crate) fn solve(board: &Board, goal: &Board) -> Vec<u8> {
    let mut route = Route { board: *board, blanks: vec![board.blank() as u8] };
    let mut block: Vec<usize> = (0..board.size().cells()).collect();
    while block.len() > LAST_BLOCK {
        let attempts = edges(&block, goal).into_iter().map(|edge| (route.finish(&edge, &block, goal), edge));
        let Some((best, edge)) = attempts.min_by_key(|(route, _)| route.outlook(goal)) else { break };
        route = best;
        block.retain(|cell| !edge.contains(cell));
    }
    let free = cells(&block);
    block.retain(|&cell| cell != goal.blank());
    route.extend(place(&route.board, goal, &block, free));
    route.blanks.split_off(1)
}

/// The outer lines that can be finished next, each in both directions. They are the block's shorter sides,
/// so that it stays at least two cells wide, and they spare the blank's home.
fn edges(block: &[usize], goal: &Board) -> Vec<Vec<usize>> {
    let size = goal.size();
    let mut edges: Vec<Vec<usize>> = Vec::new();
    for corner in [block[0], block[block.len() - 1]] {
        edges.push(block.iter().copied().filter(|&cell| size.row(cell) == size.row(corner)).collect());
        edges.push(block.iter().copied().filter(|&cell| size.column(cell) == size.column(corner)).collect());
    }
    let shorter = edges[0].len().min(edges[1].len());
    edges.retain(|edge| edge.len() == shorter && !edge.contains(&goal.blank()));
    edges.into_iter().flat_map(|edge| [edge.iter().rev().copied().collect(), edge]).collect()
}

fn cells(list: &[usize]) -> Cells {
    list.iter().fold(0, |set, cell| set | 1 << cell)
}

/// The way so far: every cell that the blank has been in, and the board that results.
#[derive(Clone)]
struct Route {
    board: Board,
    blanks: Vec<u8>,
}

impl Route {
    /// This route, continued until `edge` holds its tiles.
    fn finish(&self, edge: &[usize], block: &[usize], goal: &Board) -> Self {
        let mut route = self.clone();
        let mut free = cells(block);
        // Pairs are counted from the far end, because a line's last tile cannot go in alone.
        for homes in edge.rchunks(2).rev() {
            route.extend(place(&route.board, goal, homes, free));
            free &= !cells(homes);
        }
        route
    }

    /// Plays the moves. One that undoes the move before cancels it.
    fn extend(&mut self, moves: Vec<u8>) {
        for cell in moves {
            self.board = self.board.slid(cell.into());
            if self.blanks.iter().nth_back(1) == Some(&cell) {
                self.blanks.pop();
            } else {
                self.blanks.push(cell);
            }
        }
    }

    /// A guess at the length of the whole solution.
    fn outlook(&self, goal: &Board) -> usize {
        let (places, homes) = (self.board.places(), goal.places());
        let distance = |tile: usize| goal.size().distance(places[tile].into(), homes[tile].into());
        self.blanks.len() + MOVES_PER_STEP * (1..goal.size().cells()).map(distance).sum::<usize>()
    }
}
