//! Reads our own form: `S -> A 1; A -- G 2.5; h: S=3, A=2; start: S; goal: G`.

use super::builder::{Builder, number};
use super::tokens::{Arrow, Token, tokens};
use crate::error::excerpt;
use crate::graph::Error;

/// Whether any edge is written with an arrow.
pub(super) fn has_edge(text: &str) -> bool {
    let is_arrow = |token: &Token| matches!(token, Token::Arrow(_));
    text.lines().any(|line| tokens(line).is_ok_and(|tokens| tokens.iter().any(is_arrow)))
}

/// Whether a line begins with a keyword, as `start: S` and `h(S) = 3` do.
pub(super) fn has_keyword(line: &str) -> bool {
    line.split_once([':', '=', '(']).is_some_and(|(word, _)| Keyword::of(word.trim()).is_some())
}

/// Whether a word is `start` or `goal`, after which the colon may be left out.
pub(super) fn is_end(word: &str) -> bool {
    matches!(Keyword::of(word), Some(Keyword::Start | Keyword::Goal))
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Error> {
    text.lines().zip(1..).try_for_each(|(line, number)| read_line(line, number, builder))
}

pub(super) fn read_line(line: &str, number: usize, builder: &mut Builder) -> Result<(), Error> {
    builder.line = Some(number);
    let mut tokens = tokens(line).map_err(|error| error.on(builder.line))?;
    for at in 0..tokens.len() {
        if let [Token::Mark(','), Token::Word(next), Token::Arrow(_), ..] = &tokens[at..] {
            // In `A -> B 2,5 -> C`, the comma could be a decimal one, or could come before an edge from the node 5.
            if self::number(next).is_some() {
                return Err(Error::NotAStatement { text: excerpt(line.trim()) }.on(builder.line));
            }
            tokens[at] = Token::Mark(';');
        }
    }
    for statement in tokens.split(|token| *token == Token::Mark(';')) {
        let is_understood = match statement {
            [] => true,
            [Token::Word(name)] => builder.node(name).map(|_| true)?,
            [Token::Word(word), Token::Mark(':' | '=' | '('), rest @ ..] => match Keyword::of(word) {
                Some(keyword) => read_list(keyword, rest, builder)?,
                None => false,
            },
            [Token::Word(word), rest @ ..] if is_end(word) && matches!(rest[0], Token::Word(_)) => {
                Keyword::of(word).map_or(Ok(false), |keyword| read_list(keyword, rest, builder))?
            }
            _ => read_edges(statement, builder)?,
        };
        if !is_understood {
            return Err(Error::NotAStatement { text: excerpt(&text_of(statement)) }.on(builder.line));
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Keyword {
    H,
    Start,
    Goal,
    At,
    Nodes,
}

impl Keyword {
    fn of(word: &str) -> Option<Self> {
        Some(match word.to_ascii_lowercase().as_str() {
            "h" | "heuristic" => Self::H,
            "start" | "départ" | "depart" => Self::Start,
            "goal" | "goals" | "but" | "buts" => Self::Goal,
            "at" | "positions" => Self::At,
            "nodes" | "node" => Self::Nodes,
            _ => return None,
        })
    }
}

/// Reads `A -> B 3`, or a chain such as `A -> B 3 -> C`, and says whether the statement was one.
fn read_edges(statement: &[Token], builder: &mut Builder) -> Result<bool, Error> {
    let [Token::Word(first), rest @ ..] = statement else { return Ok(false) };
    let (mut from, mut rest) = (first, rest);
    while !rest.is_empty() {
        let [Token::Arrow(arrow), Token::Word(to), after @ ..] = rest else { return Ok(false) };
        let length = after.iter().take_while(|token| !matches!(token, Token::Arrow(_))).count();
        let cost = match values(&after[..length]).as_slice() {
            [] => None,
            [cost] => Some(cost.clone()),
            [label, cost] if ["cost", "weight"].contains(&label.as_str()) => Some(cost.clone()),
            _ => return Ok(false),
        };
        let (tail, head) = if *arrow == Arrow::Backwards { (to, from) } else { (from, to) };
        builder.edge(tail, head, cost.as_deref(), *arrow != Arrow::Both)?;
        (from, rest) = (to, &after[length..]);
    }
    Ok(true)
}

/// Reads what follows a keyword, and says whether it had the right form.
fn read_list(keyword: Keyword, list: &[Token], builder: &mut Builder) -> Result<bool, Error> {
    if list.iter().any(|token| matches!(token, Token::Arrow(_))) {
        return Ok(false);
    }
    let words: Vec<&str> = list.iter().filter_map(word_of).collect();
    match keyword {
        Keyword::Start => words.iter().for_each(|name| builder.start(name)),
        Keyword::Goal => words.iter().for_each(|name| builder.goal(name)),
        Keyword::Nodes => words.iter().try_for_each(|name| builder.node(name).map(|_| ()))?,
        Keyword::At => words.chunks(3).try_for_each(|item| builder.position(item[0], &item[1..]))?,
        Keyword::H => {
            // In `h(S) = 3, h(A) = 2`, the keyword comes again before each name.
            let is_keyword = |at: usize| list.get(at + 1) == Some(&Token::Mark('('));
            let list: Vec<Token> =
                (0..list.len()).filter(|&at| !is_keyword(at)).map(|at| list[at].clone()).collect();
            for item in values(&list).chunks(2) {
                builder.h(&item[0], item.get(1).map_or("", String::as_str))?;
            }
        }
    }
    Ok(true)
}

fn word_of(token: &Token) -> Option<&str> {
    if let Token::Word(word) = token { Some(word) } else { None }
}

/// The words among some tokens. `2,5` is one number, unless `5` is a name that is given a value of its own.
fn values(mut tokens: &[Token]) -> Vec<String> {
    let mut values = Vec::new();
    while let [first, rest @ ..] = tokens {
        tokens = match (first, rest) {
            (Token::Word(whole), [Token::Mark(','), Token::Word(decimals), after @ ..])
                if number(&format!("{whole}.{decimals}")).is_some() && !begins_with_value(after) =>
            {
                values.push(format!("{whole}.{decimals}"));
                after
            }
            _ => {
                values.extend(word_of(first).map(String::from));
                rest
            }
        };
    }
    values
}

fn begins_with_value(tokens: &[Token]) -> bool {
    match tokens.first() {
        Some(Token::Word(word)) => number(word).is_some(),
        first => matches!(first, Some(Token::Mark('=' | ':'))),
    }
}

/// A statement written out again, to be quoted in a message.
fn text_of(statement: &[Token]) -> String {
    let written = |token: &Token| match token {
        Token::Word(word) => word.clone(),
        Token::Mark(mark) => mark.to_string(),
        Token::Arrow(Arrow::Forwards) => "->".into(),
        Token::Arrow(Arrow::Backwards) => "<-".into(),
        Token::Arrow(Arrow::Both) => "--".into(),
    };
    statement.iter().map(written).collect::<Vec<_>>().join(" ")
}
