//! Chooses how the tiles are split into groups.
//!
//! A table only accounts for tiles of the same group getting in each other's way. So a good group is a
//! compact block, and a second partition helps because it groups together tiles that the first one separates.

use super::grid::{Cells, members};
use crate::taquin::Board;

/// Chosen partitions, each with the largest group size that it is for. A picture shows the goal row by row:
/// the dot is the blank, and cells with the same letter form a group. On a square board the second partition
/// is the reflection of the first. The 5x4 has no reflection that keeps the blank in place, so it has two
/// pictures.
const PICTURES: [(usize, &str); 7] = [
    (5, ".aaa aabb cbbb cccc"),
    (6, ".aaa aaac bbbc bbbc"),
    (7, ".aaa aaaa bbbb bbbb"),
    (6, ".abbb aabbb aaccc daccc"),
    (6, ".aaad aaabb cccbb cccbb"),
    (5, ".aabb aabbb cccdd cceed eeedd"),
    (6, ".aabb aaabb ccabb ccddd ccddd"),
];

/// One or two partitions into groups of at most `largest` tiles, each group given by its cells in the goal.
pub(super) fn partitions(start: &Board, goal: &Board, largest: usize) -> Vec<Vec<Cells>> {
    let (size, blank) = (goal.size(), goal.blank());
    let pictures = PICTURES.iter().filter(|&&(tiles, _)| tiles == largest);
    let mut partitions: Vec<_> =
        pictures.filter_map(|(_, picture)| groups_in_picture(goal, picture)).collect();
    if partitions.is_empty() {
        partitions.push(strips(goal, largest));
    }
    // Add a reflection, if there is one that keeps the blank in place and gives different groups.
    if let [only] = &partitions[..] {
        let reflect =
            |symmetry: Vec<usize>| only.iter().map(|&group| map_cells(group, &symmetry)).collect::<Vec<_>>();
        let mut reflections = size.symmetries().filter(|symmetry| symmetry[blank] == blank).map(reflect);
        let reflected = reflections.find(|groups| groups.iter().any(|group| !only.contains(group)));
        partitions.extend(reflected);
    }
    for groups in &mut partitions {
        if let Some(group) = groups.iter_mut().find(|group| group.count_ones() as usize > largest) {
            let alone = corner_to_leave_out(start, goal, *group);
            *group ^= alone;
            groups.push(alone);
        }
    }
    partitions
}

/// The groups of a picture, if it can be rotated or reflected to match the goal's size and blank.
fn groups_in_picture(goal: &Board, picture: &str) -> Option<Vec<Cells>> {
    let (size, width) = (goal.size(), picture.find(' ')?);
    let height = (picture.len() + 1) / (width + 1);
    let (across, down) = match (size.columns(), size.rows()) {
        sides if sides == (width, height) => (1, width),
        sides if sides == (height, width) => (height, 1),
        _ => return None,
    };
    let symmetry = size.symmetries().find(|symmetry| symmetry[0] == goal.blank())?;
    let mut groups = vec![0; 5];
    for (at, letter) in picture.bytes().enumerate().filter(|(_, letter)| letter.is_ascii_lowercase()) {
        groups[usize::from(letter - b'a')] |=
            1 << symmetry[at % (width + 1) * across + at / (width + 1) * down];
    }
    groups.retain(|&group| group != 0);
    Some(groups)
}

/// The 4x4's picture for groups of 7 has a group of 8, so one of its two corner tiles must form a group
/// alone. The two choices are mirror images and share a table, so we can choose for each start. A lone tile
/// only counts its Manhattan distance, and that loses least for the tile that starts nearer to its home.
fn corner_to_leave_out(start: &Board, goal: &Board, group: Cells) -> Cells {
    let (size, places) = (goal.size(), start.tile_cells());
    let corners = members(group).filter(|&cell| size.neighbours(cell).count() == 2);
    let nearest = corners.min_by_key(|&home| size.distance(home, places[goal.tile(home)].into()));
    nearest.map_or(0, |cell| 1 << cell)
}

/// The partition for goals with no picture. It lists the cells two rows at a time, going right and then left,
/// and cuts the list into groups. Cells that are close in this list are close on the board.
fn strips(goal: &Board, largest: usize) -> Vec<Cells> {
    let size = goal.size();
    let mut cells = Vec::new();
    for top in (0..size.rows()).step_by(2) {
        for step in 0..size.columns() {
            let column = if top % 4 == 0 { step } else { size.columns() - 1 - step };
            cells.extend((top..size.rows().min(top + 2)).map(|row| row * size.columns() + column));
        }
    }
    cells.retain(|&cell| cell != goal.blank());
    // Leave at least two tiles out of each group. Then every placement of the group can reach the goal, and
    // even an unsolvable board has an entry in the table.
    cells
        .chunks(largest.min(size.cells() - 3))
        .map(|group| group.iter().map(|cell| 1 << cell).sum())
        .collect()
}

/// The set that a [symmetry](crate::taquin::Size::symmetries) takes these cells to.
pub(super) fn map_cells(cells: Cells, symmetry: &[usize]) -> Cells {
    members(cells).map(|cell| 1 << symmetry[cell]).sum()
}
