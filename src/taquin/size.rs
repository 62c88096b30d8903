//! The size of a board, and its geometry: rows, columns, neighbours and symmetries.

use std::fmt;
use std::str::FromStr;

use super::Error;
use crate::error::excerpt;

const MIN_SIDE: usize = 2;
const MAX_SIDE: usize = 10;
/// An array of this length fits any board. It is a power of two so that `% MAX_CELLS` is one fast
/// instruction.
pub(crate) const MAX_CELLS: usize = (MAX_SIDE * MAX_SIDE).next_power_of_two();

/// Columns by rows, each from 2 to 10. Written `4x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    columns: u8,
    rows: u8,
}

impl Size {
    pub(crate) const THREE: Self = Self { columns: 3, rows: 3 };

    /// Fails unless both sides are from 2 to 10.
    pub fn new(columns: usize, rows: usize) -> Result<Self, Error> {
        if columns.max(rows) > MAX_SIDE {
            Err(Error::SizeTooLarge { columns, rows })
        } else if columns.min(rows) < MIN_SIDE {
            Err(Error::SizeTooSmall { columns, rows })
        } else {
            Ok(Self { columns: columns as u8, rows: rows as u8 })
        }
    }

    /// The width.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of cells, the blank's included.
    pub fn cells(self) -> usize {
        self.columns() * self.rows()
    }

    pub(crate) fn column(self, cell: usize) -> usize {
        cell % self.columns()
    }

    pub(crate) fn row(self, cell: usize) -> usize {
        cell / self.columns()
    }

    /// The Manhattan distance between two cells.
    pub(crate) fn distance(self, a: usize, b: usize) -> usize {
        self.column(a).abs_diff(self.column(b)) + self.row(a).abs_diff(self.row(b))
    }

    /// The cells above, left of, right of and below `cell`. One is `None` where the board ends.
    pub(crate) fn adjacent(self, cell: usize) -> [Option<usize>; 4] {
        let (column, below) = (self.column(cell), cell + self.columns());
        let left = (column > 0).then(|| cell - 1);
        let right = (column + 1 < self.columns()).then_some(cell + 1);
        [cell.checked_sub(self.columns()), left, right, (below < self.cells()).then_some(below)]
    }

    /// The cells beside `cell`, in the order that the blank tries them: up, left, right, down.
    pub(crate) fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.adjacent(cell).into_iter().flatten()
    }

    /// The reflections and rotations that map the rectangle onto itself, the identity first. Each is a list
    /// that gives, for every cell, the cell that it goes to.
    pub(crate) fn symmetries(self) -> impl Iterator<Item = Vec<usize>> {
        let count = if self.columns == self.rows { 8 } else { 4 };
        (0..count).map(move |flips| {
            let image = |cell| {
                let (column, row) = (self.column(cell), self.row(cell));
                let (column, row) = if flips & 4 == 0 { (column, row) } else { (row, column) };
                let column = if flips & 1 == 0 { column } else { self.columns() - 1 - column };
                let row = if flips & 2 == 0 { row } else { self.rows() - 1 - row };
                row * self.columns() + column
            };
            (0..self.cells()).map(image).collect()
        })
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let side = |digits: &str| digits.trim().parse().ok();
        let sides =
            text.split_once(['x', 'X', '×']).and_then(|(columns, rows)| side(columns).zip(side(rows)));
        let (columns, rows) = sides.ok_or_else(|| Error::NotASize { text: excerpt(text) })?;
        Self::new(columns, rows)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}
