//! Reads a board from text.

mod error;

use std::str::FromStr;

pub use error::ReadError;

use super::{Board, Error, Size};
use crate::error::excerpt;

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let tile = |word: &str| word.parse().map_err(|_| ReadError::NotATile { word: excerpt(word) });
        let tiles = text.split([' ', '/']).map(tile).collect::<Result<Vec<usize>, _>>()?;
        let rows = text.split('/').count();
        Self::new(Size::new(tiles.len() / rows, rows)?, &tiles)
    }
}
