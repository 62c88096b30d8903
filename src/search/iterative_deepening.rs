//! Iterative deepening: depth-first search with a limit on the depth, which grows by one until a goal is found.
//!
//! ```text
//! for limit ← 0, 1, 2, …: search(start)
//! search(node):
//!     if node is the goal: stop
//!     if node is at the limit: return
//!     for each child of node:
//!         if its state is on the path: drop it
//!         else: search(child)
//!     return
//! ```

use super::current_path::CurrentPath;
use super::event::{Event, Fate};
use super::options::Options;
use super::problem::{Path, Problem};
use crate::Observer;
use crate::budget::{Budget, Limit};

pub(super) async fn iterative_deepening<P: Problem>(
    problem: &P,
    options: &Options,
    budget: &Budget,
    mut observer: impl Observer<Event<P::State>>,
) -> Option<Path<P::State>> {
    budget.spend().await;
    let mut path = CurrentPath::new(options.conventions);

    for limit in 0..=options.depth_limit.unwrap_or(u32::MAX) {
        observer.observe(|| Event::Started { h: 0.0, f: 0.0, bound: Some(limit.into()) });
        (path.depth_limit, path.is_cut_short) = (limit as usize, false);
        if path.enter(problem, problem.start(), 0.0, 0, &mut observer) {
            return Some(path.into_solution());
        }

        while let Some((state, g)) = path.next_child(&mut observer) {
            let number = budget.nodes() as u32;
            budget.spend().await;
            let depth = path.len() as u32;
            let fate = path.duplicate_of(&state).map_or(Fate::Kept, Fate::Duplicate);
            observer.observe(|| Event::Generated {
                state: state.clone(),
                depth,
                g,
                h: 0.0,
                f: depth.into(),
                fate,
            });
            if fate == Fate::Kept && path.enter(problem, state, g, number, &mut observer) {
                return Some(path.into_solution());
            }
        }

        if !path.is_cut_short {
            observer.observe(|| Event::Exhausted);
            return None;
        }
    }
    observer.observe(|| Event::CutShort);
    budget.stop(Limit::Depth).await
}
