//! Runs a search of a graph or a grid, and keeps as much of what it does as the caller wants.

use std::cell::Cell;
use std::rc::Rc;

use serde::Serialize;

use super::{Places, Route, Status, is_dearer};
use crate::budget::{Budget, Limit};
use crate::search::{
    self, Event, Fate, Iteration, Options, Path, RECORDED_NODES, Recorder, Recording, Tally,
};

/// With at most this many nodes in memory, a search takes under 200 MB.
const MAX_STORED: u64 = 4_000_000;
const NODES_PER_SLICE: u64 = 1 << 14;

/// How much is kept of a search. Each level includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Detail {
    /// The path and the totals.
    #[default]
    Counts,
    /// The order of expansion.
    Order,
    /// Every step. The search then stops after 10,000 nodes.
    Steps,
}

/// A search's result, with what the page draws of it.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "WatchedRoute", missing_as_null))]
pub struct Watched<Place> {
    /// What it found, and its totals.
    pub search: Route<Place>,
    /// The nodes generated at each depth.
    pub depths: Vec<u64>,
    /// The places that have been put on the open list and never expanded. It is empty with [`Detail::Counts`].
    pub frontier: Vec<Place>,
    /// The recorded steps, in which each state is given by its name.
    pub recording: Option<Recording<String>>,
}

impl<Place> Watched<Place> {
    /// The recording, if it is complete, or if it was the user's own limit on nodes that cut it short.
    pub(crate) fn into_recording(self, options: &Options) -> Option<Recording<String>> {
        self.recording.filter(|recording| recording.has_all_that_was_asked(options.max_nodes))
    }
}

pub(crate) struct Watch<'a, P> {
    problem: &'a P,
    pub options: Options,
    pub detail: Detail,
    pub tally: Tally,
    pub depths: Vec<u64>,
    pub order: Vec<u32>,
    /// The state of every node, by its number. It is kept only if the order is.
    pub states: Vec<u32>,
    /// The nodes that have been generated, as of the last pause.
    pub progress: Rc<Cell<u64>>,
    /// The state that the next expansion is of.
    current: u32,
    recorder: Option<Recorder<String>>,
}

impl<'a, P: Places> Watch<'a, P> {
    /// Unless the options give a budget, it is a million nodes and four for each of the problem's `moves`.
    pub fn new(problem: &'a P, options: &Options, moves: usize, detail: Detail) -> Self {
        let mut options = *options;
        let nodes = options.max_nodes.unwrap_or(1_000_000 + 4 * moves as u64);
        let nodes = if detail == Detail::Steps { nodes.min(RECORDED_NODES) } else { nodes };
        options.max_nodes = Some(nodes);
        options.max_stored.get_or_insert(nodes.min(MAX_STORED) as usize + 1);
        // The move straight back is a move like any other, and breadth-first search is a plain queue.
        options.conventions.reverse = true;
        if options.algorithm == search::Algorithm::BreadthFirst {
            options.conventions.ties = search::Ties::Oldest;
        }
        let start = problem.start();
        let recorder = (detail == Detail::Steps).then(|| Recorder::new(problem.name(&start), &options));
        let (tally, depths, order, progress) = Default::default();
        Self {
            problem,
            options,
            detail,
            tally,
            depths,
            order,
            states: vec![start],
            progress,
            current: start,
            recorder,
        }
    }

    pub fn budget(&self) -> Budget {
        let nodes = self.options.max_nodes.unwrap_or(u64::MAX);
        let mut budget = Budget::new(nodes, self.options.max_seconds, NODES_PER_SLICE);
        budget.progress = self.progress.clone();
        budget
    }

    pub async fn search(&mut self) -> Result<Option<Path<u32>>, Limit> {
        let (problem, options, budget) = (self.problem, self.options, self.budget());
        budget.run(search::run(problem, &options, &budget, |event| self.add(event))).await
    }

    /// Counts some nodes that have been generated at this depth.
    #[inline]
    pub fn count_at(&mut self, depth: u32, nodes: u64) {
        match self.depths.get_mut(depth as usize) {
            Some(count) => *count += nodes,
            None => self.depths.extend((nodes > 0).then_some(nodes)),
        }
    }

