//! Reads the nodes of a path or of a trace, as a student writes them.

use rustc_hash::FxHashMap;

use super::tokens::{Token, tokens};
use crate::error::excerpt;
use crate::graph::{Error, Graph};
use crate::route::read_path;
use crate::written::{Column, Item, MAX_LONE_NUMBERS, lone_number};

/// The names in a text such as `S, A, G`, `s -> a -> g`, `S-A-G` or `SAG`, spelt as the graph spells them.
pub fn read_names(graph: &Graph, text: &str) -> Result<Vec<String>, Error> {
    let names = Names::new(graph);
    let (nodes, _cost) = read_path(text, &|text| names.read_all(text))?;
    Ok(nodes.into_iter().map(|node| names.name(node)).collect())
}

fn split_outside_quotes(line: &str) -> Vec<&str> {
    if line.contains(['"', '\'', '“', '‘']) { vec![line] } else { line.split([',', ';']).collect() }
}

pub(in crate::graph) struct Names<'a> {
    graph: &'a Graph,
    /// Each name as it is, and in lower case unless two names would then be the same.
    nodes: FxHashMap<String, usize>,
    are_letters: bool,
    /// Whether some name is a number. A number in a trace could then be a node that is misspelt.
    has_numbers: bool,
}

impl<'a> Names<'a> {
    const AMBIGUOUS: usize = usize::MAX;

    pub fn new(graph: &'a Graph) -> Self {
        let mut nodes = FxHashMap::default();
        for (index, node) in graph.nodes().iter().enumerate() {
            nodes.entry(node.name.to_lowercase()).and_modify(|it| *it = Self::AMBIGUOUS).or_insert(index);
        }
        nodes.extend(graph.nodes().iter().enumerate().map(|(index, node)| (node.name.clone(), index)));
        let names = || graph.nodes().iter().map(|node| &node.name);
        let are_letters = names().all(|name| name.chars().count() == 1);
        Self { graph, nodes, are_letters, has_numbers: names().any(|name| lone_number(name).is_some()) }
    }

    pub fn read_all(&self, text: &str) -> Result<Vec<u32>, Error> {
        let mut nodes = Vec::new();
        for word in self.words(text)? {
            nodes.extend(self.read(&word)?);
        }
        Ok(nodes)
    }

    /// The nodes of a trace, and the numbers that follow them, as in `S(6) B(8)`.
    pub fn read_items(&self, text: &str) -> Result<Vec<Item<String>>, Error> {
        let (mut items, mut place) = (Vec::new(), 0);
        for word in self.words(text)? {
            let may_be_number = !self.has_numbers && !items.is_empty() && place < MAX_LONE_NUMBERS;
            if let Some(value) = lone_number(&word).filter(|_| may_be_number) {
                items.push(Item::Unnamed(Column::Place(place), value));
                place += 1;
            } else {
                items.extend(self.read(&word)?.into_iter().map(|node| Item::Entry(self.name(node).into())));
                place = 0;
            }
        }
        Ok(items)
    }

    fn words(&self, text: &str) -> Result<Vec<String>, Error> {
        let mut words = Vec::new();
        for line in text.lines() {
            let word = |token| if let Token::Word(word) = token { Some(word) } else { None };
            // A name with spaces needs no quotation marks if it is alone on its line, or between commas.
            for part in self.find(line.trim()).map_or_else(|| split_outside_quotes(line), |_| vec![line]) {
                match self.find(part.trim()) {
                    Some(_) => words.push(part.trim().to_owned()),
                    None => words.extend(tokens(part)?.into_iter().filter_map(word)),
                }
            }
        }
        Ok(words)
    }

    fn name(&self, node: u32) -> String {
        self.graph.nodes()[node as usize].name.clone()
    }

    fn find(&self, name: &str) -> Option<u32> {
        let index = self.nodes.get(name).or_else(|| self.nodes.get(&name.to_lowercase()))?;
        (*index != Self::AMBIGUOUS).then_some(*index as u32)
    }

    /// The nodes in one word, which may be several names with hyphens or nothing between them.
    fn read(&self, word: &str) -> Result<Vec<u32>, Error> {
        let parts = || word.split(['-', '>', '.']).filter(|part| !part.is_empty());
        let by_letter =
            || parts().flat_map(str::chars).map(|letter| self.find(&letter.to_string())).collect();
        let whole = self.find(word).map(|node| vec![node]);
        let by_part = || parts().map(|part| self.find(part)).collect();
        let nodes = whole.or_else(|| if self.are_letters { by_letter() } else { by_part() });
        nodes.ok_or_else(|| Error::UnknownNode { name: excerpt(word) })
    }
}
