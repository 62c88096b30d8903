//! Skips half the search on a symmetric board. If reflecting the puzzle leaves it unchanged, then the
//! reflection of any solution is a solution too, so of two first moves that mirror each other only one needs
//! searching.

use crate::taquin::Board;

/// The first moves to skip: of each mirrored pair, the one to the higher cell. The
/// [automaton](super::automaton) also prefers lower cells, so the two rules together still keep a shortest
/// solution.
pub(super) fn mirrored_moves(start: &Board, goal: &Board) -> Vec<usize> {
    let (size, homes) = (start.size(), goal.tile_cells());
    let home = |cell: usize| usize::from(homes[start.tile(cell)]);
    let keeps_puzzle = |symmetry: &Vec<usize>| {
        symmetry[start.blank()] == start.blank()
            && (0..size.cells()).all(|cell| home(symmetry[cell]) == symmetry[home(cell)])
    };
    let mirrors =
        |cell: &usize| size.symmetries().filter(keeps_puzzle).any(|symmetry| symmetry[*cell] < *cell);
    size.neighbours(start.blank()).filter(mirrors).collect()
}
