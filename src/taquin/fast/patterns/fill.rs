//! Fills a table by breadth-first search from the goal.
//!
//! There is no queue. The frontier and the set of entries already seen are bit arrays, arranged like the
//! table, so all the orders of one layout are expanded together by operations on whole words.
//!
//! One array holds both the current frontier and the next. To see why they cannot mix, colour the board like
//! a chessboard. A move takes one tile to the other colour, so the entries of a layout are all at even
//! distances or all at odd ones. The layouts that are read at one distance are therefore never those that are
//! written.

use std::cell::Cell;

use super::layouts::Layouts;
use super::orders::{MAX_PERMUTATIONS, Orders, ShiftedWord, WORD};
use crate::task::pause;

const WORDS_PER_SLICE: usize = 1 << 19;

/// The words of one layout, padded to 256 so that indexing by a `u8` needs no bounds check.
type Row = [u32; 256];

/// Returns the table's bits (see [`super::table`]). The goal is order 0 of the layout `home`.
pub(super) async fn fill(layouts: &Layouts, home: usize, progress: &Cell<f64>) -> Vec<u32> {
    let Orders { words, bits, .. } = layouts.orders;
    let zeros = || vec![0; layouts.len() * words + 256];
    let frontier_distance = vec![u8::MAX; layouts.len()];
    let shifts = Shifts::new(&layouts.orders);
    let mut filler = Filler {
        layouts,
        shifts,
        bits: zeros(),
        seen: zeros(),
        frontier: zeros(),
        frontier_distance,
        new_orders: [0; 256],
    };
    (filler.frontier[home * words], filler.frontier_distance[home]) = (1, 0);
    let (mut reached, mut work) = (0, 0);
    for distance in 0.. {
        let before = reached;
        for layout in 0..layouts.len() {
            if filler.frontier_distance[layout] == distance {
                reached += filler.expand(layout, distance);
                work += words + 16;
            }
            if work > WORDS_PER_SLICE {
                work = 0;
                progress.set(reached as f64 / (layouts.len() * words * bits) as f64);
                pause().await;
            }
        }
        if reached == before {
            break;
        }
    }
    filler.bits
}

struct Filler<'a> {
    layouts: &'a Layouts,
    shifts: Shifts,
    bits: Vec<u32>,
    seen: Vec<u32>,
    frontier: Vec<u32>,
    /// For each layout, the distance of the entries that were last added to its frontier.
    frontier_distance: Vec<u8>,
    /// Scratch space: the orders of the layout being expanded that had not been seen before.
    new_orders: Row,
}

impl Filler<'_> {
    /// Expands the layout's frontier entries that have not been seen before, and returns how many there were.
    fn expand(&mut self, layout: usize, distance: u8) -> usize {
        let Self { layouts, shifts, bits, seen, frontier, frontier_distance, new_orders } = self;
        let words = layouts.orders.words;
        let row = layout * words..(layout + 1) * words;
        let mut count = 0;
        for ((new_orders, waiting), seen) in
            new_orders.iter_mut().zip(&frontier[row.clone()]).zip(&mut seen[row.clone()])
        {
            *new_orders = waiting & !*seen;
            *seen |= waiting;
            count += new_orders.count_ones();
        }
        if count == 0 {
            return 0;
        }
        if distance & 2 != 0 {
            merge(new_orders, &mut bits[row]);
        }
        for edge in layouts.edges(layout) {
            frontier_distance[edge.layout()] = distance + 1;
            let target: &mut Row =
                frontier[edge.layout() * words..].first_chunk_mut().expect("the array is padded");
            match edge.shift() {
                0 => merge(&new_orders[..words], target),
                shift => shifts.merge(shift, new_orders, target),
            }
        }
        count as usize
    }
}

fn merge(words: &[u32], target: &mut [u32]) {
    target.iter_mut().zip(words).for_each(|(target, word)| *target |= word);
}

/// The words to which one shift applies the same bit permutation, as pairs of source word and target word.
struct WordMoves {
    permutation: usize,
    words: Vec<[u8; 2]>,
}

/// The data of [`Orders`], rearranged so that a shift can be applied to whole words.
struct Shifts {
    word_moves: Vec<Vec<WordMoves>>,
    /// Each bit permutation, as made by [`tabulate`].
    byte_tables: Vec<[[u32; 256]; 3]>,
}

impl Shifts {
    fn new(orders: &Orders) -> Self {
        let word_moves_of = |shifted: &[ShiftedWord]| {
            let moves = |permutation| {
                let alike = shifted.iter().zip(0..).filter(|(to, _)| to.permutation() == permutation);
                WordMoves { permutation, words: alike.map(|(to, from)| [from, to.word]).collect() }
            };
            (0..MAX_PERMUTATIONS).map(moves).filter(|moves| !moves.words.is_empty()).collect()
        };
        let word_moves = orders.shifted.chunks(orders.words).map(word_moves_of).collect();
        Self { word_moves, byte_tables: orders.permutations.iter().map(tabulate).collect() }
    }

    /// Adds the shifted orders of `source` to `target`.
    fn merge(&self, shift: usize, source: &Row, target: &mut Row) {
        for WordMoves { permutation, words } in &self.word_moves[shift] {
            let words = words.iter().map(|&[from, to]| (source[usize::from(from)], usize::from(to)));
            if *permutation == 0 {
                words.for_each(|(word, to)| target[to] |= word);
            } else {
                let [low, middle, high] = &self.byte_tables[*permutation];
                words.for_each(|(word, to)| {
                    let [a, b, c, _] = word.to_le_bytes().map(usize::from);
                    target[to] |= low[a] | middle[b] | high[c];
                });
            }
        }
    }
}

/// Makes three tables, one for each byte of a 24-bit word, so that three lookups move every bit `i` to
/// `images[i]`.
fn tabulate(images: &[u8; WORD]) -> [[u32; 256]; 3] {
    let mut tables = [[0; 256]; 3];
    for (table, images) in tables.iter_mut().zip(images.chunks(8)) {
        for byte in 1..256_usize {
            table[byte] = table[byte & (byte - 1)] | 1 << images[byte.trailing_zeros() as usize];
        }
    }
    tables
}
