//! A problem as a student's code sees it: each state is a name.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::search::Problem;

/// Like [`Problem`], but for any game at once. Each method gives `None` for a name that the problem has not given out.
#[allow(missing_docs, reason = "the methods are those of `Problem`")]
pub trait NamedProblem {
    fn start(&self) -> String;
    fn successors(&self, node: &str) -> Option<Vec<(String, f64)>>;
    fn is_goal(&self, node: &str) -> Option<bool>;
    fn h(&self, node: &str) -> Option<f64>;
}

/// Remembers which state each name stands for, so that no name has to be parsed.
pub(crate) struct Named<'a, P: Problem> {
    problem: &'a P,
    /// The number by which the problem has multiplied its costs.
    scale: f64,
    /// A student's recursion may overflow JavaScript's stack while this is borrowed, and it then stays borrowed. So
    /// it is only ever borrowed in the ways that cannot panic.
    states: RefCell<FxHashMap<String, P::State>>,
}

impl<'a, P: Problem> Named<'a, P> {
    pub fn new(problem: &'a P, scale: f64) -> Self {
        let start = (problem.name(&problem.start()), problem.start());
        Self { problem, scale, states: FxHashMap::from_iter([start]).into() }
    }

    fn state(&self, node: &str) -> Option<P::State> {
        self.states.try_borrow().ok()?.get(node).cloned()
    }
}

impl<P: Problem> NamedProblem for Named<'_, P> {
    fn start(&self) -> String {
        self.problem.name(&self.problem.start())
    }

    fn successors(&self, node: &str) -> Option<Vec<(String, f64)>> {
        let (state, mut states) = (self.state(node)?, self.states.try_borrow_mut().ok()?);
        let named = |(next, cost)| {
            let name = self.problem.name(&next);
            states.insert(name.clone(), next);
            (name, cost / self.scale)
        };
        Some(self.problem.successors(&state).map(named).collect())
    }

    fn is_goal(&self, node: &str) -> Option<bool> {
        Some(self.problem.is_goal(&self.state(node)?))
    }

    fn h(&self, node: &str) -> Option<f64> {
        Some(self.problem.h(&self.state(node)?) / self.scale)
    }
}
