//! Reads the boards of a trace as a student writes it.

use super::error::HomeworkError;
use crate::taquin::{Board, Size};

/// The boards of this size in a text: one on each line, between arrows, as grids, or in a column of a table.
pub fn read_trace(text: &str, size: Size) -> Result<Vec<Board>, HomeworkError> {
    let text = text.replace("->", "\n").replace("=>", "\n");
    let lines: Vec<&str> = text.split(['\r', '\n', '→']).filter(|line| line.contains(is_digit)).collect();
    let (mut boards, mut rest) = (Vec::new(), &lines[..]);
    while let [line, others @ ..] = rest {
        let (grid, below_grid) = rest.split_at(size.rows().min(rest.len()));
        if let Some(board) = board_in_line(line, size) {
            boards.push(board);
            rest = others;
        } else if let Some(board) = board_of_size(&grid.join("\n"), size) {
            boards.push(board);
            rest = below_grid;
        } else if is_heading(line) {
            rest = others;
        } else {
            let text = line.trim().chars().take(40).collect();
            return Err(HomeworkError::TraceBoard { number: boards.len() + 1, text });
        }
    }
    Ok(boards)
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn board_of_size(text: &str, size: Size) -> Option<Board> {
    text.parse().ok().filter(|board: &Board| board.size() == size)
}

/// The board that is the whole line, or the line without its numbering and costs, or one of its cells.
fn board_in_line(line: &str, size: Size) -> Option<Board> {
    let bare = without_costs(without_numbering(line));
    // Given the size, the reader can also take a flat list of tiles that is not square.
    let (sized, spaced) = (format!("{size}\n{bare}"), line.replace(char::is_whitespace, " "));
    let aligned_cells = line.split(['|', ';', '\t', '"']).chain(spaced.split("  "));
    let mut candidates = [line, bare, &sized].into_iter().chain(aligned_cells).chain(line.split(','));
    candidates.find_map(|text| board_of_size(text, size))
}

/// Removes a `1. `, `2) `, `3: `, `- ` or `* ` from the start of a line.
fn without_numbering(line: &str) -> &str {
    let text = line.trim_start();
    let after_number = text.strip_prefix(is_digit).map(|rest| rest.trim_start_matches(is_digit));
    let after_mark =
        after_number.map_or(text.strip_prefix(['-', '*']), |rest| rest.strip_prefix(['.', ')', ':']));
    after_mark.and_then(|rest| rest.strip_prefix(char::is_whitespace)).unwrap_or(line)
}

/// Removes everything from the first `f=`, `g:` or `h(` to the end of a line.
fn without_costs(line: &str) -> &str {
    let is_separator = |c: char| c.is_whitespace() || ",;(".contains(c);
    let mut splits = line.match_indices(['f', 'g', 'h', 'F', 'G', 'H']).map(|(at, _)| line.split_at(at));
    let names_a_cost =
        |after: &str| after.chars().skip(1).find(|c| !c.is_whitespace()).is_some_and(|c| "=:(".contains(c));
    let found = splits.find(|(before, after)| before.ends_with(is_separator) && names_a_cost(after));
    found.map_or(line, |(before, _)| before.trim_end_matches(is_separator))
}

/// Whether a line is a word and one number, such as `Step 2`, which may stand above a grid.
fn is_heading(line: &str) -> bool {
    let starts_with_word = line
        .trim_start_matches(|c: char| !c.is_alphanumeric() && c != '_')
        .chars()
        .take(2)
        .all(char::is_alphabetic);
    starts_with_word && line.split(|c| !is_digit(c)).filter(|number| !number.is_empty()).count() == 1
}
