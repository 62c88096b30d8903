//! Reads Graphviz's DOT: `digraph { S -> A [weight=3]; A [h=2] }`.

use std::vec::IntoIter;

use layout::gv::parser::ast::{ArrowKind, AttrStmtTarget, AttributeList, EdgeStmt, Graph, NodeStmt, Stmt};
use layout::gv::{DotParser, Lexer, Token};

use super::builder::{Builder, number};
use crate::error::excerpt;
use crate::graph::Error;

/// The parser calls itself for each subgraph, so a limit keeps it from overflowing the stack.
const MAX_DEPTH: usize = 20;

/// The parser's own messages, such as "port", would mean nothing to a user.
const UNPARSED: &str = "a statement is incomplete, or a bracket is not closed";

/// A name or a value, with the number of its line.
type Word = (String, usize);

/// Whether this is what comes before the first brace of a DOT file.
pub(super) fn is_header(text: &str) -> bool {
    let first = text.rsplit("*/").next().and_then(|code| code.split_whitespace().next());
    matches!(first, Some("graph" | "digraph" | "strict"))
        && !text.contains([';', '>', '='])
        && !text.contains("--")
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Error> {
    let words = words_of(text)?;
    let parsed = DotParser::new(&space_brackets(text)).process();
    let graph = parsed.map_err(|_| Error::NotDot { text: UNPARSED.into() })?;
    read_graph(&graph, AttributeList::new(), &mut words.into_iter(), builder)
}

/// The lexer drops the character after a negative number, so `[weight=-1]` would lose its bracket. A space goes
/// before each closing bracket that is not in quotes.
fn space_brackets(text: &str) -> String {
    let parts = text.split_inclusive('"').enumerate();
    parts.map(|(index, part)| if index % 2 == 0 { part.replace(']', " ]") } else { part.into() }).collect()
}

/// Lists the words, and refuses the mistakes whose line can be told. The parser gives no line for anything.
fn words_of(text: &str) -> Result<Vec<Word>, Error> {
    let line_ends: Vec<usize> =
        text.chars().enumerate().filter_map(|(at, letter)| (letter == '\n').then_some(at + 1)).collect();
    let is_operator = |token: &Token| matches!(token, Token::ArrowRight | Token::ArrowLine | Token::Equal);
    let is_word = |token: &Token| matches!(token, Token::Identifier(_));
    let (mut lexer, mut words) = (Lexer::from_string(text), Vec::new());
    let (mut previous, mut depth) = (Token::Semicolon, 0_usize);
    while !matches!(previous, Token::EOF) {
        let token = lexer.next_token();
        // The lexer has already read the character after the token.
        let line = 1 + line_ends.partition_point(|&end| end < lexer.pos);
        match &token {
            Token::Identifier(word) => words.push((word.clone(), line)),
            Token::OpenBrace => depth += 1,
            Token::CloseBrace => depth = depth.saturating_sub(1),
            _ => {}
        }
        let lacks_word =
            (is_operator(&token) && !is_word(&previous)) || (is_operator(&previous) && !is_word(&token));
        if lacks_word || depth > MAX_DEPTH || matches!(token, Token::Error(_)) {
            let text = format!("\"{}\"", excerpt(text.lines().nth(line - 1).unwrap_or_default().trim()));
            return Err(Error::NotDot { text }.on(Some(line)));
        }
        previous = token;
    }
    Ok(words)
}

/// The line on which a statement starts. Its words are taken from `words`, so the next statement is looked for after it.
fn line_of(statement: &Stmt, words: &mut IntoIter<Word>) -> Option<usize> {
    let (names, attributes): (Vec<&String>, _) = match statement {
        Stmt::Edge(EdgeStmt { from, to, list }) => {
            (std::iter::once(from).chain(to.iter().map(|(id, _)| id)).map(|id| &id.name).collect(), list)
        }
        Stmt::Node(NodeStmt { id, list }) => (vec![&id.name], list),
        Stmt::Attribute(set) => (Vec::new(), &set.list),
        Stmt::SubGraph(_) => return None,
    };
    let written = names.into_iter().chain(attributes.iter().flat_map(|(key, value)| [key, value]));
    written.filter_map(|wanted| words.find(|(word, _)| word == wanted)).map(|(_, line)| line).min()
}

/// `defaults` are the attributes that `edge […]` has set so far.
fn read_graph(
    graph: &Graph,
    mut defaults: AttributeList,
    words: &mut IntoIter<Word>,
    builder: &mut Builder,
) -> Result<(), Error> {
    for statement in &graph.list.list {
        builder.line = line_of(statement, words);
        match statement {
            Stmt::Edge(edge) => read_edge(edge, &defaults, builder)?,
            Stmt::Node(node) => read_node(node, builder)?,
            Stmt::SubGraph(inner) => read_graph(inner, defaults.clone(), words, builder)?,
            Stmt::Attribute(set) if matches!(set.target, AttrStmtTarget::Edge) => {
                defaults.list.extend(set.list.list.clone());
            }
            Stmt::Attribute(set) if matches!(set.target, AttrStmtTarget::Graph) => {
                attribute(&set.list, "start").into_iter().for_each(|name| builder.start(name));
                let goals = attribute(&set.list, "goal").into_iter().flat_map(|names| names.split(','));
                goals.for_each(|name| builder.goal(name.trim()));
            }
            Stmt::Attribute(_) => {}
        }
    }
    Ok(())
}

fn read_edge(edge: &EdgeStmt, defaults: &AttributeList, builder: &mut Builder) -> Result<(), Error> {
    // `weight` also steers Graphviz's layout, so a label that is a number is more surely the cost.
    let cost = [&edge.list, defaults].into_iter().find_map(|list| {
        let label = attribute(list, "label").filter(|label| number(label).is_some());
        attribute(list, "cost").or(label).or(attribute(list, "weight"))
    });
    let direction = attribute(&edge.list, "dir").or(attribute(defaults, "dir"));
    let mut from = &edge.from.name;
    for (to, arrow) in &edge.to {
        let directed =
            direction.map_or(matches!(arrow, ArrowKind::Arrow), |it| it == "forward" || it == "back");
        let (tail, head) = if direction == Some("back") { (&to.name, from) } else { (from, &to.name) };
        builder.edge(tail, head, cost, directed)?;
        from = &to.name;
    }
    Ok(())
}

fn read_node(NodeStmt { id, list }: &NodeStmt, builder: &mut Builder) -> Result<(), Error> {
    builder.node(&id.name)?;
    attribute(list, "h").map_or(Ok(()), |h| builder.h(&id.name, h))?;
    if let Some((x, y)) = attribute(list, "pos").and_then(|pos| pos.trim_end_matches('!').split_once(',')) {
        // Graphviz's y goes upwards.
        let y = number(y).map(|y| (-y).to_string()).unwrap_or_default();
        builder.position(&id.name, &[x, &y])?;
    }
    if attribute(list, "start") == Some("true") {
        builder.start(&id.name);
    }
    if attribute(list, "goal") == Some("true") || attribute(list, "shape") == Some("doublecircle") {
        builder.goal(&id.name);
    }
    Ok(())
}

/// An attribute that is set twice has the later value.
fn attribute<'a>(list: &'a AttributeList, name: &str) -> Option<&'a str> {
    list.list.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str())
}
