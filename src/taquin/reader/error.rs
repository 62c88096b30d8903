//! Why a text is not a board.

use serde::Serialize;

use crate::Code;

/// Why a text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum ReadError {
    #[error("\"{word}\" is not a tile.")]
    NotATile { word: String },
}

impl ReadError {
    pub(crate) fn code(&self) -> Code {
        Code::Malformed
    }
}
