//! The weight on h.

/// The w of f = g + w × h. Above 1 a search is usually quicker, but its path may not be a cheapest one.
///
/// No float holds a weight such as 1.1 exactly, so two values of f that should be equal could differ in their last
/// digit, and break a tie the wrong way. To prevent that, the weight is kept as a whole number of hundredths.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Weight(f64);

impl Weight {
    /// The usual weight, with which f = g + h.
    pub const ONE: Self = Self(100.0);
    pub(crate) const MAX: u32 = 10;

    /// `None` unless the weight is a multiple of 0.01, from 0 to 10.
    pub fn new(weight: f64) -> Option<Self> {
        let hundredths = (weight * 100.0).round();
        let is_whole = (weight * 100.0 - hundredths).abs() < 1e-6;
        (is_whole && (0.0..=Self::MAX.into()).contains(&weight)).then_some(Self(hundredths))
    }

    pub(crate) fn f(self, g: f64, h: f64) -> f64 {
        self.f_in_hundredths(g, h) / 100.0
    }

    /// 100 × f. IDA* compares these, which saves it a division for each node.
    pub(crate) fn f_in_hundredths(self, g: f64, h: f64) -> f64 {
        100.0 * g + self.0 * h
    }
}

impl Default for Weight {
    fn default() -> Self {
        Self::ONE
    }
}
