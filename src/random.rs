//! Seeded random choices. Users store seeds, so what a seed yields must never change.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::points::Point;

/// A PCG32 generator, whose output is specified to the bit. We turn it into choices ourselves, because the `rand`
/// crate may change how it does so.
pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        const DEFAULT_STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;
        Self(Pcg32::new(seed, DEFAULT_STREAM))
    }

    /// A uniform choice in `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        let count = count as u32;
        // Draws from the last, incomplete run of `count` numbers are rejected, since they would favour low results.
        let unbiased = u32::MAX - u32::MAX % count;
        loop {
            let draw = self.0.next_u32();
            if draw < unbiased {
                return (draw % count) as usize;
            }
        }
    }

    /// The seed of another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// The Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The generator for the exercises of threat search: a linear congruential generator with one extra shift.
///
/// It is weaker than [`Random`], but the seeds that users hold depend on its exact numbers.
pub(crate) struct ExerciseRandom(u32);

impl ExerciseRandom {
    /// Only the low 32 bits of the seed count.
    pub fn new(seed: u64) -> Self {
        Self(seed as u32)
    }

    /// Chooses a column, and then a row.
    pub fn point(&mut self, columns: RangeInclusive<i32>, rows: RangeInclusive<i32>) -> Point {
        Point::new(self.among(columns), self.among(rows))
    }

    fn among(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.0 = (self.0 ^ (self.0 >> 15)).wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let count = i64::from(range.end() - range.start() + 1);
        range.start() + ((i64::from(self.0) * count) >> 32) as i32
    }
}
