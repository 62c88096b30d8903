//! Sets of cells as bit masks, and the links between neighbouring cells.

use crate::taquin::Size;

pub(super) type Cells = u64;
/// Larger boards have no pattern database.
pub(crate) const MAX_CELLS: usize = Cells::BITS as usize;

/// The members of a set, in increasing order.
pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

/// The number of the link between two neighbouring cells: those along rows come first.
pub(crate) fn link(size: Size, a: usize, b: usize) -> usize {
    let first = a.min(b);
    if a.abs_diff(b) == 1 { first - size.row(first) } else { first + size.cells() - size.rows() }
}

pub(super) fn link_count(size: Size) -> usize {
    2 * size.cells() - size.rows() - size.columns()
}

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub all: Cells,
    columns: usize,
    first_column: Cells,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let first_column = (0..size.rows()).map(|row| 1 << (row * size.columns())).sum();
        Self { all: Cells::MAX >> (64 - size.cells()), columns: size.columns(), first_column }
    }

    /// The cells beside any of `cells`.
    pub fn around(self, cells: Cells) -> Cells {
        let sideways = (cells << 1 & !self.first_column) | (cells & !self.first_column) >> 1;
        (sideways | cells << self.columns | cells >> self.columns) & self.all
    }

    /// The cells that the blank reaches without moving a tile of `taken`.
    pub fn region(self, taken: Cells, blank: usize) -> Cells {
        let mut region = 1 << blank;
        loop {
            let grown = region | self.around(region) & !taken;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}
