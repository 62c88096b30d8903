//! Errors as JavaScript sees them.

use std::fmt::Display;

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::SERIALIZER;
use super::arguments::ArgumentError;
use super::callback::CallbackError;
use crate::taquin::homework::HomeworkError;
use crate::taquin::lab::FileError;
use crate::{Code, go, phutball, taquin, threats};

/// An `Error` with a `code`, and a `detail` that holds the facts of its message for translation.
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

impl From<taquin::Error> for Failure {
    fn from(error: taquin::Error) -> Self {
        Self::new(error.code(), &error)
    }
}

impl From<phutball::Error> for Failure {
    fn from(error: phutball::Error) -> Self {
        Self::new(error.code(), &error)
    }
}

impl From<go::Error> for Failure {
    fn from(error: go::Error) -> Self {
        Self::new(error.code(), &error)
    }
}

impl From<threats::LimitsError> for Failure {
    fn from(error: threats::LimitsError) -> Self {
        Self::new(error.code(), &error)
    }
}

impl From<ArgumentError> for Failure {
    fn from(error: ArgumentError) -> Self {
        Self::new(error.code(), &error)
    }
}

impl From<CallbackError> for Failure {
    fn from(error: CallbackError) -> Self {
        Self::new(error.code(), &error)
    }
}

impl From<HomeworkError> for Failure {
    fn from(error: HomeworkError) -> Self {
        Self::new(error.code(), &error)
    }
}

impl From<&FileError> for Failure {
    fn from(error: &FileError) -> Self {
        Self::new(Code::Malformed, error)
    }
}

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
