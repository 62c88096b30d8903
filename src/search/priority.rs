//! The evaluation function f.

use serde::{Serialize, Serializer};

/// A value of f, in hundredths of a move, so that a weight such as 1.2 stays exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cost(u32);

impl Cost {
    pub const INFINITE: Self = Self(u32::MAX);

    /// In moves, rounded down.
    pub fn whole(self) -> u32 {
        self.0 / 100
    }

    pub fn moves(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

/// In moves.
impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.moves().serialize(serializer)
    }
}

/// The weights of g and h in f, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Priority {
    g: u32,
    h: u32,
}

impl Priority {
    /// f = g + h
    pub const PLAIN: Self = Self { g: 100, h: 100 };
    /// f = h
    pub const GREEDY: Self = Self { g: 0, h: 100 };
    pub const MAX_WEIGHT: u32 = 10;

    /// f = g + weight × h, if the weight is a multiple of 0.01 within the limit.
    pub fn weighted(weight: f64) -> Option<Self> {
        let hundredths = (weight * 100.0).round();
        let valid =
            (0.0..=Self::MAX_WEIGHT.into()).contains(&weight) && (weight * 100.0 - hundredths).abs() < 1e-6;
        valid.then_some(Self { g: 100, h: hundredths as u32 })
    }

    pub fn f(self, g: u32, h: u32) -> Cost {
        Cost(self.g * g + self.h * h)
    }

    pub fn counts_g(self) -> bool {
        self.g > 0
    }

    /// Whether f never overestimates the length of a solution through its node, given an admissible h.
    pub fn is_admissible(self) -> bool {
        self.h <= self.g
    }

    /// The length that is proved necessary once no node with less than this f is left.
    pub fn lower_bound(self, f: Cost) -> u32 {
        if self.is_admissible() { f.0.div_ceil(100) } else { 0 }
    }
}
