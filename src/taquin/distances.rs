//! Lists boards with their true distances from a goal, so that a heuristic can be checked against them. The
//! list is made by breadth-first search from the goal, which first reaches each board by a shortest path.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::rc::Rc;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::{Board, Size};
use crate::search::StateSpace;

/// The 3x3 has 181,440 solvable boards. One more cell makes ten times as many.
const MAX_LISTED_CELLS: usize = 9;

pub(crate) struct Distances {
    size: Size,
    /// The boards' tiles, end to end. The goal is first.
    tiles: Vec<u8>,
    distances: Vec<u8>,
    /// Finds a board's index from its tiles. It stores only indexes, so that the tiles are not stored twice.
    indexes: HashTable<u32>,
}

impl Distances {
    /// Every solvable board, nearest first, unless they are too many. The list takes a while to make, so the
    /// latest one is kept for the next call.
    pub fn all(goal: &Board) -> Option<Rc<Self>> {
        thread_local!(static LAST: RefCell<Option<Rc<Distances>>> = const { RefCell::new(None) });
        (goal.size().cells() <= MAX_LISTED_CELLS).then(|| {
            LAST.with_borrow_mut(|last| {
                last.take_if(|last| last.board(0) != *goal);
                last.get_or_insert_with(|| Self::nearest(goal, usize::MAX).into()).clone()
            })
        })
    }

    /// The `count` boards nearest to the goal, or a few more, nearest first.
    pub fn nearest(goal: &Board, count: usize) -> Self {
        let mut known =
            Self { size: goal.size(), tiles: Vec::new(), distances: Vec::new(), indexes: HashTable::new() };
        known.insert(goal, 0);
        let mut next = 0;
        while next < known.len() && known.len() < count {
            let (board, distance) = (known.board(next), known.distance(next));
            board.moves().for_each(|cell| known.insert(&board.slid(cell), distance + 1));
            next += 1;
        }
        known
    }

    /// Does nothing if the board is known.
    pub fn insert(&mut self, board: &Board, distance: usize) {
        if self.find(board).is_none() {
            let (index, cells) = (self.len() as u32, self.size.cells());
            let rehash = |&index: &u32| hash(&self.tiles[index as usize * cells..][..cells]);
            self.indexes.insert_unique(hash(board.tiles()), index, rehash);
            self.tiles.extend(board.tiles());
            self.distances.push(distance as u8);
        }
    }

    pub fn len(&self) -> usize {
        self.distances.len()
    }

    pub fn board(&self, index: usize) -> Board {
        let tiles = self.tiles(index);
        Board::from_fn(self.size, |cell| tiles[cell].into())
    }

    pub fn distance(&self, index: usize) -> usize {
        self.distances[index].into()
    }

    /// A board's index.
    pub fn find(&self, board: &Board) -> Option<usize> {
        let is_sought = |&index: &u32| self.tiles(index as usize) == board.tiles();
        self.indexes.find(hash(board.tiles()), is_sought).map(|&index| index as usize)
    }

    /// A shortest solution of a known board. Each move goes to a board that is nearer to the goal.
    pub fn solution(&self, board: &Board) -> Vec<usize> {
        let nearer =
            |&index: &usize| self.neighbours(index).find(|&next| self.distance(next) < self.distance(index));
        std::iter::successors(self.find(board), nearer)
            .skip(1)
            .map(|index| self.board(index).blank())
            .collect()
    }

    /// The indexes of the known boards that are one move from this one.
    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        let board = self.board(index);
        board.moves().filter_map(move |cell| self.find(&board.slid(cell)))
    }

    fn tiles(&self, index: usize) -> &[u8] {
        &self.tiles[index * self.size.cells()..][..self.size.cells()]
    }
}

impl StateSpace for Distances {
    type State = Board;

    fn state(&self, index: usize) -> Board {
        self.board(index)
    }

    fn distance(&self, index: usize) -> f64 {
        self.distances[index].into()
    }

    fn moves(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        let both_ways =
            |near| self.neighbours(near).flat_map(move |far| [(far, near, 1.0), (near, far, 1.0)]);
        (0..self.len()).flat_map(both_ways)
    }
}

fn hash(tiles: &[u8]) -> u64 {
    FxBuildHasher.hash_one(tiles)
}
