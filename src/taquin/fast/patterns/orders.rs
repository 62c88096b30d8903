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
    /// Indexed by `shift * words + word`. In two steps, the whole fits the processor's nearest cache.
    pub shifted: Vec<Shifted>,
    /// The few ways in which a shift moves the bits of a word. The first leaves them alone.
    pub shuffles: [[u8; WORD]; SHUFFLES],
}

/// Four tiles can be shifted among themselves in nine ways.
pub(super) const SHUFFLES: usize = 16;

/// What a shift does to the orders of one word.
#[derive(Clone, Copy, Default)]
#[repr(align(2))]
pub(super) struct Shifted {
    pub word: u8,
    shuffle: u8,
}

impl Shifted {
    pub fn shuffle(self) -> usize {
        usize::from(self.shuffle) % SHUFFLES
    }
}

impl Orders {
    pub fn new(tiles: usize) -> Self {
        let (words, bits): (usize, usize) =
            ((IN_WORD + 1..=tiles).product(), (1..=tiles.min(IN_WORD)).product());
        let mut images = vec![std::array::from_fn(|bit| bit as u8); tiles * tiles * words];
        let mut shifted = vec![Shifted::default(); images.len()];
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
                let (index, image) = (shift(tiles, from, to) * words + before / WORD, rank(&after));
                (shifted[index].word, images[index][before % WORD]) =
                    ((image / WORD) as u8, (image % WORD) as u8);
            }
        }
        let (mut shuffles, mut known) = ([images[0]; SHUFFLES], 1);
        for (shifted, image) in shifted.iter_mut().zip(images) {
            let index = shuffles[..known].iter().position(|&other| other == image).unwrap_or(known);
            (shuffles[index], shifted.shuffle, known) = (image, index as u8, known.max(index + 1));
        }
        Self { words, bits, shifted, shuffles }
    }
}
