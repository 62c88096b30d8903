//! The breadth-first search that fills a table, a layout at a time.
//!
//! A move changes the colour of one taken cell, as on a chessboard, so a layout is met only at every other
//! distance. One array therefore holds both the frontier being read and the next one.

use std::cell::Cell;

use super::layouts::Layouts;
use crate::task::pause;

const ENTRIES_A_SLICE: usize = 1 << 19;

/// For each layout, `stride` words with the bit worth 2 in each order's distance from order 0 of `home`.
pub(super) async fn sweep(layouts: &Layouts, stride: usize, home: usize, progress: &Cell<f64>) -> Vec<u64> {
    let words = || vec![0; layouts.len() * stride];
    let mut sweep = Sweep {
        layouts,
        stride,
        bits: words(),
        seen: words(),
        frontier: words(),
        due: vec![u8::MAX; layouts.len()],
        fresh: vec![0; stride],
        orders: vec![0; stride * 64 + 8],
    };
    (sweep.frontier[home * stride], sweep.due[home]) = (1, 0);
    let (mut reached, mut work) = (0, 0);
    for distance in 0.. {
        let before = reached;
        for layout in 0..layouts.len() {
            if sweep.due[layout] == distance {
                let entries = sweep.expand(layout, distance);
                reached += entries;
                work += entries + 32;
            }
            if work > ENTRIES_A_SLICE {
                work = 0;
                progress.set(reached as f64 / (layouts.len() * layouts.orders) as f64);
                pause().await;
            }
        }
        if reached == before {
            break;
        }
    }
    sweep.bits
}

struct Sweep<'a> {
    layouts: &'a Layouts,
    stride: usize,
    bits: Vec<u64>,
    seen: Vec<u64>,
    frontier: Vec<u64>,
    /// The distance at which each layout last got entries in the frontier.
    due: Vec<u8>,
    /// The orders of one layout that are met for the first time, as bits and as a list.
    fresh: Vec<u64>,
    orders: Vec<u16>,
}

impl Sweep<'_> {
    /// Records the entries of a layout that are first met at this distance, adds their neighbours to the
    /// frontier, and returns their number.
    fn expand(&mut self, layout: usize, distance: u8) -> usize {
        let Self { layouts, stride, bits, seen, frontier, due, fresh, orders } = self;
        let row = |layout: usize| layout * *stride..(layout + 1) * *stride;
        let mut any = 0;
        for ((fresh, met), seen) in fresh.iter_mut().zip(&frontier[row(layout)]).zip(&mut seen[row(layout)]) {
            *fresh = met & !*seen;
            *seen |= met;
            any |= *fresh;
        }
        if any == 0 {
            return 0;
        }
        if distance & 2 != 0 {
            merge(fresh, &mut bits[row(layout)]);
        }
        let orders = list(fresh, orders);
        for edge in layouts.edges(layout) {
            due[edge.layout()] = distance + 1;
            let target = &mut frontier[row(edge.layout())];
            match edge.shift() {
                0 => merge(fresh, target),
                _ => scatter(orders, layouts.all_shifted(edge), target),
            }
        }
        orders.len()
    }
}

fn merge(words: &[u64], target: &mut [u64]) {
    target.iter_mut().zip(words).for_each(|(target, word)| *target |= word);
}

/// The set bits, listed eight at a time whether or not there are so many: that spares hard branches.
fn list<'a>(words: &[u64], buffer: &'a mut [u16]) -> &'a [u16] {
    let mut len = 0;
    for (index, &word) in words.iter().enumerate() {
        let (mut word, mut next) = (word, len);
        len += word.count_ones() as usize;
        while word != 0 {
            for order in &mut buffer[next..next + 8] {
                *order = (index * 64) as u16 + word.trailing_zeros() as u16;
                word &= word.wrapping_sub(1);
            }
            next += 8;
        }
    }
    &buffer[..len]
}

/// Sets the bit of each order once shifted. Near orders share words, so four distant ones go together.
fn scatter(orders: &[u16], shifted: &[u16], target: &mut [u64]) {
    let mut set = |&order: &u16| {
        let order = usize::from(shifted[usize::from(order)]);
        target[order / 64] |= 1 << (order % 64);
    };
    let quarter = orders.len() / 4;
    let part = |index: usize| &orders[index * quarter..][..quarter];
    for (((a, b), c), d) in part(0).iter().zip(part(1)).zip(part(2)).zip(part(3)) {
        set(a);
        set(b);
        set(c);
        set(d);
    }
    orders[4 * quarter..].iter().for_each(set);
}
