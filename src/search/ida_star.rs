//! Iterative-deepening A* (Korf, 1985).

use super::{Event, Fate, Path, Problem, children};
use crate::Observer;

/// Finds a path to a goal. It keeps only the path that it is on, and pays for that by repeating work.
///
/// ```text
/// bound ← f(start)
/// repeat: next ← ∞; search(start); bound ← next
/// search(node):
///     if node is the goal: stop
///     for each child of node:
///         if f(child) > bound: next ← min(next, f(child))
///         else: search(child)
///     return
/// ```
///
/// If h is admissible, no bound exceeds the least cost, so the first path found is a cheapest one. The search
/// does not notice a state that it has met before: if there is a cycle and no path, it never ends.
///
/// # Example
///
/// From 1 to 100, when a move adds 1 or doubles.
///
/// ```
/// use minorant::search::{Event, Problem, ida_star};
///
/// struct Reach(u32);
///
/// impl Problem for Reach {
///     type State = u32;
///
///     fn start(&self) -> u32 {
///         1
///     }
///
///     fn successors(&self, &number: &u32) -> impl Iterator<Item = (u32, f64)> {
///         [number * 2, number + 1].into_iter().filter(|&next| next <= self.0).map(|next| (next, 1.0))
///     }
///
///     fn is_goal(&self, &number: &u32) -> bool {
///         number == self.0
///     }
///
///     /// No move does more than double.
///     fn h(&self, &number: &u32) -> f64 {
///         (f64::from(self.0) / f64::from(number)).log2().ceil()
///     }
/// }
///
/// let mut bounds = Vec::new();
/// let path = ida_star(&Reach(100), |event| {
///     if let Event::Started { bound, .. } = event {
///         bounds.extend(bound);
///     }
/// });
/// assert_eq!(path.unwrap().states, [1, 2, 3, 6, 12, 24, 25, 50, 100]);
/// assert_eq!(bounds, [7.0, 8.0]);
/// ```
pub fn ida_star<P: Problem>(
    problem: &P,
    mut observer: impl Observer<Event<P::State>>,
) -> Option<Path<P::State>> {
    let start = problem.start();
    let h = problem.h(&start);
    let mut bound = h;
    while bound < f64::INFINITY {
        observer.observe(|| Event::Started { h, f: h, bound: Some(bound) });
        let mut iteration = Iteration { problem, observer: &mut observer, bound, next: f64::INFINITY };
        if let Some(mut path) = iteration.search(&start, None, 0.0) {
            path.states.reverse();
            return Some(path);
        }
        bound = iteration.next;
    }
    None
}

/// One depth-first pass.
struct Iteration<'a, P, O> {
    problem: &'a P,
    observer: &'a mut O,
    bound: f64,
    /// The least f that has been cut off.
    next: f64,
}

impl<P: Problem, O: Observer<Event<P::State>>> Iteration<'_, P, O> {
    /// A path within the bound, which is built from the goal backwards as the recursion returns.
    fn search(&mut self, node: &P::State, parent: Option<&P::State>, g: f64) -> Option<Path<P::State>> {
        if self.problem.is_goal(node) {
            self.observer.observe(|| Event::Solved);
            return Some(Path { states: vec![node.clone()], cost: g });
        }
        self.observer.observe(|| Event::Expanded);

        for (child, cost) in children(self.problem, node, parent) {
            let (g, h) = (g + cost, self.problem.h(&child));
            let f = g + h;
            let fate = if f > self.bound { Fate::CutOff } else { Fate::Kept };
            self.observer.observe(|| Event::Generated { state: child.clone(), g, h, f, fate });
            if fate == Fate::CutOff {
                self.next = self.next.min(f);
            } else if let Some(mut path) = self.search(&child, Some(node), g) {
                path.states.push(node.clone());
                return Some(path);
            }
        }
        self.observer.observe(|| Event::Backtracked);
        None
    }
}
