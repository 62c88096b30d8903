//! Reads a position that is drawn as a text diagram, with one line for each row.

use super::words::{number, side, size, words};
use super::{Error, Position, Side};
use crate::points::Point;

/// Whether a line is a border, a code fence or the column letters.
fn is_frame(line: &str) -> bool {
    let mut letters = line.bytes().filter(u8::is_ascii_alphabetic).zip(0..);
    let lettered =
        letters.clone().count() >= 5 && letters.all(|(letter, at)| Point::column_of(letter) == Some(at));
    lettered
        || line.bytes().all(|byte| b"-=+|` \t".contains(&byte))
            && (line.bytes().any(|byte| byte == b'-' || byte == b'=') || !line.contains('+'))
}

struct Row {
    /// Where the row is in the text, for error messages.
    line: usize,
    /// The row number that is written beside it, if any.
    label: Option<usize>,
    symbols: Vec<u8>,
}

pub(super) fn read(text: &str) -> Result<Position, Error> {
    let (mut mover, mut stated_size) = (Side::Up, None);
    let mut rows: Vec<Row> = Vec::new();
    for (content, line) in text.lines().zip(1..).filter(|(content, _)| !is_frame(content)) {
        let mut heading = false;
        for word in words(content) {
            heading |= side(word).is_some() || size(word).is_some();
            (mover, stated_size) = (side(word).unwrap_or(mover), size(word).or(stated_size));
        }
        if heading {
            continue;
        }
        let label = content.split(|c: char| !c.is_ascii_digit()).find_map(number);
        let inner =
            content.trim_matches(|c: char| c.is_ascii_digit() || c.is_whitespace() || c == '\u{feff}');
        let mut symbols = Vec::new();
        for symbol in inner.chars().filter(|&c| !c.is_whitespace() && c != '|') {
            symbols.push(match symbol {
                '@' => b'@',
                'O' | 'o' => b'O',
                'X' | 'x' | '*' | '#' => b'X',
                '.' | '+' | '·' => b'.',
                _ => return Err(Error::DiagramSymbol { line, text: symbol.into() }),
            });
        }
        let expected = stated_size.map(|(columns, _)| columns).or(rows.first().map(|row| row.symbols.len()));
        if let Some(expected) = expected.filter(|&expected| expected != symbols.len()) {
            return Err(Error::DiagramRow { line, expected, found: symbols.len() });
        }
        rows.push(Row { line, label, symbols });
    }

    let mut position =
        Position::start(&format!("{}x{}", rows.first().map_or(0, |row| row.symbols.len()), rows.len()))?;
    if let Some((columns, height)) =
        stated_size.filter(|&stated_size| stated_size != (position.columns.into(), rows.len()))
    {
        return Err(Error::UnexpectedWord { text: format!("{columns}x{height}") });
    }
    position.side = mover;
    let count = |symbol| rows.iter().flat_map(|row| &row.symbols).filter(|&&other| other == symbol).count();
    // An O is a man, unless the diagram has no @ and only one O.
    let ball = match (count(b'@'), count(b'O')) {
        (1, _) => b'@',
        (0, 1) => b'O',
        (0, 0) => return Err(Error::NoBall),
        _ => return Err(Error::SeveralBalls),
    };
    for (&Row { line, label, ref symbols }, expected) in rows.iter().rev().zip(1..) {
        if let Some(found) = label.filter(|&found| found != expected) {
            return Err(Error::DiagramNumber { line, expected, found });
        }
        for (&symbol, column) in symbols.iter().zip(0..) {
            let point = Point::new(column, expected as i32);
            if symbol == ball {
                position.ball = point;
            } else if symbol != b'.' {
                position.men.insert(point);
            }
        }
    }
    Ok(position)
}
