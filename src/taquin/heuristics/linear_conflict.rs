//! Linear conflict (Hansson, Mayer and Yung, 1992).
//!
//! Tiles that are in their home row cannot pass each other within it. Those that stay must already be in
//! order; each of the others steps out and back, two moves that Manhattan distance does not count. So the
//! penalty is not 2 for each reversed pair: in the row `3 1 2`, only the 3 has to leave. Columns are alike.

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

    /// The cells of a line whose tiles belong in it, each with that tile's home.
    fn residents(&self, board: &Board, line: u8) -> impl Iterator<Item = (u8, u8)> {
        self.cells[usize::from(line)].iter().filter_map(move |&cell| {
            let (home_line, home) = self.homes[board.tile(cell.into())];
            (home_line == line).then_some((cell, home))
        })
    }

    /// Two moves for each resident outside a longest run that is already in order.
    #[inline]
    fn penalty(&self, board: &Board, line: u8) -> u32 {
        // Patience sorting, with the top of each pile as a bit. A tile that covers one lengthens no run.
        let (mut tops, mut leavers) = (0u32, 0);
        for (_, home) in self.residents(board, line) {
            let higher = tops >> home << home;
            leavers += u32::from(higher != 0);
            tops = tops ^ (higher & higher.wrapping_neg()) | 1 << home;
        }
        2 * leavers
    }

    fn explain(&self, board: &Board, line: u8, conflicts: &mut Vec<u8>, leavers: &mut Vec<u8>) {
        // For each cell, the longest run in order that ends there, as a set of cells.
        let (mut runs, mut longest) = ([0u128; MAX_CELLS], 0u128);
        for (cell, home) in self.residents(board, line) {
            let mut run = 0u128;
            for (earlier, its_home) in self.residents(board, line).take_while(|&(other, _)| other < cell) {
                if its_home > home {
                    conflicts.extend_from_slice(&[earlier, cell]);
                } else if runs[usize::from(earlier)].count_ones() > run.count_ones() {
                    run = runs[usize::from(earlier)];
                }
            }
            run |= 1 << cell;
            runs[usize::from(cell)] = run;
            if run.count_ones() > longest.count_ones() {
                longest = run;
            }
        }
        for (cell, _) in self.residents(board, line).filter(|(cell, _)| longest >> cell & 1 == 0) {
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
