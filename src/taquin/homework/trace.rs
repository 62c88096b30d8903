//! Reads the boards of a trace, or of a solution, as a student writes them.
//!
//! Every line must be accounted for. A line that has digits is boards, or a row of a grid, or a heading, or a list that
//! is not of expansions. Anything else is refused, since to skip it could change the mark.

use super::error::HomeworkError;
use super::tiles::{board_in, boards_in, one_grid_a_line};
use crate::search::Entry;
use crate::taquin::{Board, Size};
use crate::written::{
    self, Column, Item, MAX_LONE_NUMBERS, Trace, Written, lone_number, names_a_number, split_at_numbers,
    without_numbering,
};

/// How the names of the lists begin that a student may show after each expansion.
const LISTS: [&str; 15] = [
    "open",
    "closed",
    "frontier",
    "fringe",
    "queue",
    "stack",
    "child",
    "success",
    "neighbo",
    "generated",
    "parent",
    "ouvert",
    "fermé",
    "fils",
    "voisin",
];
const ARROWS: [&str; 5] = ["-->", "->", "=>", "⇒", "⟶"];
/// What may stand between two boards on one line, from the surest to the least sure.
const SEPARATORS: [&str; 8] = [";", "|", "\t", "\"", "  ", "(", ",", " "];

/// The boards of this size in a text: on lines, between arrows or commas, as grids, or in a column of a table.
pub fn read_trace(text: &str, size: Size) -> Result<Vec<Board>, HomeworkError> {
    Ok(read_entries(text, size)?.entries.into_iter().map(|entry| entry.state).collect())
}

/// The same boards, each with the values of g, h and f that are written beside it.
pub(super) fn read_entries(text: &str, size: Size) -> Result<Trace<Board>, HomeworkError> {
    let (text, mut number) = (written::plain(text), 0);
    let mut read_cell = |cell: &str| {
        number += 1;
        let board = board_in(without_numbering(cell), size);
        Ok(vec![Item::Entry(board.ok_or(HomeworkError::TraceBoard { number, text: quoted(cell) })?.into())])
    };
    if let Some(items) = written::table_items(&text, &mut read_cell) {
        return items.map(Trace::new);
    }

    let has_digits = |line: &&str| line.contains(is_digit);
    let (lists, lines): (Vec<&str>, Vec<&str>) =
        text.lines().filter(has_digits).partition(|line| is_list(line));
    let text = ARROWS.iter().fold(lines.join("\n"), |text, arrow| text.replace(arrow, "→"));
    let text = one_grid_a_line(&text, size);
    let lines: Vec<&str> = text.split(['\n', '→']).filter(has_digits).collect();
    let (mut items, mut rest) = (Vec::new(), &lines[..]);
    while let [line, others @ ..] = rest {
        let (grid, below_grid) = rest.split_at(size.rows().min(rest.len()));
        if let Some(found) = items_in(line, size).filter(|found| boards_among(found) > 0) {
            items.extend(found);
            rest = others;
        } else if let Some(found) = grid_in(grid, size) {
            items.extend(found);
            rest = below_grid;
        } else {
            let unread =
                || HomeworkError::TraceBoard { number: boards_among(&items) + 1, text: quoted(line) };
            let heading = items_of(line, &|text| is_heading(text).then(Vec::new)).ok_or_else(unread)?;
            items.extend(heading);
            rest = others;
        }
    }
    // Digits that give no board at all are more likely a form that we do not know than an empty trace.
    match lists.iter().chain(&lines).next() {
        Some(line) if boards_among(&items) == 0 => {
            Err(HomeworkError::TraceBoard { number: 1, text: quoted(line) })
        }
        _ => Ok(Trace::new(items)),
    }
}

