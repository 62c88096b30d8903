//! Whether a heuristic is admissible and consistent and, if it is not, the simplest state that shows it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::open_list::in_order;
use super::problem::Problem;
use crate::task::{finish, pause_every};

/// The most states that [`audit`] lists.
const MAX_STATES: usize = 1_000_000;
const MOVES_PER_SLICE: usize = 1 << 14;
/// Floats are rounded, so an h that is exactly right, such as a sum of square roots, can come out this much too high.
const ROUNDING: f64 = 1e-12;

/// Whether an estimate is over a true cost.
pub(crate) fn exceeds(estimate: f64, cost: f64) -> bool {
    estimate > cost + ROUNDING
}

/// The verdict on a heuristic.
///
/// One state can refute a property, but it takes all of them to prove it. So where only some states could be tried,
/// a property that none of them refutes is `None`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Audit<State> {
    /// How many states were tried.
    pub states: usize,
    /// Whether h is never over the cost of a cheapest path to a goal.
    pub admissible: Option<bool>,
    /// Whether h never falls, over one move, by more than the move costs.
    pub consistent: Option<bool>,
    /// On how many states h is too high.
    pub overestimates: usize,
    /// The one of those that is nearest to a goal.
    pub counterexample: Option<Witness<State>>,
    /// The states before and after a move over which h falls too far. It is the one nearest to a goal.
    pub inconsistency: Option<(Witness<State>, Witness<State>)>,
}

/// A state, and how h does on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Witness<State> {
    /// The state.
    pub state: State,
    /// What h says of it.
    pub h: f64,
    /// The cost of a cheapest path from it to a goal. It is infinite if there is no path.
    pub distance: f64,
}

/// A problem has too many states for all of them to be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("An audit lists every state that can be reached, and this problem has more than {limit}.")]
#[non_exhaustive]
pub struct TooManyStates {
    /// The most that can be.
    pub limit: usize,
}

/// Tries the problem's h on every state that can be reached from the start, up to a million of them.
pub fn audit<P: Problem<State: Hash>>(problem: &P) -> Result<Audit<P::State>, TooManyStates> {
    let space = Reachable::new(problem)?;
    let h: Vec<f64> = space.states.iter().map(|state| problem.h(state)).collect();
    Ok(finish(judge(&space, &h, true)))
}

/// States whose true distances to a goal are known. Each has an index, from 0.
pub(crate) trait StateSpace {
    type State;

    fn state(&self, index: usize) -> Self::State;
    fn distance(&self, index: usize) -> f64;
    /// The moves between those states, as (from, to, cost), those that are nearest to a goal first.
    fn moves(&self) -> impl Iterator<Item = (usize, usize, f64)>;
}

/// Judges the values of h, one for each state of the space. A value that is not known is NaN, which fails every
/// comparison, and so refutes nothing. `is_whole` says that the space has every state of its problem.
pub(crate) async fn judge<Space: StateSpace>(
    space: &Space,
    h: &[f64],
    is_whole: bool,
) -> Audit<Space::State> {
    let too_high = || (0..h.len()).filter(|&index| exceeds(h[index], space.distance(index)));
    let nearest = too_high().min_by(|&a, &b| space.distance(a).total_cmp(&space.distance(b)));

    let mut steep_move = None;
    for (count, (from, to, cost)) in space.moves().enumerate() {
        pause_every(MOVES_PER_SLICE, count).await;
        if exceeds(h[from] - h[to], cost) {
            steep_move = Some((from, to));
            break;
        }
    }

    let states = h.iter().filter(|h| !h.is_nan()).count();
    let holds = |is_refuted: bool| (is_refuted || (is_whole && states == h.len())).then_some(!is_refuted);
    let witness = |index| Witness { state: space.state(index), h: h[index], distance: space.distance(index) };
    Audit {
        states,
        admissible: holds(nearest.is_some()),
        consistent: holds(steep_move.is_some()),
        overestimates: too_high().count(),
        counterexample: nearest.map(witness),
        inconsistency: steep_move.map(|(from, to)| (witness(from), witness(to))),
    }
}

/// Every state that a problem's start leads to.
struct Reachable<State> {
    states: Vec<State>,
    /// For each state, the moves that lead into it, as (from, cost).
    arrivals: Vec<Vec<(usize, f64)>>,
    distances: Vec<f64>,
}

impl<State: Clone + Eq + Hash> Reachable<State> {
    fn new(problem: &impl Problem<State = State>) -> Result<Self, TooManyStates> {
        let mut states = vec![problem.start()];
        let mut indexes = FxHashMap::from_iter([(problem.start(), 0)]);
        let mut arrivals = vec![Vec::new()];
        let mut from = 0;
        while let Some(state) = states.get(from).cloned() {
            for (next, cost) in problem.successors(&state) {
                let to = *indexes.entry(next).or_insert_with_key(|next| {
                    states.push(next.clone());
                    arrivals.push(Vec::new());
                    states.len() - 1
                });
                arrivals[to].push((from, cost));
                if states.len() > MAX_STATES {
                    return Err(TooManyStates { limit: MAX_STATES });
                }
            }
            from += 1;
        }
        let goals = (0..states.len()).filter(|&index| problem.is_goal(&states[index]));
        Ok(Self { distances: distances_to(goals, &arrivals), states, arrivals })
    }
}

/// Dijkstra's algorithm, run backwards from the goals.
pub(crate) fn distances_to(goals: impl Iterator<Item = usize>, arrivals: &[Vec<(usize, f64)>]) -> Vec<f64> {
    let mut distances = vec![f64::INFINITY; arrivals.len()];
    // A heap cannot order floats. But floats that are not negative have the same order as their bits.
    let mut open: BinaryHeap<_> = goals.map(|goal| Reverse((0.0_f64.to_bits(), goal))).collect();
    while let Some(Reverse((bits, index))) = open.pop() {
        if distances[index].is_infinite() {
            distances[index] = f64::from_bits(bits);
            let earlier = arrivals[index].iter().filter(|(from, _)| distances[*from].is_infinite());
            open.extend(earlier.map(|&(from, cost)| Reverse(((distances[index] + cost).to_bits(), from))));
        }
    }
    distances
}

impl<State: Clone> StateSpace for Reachable<State> {
    type State = State;

    fn state(&self, index: usize) -> State {
        self.states[index].clone()
    }

    fn distance(&self, index: usize) -> f64 {
        self.distances[index]
    }

    fn moves(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        let mut order: Vec<usize> = (0..self.states.len()).collect();
        order.sort_by_cached_key(|&state| in_order(self.distances[state]));
        order.into_iter().flat_map(|to| self.arrivals[to].iter().map(move |&(from, cost)| (from, to, cost)))
    }
}
