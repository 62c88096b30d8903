//! Reads what JavaScript passes, which may be anything whatever the types say.

use std::str::FromStr;

use js_sys::{JsString, Reflect};
use serde::Serialize;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Failure;
use crate::error::excerpt;
use crate::search::Weight;
use crate::{Code, taquin};

/// Most readers take less text than this. More is refused before it is copied, as the module's memory never shrinks.
const MAX_TEXT: u32 = 1 << 20;

#[derive(Debug, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum ArgumentError {
    #[error("{name} must be text, not {got}.")]
    NotText { name: &'static str, got: String },
    #[error("{name} must be a number, not {got}.")]
    NotANumber { name: &'static str, got: String },
    #[error("{name} must be a whole number, 0 or more, not {got}.")]
    NotACount { name: &'static str, got: String },
    #[error("{name} must be a number of seconds, 0 or more, not {got}.")]
    NotSeconds { name: &'static str, got: String },
    #[error("{name} must be one of {}, not {got}.", .choices.join(", "))]
    NotAChoice { name: &'static str, got: String, choices: Vec<&'static str> },
    #[error("{name} must be two whole numbers, 0 or more, as in [3, 0].")]
    NotAPair { name: &'static str },
    #[error("{name} must be a function.")]
    NotAFunction { name: &'static str },
    #[error("The options must be an object, not {got}.")]
    NotOptions { got: String },
    #[error("{name} is too large: {length} characters.")]
    ArgumentTooLong { name: &'static str, length: u32 },
}

impl ArgumentError {
    pub fn code(&self) -> Code {
        if matches!(self, Self::ArgumentTooLong { .. }) { Code::TooLarge } else { Code::Malformed }
    }
}

/// A value, with the name to blame.
pub(super) struct Argument {
    name: &'static str,
    value: JsValue,
}

impl Argument {
    pub fn new(name: &'static str, value: impl Into<JsValue>) -> Self {
        Self { name, value: value.into() }
    }

    fn got(&self) -> String {
        describe(&self.value)
    }

    pub fn text(self) -> Result<String, Failure> {
        self.text_within(MAX_TEXT)
    }

    pub fn text_within(self, limit: u32) -> Result<String, Failure> {
        let name = self.name;
        match self.value.dyn_ref::<JsString>() {
            Some(text) if text.length() <= limit => Ok(text.into()),
            Some(text) => Err(ArgumentError::ArgumentTooLong { name, length: text.length() }.into()),
            None => Err(ArgumentError::NotText { name, got: self.got() }.into()),
        }
    }

    pub fn parse<T: FromStr<Err: Into<Failure>>>(self) -> Result<T, Failure> {
        self.text()?.parse().map_err(Into::into)
    }

    pub fn number(self) -> Result<f64, Failure> {
        Ok(self
            .value
            .as_f64()
            .ok_or_else(|| ArgumentError::NotANumber { name: self.name, got: self.got() })?)
    }

    /// A whole number that JavaScript holds exactly.
    pub fn count(self) -> Result<u64, Failure> {
        match self.value.as_f64() {
            Some(number)
                if number.fract() == 0.0 && (0.0..=js_sys::Number::MAX_SAFE_INTEGER).contains(&number) =>
            {
                Ok(number as u64)
            }
            _ => Err(ArgumentError::NotACount { name: self.name, got: self.got() }.into()),
        }
    }

    /// A count that saturates, for the core to refuse if it is too large.
    pub fn index(self) -> Result<usize, Failure> {
        Ok(self.budget()?.try_into().unwrap_or(usize::MAX))
    }

    /// A count, or a number too great to matter, such as `Infinity`.
    pub fn budget(self) -> Result<u64, Failure> {
        if self.value.as_f64() > Some(js_sys::Number::MAX_SAFE_INTEGER) { Ok(u64::MAX) } else { self.count() }
    }

    /// A time of 0 or more, which may be `Infinity`.
    pub fn seconds(self) -> Result<f64, Failure> {
        let seconds = self.value.as_f64().filter(|&seconds| seconds >= 0.0);
        Ok(seconds.ok_or_else(|| ArgumentError::NotSeconds { name: self.name, got: self.got() })?)
    }

    pub fn weight(self) -> Result<Weight, Failure> {
        Ok(Weight::new(self.number()?).ok_or(taquin::Error::BadWeight { limit: Weight::MAX })?)
    }

    /// The name of a node, which may be given as a number.
    pub fn name(self) -> Result<String, Failure> {
        if self.value.as_f64().is_some() { Ok(stringify(&self.value)?) } else { self.text() }
    }

    /// The items of an array, or else the value itself.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let array = self.value.dyn_into().unwrap_or_else(|value| js_sys::Array::of1(&value));
        array.into_iter().map(move |value| Self::new(self.name, value))
    }

    pub fn pair(self) -> Result<[usize; 2], Failure> {
        let name = self.name;
        let numbers: Vec<_> = self.items().take(3).map(|item| item.index().ok()).collect();
        let [Some(first), Some(second)] = numbers[..] else {
            return Err(ArgumentError::NotAPair { name }.into());
        };
        Ok([first, second])
    }

    pub fn value(&self) -> &JsValue {
        &self.value
    }

    pub fn flag(self) -> Result<bool, Failure> {
        self.value.as_bool().ok_or_else(|| self.not_among(&["true", "false"]))
    }

    /// The index of the choice that the text names.
    pub fn among(self, choices: &[&'static str]) -> Result<usize, Failure> {
        choices.iter().position(|choice| self.value == *choice).ok_or_else(|| self.not_among(choices))
    }

    pub fn not_among(&self, choices: &[&'static str]) -> Failure {
        ArgumentError::NotAChoice { name: self.name, got: self.got(), choices: choices.to_vec() }.into()
    }

    /// The variant of an enum that the text names.
    pub fn choice<T: DeserializeOwned>(self) -> Result<T, Failure> {
        let text =
            self.value.dyn_ref::<JsString>().map(|text| String::from(text.slice(0, 64))).unwrap_or_default();
        T::deserialize(StrDeserializer::new(&text)).map_err(|Choices(choices)| {
            ArgumentError::NotAChoice { name: self.name, got: self.got(), choices: choices.to_vec() }.into()
        })
    }
}

/// A value as a message quotes it: a text's start, a number, or else its type.
pub(super) fn describe(value: &JsValue) -> String {
    if let Some(text) = value.dyn_ref::<JsString>() {
        format!("\"{}\"", excerpt(&String::from(text.slice(0, 64))))
    } else if value.is_null() || value.is_undefined() || value.as_f64().is_some() || value.as_bool().is_some()
    {
        stringify(value).unwrap_or_default()
    } else {
        String::from(value.js_typeof().unchecked_into::<JsString>())
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    pub(super) fn stringify(value: &JsValue) -> Result<String, JsValue>;
}

/// Catches the names that serde expected.
#[derive(Debug, thiserror::Error)]
#[error("not a choice")]
struct Choices(&'static [&'static str]);

impl de::Error for Choices {
    fn custom<T>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self(expected)
    }
}

/// An object of options. One that is absent, `undefined` or `null` takes its default.
pub(super) struct Fields(Option<JsValue>);

impl Fields {
    pub fn new(options: impl Into<JsValue>) -> Result<Self, Failure> {
        let options = options.into();
        if options.is_null() || options.is_undefined() {
            Ok(Self(None))
        } else if options.is_object() && !options.is_array() {
            Ok(Self(Some(options)))
        } else {
            Err(ArgumentError::NotOptions { got: Argument::new("options", options).got() }.into())
        }
    }

    /// The option, if it is a function.
    pub fn function(&self, name: &'static str) -> Result<Option<js_sys::Function>, Failure> {
        Ok(self.get(name, |argument| Ok(argument.value.dyn_into().ok()))?.flatten())
    }

    pub fn get<T>(
        &self,
        name: &'static str,
        read: fn(Argument) -> Result<T, Failure>,
    ) -> Result<Option<T>, Failure> {
        let Some(options) = &self.0 else { return Ok(None) };
        let value = Reflect::get(options, &name.into())?;
        (!value.is_null() && !value.is_undefined()).then(|| read(Argument::new(name, value))).transpose()
    }
}
