//! The moves on a grid, what they cost, and the heuristics that estimate them.

use serde::{Deserialize, Serialize};

/// A straight move and a diagonal one, as whole numbers, so that equal costs tie exactly in whatever order they
/// are added. Their ratio is √2 to 13 decimals, and it orders sums as √2 does up to millions of diagonal moves.
pub(super) const STRAIGHT: f64 = 2_744_210.0;
pub(super) const DIAGONAL: f64 = 3_880_899.0;

/// The steps to the neighbours, as (x, y), in the order in which they are tried: up, left, right and down, and then
/// the diagonals in reading order.
pub(super) const STEPS: [(isize, isize); 8] =
    [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// The cells that one move can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Neighbours {
    /// Those that share a side.
    Four,
    /// Those that share a side or a corner.
    #[default]
    Eight,
}

/// An estimate of the cost between two cells that are `dx` columns and `dy` rows apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GridHeuristic"))]
#[non_exhaustive]
pub enum Heuristic {
    /// dx + dy, which is exact on open ground with four neighbours. With eight, it overestimates.
    Manhattan,
    /// As many diagonal moves as fit, and then straight ones. It is exact on open ground with eight neighbours.
    Octile,
    /// The straight line.
    Euclidean,
    /// The greater of dx and dy, as if a diagonal move cost 1.
    Chebyshev,
    /// 0 everywhere.
    None,
}

impl Heuristic {
    /// The highest one that is admissible for these moves.
    pub fn best_for(neighbours: Neighbours) -> Self {
        if neighbours == Neighbours::Four { Self::Manhattan } else { Self::Octile }
    }

    /// Whether it is admissible, and consistent too, on every map with these moves.
    pub fn suits(self, neighbours: Neighbours) -> bool {
        self != Self::Manhattan || neighbours == Neighbours::Four
    }

    /// Its value, where a straight move costs [`STRAIGHT`].
    #[inline]
    pub(super) fn estimate(self, dx: usize, dy: usize) -> f64 {
        let (long, short) = (dx.max(dy) as f64, dx.min(dy) as f64);
        match self {
            Self::Manhattan => (long + short) * STRAIGHT,
            Self::Octile => (long - short) * STRAIGHT + short * DIAGONAL,
            Self::Euclidean => ((long * long + short * short).sqrt() * STRAIGHT).round(),
            Self::Chebyshev => long * STRAIGHT,
            Self::None => 0.0,
        }
    }
}
