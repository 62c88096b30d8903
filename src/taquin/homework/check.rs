//! Marks a solution that a student has written.

use serde::Serialize;

use super::answer::Answer;
use super::error::HomeworkError;
use super::notation::Notation;
use super::reading::{Played, Remark};
use crate::taquin::solver::Solver;
use crate::taquin::{Board, Options, Status};

/// Beyond 16 cells the optimum may be out of reach, and a marker should not wait long for it.
const LARGE_BOARD_NODES: u64 = 30_000_000;

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "AnswerVerdict"))]
#[non_exhaustive]
pub enum Verdict {
    /// It reaches the goal, and no shorter solution does.
    Optimal,
    /// It reaches the goal, but a shorter solution does too.
    Longer,
    /// It reaches the goal, but the search ended before it could say whether a shorter solution does.
    Unproved,
    /// Its moves are legal, but do not end on the goal.
    Unfinished,
    /// One of its moves cannot be played.
    Illegal,
    /// It is empty.
    NoAnswer,
}

/// The mark of an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Check {
    /// What the answer is worth. "unproved" reaches the goal, but the budget ended before the optimum was known.
    #[cfg_attr(feature = "wasm", tsify(type = "AnswerVerdict"))]
    pub verdict: Verdict,
    /// The number of its moves.
    pub length: usize,
    /// The length of a shortest solution, if it is known.
    pub optimum: Option<usize>,
    /// The first illegal move, counted from 1.
    pub step: Option<usize>,
    /// The moves before that one, as cells.
    pub moves: Vec<usize>,
    /// The notation that it was read in.
    #[cfg_attr(feature = "wasm", tsify(type = "MoveNotation"))]
    pub notation: Notation,
    /// Another notation, in which it would reach the goal although it does not in that one.
    #[cfg_attr(feature = "wasm", tsify(type = "MoveNotation | null"))]
    pub solves_as: Option<Notation>,
    #[cfg_attr(feature = "wasm", tsify(type = "AnswerRemark | null"))]
    remark: Option<Remark>,
    /// The verdict, as a sentence in English.
    pub headline: String,
    /// How the answer was read, in English.
    pub reading: String,
    /// The nodes that the search for the optimum has generated.
    pub nodes: u64,
}

/// Marks an answer such as `UULDR`, `up up left` or `5 6`. The options give the goal and the budget.
///
/// Directions are the blank's unless `notation` says the tile's, and numbers are the tiles' unless it says cells.
///
/// ```
/// use minorant::taquin::homework::{Notation, Verdict, check};
///
/// let mark = check(&"1 2 3/4 0 6/7 5 8".parse()?, "down, right", Notation::Blank, &Default::default())?;
/// assert_eq!(mark.verdict, Verdict::Optimal);
/// # Ok::<(), minorant::taquin::homework::HomeworkError>(())
/// ```
pub fn check(
    board: &Board,
    answer: &str,
    notation: Notation,
    options: &Options,
) -> Result<Check, HomeworkError> {
    let mut checker = Checker::new(board, answer, notation, options)?;
    while !checker.run() {}
    Ok(checker.report())
}

/// Marks an answer, with [pauses](crate::task). The verdict stands at once, unless it depends on the optimum.
pub struct Checker {
    answer: Answer,
    solver: Solver,
}

impl Checker {
    /// Fails if the answer cannot be read, or the board cannot reach the goal.
    pub fn new(
        &start: &Board,
        answer: &str,
        notation: Notation,
        options: &Options,
    ) -> Result<Self, HomeworkError> {
        let (goal, cells) = (options.goal.reached_from(&start)?, start.size().cells());
        let answer = Answer::read(answer, &start, &goal, notation)?;
        let max_nodes = options.max_nodes.or((cells > 16).then_some(LARGE_BOARD_NODES));
        let solver = Solver::new(&start, &Options { max_nodes, ..options.clone() }, None)?;
        Ok(Self { answer, solver })
    }

    /// Works for one slice, and says whether the mark is final.
    pub fn run(&mut self) -> bool {
        self.solver.run() || self.report().verdict == Verdict::Optimal
    }

    /// The mark, as far as it is known.
    pub fn report(&self) -> Check {
        let (&Answer { is_blank, ref played, solves_as }, search) = (&self.answer, self.solver.report());
        let &Played { notation, remark, length, solves, .. } = played;
        let meets_bound = solves && length == search.lower_bound as usize;
        let optimum =
            search.length.filter(|_| search.status == Status::Optimal).or(meets_bound.then_some(length));
        let step = (played.moves.len() < length).then_some(played.moves.len() + 1);

        let moves = if length == 1 { "1 move".to_owned() } else { format!("{length} moves") };
        let (verdict, headline) = match (step, optimum) {
            (Some(step), _) => {
                (Verdict::Illegal, format!("Move {step} is illegal: {}.", why_illegal(played)))
            }
            _ if is_blank && !solves => (Verdict::NoAnswer, "There is no answer.".to_owned()),
            _ if !solves => (Verdict::Unfinished, format!("After its {moves}, the board is not the goal.")),
            (_, None) => (
                Verdict::Unproved,
                format!("It reaches the goal in {moves}. Whether that is shortest is not known."),
            ),
            (_, Some(optimum)) if optimum < length => {
                (Verdict::Longer, format!("It reaches the goal in {moves}, but {optimum} would do."))
            }
            _ => (Verdict::Optimal, format!("Right, and optimal: {moves}.")),
        };
        let sentences = [
            (verdict != Verdict::NoAnswer).then(|| format!("Read as {}.", notation.description())),
            remark.map(|remark| remark.sentence().to_owned()),
            solves_as.map(|other| format!("As {}, it would reach the goal.", other.description())),
        ];
        let reading = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let (moves, nodes) = (played.moves.clone(), search.generated);
        Check { verdict, length, optimum, step, moves, notation, solves_as, remark, headline, reading, nodes }
    }
}

fn why_illegal(played: &Played) -> &'static str {
    match played.notation {
        _ if played.remark == Some(Remark::NamedTiles) => "that tile cannot slide that way",
        Notation::Blank | Notation::Tile => "no tile is there to slide",
        Notation::Number | Notation::Cell => "that is no tile beside the blank",
        Notation::Boards => "no one move leads to that board",
    }
}
