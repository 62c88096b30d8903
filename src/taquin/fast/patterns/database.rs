//! A pattern database whose tables are built: it computes h for a board, and updates it after a move.

use std::rc::Rc;

use super::grid::{Cells, link, members};
use super::orders;
use super::table::{Entry, Table, TableRef};
use crate::taquin::Board;
use crate::taquin::heuristics::Estimator;
use crate::taquin::size::MAX_CELLS;

/// Enough for an 8x8 in groups of three, and their reflection.
const MAX_PATTERNS: usize = 42;

/// A group of tiles and its table.
#[derive(Clone)]
pub(crate) struct Pattern {
    /// The group's tiles, sorted by the table's cell for their home.
    pub tiles: Vec<u8>,
    table: Rc<Table>,
    /// The table may be for a mirror image of this group. This gives the table's cell for each cell of the
    /// board.
    symmetry: Vec<usize>,
    homes: Cells,
    /// The table's link for each link of the board.
    links: [u8; 256],
}

impl Pattern {
    pub(super) fn new(goal: &Board, homes: Cells, symmetry: &[usize], table: Rc<Table>) -> Self {
        let size = goal.size();
        let tiles = members(homes)
            .filter_map(|home| Some(goal.tiles()[symmetry.iter().position(|&cell| cell == home)?]));
        let mut links = [0; 256];
        for a in 0..size.cells() {
            for b in size.neighbours(a) {
                links[link(size, a, b)] = link(size, symmetry[a], symmetry[b]) as u8;
            }
        }
        Self { tiles: tiles.collect(), table, symmetry: symmetry.to_vec(), homes, links }
    }

    /// Looks the group up from scratch, which is much slower than following a move.
    pub fn entry(&self, board: &Board) -> Entry {
        let places = board.tile_cells();
        let cells: Vec<usize> =
            self.tiles.iter().map(|&tile| self.symmetry[usize::from(places[usize::from(tile)])]).collect();
        let occupied: Cells = cells.iter().map(|cell| 1 << cell).sum();
        let order: Vec<u8> = members(occupied)
            .filter_map(|at| Some(cells.iter().position(|&cell| cell == at)? as u8))
            .collect();
        // The group's distance has the same parity as its Manhattan distance, since each move changes both by
        // 1.
        let manhattan: usize = cells
            .iter()
            .zip(members(self.homes))
            .map(|(&cell, home)| board.size().distance(cell, home))
            .sum();
        self.table.entry(occupied, self.symmetry[board.blank()], orders::rank(&order), manhattan % 2 == 1)
    }

    pub fn table_ref(&self) -> TableRef<'_> {
        self.table.table_ref(&self.links)
    }
}

/// One or two partitions of the tiles. h is the greater of their sums.
pub(crate) struct Database {
    pub patterns: Vec<Pattern>,
    /// For each partition and each tile, the index in `patterns` of the tile's group.
    pub pattern_of_tile: Vec<[u8; MAX_CELLS]>,
}

impl Database {
    pub(super) fn new(partitions: Vec<Vec<Pattern>>) -> Self {
        let mut database = Self { patterns: Vec::new(), pattern_of_tile: Vec::new() };
        for partition in partitions {
            let mut pattern_of_tile = [0; MAX_CELLS];
            for pattern in partition {
                for &tile in &pattern.tiles {
                    pattern_of_tile[usize::from(tile)] = database.patterns.len() as u8;
                }
                database.patterns.push(pattern);
            }
            database.pattern_of_tile.push(pattern_of_tile);
        }
        database
    }
}

/// What a search keeps for each node, so that it can update h after a move.
#[derive(Clone, Copy)]
pub(crate) struct GroupDistances {
    pub entries: [Entry; MAX_PATTERNS],
    /// For each partition, the sum of its groups' distances.
    pub sums: [u32; 2],
}

impl Estimator for Database {
    type Value = GroupDistances;

    fn evaluate(&self, board: &Board) -> GroupDistances {
        let mut distances = GroupDistances { entries: [Entry::default(); MAX_PATTERNS], sums: [0; 2] };
        let groups = self.patterns.len() / self.pattern_of_tile.len();
        for (index, pattern) in self.patterns.iter().enumerate() {
            distances.entries[index] = pattern.entry(board);
            distances.sums[index / groups] += u32::from(distances.entries[index].distance);
        }
        distances
    }

    fn update(&self, distances: &GroupDistances, board: &Board, from: usize, to: usize) -> GroupDistances {
        let mut next = *distances;
        for (pattern_of_tile, sum) in self.pattern_of_tile.iter().zip(&mut next.sums) {
            let index = usize::from(pattern_of_tile[board.tile(from)]);
            let before = distances.entries[index];
            let table_ref = self.patterns[index].table_ref();
            next.entries[index] =
                table_ref.follow(before, *table_ref.edge(before, link(board.size(), from, to) as u8));
            *sum = *sum + u32::from(next.entries[index].distance) - u32::from(before.distance);
        }
        next
    }

    fn h(distances: &GroupDistances) -> f64 {
        distances.sums[0].max(distances.sums[1]).into()
    }
}
