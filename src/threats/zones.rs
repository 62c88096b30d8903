//! Relevancy zones, which save the defender from trying most of his moves.

use super::hash_of;
use super::{Point, Points, Rules};

/// What a game adds to its rules so that the defender need only try the moves near a threat.
///
/// A rule *reads* a point if what stands there could change its result. A proof's *support* is every point that a
/// rule read anywhere in it. Pieces added elsewhere, however many, must leave the proof valid, so that the threat
/// itself answers a defence there. [`conformance`](super::conformance()) tests that.
pub trait Zones: Rules {
    /// The points where a piece might be placed.
    fn vacancies(&self) -> Points;

    /// If a move only adds a piece to the board, this is its point.
    fn placement(&self, played: &Self::Move) -> Option<Point>;

    /// The points that are read to play a move and to judge whether it ends the game.
    fn reads(&self, played: &Self::Move) -> Points;

    /// The legal moves, without those that cannot affect a proof with this support.
    fn defences(&self, support: &Points) -> impl Iterator<Item = (Self::Move, Self)> {
        self.moves().filter(|(played, _)| self.placement(played).is_none_or(|point| support.has(point)))
    }

    /// The points that are read to know that [`defences`](Self::defences) has missed none.
    fn reads_to_defend(&self, support: &Points) -> Points;

    /// Whether the two positions are the same on these points. If so, a proof that read only them holds in both.
    fn agrees(&self, other: &Self, _reads: &Points) -> bool {
        self == other
    }

    /// A hash of only the points that nearly every proof reads, so that positions which agree are likely to share it.
    fn local_hash(&self) -> u64 {
        hash_of(self)
    }
}
