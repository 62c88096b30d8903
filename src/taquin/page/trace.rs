//! Watches a textbook search for the search view: it records the first steps, and counts every node by depth.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::recording::Recording;
use crate::search::{Event, Ties};
use crate::taquin::{Board, Error, Estimate, Options, Report, Solver};

struct Seen {
    recording: Recording,
    depths: Vec<u64>,
    generated: u64,
    /// Steps are recorded until this many nodes have been generated.
    recorded: u64,
}

impl Seen {
    fn count(&mut self, depth: usize) {
        if depth == self.depths.len() {
            self.depths.push(0);
        }
        self.depths[depth] += 1;
        self.generated += 1;
    }

    fn add(&mut self, event: Event<usize>) {
        match event {
            Event::Started { .. } if self.generated == 0 => self.count(0),
            Event::Generated { g, .. } => self.count(g as usize),
            _ => {}
        }
        if self.generated <= self.recorded {
            self.recording.add(event);
        }
    }
}

/// How a watched search stands.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TraceReport {
    #[tsify(type = "SolveReport")]
    search: Report,
    /// The nodes generated at each depth, over all iterations.
    depths: Vec<u64>,
    /// It comes with the last report only, since reports of progress are frequent.
    recording: Option<Recording>,
}

/// A search and what was seen of it.
pub(crate) struct Trace {
    solver: Solver,
    seen: Rc<RefCell<Seen>>,
    ties: Ties,
    done: bool,
}

impl Trace {
    pub fn new(
        board: &Board,
        options: &Options,
        estimate: Option<Estimate>,
        recorded: u64,
    ) -> Result<Self, Error> {
        let seen = Seen { recording: Recording::new(board), depths: Vec::new(), generated: 0, recorded };
        let seen = Rc::new(RefCell::new(seen));
        let shared = Rc::clone(&seen);
        let watcher = Box::new(move |event| shared.borrow_mut().add(event));
        let solver = Solver::new(board, options, estimate, Some(watcher))?;
        Ok(Self { solver, seen, ties: options.conventions().ties, done: false })
    }

    /// Works for one slice. True once the search has ended.
    pub fn run(&mut self) -> bool {
        self.done = self.solver.run();
        self.done
    }

    pub fn report(&self) -> TraceReport {
        let seen = self.seen.borrow();
        let recording = self.done.then(|| seen.recording.ranked(self.ties));
        TraceReport { search: self.solver.report(), depths: seen.depths.clone(), recording }
    }
}

#[cfg(test)]
mod tests {
    use super::super::recording::Kind;
    use super::*;
    use crate::taquin::{Algorithm, Goal, Size, random_board, solve};

    const RECORDED_NODES: u64 = 3000;

    fn watch(board: &Board, options: &Options) -> TraceReport {
        let mut trace = Trace::new(board, options, None, RECORDED_NODES).unwrap();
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
