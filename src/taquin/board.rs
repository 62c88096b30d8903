//! A position, and the moves that change it.

use std::fmt;

use super::size::MAX_CELLS;
use super::{Error, Size};

/// A position: the tile in each cell, with 0 for the blank. Written `1 2 3/4 5 6/7 8 0`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    blank: u8,
    tiles: [u8; MAX_CELLS],
}

impl Board {
    /// Fails unless `tiles` holds each of `0..size.cells()` once.
    pub fn new(size: Size, tiles: &[usize]) -> Result<Self, Error> {
        let cells = size.cells();
        if tiles.len() != cells {
            return Err(Error::TileCount { size: size.to_string(), expected: cells, found: tiles.len() });
        }
        let Some(missing) = (0..cells).find(|tile| !tiles.contains(tile)) else {
            return Ok(Self::from_fn(size, |cell| tiles[cell]));
        };
        let bad_cell = (0..cells).find(|&cell| tiles[cell] >= cells || tiles[..cell].contains(&tiles[cell]));
        Err(match bad_cell.map_or(0, |cell| tiles[cell]) {
            tile if tile >= cells => Error::TileOutOfRange { tile, largest: cells - 1, missing },
            tile => Error::DuplicateTile { tile, missing },
        })
    }

    /// `tile_in` must be a permutation of the cells.
    pub(crate) fn from_fn(size: Size, tile_in: impl Fn(usize) -> usize) -> Self {
        let mut board = Self { size, blank: 0, tiles: [0; MAX_CELLS] };
        for cell in 0..size.cells() {
            board.tiles[cell] = tile_in(cell) as u8;
            if board.tiles[cell] == 0 {
                board.blank = cell as u8;
            }
        }
        board
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile in each cell.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.size.cells()]
    }

    /// The cell of the blank.
    pub fn blank(&self) -> usize {
        self.blank.into()
    }

    pub(crate) fn tile(&self, cell: usize) -> usize {
        // `%` does not change the index, but it lets the compiler omit a bounds check.
        self.tiles[cell % MAX_CELLS].into()
    }

    /// The cell of each tile.
    pub(crate) fn tile_cells(&self) -> [u8; MAX_CELLS] {
        let mut cells_by_tile = [0; MAX_CELLS];
        for cell in 0..self.size.cells() {
            cells_by_tile[self.tile(cell)] = cell as u8;
        }
        cells_by_tile
    }

    /// The legal moves, in the order that the blank tries them: up, left, right, down.
    pub fn moves(&self) -> impl Iterator<Item = usize> + use<> {
        self.size.neighbours(self.blank())
    }

    /// The position after the tile in `cell` slides into the blank.
    pub fn play(&self, cell: usize) -> Result<Self, Error> {
        if cell >= self.size.cells() {
            Err(Error::NoSuchCell { cell, largest: self.size.cells() - 1 })
        } else if self.size.distance(cell, self.blank()) != 1 {
            Err(Error::NotBesideBlank { cell, blank: self.blank() })
        } else {
            Ok(self.slid(cell))
        }
    }

    /// Like [`play`](Self::play), for a move known to be legal.
    pub(crate) fn slid(&self, cell: usize) -> Self {
        let mut next = *self;
        next.slide(cell, self.blank());
        next
    }

    /// Slides the tile in `from` to `to`, which must be the blank.
    pub(crate) fn slide(&mut self, from: usize, to: usize) {
        self.tiles[to % MAX_CELLS] = std::mem::take(&mut self.tiles[from % MAX_CELLS]);
        self.blank = from as u8;
    }

    /// Whether some sequence of moves leads to `goal`.
    ///
    /// Count the swaps of two cells that would turn this board into the goal, and the steps from the blank to
    /// its home. A move is one swap and one step, so it changes both counts between even and odd. At the goal
    /// both are 0, so they must be both even or both odd. On a rectangle this is also enough (Johnson and
    /// Story, 1879). For example, `2 1/3 0` is one swap and no steps from `1 2/3 0`, so it cannot reach it.
    pub fn reaches(&self, goal: &Self) -> bool {
        self.size == goal.size
            && self.swaps_to(goal) % 2 == self.size.distance(self.blank(), goal.blank()) % 2
    }

    /// The fewest swaps of any two cells that turn this board into `goal`.
    pub(crate) fn swaps_to(&self, goal: &Self) -> usize {
        let (mut tiles, homes) = (self.tiles, goal.tile_cells());
        let mut swaps = 0;
        for cell in 0..self.size.cells() {
            while tiles[cell] != goal.tiles[cell] {
                let home = homes[usize::from(tiles[cell])];
                tiles.swap(cell, home.into());
                swaps += 1;
            }
        }
        swaps
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.tiles().iter().enumerate() {
            let separator = match cell {
                0 => "",
                _ if self.size.column(cell) == 0 => "/",
                _ => " ",
            };
            write!(f, "{separator}{tile}")?;
        }
        Ok(())
    }
}

/// A board is serialised as its text.
impl serde::Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
