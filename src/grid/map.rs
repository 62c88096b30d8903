//! A map: what it costs to enter each cell, and perhaps a start and a goal.

use std::fmt;

use serde::Serialize;

use super::Error;

const MAX_CELLS: usize = 1 << 21;
const MAX_SIDE: usize = 4096;
pub(super) const TOO_LARGE: Error = Error::MapTooLarge { cells: MAX_CELLS, side: MAX_SIDE };
/// In place of a cell's cost.
pub(super) const WALL: u8 = 0;

/// A cell as `[x, y]`, where x is the column and `[0, 0]` is the top left.
pub type Cell = [usize; 2];

/// A grid of cells. Read one with [`str::parse`]; docs/graphs.md lists the forms. It is written back as `S..#/.#.G`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "MapView", missing_as_null))]
pub struct Map {
    pub(super) width: usize,
    pub(super) height: usize,
    /// Row by row, from 1 to 9, or [`WALL`].
    pub(super) costs: Vec<u8>,
    #[cfg_attr(feature = "wasm", tsify(type = "[number, number] | null"))]
    pub(super) start: Option<Cell>,
    #[cfg_attr(feature = "wasm", tsify(type = "[number, number] | null"))]
    pub(super) goal: Option<Cell>,
}

impl Map {
    pub(super) fn check_size(width: usize, height: usize) -> Result<(), Error> {
        if width.max(height) > MAX_SIDE || width * height > MAX_CELLS {
            return Err(TOO_LARGE);
        }
        if width * height == 0 { Err(Error::EmptyMap) } else { Ok(()) }
    }

    /// The number of its columns, and of its rows.
    pub fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    /// The cell that its text marks as the start.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// The cell that its text marks as the goal.
    pub fn goal(&self) -> Option<Cell> {
        self.goal
    }

    /// A cell's place in `costs`.
    pub(super) fn index_of(&self, [x, y]: Cell) -> Result<u32, Error> {
        let Self { width, height, .. } = *self;
        if x < width && y < height {
            Ok((y * width + x) as u32)
        } else {
            Err(Error::OffMap { x, y, width, height })
        }
    }

    #[inline]
    pub(super) fn cell_at(&self, index: u32) -> Cell {
        [index % self.width as u32, index / self.width as u32].map(|it| it as usize)
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |(&cost, index)| match cost {
            _ if self.start == Some(self.cell_at(index)) => 'S',
            _ if self.goal == Some(self.cell_at(index)) => 'G',
            WALL => '#',
            1 => '.',
            _ => char::from(b'0' + cost),
        };
        let symbols: Vec<char> = self.costs.iter().zip(0..).map(symbol).collect();
        f.write_str(&symbols.chunks(self.width).map(String::from_iter).collect::<Vec<_>>().join("/"))
    }
}
