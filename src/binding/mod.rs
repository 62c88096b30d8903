//! What the bindings to JavaScript and to Python share: they read the same options, call a user's functions in the same
//! way, and refuse bad input in the same words.
//!
//! A binding implements [`Value`] for the values of its language, and everything here is generic over that.
//!
//! This module serves Minorant's own bindings, and may change in any release.

mod arguments;
mod callback;
mod failure;
pub mod route;
pub mod taquin;
pub mod threats;
mod value;

pub use arguments::{Argument, ArgumentError, Fields};
pub use callback::{CallbackError, Fault, threw};
pub use failure::Failure;
pub use value::{Passed, Value};
