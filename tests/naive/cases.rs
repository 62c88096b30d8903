//! Seeded cases, for a property that only some of them put to the test.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

/// The same values at every run.
pub fn cases<S: Strategy>(strategy: S, count: usize) -> impl Iterator<Item = S::Value> {
    let mut runner =
        TestRunner::new(ProptestConfig { rng_seed: RngSeed::Fixed(11), ..ProptestConfig::default() });
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}
