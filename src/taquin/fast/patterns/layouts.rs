//! Where a group of tiles can stand, whichever tile is which, and how a move changes that.
//!
//! A *layout* is a set of taken cells, with the region of free cells that holds the blank. A layout and an
//! order of the tiles make a table's index. A move along a row keeps the order, and a move along a column
//! shifts one tile in it, so a search updates the index by two lookups, with no ranking.

use super::grid::{Cells, Grid, MAX_CELLS, link, link_count, members};
use super::orders::{self, MAX_GROUP, Orders};
use crate::taquin::Size;
use crate::task::pause;

/// A move of one of the group's tiles: the next layout, and the shift in the order.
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
    binomials: [[u32; MAX_GROUP + 1]; MAX_CELLS],
    /// The first layout of each set of taken cells, sets in increasing order.
    first: Vec<u32>,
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
        const SETS_A_SLICE: usize = 4096;
        for (count, taken) in subsets(grid.all, tiles).enumerate() {
            layouts.add_regions(taken);
            if count % SETS_A_SLICE == 0 {
                pause().await;
            }
        }
        layouts.first.push(layouts.len() as u32);
        layouts.edges.reserve_exact(layouts.len() * layouts.links);
        for (count, taken) in subsets(grid.all, tiles).enumerate() {
            for layout in layouts.first[count]..layouts.first[count + 1] {
                layouts.add_edges(size, taken, layouts.regions[layout as usize]);
            }
            if count % SETS_A_SLICE == 0 {
                pause().await;
            }
        }
        layouts
    }

    fn add_regions(&mut self, taken: Cells) {
        self.first.push(self.len() as u32);
        let mut free = self.grid.all & !taken;
        while let Some(blank) = members(free).next() {
            let region = self.grid.region(taken, blank);
            self.regions.push(region);
            free &= !region;
        }
    }

    fn add_edges(&mut self, size: Size, taken: Cells, region: Cells) {
        let start = self.edges.len();
        self.edges.resize(start + self.links, Edge::NONE);
        let place = |cells: Cells, cell: usize| (cells & ((1 << cell) - 1)).count_ones() as usize;
        for from in members(taken) {
            for to in members(self.grid.around(1 << from) & region) {
                let after = taken ^ 1 << from ^ 1 << to;
                let shift = orders::shift(taken.count_ones() as usize, place(taken, from), place(after, to));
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

    /// The layout with these cells taken and the blank in a free cell.
    pub fn find(&self, taken: Cells, blank: usize) -> usize {
        let set: u32 = members(taken).zip(1..).map(|(cell, k)| self.binomials[cell][k]).sum();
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

/// The sets of `count` of the cells, in increasing order (Gosper's hack).
fn subsets(all: Cells, count: usize) -> impl Iterator<Item = Cells> {
    std::iter::successors(Some((1 << count) - 1), move |&set: &Cells| {
        let carried = set.checked_add(set & set.wrapping_neg())?;
        Some(carried | (set ^ carried) >> 2 >> set.trailing_zeros()).filter(|&next| next <= all)
    })
}
