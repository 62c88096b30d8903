//! The rules of a game, which are all that threat search must know about it.

use std::fmt::Display;
use std::hash::Hash;

/// How a finished game ended, for the side that would move next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The other side's last move gave this one the game.
    Won,
    /// The other side's last move won it.
    Lost,
    /// Neither won. That is good enough for a defender.
    Drawn,
}

/// A position of a two-player game, the side to move included.
///
/// This is enough for [`search`](super::search) and [`check`](super::check). examples/three_in_a_row.rs is a whole
/// game.
pub trait Rules: Clone + Eq + Hash {
    /// Proofs name a move by its text, so no two moves from one position may have the same.
    type Move: Clone + Display + PartialEq;

    /// How the game ended, if it has. A position with no legal move must have ended.
    fn end(&self) -> Option<End>;

    /// The legal moves of an unfinished game, each with the position that it leads to. They are taken one at a
    /// time, so there may be more than memory would hold.
    fn moves(&self) -> impl Iterator<Item = (Self::Move, Self)>;

    /// The same board with the other side to move. It tests a threat, so it is needed even if no player may pass.
    fn pass(&self) -> Self;

    /// The legal move that has this text. Override it if there is a quicker way than to go through them all.
    fn find_move(&self, text: &str) -> Option<(Self::Move, Self)> {
        self.moves().find(|(played, _)| played.to_string() == text)
    }
}
