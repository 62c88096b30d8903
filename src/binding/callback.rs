//! Calls a user's function from inside a search.
//!
//! An exception must not unwind through Rust. So the first fault is kept, the function is not called again, and the
//! job throws at the end of its slice.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde::Serialize;

use super::{Argument, Failure, Passed, Value};
use crate::Code;
use crate::phutball::page::MAX_MOVES;
use crate::taquin::Board;
use crate::taquin::page::Function;
use crate::threats::Rules;
use crate::threats::page::OwnedChooser;

/// What a user's function did wrong. `subject` is the board or the position that it was given.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum CallbackError {
    #[error("On {subject}, {name} threw {thrown}")]
    Threw { name: &'static str, subject: String, thrown: String },
    #[error("On {subject}, {name} returned no value.")]
    NoValue { name: &'static str, subject: String },
    #[error("On {subject}, h returned {got}. It must return a finite number, 0 or more.")]
    NotAnEstimate { subject: String, got: String },
    #[error("On {subject}, moves returned {got}. It must return an array of moves.")]
    NotMoves { subject: String, got: String },
    #[error("On {subject}, moves returned {got}, which is not a legal move there.")]
    NotLegal { subject: String, got: String },
}

impl CallbackError {
    pub(super) fn code(&self) -> Code {
        if matches!(self, Self::NotLegal { .. }) { Code::IllegalMove } else { Code::Malformed }
    }
}

/// Lists the legal moves of a position, or fails if they are too many.
pub(super) type LegalMoves<G, V> = fn(&G) -> Result<Vec<String>, Failure<V>>;

/// What has gone wrong in a job's function, if anything has.
#[derive(Clone)]
pub struct Fault<V: Value>(Rc<RefCell<Option<Failure<V>>>>);

impl<V: Value> Default for Fault<V> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<V: Value> Fault<V> {
    /// The result of some work, unless the function failed during it.
    pub fn after<T>(&self, result: T) -> Result<T, Failure<V>> {
        self.0.borrow().clone().map_or(Ok(result), Err)
    }

    /// Makes a call, unless an earlier one has failed.
    pub fn guard<T>(&self, call: impl FnOnce() -> Result<T, Failure<V>>) -> Option<T> {
        self.after(()).and_then(|()| call()).map_err(|failure| self.0.replace(Some(failure))).ok()
    }

    /// `h(tiles, goal, columns)` as a heuristic.
    pub(super) fn heuristic(&self, function: V) -> Function {
        // A function that is used again need not be proved admissible again.
        type Proof = (Box<dyn Any>, Rc<Cell<Option<Board>>>);
        thread_local!(static LAST: RefCell<Option<Proof>> = const { RefCell::new(None) });
        let last = LAST.take().filter(|(known, _)| known.downcast_ref().is_some_and(|it| function.is(it)));
        let proved_for = last.map(|(_, proved_for)| proved_for).unwrap_or_default();
        LAST.set(Some((Box::new(function.clone()), proved_for.clone())));

        let fault = self.clone();
        // After a fault every board is overestimated, so nothing gets proved.
        let h = move |board: &Board, goal: &Board| {
            fault.guard(|| estimate(&function, board, goal)).unwrap_or(f64::MAX)
        };
        Function { h: Rc::new(h), proved_for }
    }

    /// `moves(position, order, legal)` as the attacker's move selection.
    pub(super) fn chooser<G: Rules + ToString + 'static>(
        &self,
        function: V,
        legal_moves: LegalMoves<G, V>,
    ) -> OwnedChooser<G> {
        let fault = self.clone();
        Box::new(move |position, order| {
            fault.guard(|| choose(&function, position, order, legal_moves(position)?)).unwrap_or_default()
        })
    }
}

fn call<V: Value>(
    name: &'static str,
    function: &V,
    arguments: [Passed; 3],
    subject: &dyn ToString,
) -> Result<V, Failure<V>> {
    let value = function.call(arguments).map_err(|cause| threw(name, subject, cause))?;
    Ok(value.ok_or_else(|| CallbackError::NoValue { name, subject: subject.to_string() })?)
}

/// The error for an exception that the function `name` threw. It has that exception as its cause.
pub fn threw<V: Value>(name: &'static str, subject: &dyn ToString, cause: V::Error) -> Failure<V> {
    let thrown = V::print(&cause).chars().take(300).collect();
    let error = CallbackError::Threw { name, subject: subject.to_string(), thrown };
    Failure(V::error(error.code(), &error, Some(cause)))
}

fn estimate<V: Value>(function: &V, board: &Board, goal: &Board) -> Result<f64, Failure<V>> {
    let arguments =
        [Passed::Tiles(board.tiles()), Passed::Tiles(goal.tiles()), Passed::Count(board.size().columns())];
    let value = call("h", function, arguments, board)?;
    let h = value.number().filter(|h| h.is_finite() && *h >= 0.0);
    Ok(h.ok_or_else(|| CallbackError::NotAnEstimate { subject: board.to_string(), got: value.describe() })?)
}

fn choose<G: Rules + ToString, V: Value>(
    function: &V,
    position: &G,
    order: u8,
    legal: Vec<String>,
) -> Result<Vec<G::Move>, Failure<V>> {
    let subject = position.to_string();
    let arguments = [Passed::Text(&subject), Passed::Count(order.into()), Passed::Texts(legal)];
    let value = call("moves", function, arguments, &subject)?;
    let Some(moves) = value.items().map_err(Failure)? else {
        return Err(CallbackError::NotMoves { subject, got: value.describe() }.into());
    };
    let mut chosen = Vec::new();
    // An iterator may never end, and no position has more moves than this.
    for item in moves.take(MAX_MOVES) {
        let item = item.map_err(Failure)?;
        let text = Argument::<V>::new("move", item.clone()).text().ok();
        let Some((played, _)) = text.and_then(|text| position.find_move(&text)) else {
            return Err(CallbackError::NotLegal { subject, got: item.describe() }.into());
        };
        chosen.push(played);
    }
    Ok(chosen)
}
