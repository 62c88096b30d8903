//! Numbers the ways to place a group's tiles, ignoring which tile is which, and lists the moves between them.
//!
//! A *layout* is the set of cells that the group occupies, together with the region of other cells that holds
//! the blank. A layout and the [order](super::orders) of the tiles together make an index into a table.
//!
//! ```text
//! . B .        . . .
//! A . .   ->   A B .
//! . . .        . . .
//! ```
//!
//! On the left, A and B cut off the top corner, so these cells make two layouts: the blank is in that corner,
//! or it is not. Read row by row, the order is B A. Sliding B down gives another layout and the order A B. A
//! horizontal move never changes the order. Both effects of each move are stored, so a search updates an
//! index by lookups and does not compute it again from the board.

use super::grid::{Cells, Grid, MAX_CELLS, link, link_count, members};
use super::orders::{self, MAX_GROUP, Orders};
use crate::taquin::Size;
use crate::task::pause;

/// A move of one of the group's tiles. It packs the next layout with the [shift](orders::shift) in the order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Edge(u32);

impl Edge {
    pub const NONE: Self = Self(u32::MAX);

    pub fn layout(self) -> usize {
        (self.0 >> 8) as usize
    }

    pub fn shift(self) -> usize {
        (self.0 & 0xff) as usize
    }
}

/// Every layout of a number of tiles on one size of board. All groups of that many tiles share it.
pub(super) struct Layouts {
    grid: Grid,
    pub orders: Orders,
    pub links: usize,
    /// `binomials[n][k]` is the number of ways to choose k of n things.
    binomials: [[u32; MAX_GROUP + 1]; MAX_CELLS],
    /// For each set of occupied cells, in increasing order, the number of its first layout.
    first: Vec<u32>,
    /// For each layout, the blank's region.
    regions: Vec<Cells>,
    /// Indexed by `layout * links + link`.
    pub edges: Vec<Edge>,
}

impl Layouts {
    pub async fn build(size: Size, tiles: usize) -> Self {
        let grid = Grid::new(size);
        let mut binomials = [[0; MAX_GROUP + 1]; MAX_CELLS];
        for n in 0..MAX_CELLS {
            binomials[n][0] = 1;
            for k in (1..=MAX_GROUP).filter(|_| n > 0) {
                binomials[n][k] = binomials[n - 1][k - 1] + binomials[n - 1][k];
            }
        }
        let mut layouts = Self {
            grid,
            orders: Orders::new(tiles),
            links: link_count(size),
            binomials,
            first: Vec::new(),
            regions: Vec::new(),
            edges: Vec::new(),
        };
        const SETS_PER_SLICE: usize = 4096;
        for (count, occupied) in subsets(grid.all, tiles).enumerate() {
            layouts.add_regions(occupied);
            if count % SETS_PER_SLICE == 0 {
                pause().await;
            }
        }
        layouts.first.push(layouts.len() as u32);
        layouts.edges.reserve_exact(layouts.len() * layouts.links);
        for (count, occupied) in subsets(grid.all, tiles).enumerate() {
            for layout in layouts.first[count]..layouts.first[count + 1] {
                layouts.add_edges(size, occupied, layouts.regions[layout as usize]);
            }
            if count % SETS_PER_SLICE == 0 {
                pause().await;
            }
        }
        layouts
    }

    /// Adds one layout for each region that these occupied cells leave.
    fn add_regions(&mut self, occupied: Cells) {
        self.first.push(self.len() as u32);
        let mut free = self.grid.all & !occupied;
        while let Some(blank) = members(free).next() {
            let region = self.grid.region(occupied, blank);
            self.regions.push(region);
            free &= !region;
        }
    }

    /// Adds a layout's moves. A tile can move to any neighbouring cell in the blank's region.
    fn add_edges(&mut self, size: Size, occupied: Cells, region: Cells) {
        let start = self.edges.len();
        self.edges.resize(start + self.links, Edge::NONE);
        let place = |cells: Cells, cell: usize| (cells & ((1 << cell) - 1)).count_ones() as usize;
        for from in members(occupied) {
            for to in members(self.grid.around(1 << from) & region) {
                let after = occupied ^ 1 << from ^ 1 << to;
                let shift =
                    orders::shift(occupied.count_ones() as usize, place(occupied, from), place(after, to));
                self.edges[start + link(size, from, to)] = Edge((self.find(after, from) << 8 | shift) as u32);
            }
        }
    }

    pub fn len(&self) -> usize {
        self.regions.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.edges[..]) + size_of_val(&self.regions[..])
    }

    /// The layout with these cells occupied and the blank in a free cell.
    pub fn find(&self, occupied: Cells, blank: usize) -> usize {
        // This sum is the set's position among all sets of its size (the combinatorial number system).
        let set: u32 = members(occupied).zip(1..).map(|(cell, k)| self.binomials[cell][k]).sum();
        let mut layout = self.first[set as usize] as usize;
        while self.regions[layout] >> blank & 1 == 0 {
            layout += 1;
        }
        layout
    }

    pub fn edges(&self, layout: usize) -> impl Iterator<Item = Edge> {
        self.edges[layout * self.links..][..self.links].iter().copied().filter(|&edge| edge != Edge::NONE)
    }
}

/// Every set of `count` cells, in increasing order. Gosper's hack gives the next number with as many 1 bits.
fn subsets(all: Cells, count: usize) -> impl Iterator<Item = Cells> {
    std::iter::successors(Some((1 << count) - 1), move |&set: &Cells| {
        let carried = set.checked_add(set & set.wrapping_neg())?;
        Some(carried | (set ^ carried) >> 2 >> set.trailing_zeros()).filter(|&next| next <= all)
    })
}
