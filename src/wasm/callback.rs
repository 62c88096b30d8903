//! Calls a user's JavaScript function from inside a search.
//!
//! An exception must not unwind through Rust. So the first fault is kept, the function is not called again, and the
//! job throws at the end of its slice.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Reflect;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Failure;
use super::arguments::{describe, stringify};
use crate::Code;
use crate::phutball::page::MAX_MOVES;
use crate::taquin::Board;
use crate::taquin::page::Function;
use crate::threats::Rules;
use crate::threats::page::OwnedChooser;

/// `subject` is the board or the position that the function was given.
#[derive(Debug, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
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
    pub fn code(&self) -> Code {
        if matches!(self, Self::NotLegal { .. }) { Code::IllegalMove } else { Code::Malformed }
    }
}

/// What has gone wrong in a job's function, if anything has.
#[derive(Clone, Default)]
pub(super) struct Fault(Rc<RefCell<Option<JsValue>>>);

impl Fault {
    /// The result of some work, unless the function failed during it.
    pub fn after<T>(&self, result: T) -> Result<T, Failure> {
        self.0.borrow().clone().map_or(Ok(result), |error| Err(error.into()))
    }

    fn guard<T>(&self, call: impl FnOnce() -> Result<T, Failure>) -> Option<T> {
        self.after(()).and_then(|()| call()).map_err(|failure| self.0.replace(Some(failure.into()))).ok()
    }

    /// `h(tiles, goal, columns)` as a heuristic.
    pub fn heuristic(&self, function: js_sys::Function) -> Function {
        // A function that is used again need not be proved admissible again.
        type Proof = (JsValue, Rc<Cell<Option<Board>>>);
        thread_local!(static LAST: RefCell<Option<Proof>> = const { RefCell::new(None) });
        let proved_for = LAST.with_borrow_mut(|last| {
            last.take_if(|(known, _)| *known != **function);
            last.get_or_insert_with(|| (function.clone().into(), Rc::default())).1.clone()
        });
        let fault = self.clone();
        // After a fault every board is overestimated, so nothing gets proved.
        let h = move |board: &Board, goal: &Board| {
            fault.guard(|| estimate(&function, board, goal)).unwrap_or(f64::MAX)
        };
        Function { h: Rc::new(h), proved_for }
    }

    /// `moves(position, order, legal)` as the attacker's move selection.
    pub fn chooser<G: Rules + ToString + 'static>(
        &self,
        function: js_sys::Function,
        legal_moves: LegalMoves<G>,
    ) -> OwnedChooser<G> {
        let fault = self.clone();
        Box::new(move |position, order| {
            fault.guard(|| choose(&function, position, order, legal_moves(position)?)).unwrap_or_default()
        })
    }
}

/// Lists the legal moves of a position, or fails if they are too many.
pub(super) type LegalMoves<G> = fn(&G) -> Result<Vec<String>, Failure>;

#[wasm_bindgen]
extern "C" {
    /// A plain array, and a fresh one, which the function may treat as it likes.
    #[wasm_bindgen(js_namespace = Array, js_name = from)]
    fn array_of(tiles: &[u8]) -> JsValue;
}

fn call(
    name: &'static str,
    function: &js_sys::Function,
    [first, second, third]: [JsValue; 3],
    subject: &dyn ToString,
) -> Result<JsValue, Failure> {
    match function.call3(&JsValue::UNDEFINED, &first, &second, &third) {
        Ok(value) if value.is_undefined() => {
            Err(CallbackError::NoValue { name, subject: subject.to_string() }.into())
        }
        Ok(value) => Ok(value),
        Err(cause) => Err(threw(name, subject, &cause)),
    }
}

/// The error for an exception that the function `name` threw. It has that exception as its `cause`.
pub(super) fn threw(name: &'static str, subject: &dyn ToString, cause: &JsValue) -> Failure {
    let thrown = stringify(cause).unwrap_or_default().chars().take(300).collect();
    let error: JsValue =
        Failure::from(CallbackError::Threw { name, subject: subject.to_string(), thrown }).into();
    // Setting a property of a new Error cannot fail.
    _ = Reflect::set(&error, &"cause".into(), cause);
    error.into()
}

fn estimate(function: &js_sys::Function, board: &Board, goal: &Board) -> Result<f64, Failure> {
    let arguments = [array_of(board.tiles()), array_of(goal.tiles()), board.size().columns().into()];
    let value = call("h", function, arguments, board)?;
    let h = value.as_f64().filter(|h| h.is_finite() && *h >= 0.0);
    Ok(h.ok_or_else(|| CallbackError::NotAnEstimate { subject: board.to_string(), got: describe(&value) })?)
}

fn choose<G: Rules + ToString>(
    function: &js_sys::Function,
    position: &G,
    order: u8,
    legal: Vec<String>,
) -> Result<Vec<G::Move>, Failure> {
    let subject = position.to_string();
    let value = call("moves", function, [subject.as_str().into(), order.into(), legal.into()], &subject)?;
    let moves = if value.is_object() { js_sys::try_iter(&value)? } else { None };
    let Some(moves) = moves else {
        return Err(CallbackError::NotMoves { subject, got: describe(&value) }.into());
    };
    let mut chosen = Vec::new();
    // An iterator may never end, and no position has more moves than this.
    for text in moves.take(MAX_MOVES) {
        let text = text?;
        let Some((played, _)) = text.as_string().and_then(|text| position.find_move(&text)) else {
            return Err(CallbackError::NotLegal { subject, got: describe(&text) }.into());
        };
        chosen.push(played);
    }
    Ok(chosen)
}
