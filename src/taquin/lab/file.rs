//! The lab for those who write in another language: boards go out as CSV, and come back with their h.

use std::fmt::Write;

use csv_core::{ReadFieldResult, ReaderBuilder};
use serde::Serialize;

use super::audit::{Audit, judge_values};
use crate::error::excerpt;
use crate::taquin::distances::Distances;
use crate::taquin::{Board, Error, Goal};
use crate::task::pause_every;

const LINES_A_SLICE: usize = 512;
const MAX_LINE: usize = 1000;

/// Reads a decimal number, or gives NaN. JavaScript has one at hand, and Rust's would add 12 KB of tables.
pub type Number = fn(&str) -> f64;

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

/// Judges the h that a file gives. Boards that cannot reach the goal are passed over.
pub async fn audit_file(text: String, goal: Board, number: Number) -> Result<Audit, FileError> {
    let known = Distances::all(&goal).ok_or(FileError::NoRows)?;
    let text = text.replace("\r\n", "\n");
    let is_row = |(row, _): &(&str, usize)| row.contains(char::is_alphanumeric) && !row.starts_with("sep=");
    let mut rows = text.split(['\n', '\r']).zip(1..).filter(is_row).peekable();
    let first = rows.peek().ok_or(FileError::NoRows)?.0;
    let mut columns = Columns::like(first, number);
    if first.matches(char::is_numeric).count() < goal.size().cells() {
        columns.name(first)?;
        rows.next();
    }

    let mut h = vec![f64::NAN; known.len()];
    for (row, line) in rows {
        pause_every(LINES_A_SLICE, line).await;
        let (board, value) = columns.read(row, line, &goal)?;
        if let Some(index) = known.find(&board) {
            let earlier = std::mem::replace(&mut h[index], value);
            if !earlier.is_nan() && earlier != value {
                return Err(FileError::RowRepeated { line, board: board.to_string() });
            }
        }
    }
    if h.iter().all(|h| h.is_nan()) {
        return Err(FileError::NoRows);
    }
    Ok(judge_values(known, h, true).await)
}

struct Columns {
    reader: csv_core::Reader,
    /// With more than two: how many there are, the board's, and h's.
    named: Option<[usize; 3]>,
    number: Number,
}

impl Columns {
    fn like(row: &str, number: Number) -> Self {
        let is_unquoted = |sign: &u8| row.split('"').step_by(2).any(|part| part.contains(char::from(*sign)));
        let delimiter = b"\t;".iter().copied().find(is_unquoted).unwrap_or(b',');
        Self { reader: ReaderBuilder::new().delimiter(delimiter).build(), named: None, number }
    }

    fn name(&mut self, heading: &str) -> Result<(), FileError> {
        let names = self.split(heading).unwrap_or_default();
        let column = |name: &str| names.iter().position(|other| other.trim().eq_ignore_ascii_case(name));
        match column("h") {
            Some(1) if names.len() == 2 => {}
            Some(h) => self.named = Some([names.len(), column("board").unwrap_or(usize::from(h == 0)), h]),
            // Our own file of distances would otherwise pass for a perfect heuristic.
            None if names.len() == 2 && column("distance").is_none() => {}
            None => return Err(FileError::NoColumn),
        }
        Ok(())
    }

    fn read(&mut self, row: &str, line: usize, goal: &Board) -> Result<(Board, f64), FileError> {
        let fields = self.split(row).unwrap_or_default();
        let (board, h) = match (self.named, fields.as_slice()) {
            (Some([count, board, h]), _) if fields.len() == count && count > 1 => {
                (fields[board].clone(), &fields[h])
            }
            // A board that was written with commas, and no quotes, spreads over several fields.
            (None, [board @ .., h]) if !board.is_empty() => (board.join(" "), h),
            _ => return Err(FileError::NotARow { line, text: excerpt(row) }),
        };
        let board =
            board.parse::<Board>().and_then(|board| Goal::Custom(*goal).board(board.size()).map(|_| board));
        let value = Some(h.trim())
            .filter(|h| !h.is_empty())
            .map(|h| (self.number)(&h.replace(',', ".")))
            .filter(|h: &f64| h.is_finite() && *h >= 0.0);
        Ok((
            board.map_err(|cause| FileError::RowBoard { line, cause })?,
            value.ok_or_else(|| FileError::RowValue { line, text: excerpt(h) })?,
        ))
    }

    /// None if the row is too long to be one.
    fn split(&mut self, row: &str) -> Option<Vec<String>> {
        let (mut input, mut fields) = (row.as_bytes(), Vec::new());
        let (mut field, mut length) = ([0; MAX_LINE], 0);
        self.reader.reset();
        while row.len() < MAX_LINE {
            let (result, read, written) = self.reader.read_field(input, &mut field[length..]);
            (input, length) = (&input[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    fields.push(String::from_utf8_lossy(&field[..std::mem::take(&mut length)]).into_owned());
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return Some(fields),
            }
        }
        None
    }
}
