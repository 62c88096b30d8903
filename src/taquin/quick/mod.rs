//! The `"quick"` algorithm, which finds a solution at once on any board, though usually not a shortest one.
//!
//! It works as people do: finish an outer row or column, never touch it again, and repeat on the rectangle
//! that is left, called the *block*. The last block, of at most nine cells, is solved optimally.

mod place;

use super::Board;
use place::{Cells, place};

/// The largest block that is solved exactly.
const LAST_BLOCK: usize = 9;
/// About how many moves it will take to remove each unit of Manhattan distance that is left.
const MOVES_PER_STEP: usize = 3;

/// The cells to slide to turn `board` into `goal`, which it must be able to reach.
pub(crate) fn solve(board: &Board, goal: &Board) -> Vec<u8> {
    let mut route = Route { board: *board, blanks: vec![board.blank() as u8] };
    let mut block: Vec<usize> = (0..board.size().cells()).collect();
    while block.len() > LAST_BLOCK {
        let attempts =
            outer_lines(&block, goal).into_iter().map(|line| (route.finish(&line, &block, goal), line));
        let Some((best, line)) = attempts.min_by_key(|(route, _)| route.estimated_length(goal)) else {
            break;
        };
        route = best;
        block.retain(|cell| !line.contains(cell));
    }
    let free = cells(&block);
    block.retain(|&cell| cell != goal.blank());
    route.extend(place(&route.board, goal, &block, free));
    route.blanks.split_off(1)
}

/// The rows or columns that can be finished next, each listed in both directions. Only the block's shorter
/// sides qualify, so that it stays at least two cells wide, and not a side that contains the blank's home.
fn outer_lines(block: &[usize], goal: &Board) -> Vec<Vec<usize>> {
    let size = goal.size();
    let mut outer_lines: Vec<Vec<usize>> = Vec::new();
    for corner in [block[0], block[block.len() - 1]] {
        outer_lines.push(block.iter().copied().filter(|&cell| size.row(cell) == size.row(corner)).collect());
        outer_lines
            .push(block.iter().copied().filter(|&cell| size.column(cell) == size.column(corner)).collect());
    }
    let shorter = outer_lines[0].len().min(outer_lines[1].len());
    outer_lines.retain(|line| line.len() == shorter && !line.contains(&goal.blank()));
    outer_lines.into_iter().flat_map(|line| [line.iter().rev().copied().collect(), line]).collect()
}

fn cells(list: &[usize]) -> Cells {
    list.iter().fold(0, |set, cell| set | 1 << cell)
}

/// A partial solution: every cell that the blank has been in, and the board that results.
#[derive(Clone)]
struct Route {
    board: Board,
    blanks: Vec<u8>,
}

impl Route {
    /// This route, continued until `line` holds its tiles.
    fn finish(&self, line: &[usize], block: &[usize], goal: &Board) -> Self {
        let mut route = self.clone();
        let mut free = cells(block);
        // Place the tiles two at a time. The last two must be a pair, because the last tile cannot be put in
        // alone without moving its neighbour.
        for homes in line.rchunks(2).rev() {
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
    fn estimated_length(&self, goal: &Board) -> usize {
        let (places, homes) = (self.board.tile_cells(), goal.tile_cells());
        let distance = |tile: usize| goal.size().distance(places[tile].into(), homes[tile].into());
        self.blanks.len() + MOVES_PER_STEP * (1..goal.size().cells()).map(distance).sum::<usize>()
    }
}
