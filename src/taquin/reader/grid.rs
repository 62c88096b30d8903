//! Cuts text into rows of words. An empty cell is an empty word.

use super::word::{is_packed, tile_number, words};

type Row<'a> = Vec<&'a str>;

/// The rows, none of them empty. A flat list is one row.
pub(super) fn rows(text: &str) -> Vec<Row<'_>> {
    let has_words = |line: &&str| words(line).next().is_some();
    let row_ends: &[char] = if semicolons_split_cells(text) { &['\n', '/'] } else { &['\n', '/', ';'] };
    let mut lines: Vec<&str> = text.split(row_ends).filter(has_words).collect();
    if let [line] = lines[..]
        && let Some(groups) = rows_in_line(line, '|').or_else(|| rows_in_line(line, ','))
    {
        lines = groups;
    }
    let delimiter = ['|', ';', ',', '\t'].into_iter().find(|&c| lines.iter().any(|line| line.contains(c)));
    let mut rows: Vec<Row> = lines.iter().map(|line| cells(line, delimiter.unwrap_or('\t'))).collect();
    trim_margins(&mut rows, delimiter == Some('\t'));
    if rows.len() == 1 || rows.iter().all(|row| row.len() == 1) {
        return unpack(rows.concat());
    }
    rows
}

/// Whether semicolons separate cells, as in a French spreadsheet's `1;2;3`, rather than rows, as in `1 2 3; 4 5 6`.
fn semicolons_split_cells(text: &str) -> bool {
    text.split([';', '/', '\n']).all(|field| words(field).count() <= 1)
}

/// The rows of `1 2 3 | 4 5 6` or `1 2 3, 4 5 6`.
fn rows_in_line(line: &str, separator: char) -> Option<Vec<&str>> {
    let groups: Vec<&str> = line.split(separator).filter(|group| !group.trim().is_empty()).collect();
    (groups.len() > 1 && groups.iter().all(|group| words(group).count() > 1)).then_some(groups)
}

fn cells(line: &str, delimiter: char) -> Row<'_> {
    let mut row = Vec::new();
    for field in line.split(delimiter) {
        let before = row.len();
        row.extend(words(field));
        if row.len() == before {
            row.push("");
        }
    }
    row
}

/// Removes the empty cells that are borders, indentation or trailing separators, but not an empty cell that is the blank.
fn trim_margins(rows: &mut [Row], is_tabbed: bool) {
    let start = |row: &Row| row.iter().position(|word| !word.is_empty()).unwrap_or(0);
    let end = |row: &Row| row.iter().rposition(|word| !word.is_empty()).map_or(0, |last| last + 1);
    let has_blank =
        rows.iter().any(|row| row[start(row)..end(row)].iter().any(|word| tile_number(word) == Some(0)));
    let is_table = rows.len() > 1 && rows.iter().all(|row| row.len() == rows[0].len());
    if has_blank && !is_table {
        for row in rows {
            *row = row[start(row)..end(row)].to_vec();
        }
    } else if rows.len() > 1 {
        let left = rows.iter().map(start).min().unwrap_or(0);
        let right = rows.iter().map(end).max().unwrap_or(0);
        // Editors drop the tab that ends a text, and the empty last cell with it.
        if is_tabbed && let Some(last) = rows.last_mut().filter(|last| last.len() + 1 == right) {
            last.push("");
        }
        for row in rows {
            row.truncate(right);
            row.drain(..left);
        }
    } else if let [row] = rows
        && row[start(row)..end(row)].iter().all(|word| word.len() > 2)
    {
        row.retain(|word| !word.is_empty());
    }
}

/// A list's words are its tiles, unless they are *packed*, with a character for each tile: `123456780`, or `123 456 780`.
fn unpack(list: Row<'_>) -> Vec<Row<'_>> {
    let count = list.len();
    let is_tile = |word: &&str| tile_number(word).is_some_and(|tile| tile < count.max(2));
    let is_long = |word: &&str| word.len() > 1;
    let is_plain = count > 8 || list.iter().all(is_tile) || !list.iter().all(is_long);
    // One repeated digit may be a typing mistake in a packed board. If more repeat, as in `10 11 12 13`, the words are numbers.
    let are_numbers = || {
        let digits = list.concat();
        let mut repeats = digits.char_indices().filter(|&(at, digit)| digits.find(digit) != Some(at));
        list.iter().all(|word| word.len() == 2) && repeats.nth(1).is_some()
    };
    if is_plain || are_numbers() || !list.iter().all(|word| is_packed(word)) {
        return vec![list];
    }
    list.into_iter().map(characters).collect()
}

/// The cells of a packed word: one for each character.
fn characters(word: &str) -> Row<'_> {
    let word =
        word.strip_prefix("0x").or(word.strip_prefix("0X")).filter(|hex| hex.len() == 16).unwrap_or(word);
    word.matches(|_| true).collect()
}
