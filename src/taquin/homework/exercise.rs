//! Small questions to answer by hand. Lecturers hand out seeds, so the exercise that a seed gives must never change.

use serde::{Deserialize, Serialize};

use crate::search::{Recording, StepKind};
use crate::taquin::{Algorithm, Board, Error, Options, Size, estimate, random_walk, record, solve};

/// An iteration that generates more nodes is too long to trace by hand.
const BY_HAND: u64 = 16;
/// So many nodes are enough to go past any moment that is asked about.
const TRACED_NODES: u64 = 4 * BY_HAND;
/// Some heuristics and weights suit no board. After so many boards, the plainest question is asked instead.
const MAX_ATTEMPTS: u64 = 200;
/// The seed of each further board is this much higher, so that no two students' boards meet.
const SEED_STEP: u64 = 1_000_000_000;

/// What a student is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum ExerciseKind {
    /// What is h?
    #[default]
    Estimate,
    /// Which node does A* expand next?
    AStar,
    /// What is the second bound of IDA*?
    IdaStar,
    /// Find a shortest solution.
    Solve,
}

/// A question about a 3x3 board, with its answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "TaquinExercise"))]
#[allow(missing_docs, reason = "each variant documents its fields")]
#[non_exhaustive]
pub enum Exercise {
    /// The answer is h.
    #[non_exhaustive]
    Estimate { board: Board, answer: u32 },
    /// A* has expanded so many nodes, and this is its open list, oldest first. The answer is the place in that list
    /// of the node that it expands next, counted from 1.
    #[non_exhaustive]
    AStar { board: Board, answer: usize, expanded: usize, open: Vec<OpenNode> },
    /// The first iteration has this bound, and cuts off nodes with these values of f. The answer is the next bound.
    #[non_exhaustive]
    IdaStar { board: Board, answer: f64, bound: f64, cuts: Vec<f64> },
    /// The answer is the length of a shortest solution. The blank's directions give one.
    #[non_exhaustive]
    Solve { board: Board, answer: usize, directions: String },
}

/// A node on A*'s open list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the fields have their textbook names")]
#[non_exhaustive]
pub struct OpenNode {
    pub board: Board,
    pub g: f64,
    pub h: f64,
    pub f: f64,
}

/// The exercise that a seed gives. Of the options, it heeds the goal, the heuristic and the weight.
pub fn exercise(kind: ExerciseKind, seed: u64, options: &Options) -> Result<Exercise, Error> {
    let &Options { goal, heuristic, weight, .. } = options;
    let goal_board = goal.board(Size::THREE)?;
    let walk = |moves, attempt: u64| random_walk(&goal_board, moves, seed.wrapping_add(attempt * SEED_STEP));
    let ask_for_h = |board| {
        Ok(Exercise::Estimate { board, answer: estimate(&board, &goal, heuristic.unwrap_or_default())? })
    };

    let algorithm = match kind {
        ExerciseKind::Estimate => return ask_for_h(walk(40, 0)?),
        ExerciseKind::Solve => {
            let board = walk(6 + (seed % 5) as usize, 0)?;
            let report =
                solve(&board, &Options { goal, algorithm: Algorithm::IdaStar, ..Options::default() })?;
            return Ok(Exercise::Solve { board, answer: report.moves.len(), directions: report.directions });
        }
        ExerciseKind::AStar => Algorithm::AStar,
        ExerciseKind::IdaStar => Algorithm::IdaStar,
    };
    let options =
        Options { goal, algorithm, heuristic, weight, max_nodes: Some(TRACED_NODES), ..Options::default() };
    // A board that makes a poor question is passed over for the next that the seed gives.
    for attempt in 0..MAX_ATTEMPTS {
        let board = walk(16, attempt)?;
        let search = record(&board, &options)?;
        let question = match algorithm {
            Algorithm::AStar => next_expansion(board, &search, 2 + (seed % 3) as usize),
            _ => next_bound(board, &search),
        };
        if let Some(question) = question {
            return Ok(question);
        }
    }
    ask_for_h(walk(40, MAX_ATTEMPTS)?)
}

/// Asks which node A* takes after so many expansions, unless it has ended by then.
fn next_expansion(board: Board, search: &Recording<Board>, expanded: usize) -> Option<Exercise> {
    let step = search.steps().iter().filter(|step| step.kind == StepKind::Expanded).nth(expanded)?;
    let next = &search.nodes()[step.node];
    let before = next.closed? - 1;
    let open = || search.nodes().iter().filter(|node| node.is_open_at(before));
    Some(Exercise::AStar {
        board,
        answer: open().position(|node| node == next)? + 1,
        expanded,
        open: open().map(|node| OpenNode { board: node.state, g: node.g, h: node.h, f: node.f }).collect(),
    })
}

/// Asks for IDA*'s second bound, if it has one and its first iteration is short.
fn next_bound(board: Board, search: &Recording<Board>) -> Option<Exercise> {
    let steps = search.steps();
    let second = steps.iter().find(|step| step.kind == StepKind::Restarted && step.generated <= BY_HAND)?;
    let cut_off = steps.iter().filter(|step| step.kind == StepKind::CutOff && step.iteration == 1);
    let cuts = cut_off.map(|step| search.nodes()[step.node].f).collect();
    Some(Exercise::IdaStar { board, answer: second.bound?, bound: steps[0].bound?, cuts })
}
