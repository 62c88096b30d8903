//! Parses SGF, the usual file format for Go games, and keeps the main line.
//!
//! Real files often break the standard: a property is repeated, the first `;` or the last `)` is missing, or names
//! have lowercase letters, as in `AddBlack` for `AB`. Other Go programs load them, so we do too.

use super::Error;
use crate::error::excerpt;

const MAX_BYTES: usize = 1 << 20;
/// Some programs open a variation at every move, so nesting and nodes share one limit. The longest games
/// have about 400 moves.
const MAX_DEPTH: usize = 2000;

pub(super) struct Property {
    pub name: String,
    pub values: Vec<String>,
}

impl Property {
    pub fn bad_value(&self) -> Error {
        Error::SgfValue { text: excerpt(&format!("{}[{}]", self.name, self.values.join("]["))) }
    }
}

/// One node of the game tree, such as `;B[cd]C[a comment]`.
pub(super) type SgfNode = Vec<Property>;

/// The first game's nodes, down its first variations. Text around it, such as a mail's headers, is ignored.
pub(super) fn main_line(text: &str) -> Result<Vec<SgfNode>, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::SgfTooLong { limit: MAX_BYTES });
    }
    // These stand for bytes that were decoded wrongly, so the backslash after one may be the rest of its character.
    let is_garbled = |c: char| c == char::REPLACEMENT_CHARACTER || ('\u{80}'..='\u{9f}').contains(&c);
    if text.match_indices("\\]").any(|(at, _)| text.split_at(at).0.ends_with(is_garbled)) {
        return Err(Error::SgfEncoding);
    }
    let mut from_each_bracket = text.match_indices('(').map(|(at, _)| text.split_at(at).1);
    let mut rest =
        from_each_bracket.find(|rest| rest.strip_prefix('(').is_some_and(opens_game)).ok_or(Error::NotSgf)?;
    let (mut nodes, mut depth, mut is_in_node) = (Vec::<SgfNode>::new(), 0, false);
    // The first `)` ends the main line. What follows it is other variations.
    while let Some(symbol) = rest.chars().next().filter(|&symbol| symbol != ')') {
        if symbol == '(' {
            (depth, is_in_node) = (depth + 1, false);
        } else if symbol == ';' || !is_in_node {
            nodes.push(SgfNode::new());
            is_in_node = true;
        }
        if let Some(after) = rest.strip_prefix(['(', ';']) {
            rest = after;
        } else {
            let property = property(&mut rest)?.ok_or_else(|| malformed(text, rest))?;
            if let Some(node) = nodes.last_mut() {
                node.push(property);
            }
        }
        rest = rest.trim_start();
        if nodes.len().max(depth) > MAX_DEPTH {
            return Err(Error::SgfTooDeep { limit: MAX_DEPTH });
        }
    }
    match rest {
        _ if !nodes.is_empty() => Ok(nodes),
        "" => Err(Error::SgfUnclosed { text: ")".into() }),
        _ => Err(malformed(text, rest)),
    }
}

/// Whether the `(` before this text starts a game, rather than a remark in some prose around it.
fn opens_game(text: &str) -> bool {
    let text = text.trim_start();
    let capitals = text.bytes().take(2).take_while(u8::is_ascii_uppercase).count();
    text.starts_with([';', '(']) || (capitals > 0 && text.split_at(capitals).1.trim_start().starts_with('['))
}

/// Takes a name and its values off the text, if they come next.
fn property(text: &mut &str) -> Result<Option<Property>, Error> {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let (mut rest, mut values) = (rest.trim_start(), Vec::new());
    while let Some(inside) = rest.strip_prefix('[') {
        let (mut chars, mut value) = (inside.chars(), String::new());
        loop {
            match chars.next().ok_or_else(|| Error::SgfUnclosed { text: "]".into() })? {
                ']' => break,
                '\\' => value.extend(chars.next()),
                other => value.push(other),
            }
        }
        values.push(value.trim().to_owned());
        rest = chars.as_str().trim_start();
    }
    if name.is_empty() || values.is_empty() {
        return Ok(None);
    }
    *text = rest;
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    Ok(Some(Property {
        name: if capitals.is_empty() { name.to_ascii_uppercase() } else { capitals },
        values,
    }))
}

fn malformed(text: &str, rest: &str) -> Error {
    let line = 1 + text.matches('\n').count() - rest.matches('\n').count();
    Error::SgfSyntax { line, text: excerpt(rest) }
}