    #[inline(never)]
    fn add(&mut self, event: Event<u32>) {
        self.tally.count(&event);
        let keeps_order = self.detail >= Detail::Order;
        match event {
            Event::Started { .. } => {
                self.current = self.problem.start();
                if self.depths.is_empty() {
                    self.count_at(0, 1);
                }
            }
            Event::Generated { state, depth, fate, .. } => {
                self.count_at(depth, 1);
                self.states.extend(keeps_order.then_some(state));
                // IDA* and iterative deepening go straight down into a child that they keep.
                if fate == Fate::Kept {
                    self.current = state;
                }
            }
            Event::Selected { node, .. } if keeps_order => self.current = self.states[node as usize],
            Event::Expanded if keeps_order => self.order.push(self.current),
            _ => {}
        }
        if let Some(mut recorder) = self.recorder.take() {
            recorder.add(self.unscaled(event).map(|state| self.problem.name(&state)));
            self.recorder = Some(recorder);
        }
    }

    /// An f or a bound in the user's own units. Costs were multiplied by the scale, but a number of moves was not.
    fn unscaled_f(&self, f: f64) -> f64 {
        let (algorithm, scale) = (self.options.algorithm, self.problem.scale());
        let is_scaled = scale > 1.0 && (algorithm.uses_g() || algorithm.uses_h());
        // With a weight, f is a whole number of hundredths. One division keeps 0.3 from becoming 0.30000000000000004.
        if is_scaled { (f * 100.0).round() / (100.0 * scale) } else { f }
    }

    fn unscaled(&self, mut event: Event<u32>) -> Event<u32> {
        let scale = self.problem.scale();
        match &mut event {
            Event::Started { h, f, bound } => {
                (*h, *f, *bound) = (*h / scale, self.unscaled_f(*f), bound.map(|it| self.unscaled_f(it)));
            }
            Event::Generated { g, h, f, .. } => (*g, *h, *f) = (*g / scale, *h / scale, self.unscaled_f(*f)),
            _ => {}
        }
        event
    }

    /// `optimum` is in the problem's own scale, like the path's cost.
    pub fn report(self, ending: Result<Option<Path<u32>>, Limit>, optimum: Option<f64>) -> Watched<P::Place> {
        let places = |states: &[u32]| states.iter().map(|&state| self.problem.place(state)).collect();
        let path = ending.as_ref().ok().and_then(Option::as_ref);
        let status = match (&ending, optimum) {
            (Ok(Some(path)), Some(optimum)) if !is_dearer(path.cost, optimum) => Status::Optimal,
            (Ok(Some(_)), _) => Status::Found,
            (Ok(None), _) => Status::NoPath,
            (Err(_), _) => Status::Stopped,
        };
        let unscaled = |pass: Iteration| Iteration { bound: self.unscaled_f(pass.bound), ..pass };
        let search = Route {
            status,
            path: places(path.map_or(&[], |path| &path.states)),
            cost: path.map(|path| path.cost / self.problem.scale()),
            optimum: optimum.map(|cost| cost / self.problem.scale()),
            order: places(&self.order),
            generated: self.tally.generated,
            expanded: self.tally.expanded,
            max_depth: self.tally.max_depth,
            iterations: self.tally.iterations().into_iter().map(unscaled).collect(),
            stopped_by: ending.as_ref().err().copied(),
        };
        let frontier = places(&self.frontier());
        let recording = self.recorder.map(|recorder| recorder.finish(String::clone));
        Watched { search, depths: self.depths, frontier, recording }
    }

    fn frontier(&self) -> Vec<u32> {
        if self.detail == Detail::Counts || !self.options.algorithm.is_best_first() {
            return Vec::new();
        }
        let mut is_taken = vec![false; self.states.iter().max().map_or(0, |&last| last as usize + 1)];
        self.order.iter().for_each(|&expanded| is_taken[expanded as usize] = true);
        let mut frontier = Vec::new();
        for &state in &self.states {
            if !is_taken[state as usize] {
                is_taken[state as usize] = true;
                frontier.push(state);
            }
        }
        frontier
    }
}
