//! Reads lists and dictionaries as JSON, JavaScript or Python writes them.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::graph::Error;

/// No graph is nested more deeply, and a limit keeps the parser from overflowing the stack.
const MAX_DEPTH: usize = 10;

/// A number and `true` are kept as their text, and `null` or `None` as an empty text. A dictionary keeps the order of its keys.
pub(super) enum Literal {
    Text(String),
    List(Vec<Literal>),
    Dictionary(Vec<(String, Literal)>),
}

impl Literal {
    /// Assignments such as `graph = {…}` and `h = {…}` are read as the entries of one dictionary. The flag says
    /// whether there were any.
    pub fn read(text: &str) -> Result<(Self, bool), Error> {
        let (json, has_assignments) = to_json5(text).ok_or(Error::NotADictionary)?;
        let on_its_line =
            |error: json5::Error| Error::NotADictionary.on(error.position().map(|at| at.line + 1));
        Ok((json5::from_str(&json).map_err(on_its_line)?, has_assignments))
    }
}

/// Rewrites what Python has and JSON5 lacks: tuples, sets, numbers as keys, `#` comments and assignments. Each
/// line stays where it is, so that an error has the right number.
fn to_json5(text: &str) -> Option<(String, bool)> {
    let is_word = |letter: &char| letter.is_alphanumeric() || "_.+-".contains(*letter);
    let mut json: Vec<char> = Vec::new();
    // Where each bracket that is still open stands, and whether a colon has been seen directly inside it.
    let mut open: Vec<(usize, bool)> = Vec::new();
    let mut has_assignments = false;
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_at_top = open.is_empty();
        match letter {
            '#' | '/' => while letters.next_if(|&next| next != '\n').is_some() {},
            '"' | '\'' => {
                json.push(letter);
                while let Some(next) =
                    letters.next().inspect(|&next| json.push(next)).filter(|&next| next != letter)
                {
                    json.extend(letters.next_if(|_| next == '\\'));
                }
            }
            '{' | '[' | '(' if open.len() < MAX_DEPTH => {
                open.push((json.len(), false));
                json.push('[');
            }
            '{' | '[' | '(' => return None,
            '}' | ']' | ')' => {
                let (opening, has_colon) = open.pop()?;
                json[opening] = if has_colon { '{' } else { '[' };
                json.push(if has_colon { '}' } else { ']' });
            }
            ':' => {
                open.last_mut()?.1 = true;
                json.push(':');
            }
            '=' if is_at_top => {
                has_assignments = true;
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
                let is_null = ["null", "None", "undefined"].contains(&word.as_str());
                json.extend(format!("\"{}\"", if is_null { "" } else { &word }).chars());
            }
            _ => json.push(letter),
        }
    }
    let json = String::from_iter(json);
    Some((if has_assignments { format!("{{{json}}}") } else { json }, has_assignments))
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
        Ok(Literal::Text(text.to_owned()))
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
