//! One group's distances from home, at one bit an entry.

use std::cell::Cell;
use std::rc::Rc;

use super::grid::{Cells, members};
use super::layouts::{Edge, Layouts};
use crate::task::pause;

/// A group's place in its table, with its distance from home.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(crate) struct Entry {
    layout: u32,
    order: u16,
    pub distance: u8,
}

pub(super) struct Table {
    layouts: Rc<Layouts>,
    /// The layout in which the tiles are home, when in order 0.
    home: usize,
    /// The words that a layout takes.
    stride: usize,
    /// The bit worth 2 in each distance. Distances one move apart differ by 1, and d + 1 and d - 1 differ
    /// in that bit.
    bits: Vec<u64>,
}

impl Table {
    /// Breadth-first search from the goal, where the group has the cells `homes`.
    pub async fn build(layouts: Rc<Layouts>, homes: Cells, blank: usize, progress: Rc<Cell<f64>>) -> Self {
        const ENTRIES_A_SLICE: usize = 1 << 19;
        let (home, stride) = (layouts.find(homes, blank), layouts.orders.div_ceil(64));
        let mut sweep = Sweep::new(Self { bits: vec![0; layouts.len() * stride], layouts, home, stride });
        let (layout_count, orders) = (sweep.table.layouts.len(), sweep.table.layouts.orders);
        let (mut reached, mut work) = (0, 0);
        for distance in 0.. {
            let before = reached;
            for layout in 0..layout_count {
                if sweep.due[layout] == distance {
                    let entries = sweep.expand(layout, distance);
                    reached += entries;
                    work += entries + 32;
                }
                if work > ENTRIES_A_SLICE {
                    work = 0;
                    progress.set(reached as f64 / (layout_count * orders) as f64);
                    pause().await;
                }
            }
            if reached == before {
                break;
            }
        }
        sweep.table
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.bits[..])
    }

    fn bit(&self, layout: usize, order: usize) -> u8 {
        (self.bits[layout * self.stride + order / 64] >> (order % 64)) as u8 & 1
    }

    fn follow(&self, entry: Entry, edge: Edge) -> Entry {
        let (layout, order) = (edge.layout(), self.layouts.shifted(edge, entry.order.into()));
        let further = entry.distance.wrapping_add(1);
        let distance = further.wrapping_sub((further ^ self.bit(layout, order) << 1) & 2);
        Entry { layout: layout as u32, order: order as u16, distance }
    }

    /// The entry after one of the group's tiles slides across a link.
    #[inline]
    pub fn step(&self, entry: Entry, link: usize) -> Entry {
        self.follow(entry, self.layouts.edge(entry.layout as usize, link))
    }

    /// The entry of a position met afresh. Its distance is counted by walking downhill to the goal.
    pub fn entry(&self, taken: Cells, blank: usize, order: usize, is_odd: bool) -> Entry {
        let layout = self.layouts.find(taken, blank);
        // Right modulo 4, which is all that a step reads, and high enough to stay positive on the way down.
        let distance = 248 + 2 * self.bit(layout, order) + u8::from(is_odd);
        let start = Entry { layout: layout as u32, order: order as u16, distance };
        let downhill = |&entry: &Entry| {
            let mut next = self.layouts.edges(entry.layout as usize).map(|edge| self.follow(entry, edge));
            let is_home = entry.layout as usize == self.home && entry.order == 0;
            next.find(|next| !is_home && next.distance < entry.distance)
        };
        Entry { distance: std::iter::successors(downhill(&start), downhill).count() as u8, ..start }
    }
}

/// The state of the breadth-first search that fills a table.
///
/// A move changes the colour of one taken cell, as on a chessboard, so a layout is met only at every other
/// distance. One array therefore holds both the frontier being read and the next one.
struct Sweep {
    table: Table,
    seen: Vec<u64>,
    frontier: Vec<u64>,
    /// The distance at which each layout last got entries in the frontier.
    due: Vec<u8>,
    fresh_words: Vec<u64>,
    fresh_orders: Vec<u16>,
}

impl Sweep {
    fn new(table: Table) -> Self {
        let (mut frontier, mut due) = (vec![0; table.bits.len()], vec![u8::MAX; table.layouts.len()]);
        frontier[table.home * table.stride] = 1;
        due[table.home] = 0;
        let (seen, fresh_words) = (vec![0; table.bits.len()], vec![0; table.stride]);
        Self { table, seen, frontier, due, fresh_words, fresh_orders: Vec::new() }
    }

    /// Records the entries of a layout that are first met at this distance, adds their neighbours to the
    /// frontier, and returns their number.
    fn expand(&mut self, layout: usize, distance: u8) -> usize {
        let Self {
            table: Table { layouts, stride, bits, .. },
            seen,
            frontier,
            due,
            fresh_words,
            fresh_orders,
        } = self;
        let row = |layout: usize| layout * *stride..(layout + 1) * *stride;
        let words = fresh_words.iter_mut().zip(&frontier[row(layout)]).zip(&mut seen[row(layout)]);
        let recorded = if distance & 2 == 0 { 0 } else { u64::MAX };
        for (((fresh, met), seen), bits) in words.zip(&mut bits[row(layout)]) {
            *fresh = met & !*seen;
            *seen |= met;
            *bits |= *fresh & recorded;
        }
        fresh_orders.clear();
        for (index, &word) in fresh_words.iter().enumerate() {
            fresh_orders.extend(members(word).map(|bit| (index * 64 + bit) as u16));
        }
        if fresh_orders.is_empty() {
            return 0;
        }
        for edge in layouts.edges(layout) {
            due[edge.layout()] = distance + 1;
            let target = &mut frontier[row(edge.layout())];
            if edge.shift() == 0 {
                target.iter_mut().zip(&*fresh_words).for_each(|(word, fresh)| *word |= fresh);
                continue;
            }
            let shifted = layouts.all_shifted(edge);
            for &order in &*fresh_orders {
                let order = usize::from(shifted[usize::from(order)]);
                target[order / 64] |= 1 << (order % 64);
            }
        }
        fresh_orders.len()
    }
}
