//! A value of another language, which may be anything, whatever its types say.

use std::fmt::Display;

use serde::Serialize;

use crate::Code;
use crate::error::excerpt;

/// An argument that the core passes to a user's function.
pub enum Passed<'a> {
    /// It becomes a new list, which the function may treat as it likes.
    Tiles(&'a [u8]),
    /// A whole number.
    Count(usize),
    /// A text.
    Text(&'a str),
    /// A list of texts.
    Texts(Vec<String>),
}

/// What the core needs to ask of a value.
pub trait Value: Clone + 'static {
    /// An exception of the language.
    type Error: Clone;

    /// The exception for an error of the core. `cause` is a user's own exception, if one led to it.
    fn error(code: Code, error: &(impl Display + Serialize), cause: Option<Self::Error>) -> Self::Error;
    /// An exception, as the language prints it.
    fn print(error: &Self::Error) -> String;

    /// Whether it stands for no value at all.
    fn is_missing(&self) -> bool;
    /// Whether the two are the very same object.
    fn is(&self, other: &Self) -> bool;
    /// The number that it is, if it is one.
    fn number(&self) -> Option<f64>;
    /// The truth value that it is, if it is one.
    fn flag(&self) -> Option<bool>;
    /// How many characters it has, if it is text.
    fn text_length(&self) -> Option<u32>;
    /// Its first so many characters. This is only asked of a text.
    fn text_start(&self, length: u32) -> String;
    /// How a message names it, if it is not text: a number by its digits, and an object by its type.
    fn kind(&self) -> String;

    /// Whether it is a list, and so has items at known places.
    fn is_list(&self) -> bool;
    /// Its items, if it is a collection or an iterator, but not a text.
    fn items(
        &self,
    ) -> Result<Option<impl Iterator<Item = Result<Self, Self::Error>> + use<Self>>, Self::Error>;
    /// Whether it can hold options by their names.
    fn has_fields(&self) -> bool;
    /// One of those options. The name is spelt as in JavaScript.
    fn field(&self, name: &str) -> Result<Self, Self::Error>;

    /// Whether it can be called.
    fn is_function(&self) -> bool;
    /// Calls it, and gives what it returns, if it returns anything.
    fn call(&self, arguments: [Passed; 3]) -> Result<Option<Self>, Self::Error>;

    /// The value as a message quotes it.
    fn describe(&self) -> String {
        self.text_length().map_or_else(|| self.kind(), |_| format!("\"{}\"", excerpt(&self.text_start(64))))
    }
}
