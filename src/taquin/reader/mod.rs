//! Reads a board as people bring it: typed, or pasted from a program, a spreadsheet or a document.
//!
//! The steps are these, each in the file of that name. `tidy` removes comments and odd characters, `heading` skips
//! any title, and `code` removes brackets. `grid` then cuts the text into rows of words, `word` turns each word into a
//! tile, and `shape` decides the size. `labels` and `gap` are tried only if that gives no board.

mod code;
mod error;
mod gap;
mod grid;
mod heading;
mod labels;
mod problem;
mod shape;
mod tidy;
mod word;

use std::str::FromStr;

pub use error::ReadError;
pub use problem::read_problem;

use super::{Board, Error, Size};
use crate::error::excerpt;
use shape::Declared;

const MAX_KILOBYTES: usize = 64;

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_KILOBYTES * 1024 {
            return Err(ReadError::TextTooLong { kilobytes: MAX_KILOBYTES }.into());
        }
        // Read as a comment, a # that is the blank would hide the rest of its row.
        let hash_as_blank = (text.matches('#').count() == 1).then(|| read(&text.replace('#', "_")));
        hash_as_blank.filter(Result::is_ok).unwrap_or_else(|| read(text))
    }
}

fn read(text: &str) -> Result<Board, Error> {
    let text = tidy::tidy(text);
    // Row labels would repeat some of the tiles, so a text that reads as a board cannot have any.
    let read_labelled = |text: &str| {
        read_tidy(text)
            .or_else(|error| labels::strip(text).and_then(|cells| read_tidy(&cells).ok()).ok_or(error))
    };
    read_labelled(&text)
        .or_else(|error| heading::above_footer(&text).and_then(|it| read_labelled(it).ok()).ok_or(error))
}

fn read_tidy(text: &str) -> Result<Board, Error> {
    let (text, dimensions) = code::simplify(text)?;
    let (body, titled) = heading::skip(&text);
    let declared = dimensions.or(titled);

    // A size line or a header can look like tiles: `3 2`, `4x3`, `A B C`. As tiles they would repeat
    // some of those below, so the two readings never both give a board.
    let whole = read_size_and_tiles(body, declared);
    let has_rows = whole.is_ok();
    let board = whole.and_then(build);
    if board.is_ok() {
        return board;
    }
    if let Some((declared, rest)) = heading::size_line(body) {
        return match read_size_and_tiles(heading::skip(rest).0, Some(declared)) {
            Err(_) if has_rows => board,
            layout => layout.and_then(build),
        };
    }
    let below = |rest| read_size_and_tiles(rest, declared).and_then(build);
    match (heading::lettered_header(body), heading::numbered_header(body)) {
        (Some(rest), _) => below(rest),
        (_, Some(rest)) => below(rest).or(board),
        _ => board,
    }
}

/// The size and the tiles, not yet known to make a board.
fn read_size_and_tiles(text: &str, declared: Option<Declared>) -> Result<(Size, Vec<usize>), Error> {
    if let Some(line) = text.lines().find(|line| line.contains(['=', ':'])) {
        return Err(ReadError::SeveralValues { line: excerpt(line.trim()) }.into());
    }
    let (text, may_wrap) = code::without_brackets(&tidy::without_separating_dashes(text))?;
    read_cells(&text, declared, may_wrap).or_else(|error| match gap::fill(&text) {
        Some(filled) if matches!(error, Error::Read(ReadError::RaggedRow { .. })) => {
            read_cells(&filled?, declared, false)
        }
        _ => Err(error),
    })
}

fn read_cells(text: &str, declared: Option<Declared>, may_wrap: bool) -> Result<(Size, Vec<usize>), Error> {
    let rows = grid::rows(text);
    let tiles = word::tiles(&rows.concat())?;
    let lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
    Ok((shape::size(&lengths, declared, may_wrap)?, tiles))
}

fn build((size, mut tiles): (Size, Vec<usize>)) -> Result<Board, Error> {
    // Where there is no other blank, some courses give it the highest number.
    if !tiles.contains(&0) {
        tiles.iter_mut().filter(|tile| **tile == size.cells()).for_each(|tile| *tile = 0);
    }
    Board::new(size, &tiles)
}
