//! What a game must provide for proof-number search.

use crate::threats::{Game, Points};

pub(crate) trait ProofNumberGame: Game {
    /// The attacker's moves that are worth trying. With `narrow`, only those that `attacks` would give.
    fn promising_attacks(&self, order: u8, narrow: bool) -> impl Iterator<Item = Option<(Self::Move, Self)>>;

    /// Whether a move is the natural one to start with.
    fn is_natural(&self, played: &Self::Move) -> bool;

    /// The position after a move, if that is legal here.
    fn after(&self, played: &Self::Move) -> Option<Self>;

    /// The number of pieces on the board. It grows along a line, so the search uses it to prefer short lines.
    fn piece_count(&self) -> u32;

    /// The position with left and right exchanged. The next two methods do the same to a move and to a set of points.
    fn mirrored(&self) -> Self;
    fn mirrored_move(&self, played: &Self::Move) -> Self::Move;
    fn mirrored_points(&self, points: &Points) -> Points;
}
