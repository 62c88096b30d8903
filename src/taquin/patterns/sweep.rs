//! The breadth-first search that fills a table, a layout at a time.
//!
//! A move changes the colour of one taken cell, as on a chessboard, so a layout is met only at every other
//! distance. One array therefore holds both the frontier being read and the next one.

use std::cell::Cell;

use super::layouts::Layouts;
use super::orders::{Orders, WORD};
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

/// Words that a shift treats alike, each with the word that it goes to.
struct Transfer {
    /// An index into `Shifts::spreads`. None if the bits keep their places.
    spread: Option<usize>,
    words: Vec<[u8; 2]>,
}

/// The shifts, as they act on whole words.
struct Shifts {
    transfers: Vec<Vec<Transfer>>,
    /// Permutations of a word's 24 bits, as the image of each of its three bytes.
    spreads: Vec<[[u32; 256]; 3]>,
}

impl Shifts {
    fn new(orders: &Orders) -> Self {
        let mut shifts = Self { transfers: Vec::new(), spreads: Vec::new() };
        let mut known: Vec<Vec<u32>> = Vec::new();
        for shifted in orders.shifted.chunks(orders.words * WORD) {
            let mut transfers: Vec<Transfer> = Vec::new();
            for (word, images) in shifted.chunks(WORD).enumerate() {
                let bits: Vec<u32> =
                    images[..orders.bits].iter().map(|&image| 1 << (usize::from(image) % WORD)).collect();
                let spread = (!bits.is_sorted()).then(|| {
                    known.iter().position(|other| *other == bits).unwrap_or_else(|| {
                        shifts.spreads.push(spread(&bits));
                        known.push(bits);
                        known.len() - 1
                    })
                });
                let pair = [word as u8, (usize::from(images[0]) / WORD) as u8];
                match transfers.iter_mut().find(|transfer| transfer.spread == spread) {
                    Some(transfer) => transfer.words.push(pair),
                    None => transfers.push(Transfer { spread, words: vec![pair] }),
                }
            }
            shifts.transfers.push(transfers);
        }
        shifts
    }

    /// Adds the shifted orders of `source` to `target`.
    fn merge(&self, shift: usize, source: &Row, target: &mut Row) {
        for Transfer { spread, words } in &self.transfers[shift] {
            let words = words.iter().map(|&[from, to]| (source[usize::from(from)], usize::from(to)));
            match spread.map(|index| &self.spreads[index]) {
                None => words.for_each(|(word, to)| target[to] |= word),
                Some([low, middle, high]) => words.for_each(|(word, to)| {
                    let [a, b, c, _] = word.to_le_bytes().map(usize::from);
                    target[to] |= low[a] | middle[b] | high[c];
                }),
            }
        }
    }
}

/// Tabulates the permutation that takes bit `i` to `images[i]`.
fn spread(images: &[u32]) -> [[u32; 256]; 3] {
    let mut tables = [[0; 256]; 3];
    for (table, images) in tables.iter_mut().zip(images.chunks(8)) {
        for (byte, image) in table.iter_mut().enumerate() {
            *image = images
                .iter()
                .enumerate()
                .filter(|(bit, _)| byte >> bit & 1 == 1)
                .map(|(_, image)| image)
                .sum();
        }
    }
    tables
}
