//! Cuts the text of a CSV file into rows and cells, whichever separator a spreadsheet has saved it with.

use std::io::Cursor;

use csv::{Position, ReaderBuilder, StringRecord};

/// A title and notes may come above the first row of a table, but no more rows than this are tried.
const MAX_ROWS_TRIED: usize = 10;

/// The text of a CSV file.
pub struct Csv {
    /// With `\n` for every line end.
    text: String,
    /// Whether it began with a line such as `sep=;`, which is only meant for Excel and has been removed.
    had_sep_line: bool,
}

/// A row of a file. Empty lines give none.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    /// The number that a spreadsheet shows beside it, from 1.
    pub number: usize,
    /// The line of the file on which it starts, from 1. A cell may hold several lines, so this can exceed `number`.
    pub line: usize,
    /// The row as it is written.
    pub text: &'a str,
    /// Its cells, without their quotation marks.
    pub cells: Vec<String>,
}

impl Csv {
    /// Takes a file's text, with any kind of line end.
    pub fn new(text: &str) -> Self {
        let text = crate::written::file_text(text);
        match text.split_once('\n') {
            Some((first, rest)) if first.strip_prefix("sep=").is_some_and(|it| it.chars().count() == 1) => {
                Self { text: rest.to_owned(), had_sep_line: true }
            }
            _ => Self { text, had_sep_line: false },
        }
    }

    /// Finds where the table starts: its separator, and the first row that `starts_table` accepts.
    pub fn find_start(&self, starts_table: impl Fn(&Row) -> bool) -> Option<(u8, Row<'_>)> {
        // Commas come last, as they also appear inside cells, in boards and in French decimals.
        b"\t;,".iter().find_map(|&separator| {
            let row = self.rows(separator).take(MAX_ROWS_TRIED).find(&starts_table)?;
            let is_split = match separator {
                // In `id;\tanswer` the tab is only spacing.
                b'\t' => row.cells.len() > 1 && !row.text.contains(";\t"),
                b';' => row.cells.len() > 1,
                _ => true,
            };
            is_split.then_some((separator, row))
        })
    }

    /// The rows, with their cells split at `separator`.
    pub fn rows(&self, separator: u8) -> impl Iterator<Item = Row<'_>> {
        let mut builder = ReaderBuilder::new();
        // The reader seeks to each row, which empties its buffer, so a large buffer would be wasted.
        builder.delimiter(separator).has_headers(false).flexible(true).buffer_capacity(256);
        let mut reader = builder.from_reader(Cursor::new(self.text.as_bytes()));
        let (mut rest, mut number, mut line) = (self.text.as_str(), 1, 1 + usize::from(self.had_sep_line));
        std::iter::from_fn(move || {
            while let Some(after_empty_line) = rest.strip_prefix('\n') {
                (rest, number, line) = (after_empty_line, number + 1, line + 1);
            }
            let (start, mut record) = (self.text.len() - rest.len(), StringRecord::new());
            reader.seek(Position::new().set_byte(start as u64).clone()).ok()?;
            reader.read_record(&mut record).ok().filter(|&found| found)?;
            let mut text = rest.get(..reader.position().byte() as usize - start)?.trim_end_matches('\n');
            // A quotation mark that is left open would swallow the rows below, so its line is read alone.
            if record.iter().any(|cell| cell.contains('\n') && !is_well_quoted(cell, text, separator)) {
                text = text.lines().next()?;
                record = builder.from_reader(text.as_bytes()).records().next()?.ok()?;
            }
            let row = Row { number, line, text, cells: record.iter().map(String::from).collect() };
            rest = rest.strip_prefix(text)?;
            line += text.matches('\n').count();
            Some(row)
        })
    }
}

/// Whether the row has this cell between a pair of quotation marks, with the end of the cell after them.
fn is_well_quoted(cell: &str, row: &str, separator: u8) -> bool {
    let after = |cell: &str| Some(row.split_once(&format!("\"{}\"", cell.replace('"', "\"\"")))?.1);
    // Spaces after the closing mark end up in the cell.
    let after = after(cell).or_else(|| after(cell.trim_end_matches(' ')));
    after.is_some_and(|after| after.trim_start_matches(' ').bytes().next().is_none_or(|it| it == separator))
}
