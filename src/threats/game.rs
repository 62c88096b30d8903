//! What a game must provide. [`Rules`] is all that the checker sees; [`Game`] adds what speeds the search.

use std::fmt::Display;
use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::{Prove, Search};
use crate::grid::{Point, Points};

/// How a finished game ended, for the side that would move next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    Won,
    Lost,
}

/// One bounded piece of move generation.
pub(crate) enum Step<G> {
    /// The position after the next move.
    Move(G),
    /// A position was generated only to learn which moves to offer.
    Skipped,
}

/// A position, the side to move included.
///
/// A rule *reads* a point if what stands there could change its result. Zones rest on this: pieces added
/// on points that no rule read leave a line of play as it was.
pub(crate) trait Rules: Clone + Eq + Hash + 'static {
    type Move: Clone + Display + PartialEq;
    type Moves: Moves<Self>;

    fn end(&self) -> Option<End>;

    /// The other side to move.
    fn pass(&self) -> Self;

    fn legal_moves(&self) -> Self::Moves;

    /// A legal move and the position after it, from its text.
    fn replay(&self, text: &str) -> Option<(Self::Move, Self)>;

    /// The points that are read to play a move and to judge whether it ends the game.
    fn reads(&self, played: &Self::Move) -> Points;

    /// The point of a move that does nothing but add a piece there.
    fn placement(&self, played: &Self::Move) -> Option<Point>;

    /// Whether play that read only these points in the other position goes the same way in this one.
    fn agrees(&self, other: &Self, _reads: &Points) -> bool {
        self == other
    }

    /// A hash that positions which agree are likely to share.
    fn anchor(&self) -> u64 {
        FxBuildHasher.hash_one(self)
    }
}

/// Moves generated one at a time, since there may be too many to hold.
pub(crate) trait Moves<G: Rules>: Iterator<Item = Step<G>> {
    /// The move to the position last returned.
    fn last_move(&self) -> G::Move;

    /// The points read so far to find which moves are legal, and which are more than mere placements.
    fn reads(&self) -> Points;
}

pub(crate) trait Game: Rules {
    /// A lower bound on the moves that the side to move needs before his winning one, were his opponent
    /// always to pass. Any value over `cap` may be returned as `cap + 1`.
    fn lower_bound(&self, cap: u8) -> u8;

    /// The attacker's moves at an order, given that he has no win in one unless the order is 0. With
    /// `selection`, those that cannot be of this order may be left out. With `narrow`, so may unlikely ones,
    /// at the orders where [`Game::narrows`] holds.
    fn attacks(&self, order: u8, selection: bool, narrow: bool) -> Self::Moves;

    /// Whether `narrow` leaves out, at this order or a lower one, a move that selection keeps.
    fn narrows(order: u8) -> bool;

    /// The legal moves, less any that cannot disturb a threat whose proof read only these points.
    fn defences(&self, support: &Points) -> Self::Moves;

    /// The points where a piece might be placed.
    fn vacancies(&self) -> Points;

    /// The proof-number search, for a game that can guide one.
    fn prover(_search: &Search<Self>) -> Option<Box<dyn Prove<Self>>> {
        None
    }
}

/// What a game must add for proof-number search.
pub(crate) trait Guide: Game {
    /// The attacker's moves that are worth trying. With `narrow`, only those that [`Game::attacks`] would give.
    fn prospects(&self, order: u8, narrow: bool) -> Self::Moves;

    /// Whether a move is the natural one to start with.
    fn favours(&self, played: &Self::Move) -> bool;

    /// The position after a move, if that is legal here.
    fn after(&self, played: &Self::Move) -> Option<Self>;

    /// A number that grows as a line drags on.
    fn clutter(&self) -> u32;

    /// The position seen in a mirror that leaves the goals in place, and likewise a move and a set of points.
    fn mirrored(&self) -> Self;
    fn mirrored_move(&self, played: &Self::Move) -> Self::Move;
    fn mirrored_points(&self, points: &Points) -> Points;
}
