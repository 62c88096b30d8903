//! Decides the size, from the rows and from what the text declares.

use super::{Error, ReadError, Size};

/// A size that the text states.
#[derive(Clone, Copy)]
pub(super) enum Declared {
    /// Columns, then rows: `4x3`.
    Ordered(usize, usize),
    /// `4 3`, which programs write either way round.
    Unordered(usize, usize),
}

/// The size of a board whose rows have these `lengths`. With `may_wrap`, they may be the lines of a flat list.
pub(super) fn size(lengths: &[usize], declared: Option<Declared>, may_wrap: bool) -> Result<Size, Error> {
    let cells = lengths.iter().sum();
    if cells == 0 {
        return Err(ReadError::NoTiles.into());
    }
    if lengths.len() == 1 {
        return flat(cells, declared);
    }
    let laid_out = rectangle(lengths).map_err(Error::from).and_then(|(columns, rows)| match declared {
        // Rows show which way round a size is meant.
        Some(Declared::Ordered(first, second) | Declared::Unordered(first, second))
            if (first, second) != (columns, rows) && (second, first) != (columns, rows) =>
        {
            Err(ReadError::SizeMismatch { first, second, columns, rows }.into())
        }
        _ => Size::new(columns, rows),
    });
    match (laid_out, flat(cells, declared)) {
        (Err(_), Ok(listed)) if may_wrap => Ok(listed),
        (Ok(size), Ok(listed)) if may_wrap && size != listed && declared.is_none() => {
            Err(ambiguous(size, listed))
        }
        (laid_out, _) => laid_out,
    }
}

fn flat(cells: usize, declared: Option<Declared>) -> Result<Size, Error> {
    match declared {
        Some(Declared::Unordered(first, second)) if first != second => {
            Err(ambiguous(Size::new(first, second)?, Size::new(second, first)?))
        }
        Some(Declared::Ordered(columns, rows) | Declared::Unordered(columns, rows)) => {
            let size = Size::new(columns, rows)?;
            let miscount =
                || Error::TileCount { size: size.to_string(), expected: size.cells(), found: cells };
            if size.cells() == cells { Ok(size) } else { Err(miscount()) }
        }
        None if cells.isqrt().pow(2) == cells => Size::new(cells.isqrt(), cells.isqrt()),
        None => Err(ReadError::NotSquare { found: cells }.into()),
    }
}

/// The numbers of columns and rows. If the rows differ, the error names the first that is not of the commonest length.
fn rectangle(lengths: &[usize]) -> Result<(usize, usize), ReadError> {
    // A board has at most ten rows, so the first sixteen are enough to show the commonest length.
    let sample = &lengths[..lengths.len().min(16)];
    let frequency = |&row: &usize| sample.iter().filter(|&&length| length == sample[row]).count();
    let typical = (0..sample.len()).rev().max_by_key(frequency).unwrap_or(0);
    let expected = lengths[typical];
    match lengths.iter().position(|&length| length != expected) {
        Some(row) => {
            Err(ReadError::RaggedRow { row: row + 1, found: lengths[row], other: typical + 1, expected })
        }
        None => Ok((expected, lengths.len())),
    }
}

fn ambiguous(one: Size, other: Size) -> Error {
    ReadError::AmbiguousSize { one: one.to_string(), other: other.to_string() }.into()
}
