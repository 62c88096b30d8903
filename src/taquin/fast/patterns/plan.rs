//! Works out which tables a pattern database needs, and has the [`cache`] build those that are missing.

use super::cache::{self, TableKey, TableProgress};
use super::database::{Database, Pattern};
use super::grid::{Cells, Grid};
use super::partition::{map_cells, partitions};
use crate::taquin::{Board, Size};
use crate::task::{finish, pause};

/// A group, as a table and the symmetry that maps the board onto it. Of all the group's rotations and
/// reflections, the one with the least key is used, so groups that are mirror images share one table.
struct Group {
    key: TableKey,
    symmetry: Vec<usize>,
}

impl Group {
    fn new(size: Size, homes: Cells, blank: usize) -> Self {
        let region = Grid::new(size).region(homes, blank);
        let turned = |symmetry: Vec<usize>| {
            let blank = map_cells(region, &symmetry).trailing_zeros() as usize;
            Self { key: TableKey { size, homes: map_cells(homes, &symmetry), blank }, symmetry }
        };
        let least = size.symmetries().map(turned).min_by_key(|group| (group.key.homes, group.key.blank));
        least.expect("the identity is a symmetry")
    }
}

/// A pattern database whose tables may not be built yet.
pub(crate) struct Plan {
    goal: Board,
    partitions: Vec<Vec<Group>>,
    keys: Vec<TableKey>,
    progress: Option<f64>,
}

impl Plan {
    /// Plans groups of at most `largest` tiles. `start` can affect the groups, but never which tables are
    /// needed.
    pub fn new(start: &Board, goal: &Board, largest: usize) -> Self {
        let (size, blank) = (goal.size(), goal.blank());
        let groups = |cells: &Vec<Cells>| cells.iter().map(|&homes| Group::new(size, homes, blank)).collect();
        let partitions: Vec<Vec<Group>> = partitions(start, goal, largest).iter().map(groups).collect();
        let mut keys = Vec::new();
        for group in partitions.iter().flatten() {
            if !keys.contains(&group.key) {
                keys.push(group.key);
            }
        }
        Self { goal: *goal, partitions, keys, progress: None }
    }

    /// The database of the `pattern-database` heuristic. Its groups are small enough to be built quickly.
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
        cache::peak_bytes(&self.keys)
    }

    pub fn fits(&self) -> bool {
        self.bytes() <= cache::MEMORY_LIMIT
    }

    /// The database, if its tables are built.
    pub fn ready(&self) -> Option<Database> {
        let tables = cache::tables(&self.keys)?;
        let pattern = |group: &Group| {
            let (_, table) = self.keys.iter().zip(&tables).find(|(key, _)| **key == group.key)?;
            Some(Pattern::new(&self.goal, group.key.homes, &group.symmetry, table.clone()))
        };
        let partitions = self.partitions.iter().map(|groups| groups.iter().map(pattern).collect());
        partitions.collect::<Option<_>>().map(Database::new)
    }

    /// Drops other tables, if those that are still to build would not fit beside them.
    pub fn make_room(&self) {
        if cache::tables(&self.keys).is_none() {
            cache::make_room(&self.keys);
        }
    }

    /// Builds for one slice, or returns the database if nothing is left to build.
    pub fn advance(&mut self) -> Option<Database> {
        let database = self.ready();
        if self.progress.is_none() {
            self.make_room();
        }
        self.progress = Some(if database.is_some() { 1.0 } else { cache::advance(&self.keys).min(0.99) });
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
        let mut sizes: Vec<usize> = self.partitions[0].iter().map(|group| group.key.tiles()).collect();
        sizes.sort_by_cached_key(|&size| size as u64);
        let partition = sizes.iter().rev().map(usize::to_string).collect::<Vec<_>>().join("-");
        TableProgress { partition, progress: self.progress.unwrap_or(0.0) }
    }
}
