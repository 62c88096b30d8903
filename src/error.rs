//! What the errors of every game share.

use serde::Serialize;

/// The kind of an error, for programs to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Code {
    /// The input cannot be read, or describes nothing that could exist.
    Malformed,
    /// No sequence of moves reaches the goal.
    Unsolvable,
    /// The rules forbid the move.
    IllegalMove,
    /// The input is over a stated limit.
    TooLarge,
}

/// The start of a user's text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(24).collect();
    if start.len() < text.len() { start + "…" } else { start }
}
