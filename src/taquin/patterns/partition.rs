//! How the tiles are split into groups, and which tables that takes.

use super::database::{Database, Pattern};
use super::grid::{Cells, Grid, members};
use super::library::{self, Shape, TableProgress};
use crate::taquin::{Board, Size};
use crate::task::{finish, pause};

/// Compact groups for a blank in the first cell, by the board's side and the largest group. A letter is a group.
/// On the 4x4, groups along rows do best, since their reflections lie along columns and see other conflicts.
const DRAWN: [(usize, usize, &str); 5] = [
    (4, 5, ".aaa aabb cbbb cccc"),
    (4, 6, ".aaa aaac bbbc bbbc"),
    (4, 7, ".aaa aaaa bbbb cbbb"),
    (5, 5, ".aabb aabbb cccdd cceed eeedd"),
    (5, 6, ".aabb aaabb ccabb ccddd ccddd"),
];

/// A partition into groups of at most `largest` tiles, each given by its cells in the goal.
pub(super) fn partition(goal: &Board, largest: usize) -> Vec<Cells> {
    let size = goal.size();
    let drawn =
        DRAWN.iter().find(|&&(side, tiles, _)| (side, side, tiles) == (size.columns(), size.rows(), largest));
    let from_corner = size.symmetries().find(|image| image[0] == goal.blank());
    let (Some((.., picture)), Some(image)) = (drawn, from_corner) else { return strips(goal, largest) };
    let cells =
        |letter| picture.bytes().filter(|&c| c != b' ').zip(&image).filter(move |&(c, _)| c == letter);
    (b'a'..=b'e')
        .map(|letter| cells(letter).map(|(_, cell)| 1 << cell).sum())
        .filter(|&group| group != 0)
        .collect()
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

fn mapped(cells: Cells, image: &[usize]) -> Cells {
    members(cells).map(|cell| 1 << image[cell]).sum()
}

/// A group, turned so that groups which are mirror images of each other share one table.
struct Group {
    shape: Shape,
    image: Vec<usize>,
}

impl Group {
    fn new(size: Size, homes: Cells, blank: usize) -> Self {
        let region = Grid::new(size).region(homes, blank);
        let turned = |image: Vec<usize>| {
            let blank = mapped(region, &image).trailing_zeros() as usize;
            Self { shape: Shape { size, homes: mapped(homes, &image), blank }, image }
        };
        let least = size.symmetries().map(turned).min_by_key(|group| (group.shape.homes, group.shape.blank));
        least.expect("the identity is a symmetry")
    }
}

/// A pattern database whose tables may not be built yet.
pub(crate) struct Plan {
    goal: Board,
    /// A partition, then its reflection if one leaves the goal's blank in place.
    partitions: Vec<Vec<Group>>,
    shapes: Vec<Shape>,
    progress: Option<f64>,
}

impl Plan {
    pub fn new(goal: &Board, largest: usize) -> Self {
        let (size, blank) = (goal.size(), goal.blank());
        let plain = partition(goal, largest);
        let reflect =
            |image: Vec<usize>| plain.iter().map(|&group| mapped(group, &image)).collect::<Vec<_>>();
        let mut reflections = size.symmetries().filter(|image| image[blank] == blank).map(reflect);
        let reflected = reflections.find(|groups| groups.iter().any(|group| !plain.contains(group)));
        let groups = |cells: &Vec<Cells>| cells.iter().map(|&homes| Group::new(size, homes, blank)).collect();
        let partitions: Vec<Vec<Group>> = [&plain].into_iter().chain(&reflected).map(groups).collect();
        let mut shapes = Vec::new();
        for group in partitions.iter().flatten() {
            if !shapes.contains(&group.shape) {
                shapes.push(group.shape);
            }
        }
        Self { goal: *goal, partitions, shapes, progress: None }
    }

    /// The database of the `pattern-database` heuristic: the largest that is built in a moment.
    pub fn standard(goal: &Board) -> Self {
        let largest = match goal.size().cells() {
            ..=9 => 4,
            10..=16 => 6,
            17..=25 => 5,
            _ => 3,
        };
        Self::new(goal, largest)
    }

    /// Whether its tables can be built within the memory limit.
    pub fn fits(&self) -> bool {
        library::spare_bytes(&self.shapes) >= 0.0
    }

    /// The database, if its tables are built.
    pub fn ready(&self) -> Option<Database> {
        let tables = library::tables(&self.shapes)?;
        let pattern = |group: &Group| {
            let (_, table) = self.shapes.iter().zip(&tables).find(|(shape, _)| **shape == group.shape)?;
            Some(Pattern::new(&self.goal, group.shape.homes, &group.image, table.clone()))
        };
        let partitions = self.partitions.iter().map(|groups| groups.iter().map(pattern).collect());
        partitions.collect::<Option<_>>().map(Database::new)
    }

    /// Builds for one slice, or returns the database if nothing is left to build.
    pub fn advance(&mut self) -> Option<Database> {
        let database = self.ready();
        if database.is_none() && self.progress.is_none() {
            library::make_room(&self.shapes);
        }
        self.progress = Some(if database.is_some() { 1.0 } else { library::advance(&self.shapes).min(0.99) });
        database
    }

    pub fn build(self) -> Database {
        finish(self.build_in_slices(|_| {}))
    }

    pub async fn build_in_slices(mut self, mut report: impl FnMut(TableProgress)) -> Database {
        loop {
            let database = self.advance();
            report(self.progress());
            match database {
                Some(database) => return database,
                None => pause().await,
            }
        }
    }

    pub fn progress(&self) -> TableProgress {
        let mut partition = String::new();
        for tiles in (1..=self.goal.size().cells()).rev() {
            for _ in self.partitions[0].iter().filter(|group| group.shape.tiles() == tiles) {
                partition += &format!("{}{tiles}", if partition.is_empty() { "" } else { "-" });
            }
        }
        TableProgress { partition, progress: self.progress.unwrap_or(0.0) }
    }
}
