//! Reads the boards of a trace, or of a solution, as a student writes them.
//!
//! Every line must be accounted for. A line that has digits is boards, or a row of a grid, or a heading, or a list that
//! is not of expansions. Anything else is refused, since to skip it could change the mark.

use super::error::HomeworkError;
use crate::search::{Entry, Quantity, Stated};
use crate::taquin::{Board, Size};
use crate::written::{self, Item, split_at_numbers, without_numbering};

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
/// What may stand between two boards on one line, from the surest to the least sure.
const SEPARATORS: [&str; 7] = [";", "|", "\t", "\"", "  ", ",", " "];
/// A row of a table may have so many numbers beside its board, such as its step and its f.
const MAX_LONE_NUMBERS: usize = 6;

/// The boards of this size in a text: on lines, between arrows or commas, as grids, or in a column of a table.
pub fn read_trace(text: &str, size: Size) -> Result<Vec<Board>, HomeworkError> {
    Ok(read_entries(text, size)?.into_iter().map(|entry| entry.state).collect())
}

/// The same boards, each with the values of g, h and f that are written beside it.
pub(super) fn read_entries(text: &str, size: Size) -> Result<Vec<Entry<Board>>, HomeworkError> {
    let text = written::plain(text);
    if let Some(rows) = written::trace_rows(&text) {
        let rows = rows.map_err(|cell| HomeworkError::TraceNumber { text: quoted(&cell) })?;
        let entry = |(Entry { state, numbers }, number): (Entry<String>, usize)| {
            let unread = || HomeworkError::TraceBoard { number, text: quoted(&state) };
            Ok(Entry { state: board_in(without_numbering(&state), size).ok_or_else(unread)?, numbers })
        };
        return rows.into_iter().zip(1..).map(entry).collect();
    }

    let has_digits = |line: &&str| line.contains(is_digit);
    let (lists, lines): (Vec<&str>, Vec<&str>) =
        text.lines().filter(has_digits).partition(|line| is_list(line));
    let text = lines.join("\n").replace("-->", "\n").replace("->", "\n").replace("=>", "\n");
    let lines: Vec<&str> = text.split(['\n', '→', '⇒', '⟶']).filter(has_digits).collect();
    let (mut items, mut rest) = (Vec::new(), &lines[..]);
    while let [line, others @ ..] = rest {
        let (grid, below_grid) = rest.split_at(size.rows().min(rest.len()));
        if let Some(found) = items_in(line, size).filter(|found| boards_among(found) > 0) {
            items.extend(found);
            rest = others;
        } else if let Some(entry) = grid_in(grid, size) {
            items.push(Item::Entry(entry));
            rest = below_grid;
        } else {
            let unread =
                || HomeworkError::TraceBoard { number: boards_among(&items) + 1, text: quoted(line) };
            let heading = items_of(line, |text| is_heading(text).then(Vec::new)).ok_or_else(unread)?;
            items.extend(heading);
            rest = others;
        }
    }
    // Digits that give no board at all are more likely a form that we do not know than an empty trace.
    match lists.iter().chain(&lines).next() {
        Some(line) if boards_among(&items) == 0 => {
            Err(HomeworkError::TraceBoard { number: 1, text: quoted(line) })
        }
        _ => Ok(written::entries_of(items)),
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

fn items_of(line: &str, read: impl Fn(&str) -> Option<Vec<Board>>) -> Option<Vec<Item<Board>>> {
    written::trace_items(line, &|_| false, |text| read(text).ok_or(())).ok()
}

/// The boards and the numbers of a line, unless some of its digits are neither.
fn items_in(line: &str, size: Size) -> Option<Vec<Item<Board>>> {
    items_of(line, |text| {
        let mut found = Found::default();
        found.add(text, size, 0)?;
        // Beside a row's numbers, a second board is its parent or its open list, but nothing says which is which.
        let is_clear = found.lone_numbers == 0 || found.boards.len() <= 1;
        (is_clear && found.lone_numbers <= MAX_LONE_NUMBERS.min(size.cells() - 2)).then_some(found.boards)
    })
}

/// The board that is written on these lines, with any numbers beside its rows.
fn grid_in(lines: &[&str], size: Size) -> Option<Entry<Board>> {
    let (mut rows, mut numbers) = (String::new(), Vec::new());
    for line in lines {
        for (text, number) in split_at_numbers(line, &|word| Quantity::named(word).is_some()) {
            rows += text;
            numbers.extend(number.and_then(|(name, value)| Stated::new(name, value)));
        }
        rows += "\n";
    }
    let state = board_in(&rows, size).or_else(|| board_in(without_numbering(&rows), size))?;
    Some(Entry { state, numbers })
}

#[derive(Default)]
struct Found {
    boards: Vec<Board>,
    lone_numbers: usize,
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
        } else if bare.len() < size.cells() - 1 && bare.replace(',', ".").parse::<f64>().is_ok() {
            // Between spaces, a number is a tile that belongs to no board.
            self.lone_numbers += 1;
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

fn board_in(text: &str, size: Size) -> Option<Board> {
    let read = |text: &str| text.parse().ok().filter(|board: &Board| board.size() == size);
    // Given the size, the reader can also take a flat list of tiles that is not square.
    read(text).or_else(|| read(&format!("{size}\n{text}")))
}

/// The boards of a text that lists their tiles one after another, whatever stands between them.
fn boards_in(text: &str, size: Size) -> Option<Vec<Board>> {
    let is_between = |c: char| c.is_whitespace() || ",;/|()[]{}'\"".contains(c);
    let tiles: Vec<&str> = text.split(is_between).filter(|word| !word.is_empty()).collect();
    let board = |tiles: &[&str]| board_in(&tiles.join(" "), size);
    tiles.len().is_multiple_of(size.cells()).then(|| tiles.chunks(size.cells()).map(board).collect())?
}

/// Whether a text is words with a few numbers among them, such as `Step 2, depth 1`, and so holds no part of a board.
fn is_heading(text: &str) -> bool {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_number = |word: &str| word.contains(is_digit);
    let is_label = words.len() == 1 && text.contains(['#', '.', ')', ':']);
    let has_prose = words.iter().any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1);
    let has_tiles = words.windows(2).any(|pair| is_number(pair[0]) && is_number(pair[1]))
        || words.iter().any(|word| word.matches(is_digit).count() > 4);
    !has_tiles && (is_label || has_prose || !text.contains(is_digit))
}
