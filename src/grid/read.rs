//! Reads a map: one of Moving AI's .map files, a maze typed in ASCII, or a grid of 0 and 1.

use std::str::FromStr;

use super::map::{TOO_LARGE, WALL};
use super::trip::name_of;
use super::{Cell, Error, Map};
use crate::error::excerpt;

/// The largest map, as a list of lists with a comma and a space after each cell.
const MAX_BYTES: usize = 8 << 20;
const WALLS: &str = "#@%XxWwTO█■|+-";
const OPEN: &str = ". _·□";
const STARTS: &str = "SsAP";
const GOALS: &str = "GgBE";
/// What lists and spreadsheets put between the cells.
const PUNCTUATION: &str = ",;\t[]{}()\"'";

/// The cells of a row, and the line that it is on.
type Row = (Vec<char>, usize);

impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            return Err(TOO_LARGE);
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        if text.trim_start().starts_with("type ") { read_moving_ai(&text) } else { read_typed(&text) }
    }
}

/// In these files `.`, `G` and `S` are all open ground, and `@`, `O`, `T` and `W` are walls.
fn read_moving_ai(text: &str) -> Result<Map, Error> {
    let mut lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let header: Vec<&str> = lines.by_ref().map(|(line, _)| line).take_while(|&line| line != "map").collect();
    let header_value =
        |name| header.iter().find_map(|line| line.strip_prefix(name)?.trim().parse::<usize>().ok());
    let ground = |letter| match letter {
        '.' | 'G' | 'S' => '.',
        '@' | 'O' | 'T' | 'W' => '#',
        other => other,
    };
    let rows: Vec<Row> = lines.map(|(line, number)| (line.chars().map(ground).collect(), number)).collect();
    match header_value("height") {
        Some(expected) if expected != rows.len() => Err(Error::WrongHeight { expected, found: rows.len() }),
        _ => from_rows(&rows, header_value("width")),
    }
}

fn read_typed(text: &str) -> Result<Map, Error> {
    // What comes before the first bracket of a list, such as `maze = np.array(`, is not part of the map.
    let skipped = text.split_once('[').map_or("", |(before, _)| before);
    let lines = text.strip_prefix(skipped).unwrap_or(text).lines().zip(1 + skipped.matches('\n').count()..);
    let parts = lines.flat_map(|(line, number)| line.split(['/', ']']).map(move |part| (part, number)));
    // In a list of strings, such as `["S.#", "..G"]`, each string is a row. If each has one letter, each is a cell.
    let parts = parts.flat_map(|(part, number)| {
        let is_rows = part.split(['"', '\'']).nth(1).is_some_and(|first| first.chars().count() > 1);
        part.split(move |letter| is_rows && letter == ',').map(move |row| (row, number))
    });
    let mut rows =
        parts.map(|(part, line)| Ok((cells_of(part, line)?, line))).collect::<Result<Vec<Row>, Error>>()?;
    // A row of spaces is empty, unless spaces are this map's open ground and the row is as wide as the map.
    let (has_ground, width) = (has_ground(&rows), rows.iter().map(|(cells, _)| cells.len()).max());
    rows.retain(|(cells, _)| {
        cells.iter().any(|&cell| cell != ' ')
            || (!has_ground && !cells.is_empty() && Some(cells.len()) == width)
    });
    remove_spacing(&mut rows);
    // If the whole map is on one line, an error gives the number of the row instead.
    if rows.first().map(|row| row.1) == rows.last().map(|row| row.1) {
        rows.iter_mut().zip(1..).for_each(|(row, number)| row.1 = number);
    }

    // If the map has a 0 anywhere, 1 is a wall. Otherwise it is the cost of open ground.
    let has_zero = rows.iter().any(|(cells, _)| cells.contains(&'0'));
    for cell in rows.iter_mut().flat_map(|(cells, _)| cells).filter(|_| has_zero) {
        *cell = match *cell {
            '0' => '.',
            '1' => '#',
            other => other,
        };
    }
    from_rows(&rows, None)
}

