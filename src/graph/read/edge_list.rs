//! Reads an edge list: a row for each edge, with two nodes and perhaps a cost. It may be CSV, with or without a
//! header. Its edges go both ways. Lines such as `start: S` may stand among the rows.

use super::builder::{Builder, number};
use super::statements::{has_keyword, is_end, read_line};
use super::tokens::{Token, is_comment, tokens};
use crate::error::excerpt;
use crate::graph::Error;
use crate::table::{Csv, Row};

/// The headers that are known, for each of the three columns.
const HEADERS: [&[&str]; 3] = [
    &["from", "source", "src", "origin", "node1", "de", "origine", "départ"],
    &["to", "target", "dst", "dest", "destination", "node2", "vers", "à", "arrivée"],
    &["cost", "weight", "w", "distance", "length", "km", "coût", "cout", "poids", "longueur"],
];

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Error> {
    // The other lines are emptied, so that the rows keep their numbers.
    let mut rows_text = String::new();
    for (line, number) in text.lines().zip(1..) {
        if has_keyword(line) {
            read_line(line, number, builder)?;
        } else if !is_comment(line) {
            rows_text.push_str(line);
        }
        rows_text.push('\n');
    }

    let csv = Csv::new(&rows_text);
    let header = csv.find_start(|row| columns_of(&cells_of(row)).is_some());
    let found = header.clone().or_else(|| csv.find_start(|row| cells_of(row).len() > 1));
    let rows = csv.rows(found.map_or(b',', |(separator, _)| separator));
    let mut rows: Vec<_> =
        rows.map(|row| (cells_of(&row), row)).filter(|(cells, _)| !cells.is_empty()).collect();

    let columns = header.as_ref().and_then(|(_, header)| columns_of(&cells_of(header)));
    match header {
        Some((_, header)) => rows.retain(|(_, row)| row.line > header.line),
        None => _ = rows.drain(..counts_before(&rows)),
    }
    let have_costs = rows.iter().filter(|(cells, _)| cells.len() == 3).count();
    let width = if 2 * have_costs >= rows.len() { 3 } else { 2 };
    for (cells, row) in &rows {
        builder.line = Some(row.line);
        // Among rows that all have a cost, `start S` cannot be an edge.
        if columns.is_none() && width == 3 && cells.len() == 2 && is_end(&cells[0]) {
            read_line(row.text, row.line, builder)?;
            continue;
        }
        let (from, to, cost) = columns.unwrap_or((0, 1, Some(2)));
        // Without a header, a row that is not like the others is more likely a title than an edge.
        let fits = columns.is_some() || cells.len() == width;
        let (Some(from), Some(to), true) = (cells.get(from), cells.get(to), fits) else {
            return Err(Error::NotAnEdge { text: excerpt(row.text) }.on(builder.line));
        };
        let cost = cost.and_then(|cost| cells.get(cost)).filter(|cost| !cost.is_empty());
        builder.edge(from, to, cost.map(String::as_str), false)?;
    }
    Ok(())
}

/// A row's cells, up to the last that is not empty. A row with no separator is cut at its spaces.
fn cells_of(row: &Row) -> Vec<String> {
    let mut cells: Vec<String> = row.cells.iter().map(|cell| cell.trim().to_owned()).collect();
    if cells.len() == 1 {
        let word = |token| if let Token::Word(word) = token { Some(word) } else { None };
        cells = tokens(row.text).unwrap_or_default().into_iter().filter_map(word).collect();
    }
    while cells.last().is_some_and(String::is_empty) {
        cells.pop();
    }
    // In `A-B 3`, the first cell holds both nodes.
    if let [pair, cost] = &cells[..]
        && let Some((from, to)) = pair.split_once('-').filter(|_| number(cost).is_some())
    {
        return vec![from.into(), to.into(), cost.clone()];
    }
    cells
}

/// The columns of the two nodes and of the cost, if these cells are a header.
fn columns_of(cells: &[String]) -> Option<(usize, usize, Option<usize>)> {
    let [from, to, cost] =
        HEADERS.map(|names| cells.iter().position(|cell| names.contains(&cell.to_lowercase().as_str())));
    // Before a column of costs, two others are the nodes, whatever they are called.
    let (from, to) = from.zip(to).or((cells.len() == 3 && cost == Some(2)).then_some((0, 1)))?;
    // A third column is the cost, whatever it is called.
    Some((
        from,
        to,
        cost.or((0..cells.len()).find(|&column| cells.len() == 3 && column != from && column != to)),
    ))
}

/// How many rows at the top only count the nodes and the edges, as in the files of Sedgewick and Wayne.
fn counts_before(rows: &[(Vec<String>, Row)]) -> usize {
    let counts_the_rest = |&length: &usize| {
        let counts: Vec<_> = rows.iter().take(length).flat_map(|(cells, _)| cells).collect();
        let is_narrower = rows.last().is_some_and(|(last, _)| last.len() > 2 / length);
        matches!(counts[..], [_, edges] if is_narrower && edges.parse() == Ok(rows.len().saturating_sub(length)))
    };
    [1, 2].into_iter().find(counts_the_rest).unwrap_or(0)
}
