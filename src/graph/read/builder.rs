//! Collects what a reader finds, in any order, and checks it. So every form of text is refused for the same reasons.

use rustc_hash::FxHashMap;

use crate::error::excerpt;
use crate::graph::{Edge, Error, Graph, Node};

const MAX_EDGES: usize = 500_000;
const MAX_NODES: usize = 250_000;
pub(super) const MAX_BYTES: usize = 16 << 20;
pub(super) const TOO_LARGE: Error =
    Error::GraphTooLarge { edges: MAX_EDGES, nodes: MAX_NODES, bytes: MAX_BYTES };
const MAX_NAME: usize = 100;
const MAX_NUMBER: f64 = 1e12;

/// What is said of a node by its name. It may be said before the edge that makes the node.
enum Fact {
    H(f64),
    Position([f64; 2]),
    Start,
    Goal,
}

/// A graph that is being read.
#[derive(Default)]
pub struct Builder {
    graph: Graph,
    indices: FxHashMap<String, usize>,
    facts: Vec<(String, Fact, Option<usize>)>,
    /// The line that is being read, if the form has lines.
    pub(super) line: Option<usize>,
}

/// A number as people write it, with a decimal point or a decimal comma.
pub(super) fn number(text: &str) -> Option<f64> {
    let number: f64 = text.trim().replace(',', ".").replace('−', "-").parse().ok()?;
    // Adding 0 turns −0 into 0.
    (number.abs() <= MAX_NUMBER).then_some(number + 0.0)
}

impl Builder {
    /// Starts from a graph, so that it can be given another h.
    pub fn without_h(mut graph: Graph) -> Self {
        graph.nodes.iter_mut().for_each(|node| node.h = None);
        let indices = graph.nodes.iter().map(|node| node.name.clone()).zip(0..).collect();
        Self { graph, indices, ..Self::default() }
    }

    /// The index of the node with this name, which is made if it is new.
    pub fn node(&mut self, name: &str) -> Result<usize, Error> {
        if let Some(&index) = self.indices.get(name) {
            return Ok(index);
        } else if !(1..=MAX_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(Error::BadName { text: excerpt(name), limit: MAX_NAME }.on(self.line));
        } else if self.graph.nodes.len() == MAX_NODES {
            return Err(TOO_LARGE);
        }
        self.indices.insert(name.to_owned(), self.graph.nodes.len());
        self.graph.nodes.push(Node { name: name.to_owned(), h: None, position: None });
        Ok(self.graph.nodes.len() - 1)
    }

    /// A cost that is left out is 1.
    pub fn edge(&mut self, from: &str, to: &str, cost: Option<&str>, directed: bool) -> Result<(), Error> {
        let text = cost.unwrap_or("1");
        let Some(cost) = number(text).filter(|&cost| cost >= 0.0) else {
            let (is_negative, [from, to, text]) = (number(text).is_some(), [from, to, text].map(excerpt));
            let error = if is_negative {
                Error::NegativeCost { from, to, text }
            } else {
                Error::BadCost { from, to, text }
            };
            return Err(error.on(self.line));
        };
        if self.graph.edges.len() == MAX_EDGES {
            return Err(TOO_LARGE);
        }
        let edge = Edge { from: self.node(from)?, to: self.node(to)?, cost, directed };
        self.graph.edges.push(edge);
        Ok(())
    }

    /// Gives a node its h.
    pub fn h(&mut self, name: &str, text: &str) -> Result<(), Error> {
        let h = number(text).filter(|&h| h >= 0.0);
        let h = h.ok_or_else(|| Error::BadH { name: excerpt(name), text: excerpt(text) }.on(self.line))?;
        self.note(name, Fact::H(h));
        Ok(())
    }

    pub(super) fn position(&mut self, name: &str, coordinates: &[&str]) -> Result<(), Error> {
        let numbers: Option<Vec<f64>> = coordinates.iter().map(|text| number(text)).collect();
        let Some(&[x, y]) = numbers.as_deref() else {
            return Err(Error::BadPosition { name: excerpt(name) }.on(self.line));
        };
        self.note(name, Fact::Position([x, y]));
        Ok(())
    }

    pub(super) fn start(&mut self, name: &str) {
        self.note(name, Fact::Start);
    }

    pub(super) fn goal(&mut self, name: &str) {
        self.note(name, Fact::Goal);
    }

    fn note(&mut self, name: &str, fact: Fact) {
        self.facts.push((name.to_owned(), fact, self.line));
    }

    /// The graph, unless something that was said of a node is wrong.
    pub fn finish(self) -> Result<Graph, Error> {
        let Self { mut graph, indices, facts, .. } = self;
        if graph.nodes.is_empty() {
            return Err(Error::EmptyGraph);
        }
        for (name, fact, line) in facts {
            apply(&mut graph, indices.get(&name).copied(), excerpt(&name), fact)
                .map_err(|error| error.on(line))?;
        }
        Ok(graph)
    }
}

fn apply(graph: &mut Graph, node: Option<usize>, name: String, fact: Fact) -> Result<(), Error> {
    let Some(node) = node else {
        return Err(match fact {
            Fact::H(_) => Error::UnknownH { name },
            Fact::Position(_) => Error::UnknownNode { name },
            Fact::Start => Error::StartNotANode { name },
            Fact::Goal => Error::GoalNotANode { name },
        });
    };
    match fact {
        Fact::H(h) if *graph.nodes[node].h.get_or_insert(h) != h => return Err(Error::RepeatedH { name }),
        Fact::H(_) => {}
        Fact::Position(position) => graph.nodes[node].position = Some(position),
        Fact::Start => {
            let first = *graph.start.get_or_insert(node);
            if first != node {
                return Err(Error::SeveralStarts { first: excerpt(&graph.nodes[first].name), second: name });
            }
        }
        Fact::Goal => graph.goals.push(node),
    }
    Ok(())
}
