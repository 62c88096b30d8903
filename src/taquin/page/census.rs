//! A heuristic set against the true distance, on every board of the 3x3.
//!
//! Breadth-first search from the goal meets each solvable board once, at its distance.

use serde::Serialize;
use tsify::Tsify;

use crate::taquin::heuristics::{Estimator, with_estimator};
use crate::taquin::{Board, Error, Goal, Heuristic, Size};

const CELLS: usize = 9;
const PERMUTATIONS: usize = 362_880;
const BOARDS_A_SLICE: usize = 1024;

/// The boards that share a distance and an h.
#[derive(Serialize, Tsify)]
#[tsify(rename = "CensusPoint")]
pub(crate) struct Point {
    distance: u32,
    h: u32,
    count: u32,
    /// One of them.
    board: String,
}

pub(crate) struct Census {
    size: Size,
    h: Box<dyn Fn(&Board) -> u32>,
    seen: Vec<bool>,
    /// Each board met so far, with its distance. Those before `counted` are in `points`.
    queue: Vec<([u8; CELLS], u8)>,
    counted: usize,
    /// In order of distance.
    pub points: Vec<Point>,
}

impl Census {
    /// Fails if the goal is a board of another size.
    pub fn new(goal: &Goal, heuristic: Heuristic) -> Result<Self, Error> {
        let size = Size::new(3, 3)?;
        let goal = goal.board(size)?;
        let h: Box<dyn Fn(&Board) -> u32> =
            with_estimator!(heuristic, &goal, |estimator| Box::new(move |board| estimator.estimate(board)));
        let seen = vec![false; PERMUTATIONS];
        let mut census = Self { size, h, seen, queue: Vec::new(), counted: 0, points: Vec::new() };
        census.meet(&goal, 0);
        Ok(census)
    }

    /// Works for one slice. True once every board is counted.
    pub fn run(&mut self) -> bool {
        for _ in 0..BOARDS_A_SLICE {
            let Some(&(tiles, distance)) = self.queue.get(self.counted) else { return true };
            self.counted += 1;
            let board = Board::from_fn(self.size, |cell| tiles[cell].into());
            self.count(&board, distance.into());
            for cell in board.moves() {
                self.meet(&board.slid(cell), distance + 1);
            }
        }
        false
    }

    fn meet(&mut self, board: &Board, distance: u8) {
        if !std::mem::replace(&mut self.seen[rank(board.tiles())], true) {
            self.queue.push((std::array::from_fn(|cell| board.tile(cell) as u8), distance));
        }
    }

    fn count(&mut self, board: &Board, distance: u32) {
        let h = (self.h)(board);
        let mut layer = self.points.iter_mut().rev().take_while(|point| point.distance == distance);
        match layer.find(|point| point.h == h) {
            Some(point) => point.count += 1,
            None => self.points.push(Point { distance, h, count: 1, board: board.to_string() }),
        }
    }
}

/// A permutation's place in lexicographic order.
fn rank(tiles: &[u8]) -> usize {
    let (mut rank, mut unused) = (0, u32::MAX);
    for (cell, tile) in tiles.iter().enumerate() {
        unused ^= 1 << tile;
        rank = rank * (CELLS - cell) + (unused & ((1 << tile) - 1)).count_ones() as usize;
    }
    rank
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, HashMap, VecDeque};

    use super::*;
    use crate::taquin::estimate;

    fn naive_distances(goal: &[u8]) -> HashMap<Vec<u8>, u32> {
        let mut distances = HashMap::from([(goal.to_vec(), 0)]);
        let mut queue = VecDeque::from([goal.to_vec()]);
        while let Some(tiles) = queue.pop_front() {
            let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
            for cell in (0..9usize)
                .filter(|cell| (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3) == 1)
            {
                let mut next = tiles.clone();
                next.swap(cell, blank);
                if !distances.contains_key(&next) {
                    distances.insert(next.clone(), distances[&tiles] + 1);
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    #[test]
    fn agrees_with_naive_breadth_first_search() {
        for (goal, heuristic) in [
            (Goal::BlankLast, Heuristic::Manhattan),
            (Goal::Snail, Heuristic::LinearConflict),
            (Goal::BlankFirst, Heuristic::PatternDatabase),
        ] {
            let mut census = Census::new(&goal, heuristic).unwrap();
            while !census.run() {}
            let distances = naive_distances(goal.board(census.size).unwrap().tiles());
            assert_eq!(distances.len(), 181_440);
            let mut expected = BTreeMap::new();
            for (tiles, &distance) in &distances {
                let h = (census.h)(&Board::from_fn(census.size, |cell| tiles[cell].into()));
                *expected.entry((distance, h)).or_insert(0) += 1;
            }
            for point in &census.points {
                let board: Board = point.board.parse().unwrap();
                assert_eq!(distances[board.tiles()], point.distance);
                assert_eq!(estimate(&board, &goal, heuristic), Ok(point.h));
                assert_eq!(expected.remove(&(point.distance, point.h)), Some(point.count));
            }
            assert!(expected.is_empty());
        }
    }
}
