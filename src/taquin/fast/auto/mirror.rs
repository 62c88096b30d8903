//! A board that is its own reflection has a search tree with two halves alike. One is enough.

use crate::taquin::Board;

/// The first moves that a symmetry of the puzzle takes to a move of a lower cell. The earliest shortest solution
/// starts with none of them, so they may be dropped together with redundant walks.
pub(super) fn mirrored_moves(start: &Board, goal: &Board) -> Vec<usize> {
    let (size, homes) = (start.size(), goal.places());
    let home = |cell: usize| usize::from(homes[start.tile(cell)]);
    let keeps_puzzle = |image: &Vec<usize>| {
        image[start.blank()] == start.blank()
            && (0..size.cells()).all(|cell| home(image[cell]) == image[home(cell)])
    };
    let mirrors = |cell: &usize| size.symmetries().filter(keeps_puzzle).any(|image| image[*cell] < *cell);
    size.neighbours(start.blank()).filter(mirrors).collect()
}
