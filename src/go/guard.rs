//! Looks over SGF before the parser does, whose tree is dropped recursively and whose errors name no place.

use super::Error;
use crate::error::excerpt;

const MAX_BYTES: usize = 1 << 20;
/// Some programs open a variation at every move, so nesting and nodes share one limit. The longest games
/// have about 400 moves.
const MAX_DEPTH: usize = 2000;
/// The parser spells out compressed lists, where seven bytes can stand for thousands of points.
const MAX_POINTS: usize = 1_000_000;

/// The first game, up to the end of its main line and with that line's variations opened out. Text around
/// the game, such as a byte order mark or a mail's headers, is ignored.
pub(super) fn main_line(text: &str) -> Result<String, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::SgfTooLong { limit: MAX_BYTES });
    }
    let opens =
        |&at: &usize| text.as_bytes()[at] == b'(' && text[at + 1..].trim_start().starts_with([';', '(']);
    let start = (0..text.len()).find(opens).ok_or(Error::NotSgf)?;
    let (mut line, mut main) = (String::from("("), true);
    // The last byte outside values that is not white space, and where the present word started.
    let (mut last, mut word) = (b' ', start);
    let (mut at, mut depth, mut nodes, mut points) = (start, 0, 0, 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        let (from, named) = (at, last.is_ascii_alphabetic());
        at += 1;
        match byte {
            _ if byte.is_ascii_whitespace() => continue,
            b'(' if !named => depth += 1,
            b')' if !named && last != b'(' => (depth, main) = (depth - 1, false),
            b';' if !named && last != b')' => nodes += usize::from(main),
            b'[' if named || last == b'[' => at = value_end(text, at)?,
            _ if byte.is_ascii_alphabetic() && !matches!(last, b'(' | b')') => {
                word = if named { word } else { from };
            }
            _ => return Err(malformed(text, if named { word } else { from })),
        }
        if depth.max(nodes) > MAX_DEPTH {
            return Err(Error::SgfTooDeep { limit: MAX_DEPTH });
        } else if depth == 0 {
            return Ok(line + ")");
        } else if main && byte != b'(' {
            line += &text[from..at];
            points += area(&text.as_bytes()[from..at]);
            if points > MAX_POINTS {
                return Err(Error::SgfTooManyPoints { limit: MAX_POINTS });
            }
        }
        last = byte;
    }
    Err(Error::SgfUnclosed { text: ")".into() })
}

/// The points in a value such as `[aa:cc]`, escaped or not.
fn area(value: &[u8]) -> usize {
    let mut plain = value.iter().filter(|&&byte| byte != b'\\');
    let [b'[', left, top, b':', right, bottom, b']'] = [(); 7].map(|()| *plain.next().unwrap_or(&0)) else {
        return 0;
    };
    let index = |letter: u8| usize::from(letter & 31) + if letter.is_ascii_uppercase() { 26 } else { 0 };
    (index(left).abs_diff(index(right)) + 1) * (index(top).abs_diff(index(bottom)) + 1)
}

/// Just after the bracket that closes a value.
fn value_end(text: &str, mut at: usize) -> Result<usize, Error> {
    loop {
        match text.as_bytes().get(at) {
            Some(b']') => return Ok(at + 1),
            Some(byte) => at += 1 + usize::from(*byte == b'\\'),
            None => return Err(Error::SgfUnclosed { text: "]".into() }),
        }
    }
}

fn malformed(text: &str, at: usize) -> Error {
    let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
    Error::SgfSyntax { line, text: excerpt(&text[at..]) }
}
