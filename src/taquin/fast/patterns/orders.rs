//! Numbers the *orders* of a group's tiles. The order is the sequence in which the tiles are met when the
//! board is read row by row.
//!
//! A table has one bit for each order, and keeps these bits in 32-bit words. So an order's number has the
//! form `word * WORD + bit`. `bit` says how the group's first four tiles are ordered among themselves, which
//! takes 24 values, and `word` says where the other tiles stand. With this numbering, a move sends all the
//! orders of one word to a single word, usually each to the same bit. A table can then be filled 24 entries
//! at a time.

pub(super) const MAX_GROUP: usize = 7;
pub(super) const WORD: usize = u32::BITS as usize;
const TILES_IN_WORD: usize = 4;

/// The number of an order. Each tile gives one digit: how many smaller tiles come after it. Tile t's digit is
/// in base t + 1. For example, `[2, 0, 1]` has the digits 0, 0, 2 and the number 2. The sorted order is 0.
pub(super) fn rank(order: &[u8]) -> usize {
    let (mut word, mut bit) = (0, 0);
    for tile in 0..order.len() {
        let after = order.iter().skip_while(|&&other| usize::from(other) != tile);
        let smaller_after = after.filter(|&&other| usize::from(other) < tile).count();
        let digits = if tile < TILES_IN_WORD { &mut bit } else { &mut word };
        *digits = *digits * (tile + 1) + smaller_after;
    }
    word * WORD + bit
}

/// A *shift* takes the tile at position `from` of the order to position `to`. This numbers it; 0 is no
/// change.
pub(super) fn shift(tiles: usize, from: usize, to: usize) -> usize {
    if from == to { 0 } else { from * tiles + to }
}

/// What each shift does to each order of so many tiles.
pub(super) struct Orders {
    /// How many words it takes to hold one bit for each order, and how many bits of each word are used.
    pub words: usize,
    pub bits: usize,
    /// Where each shift sends each word, at index `shift * words + word`. Storing words and bits separately
    /// keeps both lookups small enough for the processor's fastest cache.
    pub shifted: Vec<ShiftedWord>,
    /// The ways in which a shift can rearrange the bits of a word. The first leaves them in place.
    pub permutations: [[u8; WORD]; MAX_PERMUTATIONS],
}

/// There are ten: the identity, and nine shifts of four tiles. A power of two makes `%` cheap.
pub(super) const MAX_PERMUTATIONS: usize = 16;

/// The word that a shift sends a word to, and which of [`Orders::permutations`] it applies to the bits.
#[derive(Clone, Copy, Default)]
#[repr(align(2))]
pub(super) struct ShiftedWord {
    pub word: u8,
    permutation: u8,
}

impl ShiftedWord {
    pub fn permutation(self) -> usize {
        usize::from(self.permutation) % MAX_PERMUTATIONS
    }
}

impl Orders {
    pub fn new(tiles: usize) -> Self {
        let (words, bits): (usize, usize) =
            ((TILES_IN_WORD + 1..=tiles).product(), (1..=tiles.min(TILES_IN_WORD)).product());
        let mut images = vec![std::array::from_fn(|bit| bit as u8); tiles * tiles * words];
        let mut shifted = vec![ShiftedWord::default(); images.len()];
        // Build each order in turn, apply every shift to it, and note where its word and its bit go.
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
                shifted[index].word = (image / WORD) as u8;
                images[index][before % WORD] = (image % WORD) as u8;
            }
        }
        // Few of the bit permutations are distinct, so keep one copy of each.
        let (mut permutations, mut known) = ([images[0]; MAX_PERMUTATIONS], 1);
        for (shifted, image) in shifted.iter_mut().zip(images) {
            let index = permutations[..known].iter().position(|&other| other == image).unwrap_or(known);
            permutations[index] = image;
            shifted.permutation = index as u8;
            known = known.max(index + 1);
        }
        Self { words, bits, shifted, permutations }
    }
}
