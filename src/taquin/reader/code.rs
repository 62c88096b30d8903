//! Boards written as literals of Python, NumPy, C, JSON and their kin.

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
    // Where the last array dimension stood, and its value.
    let mut dimension = None;
    let mut is_innermost = false;
    for c in text.chars() {
        if OPENING.contains(&c) {
            open.push((c, kept.len()));
            is_innermost = true;
        } else if let Some(kind) = CLOSING.iter().position(|&closing| closing == c) {
            let partner = open.pop().filter(|&(opening, _)| opening == OPENING[kind]);
            let (_, start) = partner.ok_or(ReadError::UnmatchedBracket { bracket: c })?;
            if std::mem::take(&mut is_innermost) {
                let inside = kept[start + 1..].to_owned();
                let is_named = kept[..start].ends_with(is_identifier);
                if is_named && c == ']' && words(&inside).count() <= 2 {
                    // The dimensions of `int b[2][3]`.
                    let sides: Vec<usize> = words(&inside).filter_map(number).collect();
                    if let (&[rows, columns], _) | (&[columns], Some((true, rows))) =
                        (&sides[..], dimension.map(|(place, rows)| (place == start, rows)))
                    {
                        declared = Some(Declared::Ordered(columns, rows));
                    }
                    dimension = sides.first().map(|&rows| (start, rows));
                    kept.truncate(start);
                    continue;
                }
                if (1..=2).contains(&inside.len()) && !inside.contains(',') {
                    // One wrapped cell: `np.int64(7)`, `[7]`, `[ ]`.
                    kept.truncate(kept[..start].trim_end_matches(is_identifier).len());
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
        && let Some(length) = text[start..].find(')')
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

/// The contents of the innermost brackets, one row each. Also tells whether they are a single list, whose
/// line ends may be mere wrapping.
pub(super) fn unbracket(text: &str) -> Result<(String, bool), ReadError> {
    if !text.contains(CLOSING) {
        return Ok((text.to_owned(), false));
    }
    let mut lists = Vec::new();
    // The first opening brackets may have gone with the heading.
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
