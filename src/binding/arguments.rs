//! Reads the arguments and the options of a call, and says what is wrong with a bad one.

use std::str::FromStr;

use serde::Serialize;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};

use super::{Failure, Value};
use crate::search::Weight;
use crate::{Code, taquin};

/// Most readers take less text than this. More is refused before it is copied, as WebAssembly's memory never shrinks.
const MAX_TEXT: u32 = 1 << 20;
/// A float holds every whole number up to this one exactly.
const MAX_COUNT: f64 = ((1_u64 << 53) - 1) as f64;

/// Why an argument was refused.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each message documents its variant")]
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
    pub(super) fn code(&self) -> Code {
        if matches!(self, Self::ArgumentTooLong { .. }) { Code::TooLarge } else { Code::Malformed }
    }
}

/// A value, with the name to blame.
pub struct Argument<V> {
    name: &'static str,
    /// The value itself.
    pub value: V,
}

impl<V: Value> Argument<V> {
    /// A message about the value will call it by this name.
    pub fn new(name: &'static str, value: impl Into<V>) -> Self {
        Self { name, value: value.into() }
    }

    fn got(&self) -> String {
        self.value.describe()
    }

    /// A text of the usual length at most.
    pub fn text(self) -> Result<String, Failure<V>> {
        self.text_within(MAX_TEXT)
    }

    /// A text of at most so many characters.
    pub fn text_within(self, limit: u32) -> Result<String, Failure<V>> {
        let name = self.name;
        match self.value.text_length() {
            Some(length) if length <= limit => Ok(self.value.text_start(length)),
            Some(length) => Err(ArgumentError::ArgumentTooLong { name, length }.into()),
            None => Err(ArgumentError::NotText { name, got: self.got() }.into()),
        }
    }

    /// What a text describes, such as a board.
    pub fn parse<T: FromStr<Err: Into<Failure<V>>>>(self) -> Result<T, Failure<V>> {
        self.text()?.parse().map_err(Into::into)
    }

    pub(super) fn number(self) -> Result<f64, Failure<V>> {
        Ok(self
            .value
            .number()
            .ok_or_else(|| ArgumentError::NotANumber { name: self.name, got: self.got() })?)
    }

    /// A whole number that every language holds exactly.
    pub fn count(self) -> Result<u64, Failure<V>> {
        match self.value.number() {
            Some(number) if number.fract() == 0.0 && (0.0..=MAX_COUNT).contains(&number) => Ok(number as u64),
            _ => Err(ArgumentError::NotACount { name: self.name, got: self.got() }.into()),
        }
    }

    /// A count that saturates, for the core to refuse if it is too large.
    pub fn index(self) -> Result<usize, Failure<V>> {
        Ok(self.budget()?.try_into().unwrap_or(usize::MAX))
    }

    /// A count, or a number too great to matter, such as infinity.
    pub fn budget(self) -> Result<u64, Failure<V>> {
        if self.value.number() > Some(MAX_COUNT) { Ok(u64::MAX) } else { self.count() }
    }

    /// A time of 0 or more, which may be infinite.
    pub(super) fn seconds(self) -> Result<f64, Failure<V>> {
        let seconds = self.value.number().filter(|&seconds| seconds >= 0.0);
        Ok(seconds.ok_or_else(|| ArgumentError::NotSeconds { name: self.name, got: self.got() })?)
    }

    /// The weight on h.
    pub fn weight(self) -> Result<Weight, Failure<V>> {
        Ok(Weight::new(self.number()?).ok_or(taquin::Error::BadWeight { limit: Weight::MAX })?)
    }

    /// The name of a node, which may be given as a number.
    pub(super) fn name(self) -> Result<String, Failure<V>> {
        if self.value.number().is_some() { Ok(self.got()) } else { self.text() }
    }

    /// The first items of a list, or else the value itself.
    pub fn items(self, limit: usize) -> Result<Vec<Self>, Failure<V>> {
        let items = if self.value.is_list() { self.value.items().map_err(Failure)? } else { None };
        let Some(items) = items else { return Ok(vec![self]) };
        items.take(limit).map(|item| Ok(Self::new(self.name, item.map_err(Failure)?))).collect()
    }

    /// Two counts, such as a cell's column and row.
    pub fn pair(self) -> Result<[usize; 2], Failure<V>> {
        let name = self.name;
        let numbers: Vec<_> = self.items(3)?.into_iter().map(|item| item.index().ok()).collect();
        let [Some(first), Some(second)] = numbers[..] else {
            return Err(ArgumentError::NotAPair { name }.into());
        };
        Ok([first, second])
    }

    /// True or false.
    pub fn flag(self) -> Result<bool, Failure<V>> {
        self.value.flag().ok_or_else(|| self.not_among(&["true", "false"]))
    }

    /// The index of the choice that the text names.
    pub fn among(self, choices: &[&'static str]) -> Result<usize, Failure<V>> {
        let word = self.word();
        choices.iter().position(|choice| word == *choice).ok_or_else(|| self.not_among(choices))
    }

    pub(super) fn not_among(&self, choices: &[&'static str]) -> Failure<V> {
        ArgumentError::NotAChoice { name: self.name, got: self.got(), choices: choices.to_vec() }.into()
    }

    /// The variant of an enum that the text names.
    pub fn choice<T: DeserializeOwned>(self) -> Result<T, Failure<V>> {
        T::deserialize(StrDeserializer::new(&self.word())).map_err(|Choices(choices)| self.not_among(choices))
    }

    /// Enough of a text to tell which choice it names. It is empty if the value is not text.
    fn word(&self) -> String {
        self.value.text_length().map(|_| self.value.text_start(64)).unwrap_or_default()
    }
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

/// The options of a call. One that is missing takes its default.
pub struct Fields<V> {
    options: Option<V>,
    /// An option that has been dealt with, and now counts as missing.
    taken: &'static str,
}

impl<V: Value> Fields<V> {
    /// Fails unless the value holds options, or is missing.
    pub fn new(options: impl Into<V>) -> Result<Self, Failure<V>> {
        let options = options.into();
        if options.is_missing() {
            Ok(Self { options: None, taken: "" })
        } else if options.has_fields() {
            Ok(Self { options: Some(options), taken: "" })
        } else {
            Err(ArgumentError::NotOptions { got: options.describe() }.into())
        }
    }

    /// Takes the option `ties` if it is "any", which only the marking of a trace allows, and says whether it was.
    pub fn take_any_ties(&mut self) -> Result<bool, Failure<V>> {
        let is_any = self.get("ties", |ties| Ok(ties.word() == "any"))? == Some(true);
        self.taken = if is_any { "ties" } else { "" };
        Ok(is_any)
    }

    /// The option, if it is a function.
    pub fn function(&self, name: &'static str) -> Result<Option<V>, Failure<V>> {
        Ok(self.get(name, |argument| Ok(argument.value))?.filter(V::is_function))
    }

    /// The option, as `read` reads it, if it is given.
    pub fn get<T>(
        &self,
        name: &'static str,
        read: fn(Argument<V>) -> Result<T, Failure<V>>,
    ) -> Result<Option<T>, Failure<V>> {
        let Some(options) = self.options.as_ref().filter(|_| name != self.taken) else { return Ok(None) };
        let value = options.field(name).map_err(Failure)?;
        (!value.is_missing()).then(|| read(Argument::new(name, value))).transpose()
    }
}
