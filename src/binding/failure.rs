//! Turns each error of the core into an exception.

use super::{ArgumentError, CallbackError, Value};
use crate::AnswerError;
use crate::search::own::Refusal;
use crate::taquin::homework::HomeworkError;
use crate::taquin::page::FileError;
use crate::{Code, go, graph, grid, phutball, taquin, threats};

/// An exception that is ready to be thrown.
#[derive(Clone)]
pub struct Failure<V: Value>(pub V::Error);

/// Each of these errors says its own code.
macro_rules! failure_from {
    ($($error:ty),+) => {
        $(impl<V: Value> From<$error> for Failure<V> {
            fn from(error: $error) -> Self {
                Self(V::error(error.code(), &error, None))
            }
        })+
    };
}

failure_from!(taquin::Error, HomeworkError, phutball::Error, go::Error, threats::LimitsError);
failure_from!(graph::Error, grid::Error, ArgumentError, CallbackError);

/// Each of these errors has the code "malformed".
macro_rules! malformed_from {
    ($($error:ty),+) => {
        $(impl<V: Value> From<$error> for Failure<V> {
            fn from(error: $error) -> Self {
                Self(V::error(Code::Malformed, &error, None))
            }
        })+
    };
}

malformed_from!(AnswerError, FileError, Refusal);
