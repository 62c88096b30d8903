//! Draws a map from a seed. Users store seeds, so what a seed gives must never change.

use super::map::WALL;
use super::{Error, Map};
use crate::random::Random;

/// There is a wall, or a patch of costly ground, for each so many cells.
const CELLS_PER_WALL: usize = 28;
const CELLS_PER_PATCH: usize = 120;
const PATCH_COST: u8 = 5;

/// A map with straight walls and patches of costly ground. The start is on the left and the goal on the right, and
/// a path joins them even with four neighbours.
pub fn shuffle([width, height]: [usize; 2], seed: u64) -> Result<Map, Error> {
    Map::check_size(width.max(2), height)?;
    let (width, mut random) = (width.max(2), Random::new(seed));
    let mut costs = vec![1; width * height];
    let mut fill = |random: &mut Random, [across, down]: [usize; 2], cost| {
        let (left, top) = (random.below(width), random.below(height));
        for y in top..height.min(top + down) {
            costs[y * width..][left..width.min(left + across)].fill(cost);
        }
    };
    for _ in 0..width * height / CELLS_PER_PATCH {
        let size = [2 + random.below(4), 2 + random.below(4)];
        fill(&mut random, size, PATCH_COST);
    }
    for _ in 0..width * height / CELLS_PER_WALL {
        let length = 2 + random.below(7);
        let size = if random.below(3) == 0 { [length, 1] } else { [1, length] };
        fill(&mut random, size, WALL);
    }

    // A walk from left to right opens the walls that it meets, so there is always a path.
    let (start, mut y) = (random.below(height), 0);
    for x in 0..width {
        let from = if x == 0 { start } else { y };
        y = (from + random.below(7)).saturating_sub(3).min(height - 1);
        for row in from.min(y)..=from.max(y) {
            costs[row * width + x] = costs[row * width + x].max(1);
        }
    }
    (costs[start * width], costs[y * width + width - 1]) = (1, 1);
    Ok(Map { width, height, costs, start: Some([0, start]), goal: Some([width - 1, y]) })
}

/// The columns and the rows in a text such as `32x20`.
pub fn read_size(text: &str) -> Result<[usize; 2], Error> {
    // A number with too many digits is left for `shuffle` to refuse as too large.
    let side = |text: &str| text.trim().parse().ok().map(|side: u128| side.min(1 << 15) as usize);
    match text.split_once(['x', 'X', '×']).map(|(columns, rows)| (side(columns), side(rows))) {
        Some((Some(columns @ 2..), Some(rows @ 1..))) => Ok([columns, rows]),
        _ => Err(Error::NotAMapSize),
    }
}