/// A row without the punctuation of a list or a spreadsheet. A space is a cell, unless it only follows a comma.
fn cells_of(row: &str, line: usize) -> Result<Vec<char>, Error> {
    // NumPy and pandas write a cell as `1.`, `1.0` or `1.000e+00`.
    let words: Vec<&str> = row
        .split(|letter| letter == ' ' || PUNCTUATION.contains(letter))
        .filter(|word| !word.is_empty())
        .collect();
    let numbers: Option<Vec<f64>> =
        words.iter().map(|word| word.parse().ok().filter(|_| !word.starts_with('.'))).collect();
    if let Some(numbers) = numbers.filter(|numbers| numbers.len() > 1) {
        let digit = |(number, word): (f64, &str)| {
            let digit = char::from_digit(number as u32, 10).filter(|_| f64::from(number as u32) == number);
            digit.ok_or_else(|| Error::MapSymbol { line, text: excerpt(word) })
        };
        return numbers.into_iter().zip(words).map(digit).collect();
    }

    let is_list = row.contains(|letter| PUNCTUATION.contains(letter));
    let mut is_in_quotes = false;
    let is_cell = |&letter: &char| {
        is_in_quotes ^= letter == '"' || letter == '\'';
        !PUNCTUATION.contains(letter) && (letter != ' ' || !is_list || is_in_quotes)
    };
    Ok(row.chars().filter(is_cell).collect())
}

/// Whether there is a symbol for open ground. If there is none, the maze is drawn with spaces for it.
fn has_ground(rows: &[Row]) -> bool {
    rows.iter().flat_map(|(cells, _)| cells).any(|&cell| "._01·□".contains(cell))
}

/// Removes the spaces that are not cells.
fn remove_spacing(rows: &mut [Row]) {
    let has_ground = has_ground(rows);
    let is_spaced_out = |(cells, _): &Row| !cells.windows(2).any(|pair| pair[0] != ' ' && pair[1] != ' ');
    if has_ground && rows.iter().all(is_spaced_out) {
        return rows.iter_mut().for_each(|(cells, _)| cells.retain(|&cell| cell != ' '));
    }
    let indent = |(cells, _): &Row| cells.iter().take_while(|&&cell| cell == ' ').count();
    let length = |(cells, _): &Row| cells.iter().rposition(|&cell| cell != ' ').map_or(0, |last| last + 1);
    let (margin, width) = (rows.iter().map(indent).min(), rows.iter().map(length).max());
    for row in rows {
        // Editors trim the spaces at the end of a line, and a text in quotes often has none before its first line.
        let kept =
            if has_ground { indent(row)..length(row) } else { margin.unwrap_or(0)..width.unwrap_or(0) };
        row.0 = row.0.iter().copied().take(kept.end).skip(kept.start).collect();
    }
}

fn from_rows(rows: &[Row], width: Option<usize>) -> Result<Map, Error> {
    let (width, height) = (width.or(rows.first().map(|(cells, _)| cells.len())).unwrap_or(0), rows.len());
    Map::check_size(width, height)?;
    let mut map = Map { width, height, costs: Vec::with_capacity(width * height), start: None, goal: None };
    for (y, &(ref cells, line)) in rows.iter().enumerate() {
        for (x, &symbol) in cells.iter().enumerate() {
            let (is_start, is_goal) = (STARTS.contains(symbol), GOALS.contains(symbol));
            if (is_start && map.start.is_some()) || (is_goal && map.goal.is_some()) {
                return Err(Error::SecondEnd { line, text: symbol.into() });
            }
            map.start = map.start.or(is_start.then_some([x, y]));
            map.goal = map.goal.or(is_goal.then_some([x, y]));
            map.costs.push(match symbol {
                '1'..='9' => symbol as u8 - b'0',
                _ if is_start || is_goal || OPEN.contains(symbol) => 1,
                _ if WALLS.contains(symbol) => WALL,
                _ => return Err(Error::MapSymbol { line, text: symbol.into() }),
            });
        }
        if cells.len() != width {
            return Err(Error::RaggedMap { line, expected: width, found: cells.len() });
        }
    }
    Ok(map)
}

/// The cells in a text such as `(0, 0) (1, 0)` or `[[0, 0], [1, 0]]`.
pub(super) fn read_cells(text: &str) -> Result<Vec<Cell>, Error> {
    let text = text.replace("->", " ");
    let words =
        text.split(|letter: char| letter.is_whitespace() || PUNCTUATION.contains(letter) || letter == '→');
    let numbers: Result<Vec<usize>, _> = words.filter(|word| !word.is_empty()).map(str::parse).collect();
    match numbers.as_deref().map(<[usize]>::as_chunks) {
        Ok((cells, [])) => Ok(cells.to_vec()),
        _ => Err(Error::NotCells { text: excerpt(text.trim()) }),
    }
}

/// The cells in such a text, each written as a recording writes it.
pub fn read_names(text: &str) -> Result<Vec<String>, Error> {
    Ok(read_cells(text)?.into_iter().map(name_of).collect())
}
