//! Limits the nodes and the time that a search may spend.
//!
//! A search calls [`Budget::spend`] before it generates a node. When the budget has run out, that call pauses
//! (see [`crate::task`]) and the search is never resumed. So the algorithms need no code for stopping early.

use std::cell::Cell;
use std::future::pending;
use std::pin::pin;
use std::rc::Rc;

use serde::Serialize;

use crate::clock;
use crate::task::{pause, resume};

/// The limit that stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Limit {
    /// The budget of nodes is spent.
    Nodes,
    /// What the search stores fills the memory allowed.
    Memory,
    /// The time is spent.
    Time,
    /// No goal is within the limit on the depth, and a longer path might reach one.
    Depth,
}

pub(crate) struct Budget {
    nodes: Cell<u64>,
    pub max_nodes: Cell<u64>,
    /// How many nodes are generated between two pauses. It is a power of two.
    pub slice: u64,
    deadline: Option<f64>,
    /// [`Self::run`] writes the nodes here at each pause, for whoever resumes the search.
    pub progress: Rc<Cell<u64>>,
    /// Set by [`Self::stop`], to tell [`Self::run`] why the search paused.
    reached: Cell<Option<Limit>>,
}

impl Budget {
    /// The time limit starts now. Choose `slice` so that this many nodes take a few milliseconds.
    pub fn new(max_nodes: u64, max_seconds: Option<f64>, slice: u64) -> Self {
        Self {
            nodes: Cell::new(0),
            max_nodes: Cell::new(max_nodes),
            slice: slice.next_power_of_two(),
            deadline: max_seconds.map(|seconds| clock::now() + seconds),
            progress: Rc::default(),
            reached: Cell::new(None),
        }
    }

    pub fn unlimited() -> Self {
        Self::new(u64::MAX, None, 1 << 20)
    }

    /// The nodes generated so far.
    pub fn nodes(&self) -> u64 {
        self.nodes.get()
    }

    pub fn is_spent(&self) -> bool {
        self.nodes() >= self.max_nodes.get()
    }

    /// Counts a node, and returns whether it is time to pause. Fails if no node is left.
    pub fn count(&self) -> Result<bool, Limit> {
        if self.is_spent() {
            return Err(Limit::Nodes);
        }
        self.nodes.set(self.nodes() + 1);
        Ok(self.nodes() & (self.slice - 1) == 0)
    }

    /// Counts a node that is about to be generated, and pauses or stops the search if that is due.
    pub async fn spend(&self) {
        match self.count() {
            Ok(false) => {}
            Ok(true) => pause().await,
            Err(limit) => self.stop(limit).await,
        }
    }

    /// Stops the search. It never returns.
    pub async fn stop<T>(&self, limit: Limit) -> T {
        self.reached.set(Some(limit));
        pending().await
    }

    /// Runs `part` with the budget temporarily lowered, so that it can generate at most `nodes` more nodes.
    pub async fn within<T>(&self, nodes: u64, part: impl Future<Output = T>) -> T {
        let whole = self.max_nodes.get();
        self.max_nodes.set(whole.min(self.nodes().saturating_add(nodes)));
        let result = part.await;
        self.max_nodes.set(whole);
        result
    }

    /// Runs a search until it ends or reaches a limit. The clock is read between slices.
    pub async fn run<T>(&self, search: impl Future<Output = T>) -> Result<T, Limit> {
        let mut search = pin!(search);
        loop {
            if let Some(result) = resume(search.as_mut()) {
                return Ok(result);
            } else if let Some(limit) = self.reached.take() {
                return Err(limit);
            } else if self.deadline.is_some_and(|deadline| clock::now() >= deadline) {
                return Err(Limit::Time);
            }
            self.progress.set(self.nodes());
            pause().await;
        }
    }
}
