//! A start and its goal in one text, such as `start = …` and `goal = …`.

use super::{Board, Error};

const GOAL_NAMES: [&str; 8] = ["goal", "target", "final", "end", "solved", "but", "cible", "objectif"];
const START_NAMES: [&str; 7] = ["start", "init", "board", "puzzle", "source", "départ", "depart"];
const MOST_CUTS: usize = 8;

/// The board in a text, and its goal if the text gives one too.
pub fn read_problem(text: &str) -> Result<(Board, Option<Board>), Error> {
    let whole = match text.parse() {
        Ok(board) => return Ok((board, None)),
        Err(error) => error,
    };
    let text = text.trim().strip_prefix('{').and_then(|text| text.strip_suffix('}')).unwrap_or(text);
    let lower = text.to_ascii_lowercase();
    let mut fault = None;
    for at in GOAL_NAMES.iter().chain(&START_NAMES).flat_map(|name| places(&lower, name)).take(MOST_CUTS) {
        // A declaration such as `int goal[3][3]` starts before its name.
        let line = lower[..at].rfind(['\n', ';']).map_or(0, |end| end + 1);
        let cut = if lower[line..at].contains(|c: char| c.is_ascii_digit()) { at } else { line };
        let names_goal = |part: &str| GOAL_NAMES.iter().any(|name| places(part, name).next().is_some());
        let (board, goal) = match (names_goal(&lower[..cut]), names_goal(&lower[cut..])) {
            (false, true) => (&text[..cut], &text[cut..]),
            (true, false) => (&text[cut..], &text[..cut]),
            _ => continue,
        };
        match (board.parse(), goal.parse()) {
            (Ok(board), Ok(goal)) => return Ok((board, Some(goal))),
            (Ok(_), Err(cause)) if goal.contains(|c: char| c.is_ascii_digit()) => {
                fault = Some(Error::BadGoal { cause: Box::new(cause) });
            }
            (Err(cause), Ok(_)) if board.contains(|c: char| c.is_ascii_digit()) => fault = Some(cause),
            _ => {}
        }
    }
    Err(fault.unwrap_or(whole))
}

/// Where a word starts with the name.
fn places(text: &str, name: &str) -> impl Iterator<Item = usize> {
    text.match_indices(name).map(|(at, _)| at).filter(|&at| !text[..at].ends_with(char::is_alphabetic))
}
