//! What a game must add for proof-number search.

use crate::threats::{Game, Points};

pub(crate) trait Guide: Game {
    /// The attacker's moves that are worth trying. With `narrow`, only those that `attacks` would give.
    fn prospects(&self, order: u8, narrow: bool) -> impl Iterator<Item = Option<(Self::Move, Self)>>;

    /// Whether a move is the natural one to start with.
    fn favours(&self, played: &Self::Move) -> bool;

    /// The position after a move, if that is legal here.
    fn after(&self, played: &Self::Move) -> Option<Self>;

    /// The pieces on the board. They pile up as a line drags on.
    fn piece_count(&self) -> u32;

    /// The position seen in a mirror that leaves the goals in place, and likewise a move and a set of points.
    fn mirrored(&self) -> Self;
    fn mirrored_move(&self, played: &Self::Move) -> Self::Move;
    fn mirrored_points(&self, points: &Points) -> Points;
}
