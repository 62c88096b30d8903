//! The order in which a group's tiles are met when the board is read row by row, as one number.

pub(super) const MAX_GROUP: usize = 7;

pub(super) fn factorial(n: usize) -> usize {
    (1..=n).product()
}

/// The rank of a permutation in lexicographic order.
pub(super) fn rank(order: &[u8]) -> usize {
    (0..order.len()).fold(0, |rank, i| {
        rank * (order.len() - i) + order[i..].iter().filter(|&&later| later < order[i]).count()
    })
}

/// A move takes one tile from a place in the order to another. This numbers the pair; 0 is no change.
pub(super) fn shift(tiles: usize, from: usize, to: usize) -> usize {
    if from == to { 0 } else { from * tiles + to }
}

/// The rank after each shift, indexed by `shift * tiles! + rank`.
pub(super) fn shifted_ranks(tiles: usize) -> Vec<u16> {
    let count = factorial(tiles);
    let mut ranks = vec![0; tiles * tiles * count];
    for before in 0..count {
        let mut unused: Vec<u8> = (0..tiles as u8).collect();
        let digit = |i: usize| before / factorial(tiles - 1 - i) % (tiles - i);
        let order: Vec<u8> = (0..tiles).map(|i| unused.remove(digit(i))).collect();
        let mut shifted = order.clone();
        for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
            shifted.copy_from_slice(&order);
            let tile = shifted.remove(from);
            shifted.insert(to, tile);
            ranks[shift(tiles, from, to) * count + before] = rank(&shifted) as u16;
        }
    }
    ranks
}
