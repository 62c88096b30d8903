//! Iterative-deepening A* (Korf, 1985).

use super::current_path::CurrentPath;
use super::event::{Event, Fate};
use super::options::Options;
use super::problem::{Path, Problem};
use crate::Observer;
use crate::budget::{Budget, Limit};
use crate::task::finish;

/// Finds a path to a goal, or `None` if there is none. It keeps only the path that it is on, and pays for that by
/// repeating work.
///
/// ```text
/// bound ← f(start)
/// repeat: next ← ∞; search(start); bound ← next
/// search(node):
///     if node is the goal: stop
///     for each child of node:
///         if its state is on the path: drop it
///         else if f(child) > bound: next ← min(next, f(child))
///         else: search(child)
///     return
/// ```
///
/// If h is admissible, no bound exceeds the least cost, so the first path found is a cheapest one. If an
/// iteration cuts nothing off, it has tried every path that has no cycle, so no goal can be reached.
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
pub fn ida_star<P: Problem>(problem: &P, observer: impl Observer<Event<P::State>>) -> Option<Path<P::State>> {
    finish(deepen(problem, &Options::default(), &Budget::unlimited(), observer))
}

pub(super) async fn deepen<P: Problem>(
    problem: &P,
    options: &Options,
    budget: &Budget,
    mut observer: impl Observer<Event<P::State>>,
) -> Option<Path<P::State>> {
    let Options { weight, conventions, max_stored, .. } = *options;
    budget.spend().await;
    let start = problem.start();
    let h = problem.h(&start);
    // `bound`, `next` and `f` are all in hundredths.
    let mut bound = weight.f_in_hundredths(0.0, h);
    let mut path = CurrentPath::new(conventions);

    while bound < f64::INFINITY {
        observer.observe(|| Event::Started { h, f: weight.f(0.0, h), bound: Some(bound / 100.0) });
        if path.enter(problem, start.clone(), 0.0, 0, &mut observer) {
            return Some(path.into_solution());
        }
        let mut next = f64::INFINITY;

        while let Some((state, g)) = path.next_child(&mut observer) {
            let number = budget.nodes() as u32;
            budget.spend().await;
            if max_stored.is_some_and(|limit| path.len() >= limit) {
                budget.stop(Limit::Memory).await
            }
            let (depth, h) = (path.len() as u32, problem.h(&state));
            let f = weight.f_in_hundredths(g, h);
            let fate = if let Some(old) = path.duplicate_of(&state) {
                Fate::Duplicate(old)
            } else if f > bound {
                next = next.min(f);
                Fate::CutOff
            } else {
                Fate::Kept
            };
            observer.observe(|| Event::Generated { state: state.clone(), depth, g, h, f: f / 100.0, fate });
            if fate == Fate::Kept && path.enter(problem, state, g, number, &mut observer) {
                return Some(path.into_solution());
            }
        }

        bound = next;
        if bound < f64::INFINITY && budget.is_spent() {
            budget.stop(Limit::Nodes).await
        }
    }
    observer.observe(|| Event::Exhausted);
    None
}
