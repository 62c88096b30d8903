//! Watches a textbook search for the search view: it records the first steps, and counts every node by depth.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;

use super::recording::Recording;
use super::{Board, Error, Options, Report, Solver};
use crate::search::{Event, Observer};

/// Steps are recorded until this many nodes have been generated.
const RECORDED_NODES: u64 = 3000;

struct Watcher {
    recording: Recording,
    depths: Vec<u64>,
    generated: u64,
}

impl Watcher {
    fn count(&mut self, depth: usize) {
        if depth == self.depths.len() {
            self.depths.push(0);
        }
        self.depths[depth] += 1;
        self.generated += 1;
    }
}

impl Observer for Rc<RefCell<Watcher>> {
    #[inline]
    fn observe(&mut self, event: Event) {
        let mut watcher = self.borrow_mut();
        match event {
            Event::Started { .. } if watcher.generated == 0 => watcher.count(0),
            Event::Generated { g, .. } => watcher.count(g as usize),
            _ => {}
        }
        if watcher.generated <= RECORDED_NODES {
            watcher.recording.add(event);
        }
    }
}

/// How a watched search stands.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TraceReport {
    #[cfg_attr(feature = "wasm", tsify(type = "SolveReport"))]
    search: Report,
    /// The nodes generated at each depth, over all iterations.
    depths: Vec<u64>,
    /// It comes with the last report only, since reports of progress are frequent.
    recording: Option<Recording>,
}

/// A search and what was seen of it.
pub(crate) struct Trace {
    solver: Solver,
    watcher: Rc<RefCell<Watcher>>,
    done: bool,
}

impl Trace {
    pub fn new(board: &Board, options: &Options) -> Result<Self, Error> {
        let watcher = Watcher { recording: Recording::new(board), depths: Vec::new(), generated: 0 };
        let watcher = Rc::new(RefCell::new(watcher));
        Ok(Self { solver: Solver::new(board, options, Rc::clone(&watcher))?, watcher, done: false })
    }

    /// Works for one slice. True once the search has ended.
    pub fn run(&mut self) -> bool {
        self.done = self.solver.run();
        self.done
    }

    pub fn report(&self) -> TraceReport {
        let watcher = self.watcher.borrow();
        let recording = self.done.then(|| watcher.recording.ranked());
        TraceReport { search: self.solver.report(), depths: watcher.depths.clone(), recording }
    }
}

#[cfg(test)]
mod tests {
    use super::super::recording::Kind;
    use super::super::{Algorithm, Goal, Size, random_board, solve};
    use super::*;

    fn watch(board: &Board, options: &Options) -> TraceReport {
        let mut trace = Trace::new(board, options).unwrap();
        while !trace.run() {}
        trace.report()
    }

    fn options(algorithm: Algorithm, weight: f64) -> Options {
        Options { algorithm, weight: Some(weight), ..Options::default() }
    }

    fn boards(side: usize, count: u64) -> impl Iterator<Item = Board> {
        let goal = Goal::BlankLast.board(Size::new(side, side).unwrap()).unwrap();
        (0..count).map(move |seed| random_board(&goal, seed))
    }

    #[test]
    fn a_long_search_is_counted_in_full_and_recorded_in_part() {
        let board = "8 6 7/2 5 4/3 0 1".parse().unwrap();
        for (algorithm, weight) in
            [(Algorithm::IdaStar, 1.0), (Algorithm::IdaStar, 0.93), (Algorithm::BreadthFirst, 1.0)]
        {
            let options = options(algorithm, weight);
            let TraceReport { search, depths, recording } = watch(&board, &options);
            assert_eq!(search, solve(&board, &options).unwrap());
            assert!(search.generated > 4 * RECORDED_NODES);
            assert_eq!(recording.unwrap().steps.last().unwrap().generated, RECORDED_NODES);
            assert_eq!(depths.iter().sum::<u64>(), search.generated);
        }
    }

    #[test]
    fn every_depth_has_its_own_count() {
        let options = Options { max_nodes: Some(200_000), ..options(Algorithm::Greedy, 1.0) };
        let TraceReport { search, depths, .. } = watch(&boards(5, 1).next().unwrap(), &options);
        assert!(depths.len() > 256, "{} depths", depths.len());
        assert!(depths.windows(2).skip(1).all(|pair| (1..=3 * pair[0]).contains(&pair[1])));
        assert_eq!(depths.iter().sum::<u64>(), search.generated);
    }

    #[test]
    fn ida_star_holds_its_longest_path_whether_watched_or_not() {
        for (board, max_nodes) in boards(3, 20).zip([40, 300, 2500].into_iter().cycle()) {
            let options = Options { max_nodes: Some(max_nodes), ..options(Algorithm::IdaStar, 1.0) };
            let Recording { nodes, steps, .. } = watch(&board, &options).recording.unwrap();
            let entered = steps.iter().filter(|step| step.kind != Kind::CutOff);
            let longest = entered.map(|step| nodes[step.node].g as usize + 1).max();
            assert_eq!(Some(solve(&board, &options).unwrap().peak_nodes), longest, "{board}");
        }
    }

    #[test]
    fn the_open_node_of_least_rank_is_the_one_selected() {
        for board in boards(3, 6) {
            let options = Options { max_nodes: Some(600), ..options(Algorithm::AStar, 2.0) };
            let Recording { nodes, steps, .. } = watch(&board, &options).recording.unwrap();
            for (now, step) in steps.iter().enumerate().filter(|(_, step)| step.kind == Kind::Selected) {
                let past = |when: Option<usize>| when.is_some_and(|when| when < now);
                let open =
                    nodes.iter().filter(|node| node.made < now && !past(node.closed) && !past(node.dropped));
                assert_eq!(open.map(|node| node.rank).min(), Some(nodes[step.node].rank));
            }
        }
    }
}
