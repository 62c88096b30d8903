//! Why a graph was refused.

use serde::Serialize;

use crate::{AnswerError, Code};

/// Why an input was refused. The fields hold the facts, so that the message can be translated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "GraphError"))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum Error {
    #[error("Line {line}: {cause}")]
    OnLine {
        line: usize,
        #[cfg_attr(feature = "wasm", tsify(type = "GraphError"))]
        cause: Box<Error>,
    },
    #[error("The graph is too large: the limits are {edges} edges, {nodes} nodes and {bytes} bytes of text.")]
    GraphTooLarge { edges: usize, nodes: usize, bytes: usize },
    #[error("The graph has no node. Write an edge as in S -> A 3.")]
    EmptyGraph,
    #[error(
        "\"{text}\" is not understood. Write an edge as in S -> A 3, and put a name with spaces in quotes."
    )]
    NotAStatement { text: String },
    #[error("\"{text}\" is not an edge like the other rows, which give two nodes and then perhaps a cost.")]
    NotAnEdge { text: String },
    #[error("A quotation mark is never closed.")]
    OpenQuote,
    #[error("\"{text}\" cannot name a node: a name has from 1 to {limit} characters, on one line.")]
    BadName { text: String, limit: usize },
    #[error("The cost from {from} to {to} is negative: {text}. A cost is 0 or more.")]
    NegativeCost { from: String, to: String, text: String },
    #[error("The cost from {from} to {to} must be a number from 0 to 1e12, not \"{text}\".")]
    BadCost { from: String, to: String, text: String },
    #[error("The h of {name} must be a number from 0 to 1e12, not \"{text}\".")]
    BadH { name: String, text: String },
    #[error("The h of {name} is given twice, with different values.")]
    RepeatedH { name: String },
    #[error("The position of {name} must be two numbers, as in at: S=0 0, A=2 1.")]
    BadPosition { name: String },
    #[error("There is an h for {name}, which is not a node of the graph.")]
    UnknownH { name: String },
    #[error("The start, {name}, is not a node of the graph.")]
    StartNotANode { name: String },
    #[error("The goal, {name}, is not a node of the graph.")]
    GoalNotANode { name: String },
    #[error("{name} is not a node of the graph.")]
    UnknownNode { name: String },
    #[error("The graph has two starts, {first} and {second}. It may have several goals, but only one start.")]
    SeveralStarts { first: String, second: String },
    #[error("The graph has no start. Give one, as in start: S.")]
    NoStart,
    #[error("The graph has no goal. Give one, as in goal: G.")]
    NoGoal,
    #[error("This is not a dictionary as JSON or Python writes it: check its brackets, quotes and commas.")]
    NotADictionary,
    #[error(
        "\"{text}\" does not have the form that is expected, such as {{\"S\": {{\"A\": 3}}}} or [[\"S\", \"A\", 3]]."
    )]
    BadEntry { text: String },
    #[error(
        "This DOT cannot be read: {text}. Write each edge on its own, as in S -> A [weight=3], and put a name with accents in quotes."
    )]
    NotDot { text: String },
    #[error("The search has more than {limit} nodes, which is too many to write out. Give a lower maxNodes.")]
    TraceTooLarge { limit: u64 },
    #[error(transparent)]
    #[serde(untagged)]
    Answer(#[from] AnswerError),
}

impl Error {
    /// The kind of the error.
    pub fn code(&self) -> Code {
        match self {
            Self::OnLine { cause, .. } => cause.code(),
            Self::GraphTooLarge { .. } | Self::TraceTooLarge { .. } => Code::TooLarge,
            _ => Code::Malformed,
        }
    }

    /// The same error, with the line of the text that it is on, if the format has lines.
    pub(super) fn on(self, line: Option<usize>) -> Self {
        match line {
            Some(line) => Self::OnLine { line, cause: Box::new(self) },
            None => self,
        }
    }
}
