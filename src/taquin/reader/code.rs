//! Reads boards that are written as code: in Python, NumPy, C, JSON and the like.

use super::ReadError;
use super::shape::Declared;
use super::word::{is_tiles, number, words};
use crate::error::excerpt;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// Checks the brackets and removes those that hold no row. Returns any size that the code declares.
pub(super) fn simplify(text: &str) -> Result<(String, Option<Declared>), ReadError> {
    let (text, mut declared) = without_numpy(text);
    let mut kept = String::new();
    let mut open = Vec::new();
    // In `b[2][3]`, once `[2]` has been read: where it was in `kept`, and its value.
    let mut first_dimension = None;
    let mut is_innermost = false;
    for c in text.chars() {
        if OPENING.contains(&c) {
            open.push((c, kept.len()));
            is_innermost = true;
        } else if let Some(kind) = CLOSING.iter().position(|&closing| closing == c) {
            let partner = open.pop().filter(|&(opening, _)| opening == OPENING[kind]);
            let (_, start) = partner.ok_or(ReadError::UnmatchedBracket { bracket: c })?;
            if std::mem::take(&mut is_innermost) {
                let (before, from_bracket) = kept.split_at(start);
                let inside = from_bracket.trim_start_matches(OPENING).to_owned();
                let is_named = before.ends_with(is_identifier);
                if is_named && c == ']' && words(&inside).count() <= 2 {
                    // These are an array's dimensions, as in `int b[2][3]` or `b[2, 3]`.
                    let sides: Vec<usize> = words(&inside).filter_map(number).collect();
                    declared = match (&sides[..], first_dimension) {
                        (&[rows, columns], _) => Some(Declared::Ordered(columns, rows)),
                        (&[columns], Some((place, rows))) if place == start => {
                            Some(Declared::Ordered(columns, rows))
                        }
                        _ => declared,
                    };
                    first_dimension = sides.first().map(|&rows| (start, rows));
                    kept.truncate(start);
                    continue;
                }
                if (1..=2).contains(&inside.len()) && !inside.contains(',') {
                    // These brackets hold a single cell: `np.int64(7)`, `[7]`, `[ ]`.
                    kept.truncate(before.trim_end_matches(is_identifier).len());
                    kept = kept + " " + if inside.trim().is_empty() { "_" } else { &inside } + " ";
                    continue;
                }
            }
        }
        kept.push(c);
    }
    match open.pop() {
        Some((bracket, _)) => Err(ReadError::UnmatchedBracket { bracket }),
        None => Ok((kept, declared)),
    }
}

fn is_identifier(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '.'
}

/// Removes `dtype=int8`, `.tolist()` and a final `.reshape(rows, columns)`, which gives the size.
fn without_numpy(text: &str) -> (String, Option<Declared>) {
    let mut text = text.replace(".tolist()", "");
    if let Some(start) = text.find("dtype")
        && let Some(length) = text.split_at(start).1.find(')')
    {
        text.replace_range(start..start + length, "");
    }
    if let Some((array, shape)) = text.split_once(".reshape")
        && let [Some(rows), Some(columns)] = words(shape).map(number).collect::<Vec<_>>()[..]
    {
        return (array.to_owned() + "\n", Some(Declared::Ordered(columns, rows)));
    }
    (text, None)
}

/// The contents of the innermost brackets, one row each. Also says whether they are one flat list, which may
/// be on several lines only because it was too long for one.
pub(super) fn without_brackets(text: &str) -> Result<(String, bool), ReadError> {
    if !text.contains(CLOSING) {
        return Ok((text.to_owned(), false));
    }
    let mut lists = Vec::new();
    // The first opening brackets may have been removed with the heading.
    let mut is_open = true;
    for piece in text.split_inclusive(|c| OPENING.contains(&c) || CLOSING.contains(&c)) {
        let opens = piece.ends_with(OPENING);
        if let Some(list) = piece.strip_suffix(CLOSING).filter(|_| is_open) {
            lists.push(list);
        } else {
            // A constructor before a list and a type or Prolog's full stop after it are harmless, unlike `.T` or a stray tile.
            let is_stray =
                |word: &&str| if opens { is_tiles(word) } else { !word.contains("int") && *word != "." };
            if let Some(word) = words(piece).find(is_stray) {
                return Err(ReadError::OutsideBrackets { word: excerpt(word) });
            }
        }
        is_open = opens;
    }
    Ok(match lists[..] {
        [list] => (list.to_owned(), !list.contains([';', '/'])),
        _ => (lists.iter().map(|list| list.replace('\n', " ") + "\n").collect(), false),
    })
}
