//! The problem that a student's search is given. It records each call, and refuses once there have been too many.

use std::cell::{Cell, RefCell};

use serde::Serialize;

use super::NamedProblem;
use crate::clock;
use crate::error::excerpt;

/// Any further expansions are only counted.
const KEPT_EXPANSIONS: usize = 10_000;
/// On a reader's own graph, map or board, a search may make this many calls, and go on for this long.
const WATCHED_CALLS: u64 = 5_000_000;
const WATCHED_SECONDS: f64 = 2.0;

/// Why a call was refused. A binding throws it into the student's code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "ProblemRefusal"))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("The problem was given {text}, which is neither the start nor a successor of another node.")]
    NotANode { text: String },
    #[error("The search has made too many calls, and is stopped.")]
    TooManyCalls,
}

/// How a student's function ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// It returned these nodes. There are none if it says that there is no path.
    Path(Vec<String>),
    /// It returned something else, which is described here.
    Other(String),
    /// It threw an exception.
    Threw {
        /// The exception, as its language prints it.
        error: String,
        /// The line of the student's code that it came from, if that is known.
        line: Option<u32>,
    },
    /// The problem stopped it, since it had made too many calls.
    TooManyCalls,
    /// A clock stopped it.
    TimedOut,
}

/// What a student's function did with one problem.
#[derive(Clone, Debug)]
pub struct Run {
    /// The first nodes that it expanded, in order.
    pub order: Vec<String>,
    /// How many it expanded in all.
    pub expanded: u64,
    /// How many successors it was given, plus one for the start.
    pub generated: u64,
    /// Whether it ever asked for an h.
    pub used_h: bool,
    /// Whether it ever asked if the start is a goal.
    pub tested_start: bool,
    /// How it ended.
    pub ending: Ending,
}

/// A problem that records how it is used.
pub struct RecordedProblem<'a> {
    problem: &'a dyn NamedProblem,
    start: String,
    calls: Cell<u64>,
    max_calls: Cell<u64>,
    deadline: Option<f64>,
    /// It is borrowed only in the ways that cannot panic, for the reason that is given in `Named`.
    order: RefCell<Vec<String>>,
    expanded: Cell<u64>,
    generated: Cell<u64>,
    used_h: Cell<bool>,
    tested_start: Cell<bool>,
}

impl<'a> RecordedProblem<'a> {
    pub(crate) fn new(problem: &'a dyn NamedProblem, max_calls: u64) -> Self {
        Self {
            problem,
            start: problem.start(),
            calls: Cell::new(0),
            max_calls: Cell::new(max_calls),
            deadline: None,
            order: RefCell::default(),
            expanded: Cell::new(0),
            generated: Cell::new(1),
            used_h: Cell::new(false),
            tested_start: Cell::new(false),
        }
    }

    /// For a problem of any size, on which even a right search may be slow. Being stopped is then no fault.
    pub(super) fn to_watch(problem: &'a dyn NamedProblem) -> Self {
        Self { deadline: Some(clock::now() + WATCHED_SECONDS), ..Self::new(problem, WATCHED_CALLS) }
    }

    /// The problem itself, and how many calls it allows. A binding may let a search make its calls on a copy, and then
    /// repeat them here.
    pub fn unrecorded(&self) -> (&dyn NamedProblem, u64) {
        (self.problem, self.max_calls.get())
    }

    /// Where every path begins.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// The nodes that are one move away, each with the cost of that move.
    pub fn successors(&self, node: &str) -> Result<Vec<(String, f64)>, Refusal> {
        let successors = self.answer(node, self.problem.successors(node))?;
        self.expanded.update(|count| count + 1);
        self.generated.update(|count| count + successors.len() as u64);
        if let Some(mut order) = self.order.try_borrow_mut().ok().filter(|it| it.len() < KEPT_EXPANSIONS) {
            order.push(node.to_owned());
        }
        Ok(successors)
    }

    /// Whether a path may end at this node.
    pub fn is_goal(&self, node: &str) -> Result<bool, Refusal> {
        self.tested_start.update(|tested| tested || node == self.start);
        self.answer(node, self.problem.is_goal(node))
    }

    /// The estimate of the cost from this node to a goal.
    pub fn h(&self, node: &str) -> Result<f64, Refusal> {
        self.used_h.set(true);
        self.answer(node, self.problem.h(node))
    }

    /// Counts a call, and passes its answer on if the call is allowed.
    fn answer<T>(&self, node: &str, answer: Option<T>) -> Result<T, Refusal> {
        // Reading the clock takes longer than a call does.
        if self.calls.get() % 256 == 255 && self.deadline.is_some_and(|deadline| clock::now() > deadline) {
            self.max_calls.set(0);
        }
        self.calls.update(|calls| calls + 1);
        if self.calls > self.max_calls {
            return Err(Refusal::TooManyCalls);
        }
        answer.ok_or_else(|| Refusal::NotANode { text: format!("\"{}\"", excerpt(node)) })
    }

    /// The student's code may have caught the refusal and returned something, but it was stopped all the same.
    pub(crate) fn finish(self, ending: Ending) -> Run {
        Run {
            order: self.order.into_inner(),
            expanded: self.expanded.get(),
            generated: self.generated.get(),
            used_h: self.used_h.get(),
            tested_start: self.tested_start.get(),
            ending: if self.calls > self.max_calls { Ending::TooManyCalls } else { ending },
        }
    }
}

impl Run {
    /// The nodes that it returned, if it returned any.
    pub(crate) fn path(&self) -> &[String] {
        if let Ending::Path(path) = &self.ending { path } else { &[] }
    }
}
