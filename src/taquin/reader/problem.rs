//! Reads a start and its goal from one text, such as `start = …` and `goal = …`.

use super::heading::above_footer;
use super::{Board, Error};

const GOAL_NAMES: [&str; 8] = ["goal", "target", "final", "end", "solved", "but", "cible", "objectif"];
const START_NAMES: [&str; 7] = ["start", "init", "board", "puzzle", "source", "départ", "depart"];
/// The text is cut in two at each name in turn, until both halves are boards. Only so many names are tried.
const MAX_CUTS: usize = 8;

/// The board in a text, and its goal if the text gives one too.
pub fn read_problem(text: &str) -> Result<(Board, Option<Board>), Error> {
    let error_as_one_board = match text.parse() {
        Ok(board) => return Ok((board, None)),
        Err(error) => error,
    };
    let text = text.trim().strip_prefix('{').and_then(|text| text.strip_suffix('}')).unwrap_or(text);
    let lower = text.to_ascii_lowercase();
    let mut error_in_one_half = None;
    for at in GOAL_NAMES.iter().chain(&START_NAMES).flat_map(|name| word_starts(&lower, name)).take(MAX_CUTS)
    {
        // A declaration such as `int goal[3][3]` starts before its name.
        let before_name = lower.split_at(at).0.rsplit(['\n', ';']).next().unwrap_or_default();
        let cut =
            if before_name.contains(|c: char| c.is_ascii_digit()) { at } else { at - before_name.len() };
        let (first, second) = text.split_at(cut);
        let names_goal = |part: &str| {
            // An END below a board does not name it.
            let part = above_footer(part).unwrap_or(part).to_ascii_lowercase();
            GOAL_NAMES.iter().any(|name| word_starts(&part, name).next().is_some())
        };
        let (board, goal) = match (names_goal(first), names_goal(second)) {
            (false, true) => (first, second),
            (true, false) => (second, first),
            _ => continue,
        };
        match (board.parse(), goal.parse()) {
            (Ok(board), Ok(goal)) => return Ok((board, Some(goal))),
            (Ok(_), Err(cause)) if goal.contains(|c: char| c.is_ascii_digit()) => {
                error_in_one_half = Some(Error::BadGoal { cause: Box::new(cause) });
            }
            (Err(cause), Ok(_)) if board.contains(|c: char| c.is_ascii_digit()) => {
                error_in_one_half = Some(cause)
            }
            _ => {}
        }
    }
    Err(error_in_one_half.unwrap_or(error_as_one_board))
}

/// The positions of the words that start with `name`.
fn word_starts(text: &str, name: &str) -> impl Iterator<Item = usize> {
    text.match_indices(name)
        .map(|(at, _)| at)
        .filter(|&at| !text.split_at(at).0.ends_with(char::is_alphabetic))
}
