//! Finds boards of a known size in text that holds nothing but their tiles.

use crate::taquin::{Board, Size};

pub(super) fn board_in(text: &str, size: Size) -> Option<Board> {
    let read = |text: &str| text.parse().ok().filter(|board: &Board| board.size() == size);
    // Given the size, the reader can also take a flat list of tiles that is not square.
    read(text).or_else(|| read(&format!("{size}\n{text}")))
}

/// The boards of a text that lists their tiles one after another, whatever stands between them.
pub(super) fn boards_in(text: &str, size: Size) -> Option<Vec<Board>> {
    let tiles = tiles_in(text);
    let board = |tiles: &[&str]| board_in(&tiles.join(" "), size);
    tiles.len().is_multiple_of(size.cells()).then(|| tiles.chunks(size.cells()).map(board).collect())?
}

fn tiles_in(text: &str) -> Vec<&str> {
    let is_between = |c: char| c.is_whitespace() || ",;/|()[]{}'\"→".contains(c);
    text.split(is_between).filter(|word| !word.is_empty()).collect()
}

/// Rewrites grids that stand side by side, so that each of them has a line to itself.
pub(super) fn one_grid_a_line(text: &str, size: Size) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let (mut rewritten, mut rest) = (Vec::new(), &lines[..]);
    while let [line, others @ ..] = rest {
        let (block, below) = rest.split_at(size.rows().min(rest.len()));
        // A line that holds whole boards is not a row of several.
        match grids_across(block, size).filter(|_| boards_in(line, size).is_none()) {
            Some(boards) => {
                rewritten.extend(boards.iter().map(Board::to_string));
                rest = below;
            }
            None => {
                rewritten.push((*line).to_owned());
                rest = others;
            }
        }
    }
    rewritten.join("\n")
}

/// The boards of some lines, if these are the rows of two or more grids and nothing else.
fn grids_across(lines: &[&str], size: Size) -> Option<Vec<Board>> {
    let rows: Vec<Vec<&str>> = lines.iter().map(|line| tiles_in(line)).collect();
    let (width, columns) = (rows.first()?.len(), size.columns());
    let is_block =
        width > columns && width.is_multiple_of(columns) && rows.iter().all(|row| row.len() == width);
    let grid = |left: usize| {
        let tiles: Vec<&str> = rows.iter().flat_map(|row| &row[left..left + columns]).copied().collect();
        board_in(&tiles.join(" "), size)
    };
    is_block.then(|| (0..width).step_by(columns).map(grid).collect())?
}
