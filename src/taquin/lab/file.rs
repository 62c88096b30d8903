//! The lab for students who program in another language: they download the boards as CSV, and upload their h on each.

use std::fmt::Write;

use serde::Serialize;

use super::audit::{Audit, judge_values};
use crate::error::excerpt;
use crate::table::{Csv, Row};
use crate::taquin::distances::Distances;
use crate::taquin::{Board, Error, Goal};
use crate::task::pause_every;

const ROWS_PER_SLICE: usize = 512;
/// A row of this many bytes or more is refused unread.
const MAX_ROW_LENGTH: usize = 1000;

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum FileError {
    #[error("The file has no column named h. Each row should be a board, a comma, and its h.")]
    NoColumn,
    #[error("No row of the file holds a 3x3 board that can reach this goal.")]
    NoRows,
    #[error("Line {line} is not a board, a comma, and its h: \"{text}\".")]
    NotARow { line: usize, text: String },
    #[error("The board on line {line} cannot be read. {cause}")]
    RowBoard {
        line: usize,
        #[cfg_attr(feature = "wasm", tsify(type = "TaquinError"))]
        cause: Error,
    },
    #[error("On line {line}, h must be a finite number, 0 or more, not \"{text}\".")]
    RowValue { line: usize, text: String },
    #[error("Line {line} gives {board} another h than an earlier line does.")]
    RowRepeated { line: usize, board: String },
}

/// Every board that reaches the goal, with its distance.
pub fn distances_file(goal: &Board) -> String {
    let mut file = String::from("board,distance\n");
    if let Some(all) = Distances::all(goal) {
        for index in 0..all.len() {
            _ = writeln!(file, "{},{}", all.board(index), all.distance(index));
        }
    }
    file
}

/// Judges the h that a file gives. Boards that cannot reach the goal are skipped.
pub async fn audit_file(text: String, goal: Board) -> Result<Audit, FileError> {
    let known = Distances::all(&goal).ok_or(FileError::NoRows)?;
    let csv = Csv::new(&text);
    let has_content = |row: &Row| row.text.contains(char::is_alphanumeric) && !row.text.starts_with("sep=");
    // A row with too few digits for a board is a header, if the row below it has enough. Above that, it is a title.
    let holds_board = |row: &Row| row.text.matches(char::is_numeric).count() >= goal.size().cells();
    let is_data = |row: &Row| has_content(row) && holds_board(row) && !row.text.trim_start().starts_with('#');
    let (separator, first_data) = csv.find_start(is_data).ok_or(FileError::NoRows)?;
    let is_header =
        |row: &Row| has_content(row) && row.cells.iter().filter(|it| !it.trim().is_empty()).count() > 1;
    let above = csv.rows(separator).take_while(|row| row.number < first_data.number);
    let header = above.filter(|row| is_header(row) && !row.text.trim_start().starts_with('#')).last();
    let columns = header.map_or(Ok(Columns::BoardThenH), |header| Columns::named_in(&header))?;

    let mut h = vec![f64::NAN; known.len()];
    for (count, row) in
        csv.rows(separator).filter(|row| row.number >= first_data.number && has_content(row)).enumerate()
    {
        pause_every(ROWS_PER_SLICE, count).await;
        let (board, value) = columns.read(&row, &goal)?;
        if let Some(index) = known.find(&board) {
            let earlier = std::mem::replace(&mut h[index], value);
            if !earlier.is_nan() && earlier != value {
                return Err(FileError::RowRepeated { line: row.line, board: board.to_string() });
            }
        }
    }
    if h.iter().all(|h| h.is_nan()) {
        return Err(FileError::NoRows);
    }
    Ok(judge_values(known, h, true).await)
}

/// Where a row has its board and its h.
enum Columns {
    /// The last cell is h. A board that is written with commas and no quotes spreads over all the others.
    BoardThenH,
    /// The header has `count` cells, and names these two.
    Named { count: usize, board: usize, h: usize },
}

impl Columns {
    fn named_in(header: &Row) -> Result<Self, FileError> {
        let count = header.cells.len();
        let column = |name: &str| header.cells.iter().position(|cell| cell.trim().eq_ignore_ascii_case(name));
        match column("h") {
            Some(1) if count == 2 => Ok(Self::BoardThenH),
            Some(h) => Ok(Self::Named { count, board: column("board").unwrap_or(usize::from(h == 0)), h }),
            // Our own file of distances would otherwise pass for a perfect heuristic.
            None if count == 2 && column("distance").is_none() => Ok(Self::BoardThenH),
            None => Err(FileError::NoColumn),
        }
    }

    fn read(&self, row: &Row, goal: &Board) -> Result<(Board, f64), FileError> {
        let (line, cells) = (row.line, row.cells.as_slice());
        let is_row = cells.len() > 1 && row.text.len() < MAX_ROW_LENGTH;
        let (board, h) = match (self, cells) {
            (Self::BoardThenH, [board @ .., h]) if is_row => (board.join(" "), h),
            (&Self::Named { count, board, h }, _) if is_row && cells.len() == count => {
                (cells[board].clone(), &cells[h])
            }
            _ => return Err(FileError::NotARow { line, text: excerpt(row.text) }),
        };
        let of_the_goals_size = |board: Board| Goal::Custom(*goal).board(board.size()).map(|_| board);
        let board = board.parse().and_then(of_the_goals_size);
        let value = h.trim().replace(',', ".").parse().ok().filter(|h: &f64| h.is_finite() && *h >= 0.0);
        Ok((
            board.map_err(|cause| FileError::RowBoard { line, cause })?,
            value.ok_or_else(|| FileError::RowValue { line, text: excerpt(h) })?,
        ))
    }
}
