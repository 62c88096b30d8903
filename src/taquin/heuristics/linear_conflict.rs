//! The linear conflict heuristic (Hansson, Mayer and Yung, 1992).
//!
//! Two tiles that are both in their home row, but in the wrong order, cannot pass each other within it. One
//! must leave the row and come back, which takes two moves that Manhattan distance does not count. Such a
//! tile is called a *leaver*. The penalty is 2 for each leaver, not for each reversed pair: the row `3 1 2`
//! has two reversed pairs, but only the 3 has to leave. The same holds for columns. A *line* is a row or a
//! column.

use super::{Estimator, Heuristic, TileCosts};
use crate::taquin::Board;
use crate::taquin::size::MAX_CELLS;

/// The rows of the board, or its columns.
struct Lines {
    /// For each cell, its line.
    line_of: [u8; MAX_CELLS],
    /// For each tile, its home line and its place along that line. The blank has no line.
    homes: [(u8, u8); MAX_CELLS],
    cells: Vec<Vec<u8>>,
}

impl Lines {
    fn new(goal: &Board, count: usize, line_of: impl Fn(usize) -> usize) -> Self {
        let mut lines =
            Self { line_of: [0; MAX_CELLS], homes: [(0, 0); MAX_CELLS], cells: vec![Vec::new(); count] };
        for cell in 0..goal.size().cells() {
            lines.line_of[cell] = line_of(cell) as u8;
            lines.homes[goal.tile(cell)] = (line_of(cell) as u8, lines.cells[line_of(cell)].len() as u8);
            lines.cells[line_of(cell)].push(cell as u8);
        }
        lines.homes[0].0 = u8::MAX;
        lines
    }

    /// For each tile in this line whose home is in it too: its cell, and the position of its home along the
    /// line.
    fn tiles_in_home_line(&self, board: &Board, line: u8) -> impl Iterator<Item = (u8, u8)> {
        self.cells[usize::from(line)].iter().filter_map(move |&cell| {
            let (home_line, home) = self.homes[board.tile(cell.into())];
            (home_line == line).then_some((cell, home))
        })
    }

    /// Two moves for each leaver. The most tiles that can stay are a longest increasing subsequence of their
    /// homes.
    #[inline]
    fn penalty(&self, board: &Board, line: u8) -> u32 {
        // Patience sorting finds its length. Each tile goes on the pile with the smallest top above it, or
        // else starts a pile. For `3 1 2`: 3 starts a pile, 1 covers it, and 2 starts another. There are as
        // many piles as tiles that can stay, so each covering counts one leaver. `tops` has a bit for the top
        // of each pile.
        let (mut tops, mut leavers) = (0u32, 0);
        for (_, home) in self.tiles_in_home_line(board, line) {
            let higher = tops >> home << home;
            leavers += u32::from(higher != 0);
            // `x & -x` is the lowest bit of x: remove that top, and add this tile.
            tops = tops ^ (higher & higher.wrapping_neg()) | 1 << home;
        }
        2 * leavers
    }

    /// A slower version of `penalty`, for display, which also finds which tiles conflict and which leave.
    fn explain(&self, board: &Board, line: u8, conflicts: &mut Vec<u8>, leavers: &mut Vec<u8>) {
        // For each cell, the longest increasing subsequence that ends there, as a set of cells.
        let (mut subsequences, mut longest) = ([0u128; MAX_CELLS], 0u128);
        for (cell, home) in self.tiles_in_home_line(board, line) {
            let mut subsequence = 0u128;
            for (earlier, its_home) in
                self.tiles_in_home_line(board, line).take_while(|&(other, _)| other < cell)
            {
                if its_home > home {
                    conflicts.extend_from_slice(&[earlier, cell]);
                } else if subsequences[usize::from(earlier)].count_ones() > subsequence.count_ones() {
                    subsequence = subsequences[usize::from(earlier)];
                }
            }
            subsequence |= 1 << cell;
            subsequences[usize::from(cell)] = subsequence;
            if subsequence.count_ones() > longest.count_ones() {
                longest = subsequence;
            }
        }
        for (cell, _) in self.tiles_in_home_line(board, line).filter(|(cell, _)| longest >> cell & 1 == 0) {
            leavers.push(cell);
        }
    }
}

pub(crate) struct LinearConflict {
    manhattan: TileCosts,
    axes: [Lines; 2],
}

impl LinearConflict {
    pub fn new(goal: &Board) -> Self {
        let size = goal.size();
        let rows = Lines::new(goal, size.rows(), |cell| size.row(cell));
        let columns = Lines::new(goal, size.columns(), |cell| size.column(cell));
        Self { manhattan: TileCosts::new(Heuristic::Manhattan, goal), axes: [rows, columns] }
    }

    /// Lists the cells of the conflicting pairs, and of the fewest tiles whose leaving ends every conflict.
    pub fn explain(&self, board: &Board, conflicts: &mut Vec<u8>, leavers: &mut Vec<u8>) {
        for lines in &self.axes {
            for line in 0..lines.cells.len() as u8 {
                lines.explain(board, line, conflicts, leavers);
            }
        }
    }
}

impl Estimator for LinearConflict {
    type Value = u32;

    fn evaluate(&self, board: &Board) -> u32 {
        let penalties =
            |lines: &Lines| (0..lines.cells.len() as u8).map(|line| lines.penalty(board, line)).sum::<u32>();
        self.manhattan.evaluate(board) + self.axes.iter().map(penalties).sum::<u32>()
    }

    #[inline]
    fn update(&self, h: &u32, board: &Board, from: usize, to: usize) -> u32 {
        let h = self.manhattan.update(h, board, from, to);
        // Only one line can change: the tile's home line, if the tile enters or leaves it.
        let lines = &self.axes[usize::from(from.abs_diff(to) == 1)];
        let (home, _) = lines.homes[board.tile(from)];
        if home != lines.line_of[from] && home != lines.line_of[to] {
            return h;
        }
        h + lines.penalty(&board.slid(from), home) - lines.penalty(board, home)
    }

    fn h(h: &u32) -> f64 {
        (*h).into()
    }
}