fn quoted(line: &str) -> String {
    line.trim().chars().take(40).collect()
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn boards_among(items: &[Item<Board>]) -> usize {
    items.iter().filter(|item| matches!(item, Item::Entry(_))).count()
}

fn is_list(line: &str) -> bool {
    let name = line.split_once([':', '=']).map_or("", |(name, _)| name);
    let name = name.trim_start_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    LISTS.iter().any(|list| name.starts_with(list))
}

fn items_of(line: &str, read: &dyn Fn(&str) -> Option<Vec<Item<Board>>>) -> Option<Vec<Item<Board>>> {
    written::trace_items(line, &|_| false, &|text| read(text).ok_or(())).ok()
}

/// The boards and the numbers of a line, unless some of its digits are neither.
fn items_in(line: &str, size: Size) -> Option<Vec<Item<Board>>> {
    items_of(line, &|text| {
        let mut found = Found::default();
        if found.add(text, size, 0).is_none() {
            return is_heading(text).then(Vec::new);
        }
        let Found { boards, numbers } = found;
        // Beside a row's numbers, a second board is its parent or its open list, but nothing says which is which.
        let is_clear = numbers.is_empty() || boards.len() <= 1;
        (is_clear && numbers.len() <= MAX_LONE_NUMBERS.min(size.cells() - 2)).then(|| {
            let numbers = numbers.into_iter().map(|(column, value)| Item::Unnamed(column, value));
            boards.into_iter().map(|board| Item::Entry(board.into())).chain(numbers).collect()
        })
    })
}

/// The board that is written on these lines, and the numbers beside its rows.
fn grid_in(lines: &[&str], size: Size) -> Option<Vec<Item<Board>>> {
    let (mut rows, mut numbers, mut items) = (String::new(), Vec::new(), Vec::new());
    for line in lines {
        for (text, number) in split_at_numbers(line, &names_a_number) {
            rows += text;
            match number.and_then(|(name, value)| Item::number(name, value)) {
                Some(Item::Number(number)) => numbers.push(number),
                unnamed => items.extend(unnamed),
            }
        }
        rows += "\n";
    }
    let state = board_in(&rows, size).or_else(|| board_in(without_numbering(&rows), size))?;
    items.push(Item::Entry(Entry { state, numbers }));
    Some(items)
}

#[derive(Default)]
struct Found {
    boards: Vec<Board>,
    /// The numbers that have no name.
    numbers: Vec<(Column, Written)>,
}

impl Found {
    /// Reads a text as boards, or else cuts it at the first of the separators from `level` on that it has.
    fn add(&mut self, text: &str, size: Size, level: usize) -> Option<()> {
        let bare = without_prose(without_numbering(text));
        if !bare.contains(is_digit) {
            return Some(());
        } else if let Some(boards) = board_in(bare, size).map(|it| vec![it]).or_else(|| boards_in(bare, size))
        {
            self.boards.extend(boards);
            return Some(());
        } else if let Some(value) = lone_number(bare.trim_end_matches(')'))
            && (bare.len() < size.cells() - 1 || bare.contains('+'))
        {
            let is_leading = self.boards.is_empty() && self.numbers.is_empty();
            let column = if is_leading { Column::Leading } else { Column::Place(self.numbers.len()) };
            self.numbers.push((column, value));
            // Between spaces, a number is a tile that belongs to no board.
            return (level < SEPARATORS.len()).then_some(());
        }
        let level = (level..SEPARATORS.len()).find(|&level| bare.contains(SEPARATORS[level]))?;
        bare.split(SEPARATORS[level]).try_for_each(|piece| self.add(piece, size, level + 1))
    }
}

/// Removes words from before a board, as in `Step 2: `, and from after it, as in ` (Down)`.
fn without_prose(text: &str) -> &str {
    let is_word =
        |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic) && !is_blank_tile(word);
    let mut text = text.trim();
    while let Some((first, rest)) = text.split_once([' ', ':'])
        && is_word(first)
    {
        let rest = rest.trim_start_matches([' ', ':', '=']);
        let unnumbered = without_numbering(rest);
        text = unnumbered.trim_start();
    }
    while let Some((rest, last)) = text.rsplit_once(' ')
        && is_word(last.trim_matches(['(', ')', '.', '!']))
    {
        text = rest.trim_end();
    }
    text
}

fn is_blank_tile(word: &str) -> bool {
    format!("1 2 3 {word}").parse::<Board>().is_ok()
}

/// Whether a text is words with a few numbers among them, such as `Step 2, depth 1`, and so holds no part of a board.
fn is_heading(text: &str) -> bool {
    let words = words_in(text);
    let is_label = words.len() == 1 && text.contains(['#', '.', ')', ':']);
    let has_prose = words.iter().any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1);
    !has_tiles(text) && (is_label || has_prose || !text.contains(is_digit))
}

/// Whether a text has two numbers in a row, or a long one, as a board or a row of one does.
pub(super) fn has_tiles(text: &str) -> bool {
    let words = words_in(text);
    words.windows(2).any(|pair| pair.iter().all(|word| word.contains(is_digit)))
        || words.iter().any(|word| word.matches(is_digit).count() > 4)
}

fn words_in(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}
