//! Reads a graph from a dictionary or a list: `{edges: [["S", "A", 3]], start: "S"}`, or `{"S": {"A": 3}}`.

use super::builder::Builder;
use super::literal::Literal::{self, Dictionary, List, Text};
use crate::error::excerpt;
use crate::graph::Error;

type Entries = [(String, Literal)];

const EDGES: [&str; 3] = ["edges", "links", "graph"];
const COST: [&str; 4] = ["cost", "weight", "distance", "length"];

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Error> {
    let (mut literal, is_assigned) = Literal::read(text)?;
    // Python code may give the graph any name, as in `romania = {…}`. It is the first thing that is assigned.
    if let Dictionary(entries) = &mut literal
        && is_assigned
        && !entries.iter().any(|(key, value)| holds_edges(key, value))
        && let Some((key, _)) = entries.first_mut()
    {
        *key = "graph".into();
    }
    match &literal {
        Dictionary(fields) if fields.iter().any(|(key, value)| holds_edges(key, value)) => {
            read_fields(fields, builder)
        }
        _ => read_edges(&literal, None, builder),
    }
}

fn holds_edges(key: &str, value: &Literal) -> bool {
    EDGES.contains(&key) && !matches!(value, Text(..))
}

fn read_fields(fields: &Entries, builder: &mut Builder) -> Result<(), Error> {
    let directed = field(fields, &["directed"]).map(flag).transpose()?;
    for (key, value) in fields {
        builder.line = value.line();
        match (key.as_str(), value) {
            (_, Text(text, _)) if text.is_empty() => {}
            // These describe a graph that networkx has saved, and change nothing here.
            ("directed" | "multigraph" | "name" | "id", _) => {}
            ("graph", _) if field(fields, &["edges", "links"]).is_some() => {}
            _ if holds_edges(key, value) => read_edges(value, directed, builder)?,
            ("nodes", List(nodes)) => nodes.iter().try_for_each(|node| read_node(node, builder))?,
            ("h" | "H" | "heuristic" | "heuristics", _) => {
                for (name, h) in entries(value, key)? {
                    builder.line = h.line();
                    builder.h(name, text(h, name)?)?;
                }
            }
            ("positions", _) => {
                for (name, at) in entries(value, key)? {
                    builder.line = at.line();
                    builder.position(name, &texts(at, name)?)?;
                }
            }
            ("start", _) => texts(value, key)?.into_iter().for_each(|name| builder.start(name)),
            ("goal" | "goals", _) => texts(value, key)?.into_iter().for_each(|name| builder.goal(name)),
            _ => return Err(bad(key, value)),
        }
    }
    Ok(())
}

fn read_node(node: &Literal, builder: &mut Builder) -> Result<(), Error> {
    builder.line = node.line();
    let Dictionary(fields) = node else { return builder.node(text(node, "nodes")?).map(|_| ()) };
    let name = text(field(fields, &["id", "name"]).ok_or_else(|| bad("nodes", node))?, "nodes")?;
    builder.node(name)?;
    field(fields, &["h"]).map_or(Ok(()), |h| builder.h(name, text(h, name)?))
}

/// Unless it is said, a list of edges goes both ways, and a dictionary of neighbours one way.
fn read_edges(edges: &Literal, directed: Option<bool>, builder: &mut Builder) -> Result<(), Error> {
    match edges {
        List(edges) => edges.iter().try_for_each(|edge| read_edge(edge, directed.unwrap_or(false), builder)),
        Dictionary(nodes) => nodes.iter().try_for_each(|(from, neighbours)| {
            builder.line = neighbours.line();
            builder.node(from)?;
            read_neighbours(from, neighbours, directed.unwrap_or(true), builder)
        }),
        Text(text, _) => Err(bad(text, edges)),
    }
}

fn read_edge(edge: &Literal, directed: bool, builder: &mut Builder) -> Result<(), Error> {
    builder.line = edge.line();
    let (from, to, cost, directed) = match edge {
        List(parts) if (2..=3).contains(&parts.len()) => {
            (parts.first(), parts.get(1), parts.get(2), directed)
        }
        Dictionary(fields) => {
            let own = field(fields, &["directed"]).map(flag).transpose()?;
            let [from, to] = [["from", "source"], ["to", "target"]].map(|keys| field(fields, &keys));
            (from, to, field(fields, &COST), own.unwrap_or(directed))
        }
        _ => return Err(bad("edges", edge)),
    };
    let [from, to] = [from, to].map(|node| text(node.ok_or_else(|| bad("edges", edge))?, "edges"));
    let (from, to) = (from?, to?);
    builder.edge(from, to, cost_of(cost, from)?, directed)
}

/// Reads `{"A": 3}`, `[("A", 3)]` or `["A"]`.
fn read_neighbours(
    from: &str,
    neighbours: &Literal,
    directed: bool,
    builder: &mut Builder,
) -> Result<(), Error> {
    let mut add = |to: &str, cost: Option<&Literal>| {
        builder.line = cost.and_then(Literal::line).or(builder.line);
        builder.edge(from, to, cost_of(cost, from)?, directed)
    };
    match neighbours {
        Dictionary(costs) => costs.iter().try_for_each(|(to, cost)| add(to, Some(cost))),
        List(items) => items.iter().try_for_each(|item| match item {
            List(pair) if pair.len() == 2 => add(text(&pair[0], from)?, pair.get(1)),
            _ => add(text(item, from)?, None),
        }),
        Text(text, _) if text.is_empty() => Ok(()),
        Text(..) => Err(bad(from, neighbours)),
    }
}

/// A cost is a number or, as networkx has it, `{"weight": 3}` or `{}`.
fn cost_of<'a>(cost: Option<&'a Literal>, from: &str) -> Result<Option<&'a str>, Error> {
    match cost {
        Some(Dictionary(fields)) => field(fields, &COST),
        Some(List(items)) if items.is_empty() => None,
        Some(Text(text, _)) if text.is_empty() => None,
        other => other,
    }
    .map(|cost| text(cost, from))
    .transpose()
}

fn field<'a>(fields: &'a Entries, keys: &[&str]) -> Option<&'a Literal> {
    fields.iter().find(|(key, _)| keys.contains(&key.as_str())).map(|(_, value)| value)
}

/// `key` is the entry to blame if the literal has another form.
fn text<'a>(literal: &'a Literal, key: &str) -> Result<&'a str, Error> {
    if let Text(text, _) = literal { Ok(text) } else { Err(bad(key, literal)) }
}

fn texts<'a>(literal: &'a Literal, key: &str) -> Result<Vec<&'a str>, Error> {
    let items = if let List(items) = literal { items } else { std::slice::from_ref(literal) };
    items.iter().map(|item| text(item, key)).collect()
}

fn entries<'a>(literal: &'a Literal, key: &str) -> Result<&'a Entries, Error> {
    match literal {
        Dictionary(entries) => Ok(entries),
        // With no colon to go by, `{}` has been read as a list.
        List(items) if items.is_empty() => Ok(&[]),
        _ => Err(bad(key, literal)),
    }
}

fn flag(literal: &Literal) -> Result<bool, Error> {
    text(literal, "directed")?.to_ascii_lowercase().parse().map_err(|_| bad("directed", literal))
}

fn bad(key: &str, value: &Literal) -> Error {
    Error::BadEntry { text: excerpt(key) }.on(value.line())
}
