//! The bound and the moves of each order, which spare the attacker most of his moves.

use super::Rules;

/// What a game adds to its rules so that the attacker need not try every move at every order.
///
/// Each method has a default that spares nothing. [`conformance`](super::conformance()) tests the others.
pub trait Selection: Rules {
    /// A lower bound on the moves that the side to move needs before his winning one, were his opponent
    /// always to pass. Any value over `cap` may be returned as `cap + 1`.
    fn lower_bound(&self, _cap: u8) -> u8 {
        0
    }

    /// The attacker's moves at an order, given that he has no win in one unless the order is 0.
    ///
    /// With `selection`, those that cannot be of this order may be left out. With `narrow`, so may unlikely ones, at
    /// the orders where [`narrows`](Self::narrows) holds. `None` stands for a position that was generated only to
    /// learn which moves to offer, so that the search can count it and pause.
    fn attacks(
        &self,
        _order: u8,
        _selection: bool,
        _narrow: bool,
    ) -> impl Iterator<Item = Option<(Self::Move, Self)>> {
        self.moves().map(Some)
    }

    /// Whether `narrow` leaves out, at this order or a lower one, a move that selection keeps.
    fn narrows(_order: u8) -> bool {
        false
    }
}

/// A selection of the user's own, in place of the game's: the attacker's moves in a position, at an order.
pub(crate) type Chooser<G> = dyn Fn(&G, u8) -> Vec<(<G as Rules>::Move, G)>;
