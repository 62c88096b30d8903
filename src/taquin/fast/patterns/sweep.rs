//! The breadth-first search that fills a table, a layout at a time.
//!
//! A move changes the colour of one taken cell, as on a chessboard, so a layout is met only at every other
//! distance. One array therefore holds both the frontier being read and the next one.

use std::cell::Cell;

use super::layouts::Layouts;
use super::orders::{Orders, SHUFFLES, Shifted, WORD};
use crate::task::pause;

const WORDS_A_SLICE: usize = 1 << 19;

/// A layout's words, then padding, so that a byte indexes them with no bounds check.
type Row = [u32; 256];

/// For each order of each layout, the bit worth 2 in its distance from order 0 of `home`.
pub(super) async fn sweep(layouts: &Layouts, home: usize, progress: &Cell<f64>) -> Vec<u32> {
    let Orders { words, bits, .. } = layouts.orders;
    let blank = || vec![0; layouts.len() * words + 256];
    let due = vec![u8::MAX; layouts.len()];
    let shifts = Shifts::new(&layouts.orders);
    let mut sweep =
        Sweep { layouts, shifts, bits: blank(), seen: blank(), frontier: blank(), due, fresh: [0; 256] };
    (sweep.frontier[home * words], sweep.due[home]) = (1, 0);
    let (mut reached, mut work) = (0, 0);
    for distance in 0.. {
        let before = reached;
        for layout in 0..layouts.len() {
            if sweep.due[layout] == distance {
                reached += sweep.expand(layout, distance);
                work += words + 16;
            }
            if work > WORDS_A_SLICE {
                work = 0;
                progress.set(reached as f64 / (layouts.len() * words * bits) as f64);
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
    shifts: Shifts,
    bits: Vec<u32>,
    seen: Vec<u32>,
    frontier: Vec<u32>,
    /// The distance at which each layout last got entries in the frontier.
    due: Vec<u8>,
    /// The orders of one layout that are met for the first time.
    fresh: Row,
}

impl Sweep<'_> {
    /// Records the entries of a layout that are first met at this distance, adds their neighbours to the
    /// frontier, and returns their number.
    fn expand(&mut self, layout: usize, distance: u8) -> usize {
        let Self { layouts, shifts, bits, seen, frontier, due, fresh } = self;
        let words = layouts.orders.words;
        let row = layout * words..(layout + 1) * words;
        let mut count = 0;
        for ((fresh, met), seen) in fresh.iter_mut().zip(&frontier[row.clone()]).zip(&mut seen[row.clone()]) {
            *fresh = met & !*seen;
            *seen |= met;
            count += fresh.count_ones();
        }
        if count == 0 {
            return 0;
        }
        if distance & 2 != 0 {
            merge(fresh, &mut bits[row]);
        }
        for edge in layouts.edges(layout) {
            due[edge.layout()] = distance + 1;
            let target: &mut Row =
                frontier[edge.layout() * words..].first_chunk_mut().expect("the array is padded");
            match edge.shift() {
                0 => merge(&fresh[..words], target),
                shift => shifts.merge(shift, fresh, target),
            }
        }
        count as usize
    }
}

fn merge(words: &[u32], target: &mut [u32]) {
    target.iter_mut().zip(words).for_each(|(target, word)| *target |= word);
}

/// Words whose bits a shift shuffles alike, each with the word that it goes to.
struct Transfer {
    shuffle: usize,
    words: Vec<[u8; 2]>,
}

/// The shifts, as they act on whole words.
struct Shifts {
    transfers: Vec<Vec<Transfer>>,
    /// Each shuffle of a word's 24 bits, as the image of each of its three bytes.
    spreads: Vec<[[u32; 256]; 3]>,
}

impl Shifts {
    fn new(orders: &Orders) -> Self {
        let transfers_of = |shifted: &[Shifted]| {
            let transfer = |shuffle| {
                let alike = shifted.iter().zip(0..).filter(|(to, _)| to.shuffle() == shuffle);
                Transfer { shuffle, words: alike.map(|(to, from)| [from, to.word]).collect() }
            };
            (0..SHUFFLES).map(transfer).filter(|transfer| !transfer.words.is_empty()).collect()
        };
        let transfers = orders.shifted.chunks(orders.words).map(transfers_of).collect();
        Self { transfers, spreads: orders.shuffles.iter().map(spread).collect() }
    }

    /// Adds the shifted orders of `source` to `target`.
    fn merge(&self, shift: usize, source: &Row, target: &mut Row) {
        for Transfer { shuffle, words } in &self.transfers[shift] {
            let words = words.iter().map(|&[from, to]| (source[usize::from(from)], usize::from(to)));
            if *shuffle == 0 {
                words.for_each(|(word, to)| target[to] |= word);
            } else {
                let [low, middle, high] = &self.spreads[*shuffle];
                words.for_each(|(word, to)| {
                    let [a, b, c, _] = word.to_le_bytes().map(usize::from);
                    target[to] |= low[a] | middle[b] | high[c];
                });
            }
        }
    }
}

/// Tabulates the permutation that takes bit `i` to bit `images[i]`.
fn spread(images: &[u8; WORD]) -> [[u32; 256]; 3] {
    let mut tables = [[0; 256]; 3];
    for (table, images) in tables.iter_mut().zip(images.chunks(8)) {
        for byte in 1..256_usize {
            table[byte] = table[byte & (byte - 1)] | 1 << images[byte.trailing_zeros() as usize];
        }
    }
    tables
}
