//! Finds the blank in a board whose columns are lined up with spaces, and where the blank is only a gap.

use super::ReadError;
use super::word::tile_number;

/// A word, and where it starts and ends in its line.
type PlacedWord<'a> = (&'a str, usize, usize);

/// The text with a 0 in its gap. None unless it has no blank, and one row is one word short.
pub(super) fn fill(text: &str) -> Option<Result<String, ReadError>> {
    let lines: Vec<&str> = text.lines().filter(|line| !placed_words(line).is_empty()).collect();
    let rows: Vec<Vec<PlacedWord>> = lines.iter().map(|line| placed_words(line)).collect();
    let columns = rows.iter().map(Vec::len).max()?;
    let short = rows.iter().position(|row| row.len() < columns)?;
    let are_tiles = rows.iter().flatten().all(|&(word, ..)| tile_number(word).is_some_and(|tile| tile > 0));
    if !are_tiles || rows.iter().map(Vec::len).sum::<usize>() + 1 != columns * rows.len() {
        return None;
    }

    let full = || rows.iter().filter(|row| row.len() == columns);
    // A word is under a column if it lines up with that column's left edge or with its right edge.
    let is_under = |&(_, start, end): &PlacedWord, column: usize| {
        full().all(|row| row[column].1 == start) || full().all(|row| row[column].2 == end)
    };
    let fits = |&gap: &usize| {
        rows[short].iter().enumerate().all(|(i, word)| is_under(word, i + usize::from(i >= gap)))
    };
    // Copying often drops the spaces before a text, or shrinks them all to one. Any gap then looks like the last.
    let is_padded = |line: &&str| line.starts_with(' ') || line.contains("  ");
    let covers_last = full().all(|row| lines[short].len() > row[columns - 1].1);
    let ends_in_gap = covers_last
        || lines[short].starts_with(' ')
        || (short > 0 && (lines[short].ends_with(' ') || lines.iter().any(is_padded)));
    let is_wide = |gap: usize| match gap.checked_sub(1) {
        Some(before) => rows[short][gap].1 > rows[short][before].2 + 2,
        None => rows[short][0].1 > 1,
    };
    let gaps: Vec<usize> = (0..columns).filter(fits).collect();
    let gap = match gaps[..] {
        [gap] if (gap + 1 == columns && ends_in_gap) || (gap + 1 < columns && is_wide(gap)) => gap,
        _ => return Some(Err(ReadError::NoBlank { row: short + 1 })),
    };

    let mut words: Vec<Vec<&str>> =
        rows.iter().map(|row| row.iter().map(|&(word, ..)| word).collect()).collect();
    words[short].insert(gap, "0");
    Some(Ok(words.iter().map(|row| row.join(" ") + "\n").collect()))
}

fn placed_words(line: &str) -> Vec<PlacedWord<'_>> {
    let (mut words, mut start) = (Vec::new(), 0);
    for word in line.split(' ') {
        if !word.is_empty() {
            words.push((word, start, start + word.len()));
        }
        start += word.len() + 1;
    }
    words
}
