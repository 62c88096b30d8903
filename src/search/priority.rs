//! The evaluation function f.

/// The weights of g and h in f. They are whole hundredths, so that equal values of f stay equal under a weight
/// such as 1.1, which no float holds exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Priority {
    g: f64,
    h: f64,
}

impl Priority {
    /// f = g + h
    pub const PLAIN: Self = Self { g: 100.0, h: 100.0 };
    /// f = h
    pub const GREEDY: Self = Self { g: 0.0, h: 100.0 };
    /// f = −g, which makes the open list a stack.
    pub const DEEPEST: Self = Self { g: -100.0, h: 0.0 };
    pub const MAX_WEIGHT: u32 = 10;

    /// f = g + weight × h, if the weight is a multiple of 0.01 within the limit.
    pub fn weighted(weight: f64) -> Option<Self> {
        let h = (weight * 100.0).round();
        let valid = (0.0..=Self::MAX_WEIGHT.into()).contains(&weight) && (weight * 100.0 - h).abs() < 1e-6;
        valid.then_some(Self { h, ..Self::PLAIN })
    }

    pub fn f(self, g: f64, h: f64) -> f64 {
        self.hundredths(g, h) / 100.0
    }

    /// 100 f, which spares a hot loop the division.
    pub fn hundredths(self, g: f64, h: f64) -> f64 {
        self.g * g + self.h * h
    }

    pub fn counts_g(self) -> bool {
        self.g > 0.0
    }

    /// Whether f never overestimates the cost of a path through its node, given an h that never does.
    pub fn keeps_admissibility(self) -> bool {
        self.h <= self.g
    }
}
