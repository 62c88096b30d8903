//! Records a textbook search in bounded memory: its first events, and its nodes counted by iteration and depth.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::{Board, Error, Options, Solver};
use crate::search::{Cost, Event, Fate, Observer};

/// Events are kept until this many nodes have been generated.
const RECORDED_NODES: u64 = 3000;
/// The last of these depths also counts every deeper node.
const DEPTHS: usize = 256;
/// Only the latest iterations are counted by depth.
const ITERATIONS: usize = 32;

/// The first number of a recorded event. `www/taquin/search/recording.ts` lists the same kinds.
enum Kind {
    Started,
    Selected,
    Expanded,
    Kept,
    CutOff,
    Duplicate,
    Replaces,
    Backtracked,
    Solved,
}

/// What was seen, as flat numbers, which are cheap to hand to a page.
#[derive(Default)]
pub(crate) struct Recording {
    /// Kind, move, h, f, and the bound or the other node. What does not apply is 0.
    pub events: Vec<[f64; 5]>,
    /// The nodes generated at each depth, one row an iteration. Best-first search has one row.
    pub depths: Vec<[f64; DEPTHS]>,
    generated: u64,
}

impl Recording {
    fn count(&mut self, depth: u32) {
        self.generated += 1;
        if let Some(row) = self.depths.last_mut() {
            row[(depth as usize).min(DEPTHS - 1)] += 1.0;
        }
    }

    #[cold]
    fn begin_iteration(&mut self) {
        if self.depths.len() == ITERATIONS {
            self.depths.remove(0);
        }
        self.depths.push([0.0; DEPTHS]);
        if self.generated == 0 {
            self.count(0);
        }
    }

    #[cold]
    fn keep(&mut self, event: Event) {
        let bare = |kind: Kind, other: u32| [f64::from(kind as u8), 0.0, 0.0, 0.0, other.into()];
        self.events.push(match event {
            Event::Started { h, f, bound } => {
                [f64::from(Kind::Started as u8), 0.0, h.into(), f.moves(), bound.map_or(0.0, Cost::moves)]
            }
            Event::Generated { mv, h, f, fate, .. } => {
                let (kind, other) = match fate {
                    Fate::Kept => (Kind::Kept, 0),
                    Fate::CutOff => (Kind::CutOff, 0),
                    Fate::Duplicate { of } => (Kind::Duplicate, of),
                    Fate::Replaces { node } => (Kind::Replaces, node),
                };
                [f64::from(kind as u8), mv.into(), h.into(), f.moves(), other.into()]
            }
            Event::Selected { node } => bare(Kind::Selected, node),
            Event::Expanded { .. } => bare(Kind::Expanded, 0),
            Event::Backtracked => bare(Kind::Backtracked, 0),
            Event::Solved => bare(Kind::Solved, 0),
        });
    }
}

impl Observer for Rc<RefCell<Recording>> {
    #[inline]
    fn observe(&mut self, event: Event) {
        let mut recording = self.borrow_mut();
        match event {
            Event::Started { .. } => recording.begin_iteration(),
            Event::Generated { g, .. } => recording.count(g),
            _ => {}
        }
        if recording.generated <= RECORDED_NODES {
            recording.keep(event);
        }
    }
}

/// A search and its recording.
pub(crate) struct Trace {
    pub solver: Solver,
    recording: Rc<RefCell<Recording>>,
}

impl Trace {
    /// Unless `to_the_end`, the search stops where the recording of events does.
    pub fn new(board: &Board, mut options: Options, to_the_end: bool) -> Result<Self, Error> {
        if !to_the_end {
            options.max_nodes = Some(RECORDED_NODES);
        }
        let recording = Rc::default();
        Ok(Self { solver: Solver::new(board, &options, Rc::clone(&recording))?, recording })
    }

    pub fn recording(&self) -> Ref<'_, Recording> {
        self.recording.borrow()
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Algorithm, solve};
    use super::*;

    #[test]
    fn a_long_search_is_counted_in_full_and_recorded_in_part() {
        let board = "8 6 7/2 5 4/3 0 1".parse().unwrap();
        for (algorithm, weight) in
            [(Algorithm::IdaStar, 1.0), (Algorithm::IdaStar, 0.93), (Algorithm::BreadthFirst, 1.0)]
        {
            let options = Options { algorithm, weight: Some(weight), ..Options::default() };
            let mut trace = Trace::new(&board, options.clone(), true).unwrap();
            while !trace.solver.run() {}
            let (report, recording) = (trace.solver.report(), trace.recording());
            assert_eq!(report, solve(&board, &options).unwrap());
            assert!(report.generated > 4 * RECORDED_NODES);
            assert!(recording.events.len() as u64 <= 4 * RECORDED_NODES);

            let mut expected: Vec<_> = report.iterations.iter().map(|pass| pass.generated).collect();
            if expected.is_empty() {
                expected.push(report.generated);
            }
            let counted: Vec<_> = recording.depths.iter().map(|row| row.iter().sum::<f64>() as u64).collect();
            assert_eq!(counted, expected[expected.len().saturating_sub(ITERATIONS)..]);
        }
    }
}
