//! Sets of cells, stored as bit masks, and the numbering of *links*. A link is a pair of neighbouring cells.

use crate::taquin::Size;

/// A set of cells: bit `i` is 1 if cell `i` is in it.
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

/// The number of the link between two neighbouring cells. Horizontal links come first, then vertical ones.
pub(crate) fn link(size: Size, a: usize, b: usize) -> usize {
    let first = a.min(b);
    if a.abs_diff(b) == 1 { first - size.row(first) } else { first + size.cells() - size.rows() }
}

pub(super) fn link_count(size: Size) -> usize {
    2 * size.cells() - size.rows() - size.columns()
}

/// The masks that are needed to move a whole set of cells by one step.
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

    /// The blank's *region*: the cells that it can reach without entering a cell of `occupied`.
    pub fn region(self, occupied: Cells, blank: usize) -> Cells {
        let mut region = 1 << blank;
        loop {
            let grown = region | self.around(region) & !occupied;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}
