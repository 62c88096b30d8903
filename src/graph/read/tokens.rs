//! Cuts a line of our own form into names, arrows and punctuation.

use crate::graph::Error;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// A name or a number, without any quotation marks.
    Word(String),
    Arrow(Arrow),
    /// One of [`MARKS`].
    Mark(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Arrow {
    Forwards,
    Backwards,
    Both,
}

const MARKS: &str = ";,:=()[]{}";
/// An arrow that begins with another comes before it.
const ARROWS: [(&str, Arrow); 11] = [
    ("<->", Arrow::Both),
    ("-->", Arrow::Forwards),
    ("->", Arrow::Forwards),
    ("=>", Arrow::Forwards),
    ("<-", Arrow::Backwards),
    ("--", Arrow::Both),
    ("→", Arrow::Forwards),
    ("←", Arrow::Backwards),
    ("↔", Arrow::Both),
    ("—", Arrow::Both),
    ("–", Arrow::Both),
];
/// Word processors replace straight quotation marks by curly ones.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub(super) fn is_comment(text: &str) -> bool {
    text.trim_start().starts_with('#') || text.trim_start().starts_with("//")
}

/// Whether a name is read back as itself without quotation marks.
pub(in crate::graph) fn is_plain_name(name: &str) -> bool {
    tokens(name).is_ok_and(|tokens| matches!(&tokens[..], [Token::Word(word)] if word == name))
}

pub(super) fn tokens(line: &str) -> Result<Vec<Token>, Error> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next().filter(|_| !is_comment(rest)) {
        let after_first = rest.strip_prefix(first).unwrap_or_default();
        let (token, after) = if let Some(found) = arrow_at(rest) {
            found
        } else if let Some(&(_, closing)) = QUOTES.iter().find(|(opening, _)| *opening == first) {
            quoted(after_first, closing)?
        } else if MARKS.contains(first) {
            (Token::Mark(first), after_first)
        } else {
            word(rest)
        };
        tokens.push(token);
        rest = after.trim_start();
    }
    Ok(tokens)
}

fn arrow_at(text: &str) -> Option<(Token, &str)> {
    ARROWS.iter().find_map(|&(written, arrow)| Some((Token::Arrow(arrow), text.strip_prefix(written)?)))
}

/// `text` begins after the opening mark. Inside the name, a closing mark is written twice.
fn quoted(mut text: &str, closing: char) -> Result<(Token, &str), Error> {
    let mut name = String::new();
    loop {
        let (part, after) = text.split_once(closing).ok_or(Error::OpenQuote)?;
        name.push_str(part);
        let Some(more) = after.strip_prefix(closing) else { return Ok((Token::Word(name), after)) };
        name.push(closing);
        text = more;
    }
}

fn word(text: &str) -> (Token, &str) {
    let ends_word = |&(at, letter): &(usize, char)| {
        let may_be_arrow = "<-→←↔—–".contains(letter);
        letter.is_whitespace()
            || MARKS.contains(letter)
            || (may_be_arrow && text.get(at..).and_then(arrow_at).is_some())
    };
    let (word, rest) = text.split_at(text.char_indices().find(ends_word).map_or(text.len(), |(at, _)| at));
    // A lone hyphen stands for an edge, as in `A - B`.
    (if word == "-" { Token::Arrow(Arrow::Both) } else { Token::Word(word.to_owned()) }, rest)
}
