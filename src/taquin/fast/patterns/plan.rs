//! Which tables a pattern database takes, and their building.

use super::database::{Database, Pattern};
use super::grid::{Cells, Grid};
use super::library::{self, Shape, TableProgress};
use super::partition::{mapped, partitions};
use crate::taquin::{Board, Size};
use crate::task::{finish, pause};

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
    partitions: Vec<Vec<Group>>,
    shapes: Vec<Shape>,
    progress: Option<f64>,
}

impl Plan {
    /// Groups of at most `largest` tiles. The start may decide which, but never which tables they need.
    pub fn new(start: &Board, goal: &Board, largest: usize) -> Self {
        let (size, blank) = (goal.size(), goal.blank());
        let groups = |cells: &Vec<Cells>| cells.iter().map(|&homes| Group::new(size, homes, blank)).collect();
        let partitions: Vec<Vec<Group>> = partitions(start, goal, largest).iter().map(groups).collect();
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
        Self::new(goal, goal, largest)
    }

    /// Roughly the memory that building its tables takes.
    pub fn bytes(&self) -> f64 {
        library::peak_bytes(&self.shapes)
    }

    pub fn fits(&self) -> bool {
        self.bytes() <= library::MEMORY_LIMIT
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

    /// Drops other tables, if those that are still to build would not fit beside them.
    pub fn make_room(&self) {
        if library::tables(&self.shapes).is_none() {
            library::make_room(&self.shapes);
        }
    }

    /// Builds for one slice, or returns the database if nothing is left to build.
    pub fn advance(&mut self) -> Option<Database> {
        let database = self.ready();
        if self.progress.is_none() {
            self.make_room();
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
