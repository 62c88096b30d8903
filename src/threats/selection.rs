//! Move selection, which saves the attacker from trying most of his moves.

use rustc_hash::FxHashSet;

use super::Rules;

/// What a game adds to its rules so that the attacker need not try every move at every order.
///
/// The default methods leave nothing out. Test your own with [`conformance`](super::conformance()).
pub trait Selection: Rules {
    /// A lower bound on the moves that the side to move needs before his winning one, were his opponent
    /// always to pass. Any value over `cap` may be returned as `cap + 1`.
    fn lower_bound(&self, _cap: u8) -> u8 {
        0
    }

    /// The attacker's moves at an order. Above order 0, you may assume that he has no win in one move.
    ///
    /// With `selection`, you may leave out the moves that cannot be of this order. With `narrow`, you may also leave
    /// out unlikely moves, at the orders where [`narrows`](Self::narrows) holds. Yield `None` for a position that you
    /// generated only to learn which moves to offer, so that the search can count it and pause.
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

/// A user's function that names the attacker's moves in a position at an order, in place of [`Selection::attacks`].
pub(super) type Chooser<'a, G> = &'a dyn Fn(&G, u8) -> Vec<<G as Rules>::Move>;

/// The legal moves that a chooser names. They come in the game's own order, so only the choice affects the search.
pub(super) fn chosen_moves<G: Rules>(chooser: Chooser<G>, position: &G, order: u8) -> Vec<(G::Move, G)> {
    let chosen: FxHashSet<String> = chooser(position, order).iter().map(G::Move::to_string).collect();
    // A position may have very many moves, so we stop as soon as all the chosen ones are found.
    position.moves().filter(|(played, _)| chosen.contains(&played.to_string())).take(chosen.len()).collect()
}
