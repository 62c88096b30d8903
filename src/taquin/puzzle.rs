//! The Taquin as a [`Problem`].

use super::heuristics::Estimate;
use super::size::MAX_CELLS;
use super::{Board, Error, MoveOrder, Options};
use crate::search::Problem;
use crate::search::own::{Named, NamedProblem};

/// A* stores millions of states, and a [`Board`] has room for the largest size. So a state is only an array of
/// `CELLS` tiles, where `CELLS` is the least of a few lengths that holds this board.
pub(super) struct Puzzle<'a, const CELLS: usize> {
    pub start: Board,
    pub goal: Board,
    pub order: MoveOrder,
    pub h: &'a dyn Fn(&Board) -> f64,
}

impl<const CELLS: usize> Puzzle<'_, CELLS> {
    fn state(board: &Board) -> [u8; CELLS] {
        std::array::from_fn(|cell| board.tile(cell) as u8)
    }

    pub fn board(&self, tiles: &[u8; CELLS]) -> Board {
        Board::from_fn(self.start.size(), |cell| tiles[cell].into())
    }
}

impl<const CELLS: usize> Problem for Puzzle<'_, CELLS> {
    type State = [u8; CELLS];

    fn start(&self) -> Self::State {
        Self::state(&self.start)
    }

    fn successors(&self, tiles: &Self::State) -> impl Iterator<Item = (Self::State, f64)> {
        let board = self.board(tiles);
        self.order
            .neighbours(board.size(), board.blank())
            .map(move |cell| (Self::state(&board.slid(cell)), 1.0))
    }

    fn is_goal(&self, tiles: &Self::State) -> bool {
        *tiles == Self::state(&self.goal)
    }

    fn h(&self, tiles: &Self::State) -> f64 {
        (self.h)(&self.board(tiles))
    }

    fn name(&self, tiles: &Self::State) -> String {
        self.board(tiles).to_string()
    }
}

/// The cell of a state's blank, which is also the move that made it.
pub(super) fn blank_of(tiles: &[u8]) -> usize {
    tiles.iter().take_while(|&&tile| tile != 0).count()
}

/// Lends the board to some work, as the problem that a student's search sees.
pub fn with_problem<T>(
    board: &Board,
    options: &Options,
    work: impl FnOnce(&dyn NamedProblem) -> T,
) -> Result<T, Error> {
    with_estimated_problem(board, options, None, work)
}

/// Like [`with_problem`]. An `estimate` takes the place of the options' heuristic.
pub(super) fn with_estimated_problem<T>(
    board: &Board,
    options: &Options,
    estimate: Option<Estimate>,
    work: impl FnOnce(&dyn NamedProblem) -> T,
) -> Result<T, Error> {
    let goal = options.goal.reached_from(board)?;
    let h = Estimate::for_size(estimate.or(options.heuristic.map(Estimate::BuiltIn)), board.size())?
        .for_goal(&goal);
    Ok(work(&Named::new(&Puzzle::<MAX_CELLS> { start: *board, goal, order: options.move_order, h: &h }, 1.0)))
}
