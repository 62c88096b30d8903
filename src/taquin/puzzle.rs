//! The Taquin as a problem for the textbook searches.

use super::Board;
use super::heuristics::Estimator;
use super::size::MAX_CELLS;
use super::skimmer::Skimmer;
use crate::search::{Move, Moves, Problem, Skimmed};

#[derive(Clone, Copy)]
pub(crate) struct Node<V> {
    blank: u8,
    /// Where the blank came from. At the start, where it is.
    back: u8,
    value: V,
}

pub(crate) struct Puzzle<E> {
    board: Board,
    goal: Board,
    estimator: E,
    /// The moves from each cell of the blank, by the cell that it came from.
    moves: [[Moves; MAX_CELLS]; MAX_CELLS],
    skimmer: Option<Skimmer>,
}

impl<E: Estimator> Puzzle<E> {
    pub fn new(board: &Board, goal: &Board, estimator: E) -> Self {
        let size = board.size();
        let mut moves = [[Moves::default(); MAX_CELLS]; MAX_CELLS];
        for (blank, moves) in moves.iter_mut().enumerate().take(size.cells()) {
            for back in size.neighbours(blank).chain([blank]) {
                moves[back] =
                    size.neighbours(blank).filter(|&cell| cell != back).map(|cell| cell as Move).collect();
            }
        }
        let skimmer = estimator.is_manhattan().then(|| Skimmer::new(goal)).flatten();
        Self { board: *board, goal: *goal, estimator, moves, skimmer }
    }
}

impl<E: Estimator> Problem for Puzzle<E> {
    type Node = Node<E::Value>;

    fn node(&self, parent_state: Option<&[u8]>) -> Self::Node {
        let blank = self.board.blank();
        let back = parent_state.and_then(|tiles| tiles.iter().position(|&tile| tile == 0)).unwrap_or(blank);
        Node { blank: blank as u8, back: back as u8, value: self.estimator.evaluate(&self.board) }
    }

    fn moves(&self, node: &Self::Node) -> Moves {
        self.moves[usize::from(node.blank) % MAX_CELLS][usize::from(node.back) % MAX_CELLS]
    }

    #[inline]
    fn child(&self, node: &Self::Node, mv: Move) -> Self::Node {
        let value = self.estimator.update(&node.value, &self.board, mv.into(), node.blank.into());
        Node { blank: mv, back: node.blank, value }
    }

    fn h(&self, node: &Self::Node) -> u32 {
        E::h(&node.value)
    }

    fn is_goal(&self, node: &Self::Node) -> bool {
        self.h(node) == 0 && self.board.tiles() == self.goal.tiles()
    }

    fn enter(&mut self, parent: &Self::Node, child: &Self::Node) {
        self.board.slide(child.blank.into(), parent.blank.into());
    }

    fn leave(&mut self, parent: &Self::Node, child: &Self::Node) {
        self.board.slide(parent.blank.into(), child.blank.into());
    }

    fn state(&self) -> &[u8] {
        self.board.tiles()
    }

    fn restore(&mut self, tiles: &[u8]) {
        self.board = Board::from_fn(self.board.size(), |cell| tiles[cell].into());
    }

    #[inline]
    fn skim(&mut self, node: &Self::Node, slack: u32, budget: u32) -> Option<Skimmed> {
        self.skimmer.as_mut()?.skim(&self.board, node.back.into(), slack, budget)
    }
}
