//! Reads a board as people bring it: typed, or pasted from a program, a spreadsheet or a document.
//!
//! The text is tidied, loses its heading and its brackets, and is cut into rows of words, which give the size
//! and the tiles.

mod code;
mod error;
mod grid;
mod heading;
mod shape;
mod tidy;
mod word;

use std::str::FromStr;

pub use error::ReadError;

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
        let (text, dimensions) = code::simplify(&tidy::tidy(text))?;
        let (body, titled) = heading::skip(&text);
        let declared = dimensions.or(titled);

        // A size line or a header can look like tiles: `3 2`, `4x3`, `A B C`. As tiles they would repeat
        // some of those below, so the two readings never both give a board.
        let whole = lay_out(body, declared);
        let is_laid_out = whole.is_ok();
        let board = whole.and_then(build);
        if board.is_ok() {
            return board;
        }
        if let Some((declared, rest)) = heading::size_line(body) {
            return match lay_out(heading::skip(rest).0, Some(declared)) {
                Err(_) if is_laid_out => board,
                layout => layout.and_then(build),
            };
        }
        let below = |rest| lay_out(rest, declared).and_then(build);
        match (heading::lettered_header(body), heading::numbered_header(body)) {
            (Some(rest), _) => below(rest),
            (_, Some(rest)) => below(rest).or(board),
            _ => board,
        }
    }
}

/// The size and the tiles, not yet known to make a board.
fn lay_out(text: &str, declared: Option<Declared>) -> Result<(Size, Vec<usize>), Error> {
    if let Some(line) = text.lines().find(|line| line.contains(['=', ':'])) {
        return Err(ReadError::SeveralValues { line: excerpt(line.trim()) }.into());
    }
    let (text, may_wrap) = code::unbracket(text)?;
    let rows = grid::rows(&text);
    let tiles = word::tiles(&rows.concat())?;
    let lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
    Ok((shape::size(&lengths, declared, may_wrap)?, tiles))
}

fn build((size, tiles): (Size, Vec<usize>)) -> Result<Board, Error> {
    Board::new(size, &tiles)
}
