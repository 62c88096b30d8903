//! Decides what the boards in an answer mean. They may be the solution itself, or only state the problem.

use super::error::HomeworkError;
use super::notation::Notation;
use super::reading::{Played, Reading, Written};
use super::trace::{has_tiles, read_trace};
use super::words::directions_in;
use crate::taquin::Board;

/// How an answer gives its solution.
pub(super) enum Form {
    /// As the boards that it goes through, which have been played.
    Boards(Played),
    /// As the moves in this text, which has no boards.
    Moves(String),
}

pub(super) fn form_of(
    text: &str,
    start: &Board,
    goal: &Board,
    wanted: Notation,
) -> Result<Form, HomeworkError> {
    let Some(mut boards) = boards_of_answer(text, start, wanted)? else {
        return Ok(Form::Moves(text.to_owned()));
    };
    if ends_with_goal(text) {
        boards.push(*goal);
    }
    // No move leaves the board as it was, so a board that comes twice in a row has only been stated again.
    boards.dedup();
    let played = as_boards(&boards, start, goal).map(|reading| reading.play(start, goal));
    let directions = directions_in(text);
    let states_problem = boards.iter().all(|board| board == start || board == goal);
    // Directions that stand between the boards only repeat what the boards say, perhaps in two ways.
    let needs_no_directions = |played: &Played| match played.solves {
        true => directions <= 2 * played.length,
        false => directions <= played.length && !states_problem,
    };
    if directions == 0 || played.as_ref().is_ok_and(needs_no_directions) {
        return played.map(Form::Boards);
    }
    let other_lines = text.lines().filter(|line| !has_tiles(line)).collect::<Vec<_>>().join("\n");
    if states_problem && directions_in(&other_lines) == directions {
        Ok(Form::Moves(other_lines))
    } else {
        Err(HomeworkError::BoardsAndMoves)
    }
}

/// Whether the last arrow of a text leads to the word "goal", which stands for that board.
fn ends_with_goal(text: &str) -> bool {
    text.rsplit_once(['>', '→']).is_some_and(|(_, last)| last.trim().eq_ignore_ascii_case("goal"))
}

/// The boards of an answer, if it has any.
fn boards_of_answer(
    text: &str,
    start: &Board,
    wanted: Notation,
) -> Result<Option<Vec<Board>>, HomeworkError> {
    match read_trace(text, start.size()) {
        // A list of cells can happen to hold each of them once.
        Ok(boards) if boards.is_empty() || (boards.len() == 1 && wanted == Notation::Cell) => Ok(None),
        Ok(boards) => Ok(Some(boards)),
        // A text that begins with a board is not a list of moves, whatever follows.
        Err(error @ HomeworkError::TraceBoard { number: 2.., .. }) => Err(error),
        Err(_) => Ok(None),
    }
}

/// Reads boards as those that the answer goes through. They may leave out the start, or first state the problem.
fn as_boards(boards: &[Board], start: &Board, goal: &Board) -> Result<Reading, HomeworkError> {
    let statement =
        [&[*start, *goal][..], &[*goal]].into_iter().find_map(|stated| boards.strip_prefix(stated));
    let boards = statement.filter(|rest| rest.len() > 1 && rest[0] == *start).unwrap_or(boards);
    match *boards {
        [only] if only != *start && start.moves().all(|cell| start.slid(cell) != only) => {
            Err(HomeworkError::LoneBoard)
        }
        [first, .., last] if first == *goal && last == *start && goal != start => {
            Err(HomeworkError::Backwards)
        }
        _ => {
            let moves = boards.strip_prefix(&[*start]).unwrap_or(boards).iter().copied().map(Written::Board);
            Ok(Reading { moves: moves.collect(), notation: Notation::Boards, remark: None })
        }
    }
}
