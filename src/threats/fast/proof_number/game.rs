//! What a game must provide for proof-number search.

use crate::threats::{Game, Points};

/// A move to try. Its weight multiplies the proof number of the position after it, so a heavy move is tried late.
pub(crate) struct Attack<Move> {
    pub played: Move,
    pub weight: f32,
}

/// The search trusts none of this advice. Bad advice can make it slow, or miss a win, but cannot make it invent one.
///
/// The weights of both games were tuned on seeded positions: see docs/threat-search.md.
pub(crate) trait ProofNumberGame: Game {
    /// The weights of proving a threat of order 1, of order 2, and of a higher one. They are above 1 because the
    /// defences in its zone, which are not yet known, will each need a similar proof.
    const THREAT_WEIGHTS: [f32; 3];
    /// The weight of answering one of the likely defences. That of any other is 1.
    const LIKELY_DEFENCE_WEIGHT: f32;
    /// A guess is multiplied by this for each order above the bound, since a higher order has many more moves.
    const ORDER_WEIGHT: f32;

    /// The attacker's moves that are worth trying at an order, in a position whose bound is `h`. With `narrow`, only
    /// those that `attacks` would give. As there, `None` stands for a position that was generated to find them.
    fn promising_attacks(&self, order: u8, h: u8, narrow: bool) -> Vec<Option<Attack<Self::Move>>>;

    /// Where a defence is likely to be placed. These points, and the defences that are not placements, are tried before
    /// the threat is proved.
    fn likely_defences(&self) -> Points {
        Points::default()
    }

    /// Guesses the proof number of a win at the lowest order that the bound `h` allows.
    fn guess(&self, h: u8) -> f32;

    /// The position after a move, if that is legal here.
    fn after(&self, played: &Self::Move) -> Option<Self>;

    /// Two sets of bits for the 64 points near the ball or the target: those that are taken, and those in `points`.
    fn window(&self, points: &Points) -> [u64; 2];

    /// Whether the position is its own mirror image, with left and right exchanged. If a game never says so, the three
    /// methods below are never called.
    fn is_symmetric(&self) -> bool {
        false
    }

    fn mirrored(&self) -> Self {
        self.clone()
    }

    fn mirrored_move(&self, played: &Self::Move) -> Self::Move {
        played.clone()
    }

    fn mirrored_points(&self, points: &Points) -> Points {
        points.clone()
    }
}
