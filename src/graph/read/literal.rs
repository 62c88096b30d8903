//! Reads lists and dictionaries as JSON, JavaScript or Python writes them.

use std::fmt;
use std::vec::IntoIter;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::graph::Error;

/// No graph is nested more deeply, and a limit keeps the parser from overflowing the stack.
const MAX_DEPTH: usize = 10;

/// Python's functions that only make a dictionary or a list of what they are given.
const CONSTRUCTORS: [&str; 5] = ["dict", "set", "frozenset", "list", "tuple"];

/// A number and `true` are kept as their text, and `null` or `None` as an empty text. A dictionary keeps the order of its keys.
pub(super) enum Literal {
    /// A text, and the line that it is on if the source has several.
    Text(String, Option<usize>),
    List(Vec<Literal>),
    Dictionary(Vec<(String, Literal)>),
}

impl Literal {
    /// Assignments such as `graph = {…}` and `h = {…}` are read as the entries of one dictionary. The flag says
    /// whether there were any.
    pub fn read(text: &str) -> Result<(Self, bool), Error> {
        let source = to_json5(text)?;
        let on_its_line =
            |error: json5::Error| Error::NotADictionary.on(error.position().map(|at| at.line + 1));
        let mut literal: Self = json5::from_str(&source.json).map_err(on_its_line)?;
        // An object from a program comes as one line of JSON, whose number would mean nothing to its author.
        if text.trim().contains('\n') {
            literal.set_lines(&mut source.lines.into_iter());
        }
        Ok((literal, source.has_assignments))
    }

    /// The line of the first text in it.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Text(_, line) => *line,
            Self::List(items) => items.iter().find_map(Self::line),
            Self::Dictionary(entries) => entries.iter().find_map(|(_, value)| value.line()),
        }
    }

    /// The parser does not say where a text stood, but it keeps their order.
    fn set_lines(&mut self, lines: &mut IntoIter<usize>) {
        match self {
            Self::Text(_, line) => *line = lines.next(),
            Self::List(items) => items.iter_mut().for_each(|item| item.set_lines(lines)),
            Self::Dictionary(entries) => entries.iter_mut().for_each(|(_, value)| {
                // This is the key's line.
                lines.next();
                value.set_lines(lines);
            }),
        }
    }
}

struct Source {
    json: String,
    /// The line of each key and each text, in the order in which they are written.
    lines: Vec<usize>,
    has_assignments: bool,
}

/// A bracket that is still open.
struct Bracket {
    /// Where it stands in the JSON.
    at: usize,
    /// Whether it belongs to one of the `CONSTRUCTORS`.
    is_call: bool,
    has_keys: bool,
}

/// Rewrites what Python has and JSON5 lacks: tuples, sets, `dict(…)`, numbers as keys, `#` comments and
/// assignments. Each line stays where it is, so that an error has the right number.
fn to_json5(text: &str) -> Result<Source, Error> {
    let is_word = |letter: &char| letter.is_alphanumeric() || "_.+-".contains(*letter);
    let mut json: Vec<char> = Vec::new();
    let mut open: Vec<Bracket> = Vec::new();
    let (mut lines, mut line) = (Vec::new(), 1);
    let (mut has_assignments, mut is_call) = (false, false);
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_at_top = open.is_empty();
        let refusal = || Error::NotADictionary.on(Some(line));
        match letter {
            '#' | '/' => while letters.next_if(|&next| next != '\n').is_some() {},
            '"' | '\'' => {
                lines.push(line);
                json.push(letter);
                while let Some(next) =
                    letters.next().inspect(|&next| json.push(next)).filter(|&next| next != letter)
                {
                    json.extend(letters.next_if(|_| next == '\\'));
                }
            }
            '{' | '[' | '(' if open.len() < MAX_DEPTH => {
                open.push(Bracket { at: json.len(), is_call: std::mem::take(&mut is_call), has_keys: false });
                json.push('[');
            }
            '{' | '[' | '(' => return Err(refusal()),
            '}' | ']' | ')' => {
                let bracket = open.pop().ok_or_else(refusal)?;
                // The brackets of `set([…])` add nothing to those inside them, but `set()` is an empty list.
                let is_wrapper = bracket.is_call && json.len() > bracket.at + 1;
                let (opening, closing) = match (bracket.has_keys, is_wrapper) {
                    (true, _) => ('{', '}'),
                    (false, true) => (' ', ' '),
                    (false, false) => ('[', ']'),
                };
                json[bracket.at] = opening;
                json.push(closing);
            }
            ':' | '=' => {
                match open.last_mut() {
                    Some(bracket) => bracket.has_keys = true,
                    None if letter == '=' => has_assignments = true,
                    None => return Err(refusal()),
                }
                json.push(':');
            }
            '\n' | ';' if is_at_top => {
                let ends_value = json.iter().rfind(|&&it| it != ' ').is_some_and(|it| "]}\"'".contains(*it));
                json.extend((has_assignments && ends_value).then_some(','));
                json.push(if letter == ';' { '\t' } else { '\n' });
            }
            _ if is_word(&letter) => {
                let word: String =
                    std::iter::once(letter).chain(std::iter::from_fn(|| letters.next_if(is_word))).collect();
                is_call = CONSTRUCTORS.contains(&word.as_str()) && letters.peek() == Some(&'(');
                if !is_call {
                    let is_null = ["null", "None", "undefined"].contains(&word.as_str());
                    json.extend(format!("\"{}\"", if is_null { "" } else { &word }).chars());
                    lines.push(line);
                }
            }
            _ => json.push(letter),
        }
        line += usize::from(letter == '\n');
    }
    let json = String::from_iter(json);
    Ok(Source { json: if has_assignments { format!("{{{json}}}") } else { json }, lines, has_assignments })
}

impl<'de> Deserialize<'de> for Literal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LiteralVisitor)
    }
}

struct LiteralVisitor;

impl<'de> Visitor<'de> for LiteralVisitor {
    type Value = Literal;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a text, a list or a dictionary")
    }

    fn visit_str<E>(self, text: &str) -> Result<Literal, E> {
        Ok(Literal::Text(text.to_owned(), None))
    }

    fn visit_seq<Items: SeqAccess<'de>>(self, mut items: Items) -> Result<Literal, Items::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Literal::List)
    }

    fn visit_map<Entries: MapAccess<'de>>(self, mut entries: Entries) -> Result<Literal, Entries::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Literal::Dictionary)
    }
}
