//! The order in which a group's tiles are met when the board is read row by row, as one number.
//!
//! The number is `word * WORD + bit`. The bit tells the order of the first four tiles among themselves, and
//! the word tells where the other tiles stand. A move takes all the orders of a word to one word, and mostly
//! leaves their bits alone, so a table is built a word at a time.

pub(super) const MAX_GROUP: usize = 7;
pub(super) const WORD: usize = u32::BITS as usize;
const IN_WORD: usize = 4;

/// The number of a permutation. The identity is 0.
pub(super) fn rank(order: &[u8]) -> usize {
    let (mut word, mut bit) = (0, 0);
    for tile in 0..order.len() {
        let after = order.iter().skip_while(|&&other| usize::from(other) != tile);
        let overtaken = after.filter(|&&other| usize::from(other) < tile).count();
        let digits = if tile < IN_WORD { &mut bit } else { &mut word };
        *digits = *digits * (tile + 1) + overtaken;
    }
    word * WORD + bit
}

/// A move takes one tile from a place in the order to another. This numbers the pair; 0 is no change.
pub(super) fn shift(tiles: usize, from: usize, to: usize) -> usize {
    if from == to { 0 } else { from * tiles + to }
}

/// What each shift does to each order of so many tiles.
pub(super) struct Orders {
    /// The words that hold a bit for each order, and the bits used in each.
    pub words: usize,
    pub bits: usize,
    /// Indexed by `shift * words * WORD + order`.
    pub shifted: Vec<u16>,
}

impl Orders {
    pub fn new(tiles: usize) -> Self {
        let (words, bits): (usize, usize) =
            ((IN_WORD + 1..=tiles).product(), (1..=tiles.min(IN_WORD)).product());
        let mut shifted = vec![0; tiles * tiles * words * WORD];
        for mut digits in 0..words * bits {
            let mut order = Vec::new();
            for tile in 0..tiles {
                order.insert(digits % (tile + 1), tile as u8);
                digits /= tile + 1;
            }
            let (before, mut after) = (rank(&order), order.clone());
            for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
                after.copy_from_slice(&order);
                let tile = after.remove(from);
                after.insert(to, tile);
                shifted[shift(tiles, from, to) * words * WORD + before] = rank(&after) as u16;
            }
        }
        Self { words, bits, shifted }
    }
}
