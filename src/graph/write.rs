//! Writes a graph in our own form, with a statement on each line.

use std::fmt;

use super::Graph;
use super::read::is_plain_name;

/// The name as it must be written to be read back. A quotation mark inside it is doubled.
fn quoted(name: &str) -> String {
    if is_plain_name(name) { name.to_owned() } else { format!("\"{}\"", name.replace('"', "\"\"")) }
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.nodes.iter().map(|node| quoted(&node.name)).collect();
        let mut lines = Vec::new();
        let mut is_on_edge = vec![false; names.len()];
        for edge in &self.edges {
            let arrow = if edge.directed { "->" } else { "--" };
            lines.push(format!("{} {arrow} {} {}", names[edge.from], names[edge.to], edge.cost));
            (is_on_edge[edge.from], is_on_edge[edge.to]) = (true, true);
        }

        let mut list = |keyword: &str, item: &dyn Fn(usize) -> Option<String>| {
            let items: Vec<String> = (0..names.len()).filter_map(item).collect();
            lines.extend((!items.is_empty()).then(|| format!("{keyword}: {}", items.join(", "))));
        };
        let mut is_goal = vec![false; names.len()];
        self.goals.iter().for_each(|&goal| is_goal[goal] = true);
        list("nodes", &|node| (!is_on_edge[node]).then(|| names[node].clone()));
        list("h", &|node| self.nodes[node].h.map(|h| format!("{}={h}", names[node])));
        list("start", &|node| (self.start == Some(node)).then(|| names[node].clone()));
        list("goal", &|node| is_goal[node].then(|| names[node].clone()));
        list("at", &|node| self.nodes[node].position.map(|[x, y]| format!("{}={x} {y}", names[node])));
        f.write_str(&lines.join("\n"))
    }
}
