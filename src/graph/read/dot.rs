//! Reads Graphviz's DOT: `digraph { S -> A [weight=3]; A [h=2] }`.

use layout::gv::parser::ast::{ArrowKind, AttrStmtTarget, AttributeList, EdgeStmt, Graph, NodeStmt, Stmt};
use layout::gv::{DotParser, Lexer, Token};

use super::builder::{Builder, number};
use crate::error::excerpt;
use crate::graph::Error;

/// The parser calls itself for each subgraph, so a limit keeps it from overflowing the stack.
const MAX_DEPTH: usize = 20;

/// The parser's own messages, such as "port", would mean nothing to a user.
const UNPARSED: &str = "a statement is incomplete, or has several nodes at one end of an edge";

/// Whether this is what comes before the first brace of a DOT file.
pub(super) fn is_header(text: &str) -> bool {
    let first = text.rsplit("*/").next().and_then(|code| code.split_whitespace().next());
    matches!(first, Some("graph" | "digraph" | "strict"))
        && !text.contains([';', '>', '='])
        && !text.contains("--")
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Error> {
    check_tokens(text)?;
    let graph = DotParser::new(text).process().map_err(|_| Error::NotDot { text: UNPARSED.into() })?;
    read_graph(&graph, AttributeList::new(), builder)
}

/// Finds the errors whose line can be told. The parser gives none.
fn check_tokens(text: &str) -> Result<(), Error> {
    let (mut lexer, mut depth) = (Lexer::from_string(text), 0_usize);
    loop {
        match lexer.next_token() {
            Token::EOF => return Ok(()),
            Token::CloseBrace => depth = depth.saturating_sub(1),
            Token::OpenBrace if depth < MAX_DEPTH => depth += 1,
            Token::OpenBrace | Token::Error(_) => {
                let index =
                    text.chars().take(lexer.pos.saturating_sub(1)).filter(|&letter| letter == '\n').count();
                let text = format!("\"{}\"", excerpt(text.lines().nth(index).unwrap_or_default().trim()));
                return Err(Error::NotDot { text }.on(Some(index + 1)));
            }
            _ => {}
        }
    }
}

/// `defaults` are the attributes that `edge […]` has set so far.
fn read_graph(graph: &Graph, mut defaults: AttributeList, builder: &mut Builder) -> Result<(), Error> {
    for statement in &graph.list.list {
        match statement {
            Stmt::Edge(edge) => read_edge(edge, &defaults, builder)?,
            Stmt::Node(node) => read_node(node, builder)?,
            Stmt::SubGraph(inner) => read_graph(inner, defaults.clone(), builder)?,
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
