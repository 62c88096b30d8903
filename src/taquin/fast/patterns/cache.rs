//! Keeps the tables that this thread has built. A table does not depend on the start, so later searches reuse
//! it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde::Serialize;

use super::grid::Cells;
use super::layouts::Layouts;
use super::table::Table;
use crate::taquin::Size;
use crate::task::Task;

/// In bytes. If building some tables would exceed it, all the other tables are dropped first.
pub(super) const MEMORY_LIMIT: f64 = 210e6;

/// Which pattern tables a search uses, and how far they are built.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct TableProgress {
    /// The sizes of the groups, such as `6-6-3`.
    pub partition: String,
    /// From 0 to 1, which means ready.
    pub progress: f64,
}

/// Identifies a table: groups with the same key can share one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TableKey {
    pub size: Size,
    /// The cells that the group occupies in the goal.
    pub homes: Cells,
    /// The first cell of the blank's region in the goal.
    pub blank: usize,
}

impl TableKey {
    pub fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    /// A byte holds 6 entries (24 to a word). A placement has about 1.5 entries, one for each region of the
    /// blank.
    fn estimated_bytes(self) -> f64 {
        (0..self.tiles()).map(|placed| (self.size.cells() - placed) as f64).product::<f64>() * 1.5 / 6.0
    }
}

/// Something built, or being built. Unfinished work is kept too, so that searches share it and Stop does not
/// lose it.
enum Slot<T> {
    Building(Task<'static, T>, Rc<Cell<f64>>),
    Ready(Rc<T>),
}

impl<T> Slot<T> {
    fn ready(&self) -> Option<&Rc<T>> {
        if let Self::Ready(value) = self { Some(value) } else { None }
    }

    /// Builds for one slice, and returns how much is done.
    fn advance(&mut self) -> f64 {
        let Self::Building(task, progress) = self else { return 1.0 };
        let Some(value) = task.resume() else { return progress.get() };
        *self = Self::Ready(Rc::new(value));
        1.0
    }
}

#[derive(Default)]
struct TableCache {
    layouts: Vec<((Size, usize), Slot<Layouts>)>,
    tables: Vec<(TableKey, Slot<Table>)>,
}

thread_local! {
    static CACHE: RefCell<TableCache> = RefCell::default();
}

/// The slot with this key. If there is none, `start` creates it.
fn slot<K: PartialEq, T>(
    slots: &mut Vec<(K, Slot<T>)>,
    key: K,
    start: impl FnOnce() -> Slot<T>,
) -> &mut Slot<T> {
    let index = slots.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
        slots.push((key, start()));
        slots.len() - 1
    });
    &mut slots[index].1
}

impl TableCache {
    fn table(&self, key: TableKey) -> Option<Rc<Table>> {
        self.tables.iter().find(|(other, _)| *other == key)?.1.ready().cloned()
    }

    /// Works for one slice on a table, or on its layouts if they are not built yet. Returns the table's
    /// progress.
    fn advance(&mut self, key: TableKey) -> f64 {
        let start = || Slot::Building(Task::new(Layouts::build(key.size, key.tiles())), Rc::default());
        let layouts = slot(&mut self.layouts, (key.size, key.tiles()), start);
        let Some(layouts) = layouts.ready().cloned() else {
            layouts.advance();
            return 0.0;
        };
        let start = || {
            let progress = Rc::new(Cell::new(0.0));
            Slot::Building(Task::new(Table::build(layouts, key.homes, key.blank, progress.clone())), progress)
        };
        slot(&mut self.tables, key, start).advance()
    }

    /// Drops the other tables if the `needed` ones would not fit. A running search has an `Rc` to its own,
    /// and keeps them.
    fn make_room(&mut self, needed: &[TableKey]) {
        let is_needed =
            |&(size, tiles): &(Size, usize)| needed.iter().any(|it| it.size == size && it.tiles() == tiles);
        let tables = self.tables.iter().filter(|(key, _)| !needed.contains(key));
        let layouts = self.layouts.iter().filter(|(id, _)| !is_needed(id));
        let spare = tables.filter_map(|(_, slot)| Some(slot.ready()?.bytes())).sum::<usize>()
            + layouts.filter_map(|(_, slot)| Some(slot.ready()?.bytes())).sum::<usize>();
        if spare as f64 + peak_bytes(needed) > MEMORY_LIMIT {
            self.tables.retain(|(key, _)| needed.contains(key));
            self.layouts.retain(|(key, _)| is_needed(key));
        }
    }
}

/// Roughly the most memory in use while these tables are built.
pub(super) fn peak_bytes(keys: &[TableKey]) -> f64 {
    let sizes = keys.iter().map(|key| key.estimated_bytes());
    // The layouts, and the arrays used to fill a table, take about four times as much as the largest table.
    sizes.clone().sum::<f64>() + 4.0 * sizes.fold(0.0, f64::max)
}

/// The tables, if all are built.
pub(super) fn tables(keys: &[TableKey]) -> Option<Vec<Rc<Table>>> {
    CACHE.with_borrow(|cache| keys.iter().map(|&key| cache.table(key)).collect())
}

pub(super) fn make_room(keys: &[TableKey]) {
    CACHE.with_borrow_mut(|cache| cache.make_room(keys));
}

/// Builds for one slice, and returns how much of the whole is done.
pub(super) fn advance(keys: &[TableKey]) -> f64 {
    CACHE.with_borrow_mut(|cache| {
        let mut done = 0.0;
        for key in keys {
            if cache.table(*key).is_none() {
                done += cache.advance(*key) * key.estimated_bytes();
                break;
            }
            done += key.estimated_bytes();
        }
        done / keys.iter().map(|key| key.estimated_bytes()).sum::<f64>()
    })
}
