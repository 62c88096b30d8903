//! Removes the labels that pandas, R and spreadsheets print at the start of each row.

use super::heading::{is_header, is_title};
use super::word::{number, words};

/// The text without its labels, if its last lines have some that count up: `0 1 2`, `A B C` or `Row 1`, `Row 2`.
pub(super) fn strip(text: &str) -> Option<String> {
    let lines: Vec<&str> = text.lines().filter(|line| words(line).next().is_some()).collect();
    let (last, _) = label(lines.last()?)?;
    let counts_down = |(line, back): &(&&str, usize)| label(line).is_some_and(|(it, _)| it + back == last);
    let rows = lines.iter().rev().zip(0..).take_while(counts_down).count();
    // A header that counts its columns from 0 looks like a row labelled 0, above one labelled 1.
    let starts_with_header =
        rows > last && lines.iter().position(|line| is_header(line)) == Some(lines.len() - rows);
    let rows = rows - usize::from(starts_with_header);
    let (above, rows) = lines.split_at(lines.len() - rows);
    let is_table =
        rows.len() > 1 && last <= rows.len() && above.iter().all(|line| is_header(line) || is_title(line));
    is_table
        .then(|| rows.iter().filter_map(|row| label(row)).map(|(_, cells)| format!("{cells}\n")).collect())
}

/// The number that a line's label stands for, and the rest of the line.
fn label(line: &str) -> Option<(usize, &str)> {
    let is_name = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let word = words(line).take(2).find(|word| !is_name(word))?;
    let value = match *word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => usize::from(letter.to_ascii_lowercase() - b'a'),
        _ => number(word.trim_start_matches(char::is_alphabetic).trim_end_matches('.'))?,
    };
    let (_, rest) = line.split_at_checked(word.as_ptr().addr() - line.as_ptr().addr() + word.len())?;
    Some((value, [",]", "]", ":"].iter().find_map(|end| rest.strip_prefix(end)).unwrap_or(rest)))
}
