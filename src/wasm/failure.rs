//! Errors as JavaScript sees them.

use std::fmt::Display;

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::SERIALIZER;
use super::arguments::ArgumentError;
use super::callback::CallbackError;
use crate::search::TraceTooLong;
use crate::search::own::Refusal;
use crate::taquin::homework::HomeworkError;
use crate::taquin::page::FileError;
use crate::{Code, go, graph, grid, phutball, taquin, threats};

/// An `Error` with a `code`, and a `detail` that holds the facts of its message for translation.
#[derive(Clone)]
pub struct Failure(JsValue);

impl Failure {
    fn new(code: Code, cause: &(impl Display + Serialize)) -> Self {
        let error = js_sys::Error::new(&cause.to_string());
        for (key, value) in [("code", code.serialize(&SERIALIZER)), ("detail", cause.serialize(&SERIALIZER))]
        {
            // Setting a property of a new Error cannot fail.
            _ = Reflect::set(&error, &key.into(), &value.unwrap_or_default());
        }
        Self(error.into())
    }
}

/// Each of these errors says its own code.
macro_rules! failure_from {
    ($($error:ty),+) => {
        $(impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::new(error.code(), &error)
            }
        })+
    };
}

failure_from!(taquin::Error, HomeworkError, phutball::Error, go::Error, threats::LimitsError);
failure_from!(graph::Error, grid::Error, ArgumentError, CallbackError);

/// Each of these errors has the code "malformed".
macro_rules! malformed_from {
    ($($error:ty),+) => {
        $(impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::new(Code::Malformed, &error)
            }
        })+
    };
}

malformed_from!(TraceTooLong, FileError, Refusal);

impl From<JsValue> for Failure {
    fn from(thrown: JsValue) -> Self {
        Self(thrown)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}
