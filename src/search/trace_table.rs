//! A search as a student writes it on paper: a table with a row for each expansion.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::recording::{Recording, StepKind, TreeNode};
use crate::table::{Cell, to_markdown};

/// Only so many nodes of an open list are written out, since a spreadsheet's cell holds few more.
const LISTED_NODES: usize = 100;

/// One expansion. Nodes are given by their index in the recording.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Expansion {
    /// The node that is expanded.
    pub node: usize,
    /// IDA*'s bound.
    pub bound: Option<f64>,
    /// The open list once the node's children have been generated, next first. IDA* has none.
    pub open: Vec<usize>,
}

/// What the table says of one expansion. A binding's user can pass such rows back, to have them written.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "WrittenRow", missing_as_null))]
pub struct TraceRow {
    step: usize,
    node: u64,
    state: String,
    parent: Option<u64>,
    r#move: Option<String>,
    g: f64,
    h: f64,
    f: f64,
    bound: Option<f64>,
    /// The number, state and f of the first nodes on the open list, and then the length of the whole list.
    open: Vec<(u64, String, f64)>,
    open_length: usize,
}

impl<State> Recording<State> {
    #[doc(hidden)]
    pub fn expansions(&self) -> impl Iterator<Item = Expansion> {
        let mut ranked: Vec<usize> = (0..self.nodes.len()).collect();
        ranked.sort_by_cached_key(|&node| self.nodes[node].rank as u64);
        if !self.algorithm.is_best_first() {
            ranked.clear();
        }
        self.steps_of(&[StepKind::Expanded]).into_iter().map(move |step| {
            let makes_child =
                |kind| matches!(kind, StepKind::Kept | StepKind::Duplicate | StepKind::Replaces);
            let after =
                step + self.steps[step + 1..].iter().take_while(|next| makes_child(next.kind)).count();
            let open = ranked.iter().copied().filter(|&node| self.nodes[node].is_open_at(after)).collect();
            Expansion { node: self.steps[step].node, bound: self.steps[step].bound, open }
        })
    }
}

impl<State: Display> Recording<State> {
    /// The search as a table in Markdown, with a row for each expansion.
    pub fn table(&self) -> String {
        to_markdown(&self.cells("state"))
    }

    /// The cells of that table. `noun` is what the game calls a state, and heads their column.
    #[doc(hidden)]
    pub fn cells(&self, noun: &str) -> Vec<Vec<Cell>> {
        let listed = |node: &TreeNode<State>| (node.number, node.state.to_string(), node.f);
        let rows = self.expansions().zip(1..).map(|(Expansion { node, bound, open }, step)| {
            let TreeNode { number, parent, ref state, ref r#move, g, h, f, .. } = self.nodes[node];
            TraceRow {
                step,
                node: number,
                state: state.to_string(),
                parent: parent.map(|parent| self.nodes[parent].number),
                r#move: r#move.clone(),
                g,
                h,
                f,
                bound,
                open: open.iter().take(LISTED_NODES).map(|&node| listed(&self.nodes[node])).collect(),
                open_length: open.len(),
            }
        });
        trace_table(rows.collect(), noun)
    }
}

/// The rows as cells, under a header. The last column is IDA*'s bound, or the open list of the other algorithms.
pub fn trace_table(rows: Vec<TraceRow>, noun: &str) -> Vec<Vec<Cell>> {
    let last = if rows.first().is_some_and(|row| row.bound.is_some()) { "bound" } else { "open" };
    let header = ["step", "node", noun, "parent", "move", "g", "h", "f", last].map(Cell::from).to_vec();
    let cells = |row: TraceRow| {
        let last = row.bound.map_or_else(|| open_list(&row).into(), Cell::from);
        let TraceRow { step, node, state, parent, r#move, g, h, f, .. } = row;
        vec![
            step.into(),
            node.into(),
            state.into(),
            parent.into(),
            r#move.into(),
            g.into(),
            h.into(),
            f.into(),
            last,
        ]
    };
    std::iter::once(header).chain(rows.into_iter().map(cells)).collect()
}

fn open_list(TraceRow { open, open_length, .. }: &TraceRow) -> String {
    let listed = open.iter().map(|(number, state, f)| format!("#{number} {state} (f {})", Cell::from(*f)));
    let rest = (*open_length > open.len()).then(|| format!("+{}", open_length - open.len()));
    listed.chain(rest).collect::<Vec<_>>().join(", ")
}
