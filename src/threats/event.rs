//! What threat search tells an [`Observer`](crate::Observer).

use serde::Serialize;

use super::Limits;

/// A step of a search. It is about the position that the moves and passes before it lead to.
///
/// [`Widening::Orders`](super::Widening::Orders) reports every step. Gradual widening runs several searches at once,
/// and reports only the full one within the given limits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ThreatEvent"))]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
#[non_exhaustive]
pub enum Event {
    /// A whole search starts: widening's next order, or the given limits.
    #[non_exhaustive]
    Widened {
        order: u8,
        #[serde(skip)]
        limits: Limits,
    },
    /// It starts again from the root, for lines of up to so many attacker's moves.
    #[non_exhaustive]
    Deepened { depth: u8 },
    /// Like `Deepened`, but the attacker tries only the moves that the game favours.
    #[non_exhaustive]
    Narrowed { depth: u8 },
    /// The bound rules out every order that the limits allow.
    #[non_exhaustive]
    Cut { h: u8 },
    /// The bound rules out every order below it.
    #[non_exhaustive]
    Bounded { h: u8 },
    /// No win fits in the moves that this iteration has left.
    #[non_exhaustive]
    TooDeep { depth: u8 },
    /// The position is already on the line.
    Repeated,
    /// The transposition table holds the answer.
    #[non_exhaustive]
    Remembered { wins: bool },
    /// The attacker tries a move at an order.
    #[non_exhaustive]
    Tried { played: String, order: u8 },
    /// The attacker tries a move that ends the game.
    #[non_exhaustive]
    Finished { played: String, wins: bool },
    /// The defender passes, to test whether the move was a threat. The search that follows has these limits.
    #[non_exhaustive]
    Passed {
        #[serde(skip)]
        limits: Limits,
    },
    /// The search after the pass is over, and the pass is taken back.
    #[non_exhaustive]
    Checked { is_threat: bool },
    /// The defender tries a move, which leaves the attacker these limits.
    #[non_exhaustive]
    Defended {
        played: String,
        #[serde(skip)]
        limits: Limits,
    },
    /// The attacker's search for an answer to it is over.
    #[non_exhaustive]
    Answered { wins: bool },
    /// Every defence is answered, so the attacker's move wins.
    #[non_exhaustive]
    Proved { order: u8 },
    /// The attacker has no move left to try.
    Exhausted,
}
