//! What a threat search reports as it runs, so that what is animated is what ran.

use super::{Game, Limits};

/// Events borrow from the search, so that without an observer each costs one untaken branch.
#[allow(dead_code, reason = "only an observer reads the fields")]
pub(crate) enum Event<'a, G: Game> {
    /// A whole search starts: widening's next order, or the given limits.
    Widened { limits: Limits },
    /// It starts again from the root, for lines of up to so many attacker's moves.
    Deepened { depth: u8, narrow: bool },
    /// `wins(position, limits)` is asked, with the limits as spent so far. A matching `Left` follows.
    Entered { position: &'a G, limits: Limits },
    /// The bound rules out every order below `h`; all that the limits allow, if `all`.
    Bounded { h: u8, all: bool },
    /// The line is as long as this iteration allows.
    TooDeep,
    /// The position is already on the line.
    Repeated,
    /// The transposition table holds the answer.
    Remembered { wins: bool },
    /// The attacker tries the move that `moves` last returned.
    Tried { moves: &'a G::Moves, order: u8, position: &'a G },
    /// The defender passes; the lower-order check follows.
    Passed,
    /// The outcome of the lower-order check.
    Checked { threat: bool },
    /// The defender tries a move. Unless it ends the game, the attacker's search for an answer follows.
    Defended { played: &'a G::Move, position: &'a G },
    /// The answer to the matching `Entered`.
    Left { wins: bool },
}

pub(crate) type Observer<G> = Box<dyn FnMut(Event<G>)>;
