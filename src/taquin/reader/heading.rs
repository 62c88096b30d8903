//! Recognises what may come before the tiles: titles, a name, a line that gives the size, or a table's header.

use super::shape::Declared;
use super::word::{is_tiles, number, words};

/// Skips titles and a name such as `start =`. Returns the rest, and any size that they mention.
pub(super) fn skip(mut text: &str) -> (&str, Option<Declared>) {
    let mut declared = None;
    // In `a = 1 2, b = 3 0`, skipping to the second name would lose the value of the first.
    let mut is_named = false;
    while let Some((line, rest)) = text.split_once('\n') {
        let name =
            ['=', ':'].into_iter().find(|&sign| line.contains(sign)).and_then(|sign| text.split_once(sign));
        let (skipped, rest) = match name {
            Some(_) if is_named => break,
            Some((name, value)) if is_name(name) => (name, value),
            _ if words(line).next().is_none() => (line, rest),
            _ if is_title(line) && words(rest).next().is_some() => (line, rest),
            _ => break,
        };
        declared = words(skipped).find_map(columns_by_rows).or(declared);
        is_named = skipped.len() < line.len();
        text = rest;
    }
    (text, declared)
}

/// The text above its last lines, if those are words with no digit, such as `END`.
pub(super) fn above_footer(text: &str) -> Option<&str> {
    let is_footer = |line: &&str| words(line).all(|word| !is_tiles(word) && !word.contains(char::is_numeric));
    let length: usize = text.split_inclusive('\n').rev().take_while(is_footer).map(str::len).sum();
    let (above, footer) = text.split_at(text.len() - length);
    words(footer).next().map(|_| above)
}

/// Whether the text has too few digits to be tiles: `Puzzle 2`, `let board: [[u8; 3]; 3]`.
fn is_name(text: &str) -> bool {
    let numbers = words(text).filter(|word| is_tiles(word) && columns_by_rows(word).is_none());
    let digits: usize = numbers.map(|word| word.bytes().filter(u8::is_ascii_digit).count()).sum();
    digits <= 3
}

/// Whether a line is prose rather than a row with a mistake in it: it is mostly words, and no number is placed like a cell.
pub(super) fn is_title(line: &str) -> bool {
    let digits = |word: &str| word.bytes().filter(u8::is_ascii_digit).count();
    let is_prose = |word: &str| !is_tiles(word) && 2 * digits(word) <= word.len();
    let is_number =
        |word: &str| is_tiles(word) && digits(word) > 0 && columns_by_rows(word).is_none() && !is_date(word);
    let words: Vec<&str> = words(line).collect();
    let prose = words.iter().filter(|word| is_prose(word)).count();
    let numbers = words.iter().filter(|word| is_number(word)).count();
    let has_cells = (numbers > 0 && line.contains(['[', '{']))
        || words.windows(2).any(|pair| is_number(pair[0]) && is_number(pair[1]))
        || line.split([',', ';', '|', '\t']).any(|field| is_number(field.trim()));
    prose >= numbers.max(1) && !has_cells
}

fn is_date(word: &str) -> bool {
    word.matches('-').count() == 2
}

/// The size that a word such as `4x3` gives.
fn columns_by_rows(word: &str) -> Option<Declared> {
    let (columns, rows) = word.split_once(['x', 'X'])?;
    let (columns, rows) = (number(columns)?, number(rows)?);
    // Anything else is more likely packed tiles with x as the blank, or hex.
    let is_side = |side| (1..=20).contains(&side);
    (columns == rows && columns > 0 || is_side(columns) && is_side(rows))
        .then_some(Declared::Ordered(columns, rows))
}

/// A leading `3`, `3 3` or `4x3`, and the text after it.
pub(super) fn size_line(text: &str) -> Option<(Declared, &str)> {
    let (line, rest) = text.split_once('\n')?;
    let words: Vec<&str> = words(line).collect();
    let side = |word| number(word).filter(|side| (2..1000).contains(side));
    let sized = match words[..] {
        [first, ..] if columns_by_rows(first).is_some() => {
            (columns_by_rows(first)?, text.split_once(first)?.1)
        }
        [both] => (Declared::Ordered(side(both)?, side(both)?), rest),
        // If these are the board's sides, they appear again among its tiles. Otherwise they are a row that is too short.
        [first, second] if rest.contains(first) || rest.contains(second) => {
            (Declared::Unordered(side(first)?, side(second)?), rest)
        }
        [columns, "x" | "X", rows] => (Declared::Ordered(side(columns)?, side(rows)?), rest),
        _ => return None,
    };
    Some(sized).filter(|(_, rest)| !rest.trim().is_empty())
}

/// The text below a header `A B C`.
pub(super) fn lettered_header(text: &str) -> Option<&str> {
    let (line, rest) = text.split_once('\n')?;
    (counts_from(b'a', line) || counts_from(b'x', line)).then_some(rest)
}

/// The text below a Markdown header that numbers the columns. The `|---|` below it is now an empty line.
pub(super) fn numbered_header(text: &str) -> Option<&str> {
    let (line, rest) = text.split_once('\n')?;
    let is_ruled = line.contains('|') && rest.starts_with('\n');
    (is_ruled && (counts_from(b'0', line) || counts_from(b'1', line))).then_some(rest)
}

/// Whether a line only labels the columns: `0 1 2`, `1 2 3` or `A B C`.
pub(super) fn is_header(line: &str) -> bool {
    b"01a".iter().any(|&first| counts_from(first, line))
}

fn counts_from(first: u8, line: &str) -> bool {
    let mut labels = first..=u8::MAX;
    words(line).count() > 1
        && words(line)
            .all(|word| labels.next().is_some_and(|label| word.as_bytes().eq_ignore_ascii_case(&[label])))
}
