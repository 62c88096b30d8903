//! Marks the move that a student gives as the way to win a position.

use serde::Serialize;

use super::{search_job, unfinished};
use crate::phutball::{Error, Position};
use crate::task::pause;
use crate::threats::page::SearchOptions;
use crate::threats::{self, Limits, Options, Widening};
use crate::{Code, written};

/// What a move is worth.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "MoveVerdict"))]
pub enum Verdict {
    /// It is proved to win.
    Win,
    /// It does not win within the limits. It might with wider ones.
    NoWin,
    /// The budget ended before either was known.
    Unproved,
    /// The rules forbid it.
    Illegal,
    /// The answer is empty.
    NoAnswer,
}

/// The mark of a move.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "MoveCheck", missing_as_null))]
pub struct Check {
    #[cfg_attr(feature = "wasm", tsify(type = "MoveVerdict"))]
    verdict: Verdict,
    /// The move as it was read, if it is legal.
    r#move: Option<String>,
    /// The highest order in the proof of a win.
    order: Option<u32>,
    /// The verdict, in English.
    message: String,
}

/// Marks a move, with [pauses](crate::task). Without limits, only threats of order 1 are allowed, as in an exercise.
pub async fn check(position: Position, answer: String, mut search: Options) -> Result<Check, Error> {
    let (position, text) = (unfinished(position)?, written::plain(&answer));
    let unsearched = |verdict, message| Ok(Check { verdict, r#move: None, order: None, message });
    if written::is_blank(&text) {
        return unsearched(Verdict::NoAnswer, "There is no answer.".into());
    }
    let text = written::without_numbering(written::without_label(&text)).replace("->", "-").replace('→', "-");
    let text = text.trim_matches(|c: char| c.is_whitespace() || ".!'\"()[]".contains(c));
    let played = match position.play(text).and_then(|_| position.read_move(text)) {
        Err(error) if error.code() == Code::IllegalMove => {
            return unsearched(Verdict::Illegal, error.to_string());
        }
        played => played?.to_string(),
    };

    let limits = *search.limits.get_or_insert(Limits::lambda(1));
    (search.widening, search.check) = (Widening::Orders, true);
    let mut job =
        search_job(position, SearchOptions { search, first: Some(played.clone()), trace: None }, None);
    while !job.run() {
        pause().await;
    }
    let report = job.finish();
    let (verdict, message) = match report.verdict {
        threats::Verdict::Win if report.checked == Some(true) => (Verdict::Win, format!("{played} wins.")),
        threats::Verdict::NoWin => {
            (Verdict::NoWin, format!("{played} does not win within the limits {limits}."))
        }
        _ => (Verdict::Unproved, format!("The budget ended before {played} was proved or refuted.")),
    };
    Ok(Check { verdict, r#move: Some(played), order: report.order, message })
}
