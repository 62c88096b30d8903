//! Reads the nodes of a path or of a trace, as a student writes them.

use rustc_hash::FxHashMap;

use super::tokens::{Token, tokens};
use crate::error::excerpt;
use crate::graph::{Error, Graph};
use crate::route::read_path;

/// The names in a text such as `S, A, G`, `s -> a -> g`, `S-A-G` or `SAG`, spelt as the graph spells them.
pub fn read_names(graph: &Graph, text: &str) -> Result<Vec<String>, Error> {
    let names = Names::new(graph);
    Ok(read_path(text, &|text| names.read_all(text))?
        .0
        .into_iter()
        .map(|node| graph.nodes()[node as usize].name.clone())
        .collect())
}

fn split_outside_quotes(line: &str) -> Vec<&str> {
    if line.contains(['"', '\'', '“', '‘']) { vec![line] } else { line.split([',', ';']).collect() }
}

pub(in crate::graph) struct Names {
    /// Each name as it is, and in lower case unless two names would then be the same.
    nodes: FxHashMap<String, usize>,
    are_letters: bool,
}

impl Names {
    const AMBIGUOUS: usize = usize::MAX;

    pub fn new(graph: &Graph) -> Self {
        let mut nodes = FxHashMap::default();
        for (index, node) in graph.nodes().iter().enumerate() {
            nodes.entry(node.name.to_lowercase()).and_modify(|it| *it = Self::AMBIGUOUS).or_insert(index);
        }
        nodes.extend(graph.nodes().iter().enumerate().map(|(index, node)| (node.name.clone(), index)));
        Self { nodes, are_letters: graph.nodes().iter().all(|node| node.name.chars().count() == 1) }
    }

    pub fn read_all(&self, text: &str) -> Result<Vec<u32>, Error> {
        let mut nodes = Vec::new();
        for line in text.lines() {
            let word = |token| if let Token::Word(word) = token { Some(word) } else { None };
            // A name with spaces needs no quotation marks if it is alone on its line, or between commas.
            for part in self.find(line.trim()).map_or_else(|| split_outside_quotes(line), |_| vec![line]) {
                match self.find(part.trim()) {
                    Some(node) => nodes.push(node),
                    None => {
                        for word in tokens(part)?.into_iter().filter_map(word) {
                            nodes
                                .extend(self.read(&word).ok_or(Error::UnknownNode { name: excerpt(&word) })?);
                        }
                    }
                }
            }
        }
        Ok(nodes)
    }

    fn find(&self, name: &str) -> Option<u32> {
        let index = self.nodes.get(name).or_else(|| self.nodes.get(&name.to_lowercase()))?;
        (*index != Self::AMBIGUOUS).then_some(*index as u32)
    }

    /// The nodes in one word, which may be several names with hyphens or nothing between them.
    fn read(&self, word: &str) -> Option<Vec<u32>> {
        let parts = || word.split(['-', '>', '.']).filter(|part| !part.is_empty());
        let by_letter =
            || parts().flat_map(str::chars).map(|letter| self.find(&letter.to_string())).collect();
        let whole = self.find(word).map(|node| vec![node]);
        whole.or_else(|| {
            if self.are_letters { by_letter() } else { parts().map(|part| self.find(part)).collect() }
        })
    }
}
