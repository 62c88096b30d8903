//! The computer's move.

use serde::Serialize;

/// Why the computer chose its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Motive {
    /// It has proved that the move wins.
    Win,
    /// The opponent threatened to win, and it finds no such win after this move.
    Parry,
    /// It knows of no win for either side, and plays by the bound.
    Bound,
    /// Every move that it tried loses, and this one lasts longest.
    Resist,
}

/// The computer's move, once it has chosen.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PhutballChoice", missing_as_null))]
pub struct Choice {
    /// Null while it thinks.
    pub r#move: Option<String>,
    pub motive: Motive,
    /// The order of its win, or of the opponent's that it parries or resists.
    pub order: Option<u32>,
    pub nodes: u64,
}
