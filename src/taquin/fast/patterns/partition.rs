//! How the tiles are split into groups.

use super::grid::{Cells, members};
use crate::taquin::Board;

/// Compact groups for a blank in the first cell, by the largest group allowed. A letter is a group.
/// On the 4x4, groups along rows do best, since their reflections lie along columns and see other conflicts.
/// The 5x4 has no such reflection, so it has two drawings: the best pair of some forty, tried on seeded boards.
const DRAWN: [(usize, &str); 7] = [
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
    let pictures = DRAWN.iter().filter(|&&(tiles, _)| tiles == largest);
    let mut partitions: Vec<_> = pictures.filter_map(|(_, picture)| drawn(goal, picture)).collect();
    if partitions.is_empty() {
        partitions.push(strips(goal, largest));
    }
    if let [plain] = &partitions[..] {
        let reflect =
            |image: Vec<usize>| plain.iter().map(|&group| mapped(group, &image)).collect::<Vec<_>>();
        let mut reflections = size.symmetries().filter(|image| image[blank] == blank).map(reflect);
        let reflected = reflections.find(|groups| groups.iter().any(|group| !plain.contains(group)));
        partitions.extend(reflected);
    }
    for groups in &mut partitions {
        if let Some(group) = groups.iter_mut().find(|group| group.count_ones() as usize > largest) {
            let alone = quietest_corner(start, goal, *group);
            *group ^= alone;
            groups.push(alone);
        }
    }
    partitions
}

/// The groups of a picture, if it can be turned to fit the goal.
fn drawn(goal: &Board, picture: &str) -> Option<Vec<Cells>> {
    let (size, width) = (goal.size(), picture.find(' ')?);
    let height = (picture.len() + 1) / (width + 1);
    let (across, down) = match (size.columns(), size.rows()) {
        sides if sides == (width, height) => (1, width),
        sides if sides == (height, width) => (height, 1),
        _ => return None,
    };
    let image = size.symmetries().find(|image| image[0] == goal.blank())?;
    let mut groups = vec![0; 5];
    for (at, letter) in picture.bytes().enumerate().filter(|(_, letter)| letter.is_ascii_lowercase()) {
        groups[usize::from(letter - b'a')] |= 1 << image[at % (width + 1) * across + at / (width + 1) * down];
    }
    groups.retain(|&group| group != 0);
    Some(groups)
}

/// A group with a tile too many leaves out a corner: either one gives the same table, mirrored. A lone tile's
/// conflicts go unseen, so it is the one that starts nearest home.
fn quietest_corner(start: &Board, goal: &Board, group: Cells) -> Cells {
    let (size, places) = (goal.size(), start.places());
    let corners = members(group).filter(|&cell| size.neighbours(cell).count() == 2);
    let nearest = corners.min_by_key(|&home| size.distance(home, places[goal.tile(home)].into()));
    nearest.map_or(0, |cell| 1 << cell)
}

/// Cuts up a strip two cells wide that winds down the board, so that each group is a block.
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
    // With two tiles outside the group, parity hides no entry: unsolvable boards get an estimate too.
    cells
        .chunks(largest.min(size.cells() - 3))
        .map(|group| group.iter().map(|cell| 1 << cell).sum())
        .collect()
}

pub(super) fn mapped(cells: Cells, image: &[usize]) -> Cells {
    members(cells).map(|cell| 1 << image[cell]).sum()
}
