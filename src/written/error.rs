//! Why an answer or a trace gets no mark, whatever the game.

use serde::Serialize;

use crate::search::TraceTooLong;

/// Why a student's answer or trace was left unread.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum AnswerError {
    #[error("{}", TraceTooLong { limit: *limit })]
    TraceTooLong { limit: usize },
    #[error("\"{text}\" is in a column of g, h or f, but it is not a number.")]
    TraceNumber { text: String },
    #[error(
        "The trace has numbers with no clear name, and they are not its g, its h or its f throughout. Name each one, as in f=6."
    )]
    UnnamedNumbers,
    #[error(
        "The trace may also name parents, paths or the open list. Write only what is expanded, in order."
    )]
    NotExpansions,
    #[error("The answer says that the path costs {text}, but it does not.")]
    WrongCost { text: String },
    #[error(
        "The answer has the start, but does not begin with it. Write the path alone, from the start to the goal."
    )]
    StartNotFirst,
}

impl From<TraceTooLong> for AnswerError {
    fn from(TraceTooLong { limit }: TraceTooLong) -> Self {
        Self::TraceTooLong { limit }
    }
}
