//! Built tables, read as a heuristic for one goal.

use std::rc::Rc;

use super::grid::{Cells, link, members};
use super::orders;
use super::table::{Entry, Reader, Table};
use crate::taquin::Board;
use crate::taquin::heuristics::Estimator;
use crate::taquin::size::MAX_CELLS;

/// Enough for an 8x8 in groups of three, and their reflection.
const MAX_PATTERNS: usize = 42;

/// A group of tiles and its table.
#[derive(Clone)]
pub(crate) struct Pattern {
    /// In the order of their homes, as the table sees them.
    pub tiles: Vec<u8>,
    table: Rc<Table>,
    /// The table's cell for each cell of the board.
    image: Vec<usize>,
    homes: Cells,
    /// The table's link for each link of the board.
    links: [u8; 256],
}

impl Pattern {
    pub(super) fn new(goal: &Board, homes: Cells, image: &[usize], table: Rc<Table>) -> Self {
        let size = goal.size();
        let tiles = members(homes)
            .filter_map(|home| Some(goal.tiles()[image.iter().position(|&cell| cell == home)?]));
        let mut links = [0; 256];
        for a in 0..size.cells() {
            for b in size.neighbours(a) {
                links[link(size, a, b)] = link(size, image[a], image[b]) as u8;
            }
        }
        Self { tiles: tiles.collect(), table, image: image.to_vec(), homes, links }
    }

    pub fn entry(&self, board: &Board) -> Entry {
        let places = board.places();
        let cells: Vec<usize> =
            self.tiles.iter().map(|&tile| self.image[usize::from(places[usize::from(tile)])]).collect();
        let taken: Cells = cells.iter().map(|cell| 1 << cell).sum();
        let order: Vec<u8> =
            members(taken).filter_map(|at| Some(cells.iter().position(|&cell| cell == at)? as u8)).collect();
        let manhattan: usize = cells
            .iter()
            .zip(members(self.homes))
            .map(|(&cell, home)| board.size().distance(cell, home))
            .sum();
        self.table.entry(taken, self.image[board.blank()], orders::rank(&order), manhattan % 2 == 1)
    }

    pub fn reader(&self) -> Reader<'_> {
        self.table.reader(&self.links)
    }
}

/// One or two partitions of the tiles. h is the greater of their sums.
pub(crate) struct Database {
    pub patterns: Vec<Pattern>,
    /// For each partition, the pattern of each tile.
    pub owners: Vec<[u8; MAX_CELLS]>,
}

impl Database {
    pub(super) fn new(partitions: Vec<Vec<Pattern>>) -> Self {
        let mut database = Self { patterns: Vec::new(), owners: Vec::new() };
        for partition in partitions {
            let mut owners = [0; MAX_CELLS];
            for pattern in partition {
                for &tile in &pattern.tiles {
                    owners[usize::from(tile)] = database.patterns.len() as u8;
                }
                database.patterns.push(pattern);
            }
            database.owners.push(owners);
        }
        database
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub entries: [Entry; MAX_PATTERNS],
    /// For each partition, the sum of its groups' distances.
    pub sums: [u32; 2],
}

impl Estimator for Database {
    type Value = Reading;

    fn evaluate(&self, board: &Board) -> Reading {
        let mut reading = Reading { entries: [Entry::default(); MAX_PATTERNS], sums: [0; 2] };
        let groups = self.patterns.len() / self.owners.len();
        for (index, pattern) in self.patterns.iter().enumerate() {
            reading.entries[index] = pattern.entry(board);
            reading.sums[index / groups] += u32::from(reading.entries[index].distance);
        }
        reading
    }

    fn update(&self, reading: &Reading, board: &Board, from: usize, to: usize) -> Reading {
        let mut next = *reading;
        for (owners, sum) in self.owners.iter().zip(&mut next.sums) {
            let index = usize::from(owners[board.tile(from)]);
            let before = reading.entries[index];
            let reader = self.patterns[index].reader();
            next.entries[index] =
                reader.follow(before, *reader.edge(before, link(board.size(), from, to) as u8));
            *sum = *sum + u32::from(next.entries[index].distance) - u32::from(before.distance);
        }
        next
    }

    fn h(reading: &Reading) -> f64 {
        reading.sums[0].max(reading.sums[1]).into()
    }
}
