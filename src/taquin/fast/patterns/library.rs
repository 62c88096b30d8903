//! The tables built so far on this thread. They depend on the size and the goal's blank, never on a board.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde::Serialize;

use super::grid::Cells;
use super::layouts::Layouts;
use super::table::Table;
use crate::taquin::Size;
use crate::task::Task;

/// The tables for other sizes and goals are dropped when a build would pass this.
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

/// What a table depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shape {
    pub size: Size,
    pub homes: Cells,
    /// The first cell of the blank's region in the goal.
    pub blank: usize,
}

impl Shape {
    pub fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    /// Roughly the size of the table: six placements of the tiles a byte, and half as much again for regions.
    fn estimated_bytes(self) -> f64 {
        (0..self.tiles()).map(|placed| (self.size.cells() - placed) as f64).product::<f64>() * 1.5 / 6.0
    }
}

/// A build stays here between slices, so that searches share it and Stop does not lose it.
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
struct Library {
    layouts: Vec<((Size, usize), Slot<Layouts>)>,
    tables: Vec<(Shape, Slot<Table>)>,
}

thread_local! {
    static LIBRARY: RefCell<Library> = RefCell::default();
}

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

impl Library {
    fn table(&self, shape: Shape) -> Option<Rc<Table>> {
        self.tables.iter().find(|(other, _)| *other == shape)?.1.ready().cloned()
    }

    fn advance(&mut self, shape: Shape) -> f64 {
        let start = || Slot::Building(Task::new(Layouts::build(shape.size, shape.tiles())), Rc::default());
        let layouts = slot(&mut self.layouts, (shape.size, shape.tiles()), start);
        let Some(layouts) = layouts.ready().cloned() else {
            layouts.advance();
            return 0.0;
        };
        let start = || {
            let progress = Rc::new(Cell::new(0.0));
            Slot::Building(
                Task::new(Table::build(layouts, shape.homes, shape.blank, progress.clone())),
                progress,
            )
        };
        slot(&mut self.tables, shape, start).advance()
    }

    /// Bounds the memory held for other sizes and goals. A running search keeps its own tables alive.
    fn make_room(&mut self, needed: &[Shape]) {
        let is_needed =
            |&(size, tiles): &(Size, usize)| needed.iter().any(|it| it.size == size && it.tiles() == tiles);
        let tables = self.tables.iter().filter(|(shape, _)| !needed.contains(shape));
        let layouts = self.layouts.iter().filter(|(key, _)| !is_needed(key));
        let spare = tables.filter_map(|(_, slot)| Some(slot.ready()?.bytes())).sum::<usize>()
            + layouts.filter_map(|(_, slot)| Some(slot.ready()?.bytes())).sum::<usize>();
        if spare as f64 + peak_bytes(needed) > MEMORY_LIMIT {
            self.tables.retain(|(shape, _)| needed.contains(shape));
            self.layouts.retain(|(key, _)| is_needed(key));
        }
    }
}

/// Roughly the most memory in use while these tables are built.
pub(super) fn peak_bytes(shapes: &[Shape]) -> f64 {
    let sizes = shapes.iter().map(|shape| shape.estimated_bytes());
    // The layouts and the search that fills a table take about four tables' worth.
    sizes.clone().sum::<f64>() + 4.0 * sizes.fold(0.0, f64::max)
}

/// The tables, if all are built.
pub(super) fn tables(shapes: &[Shape]) -> Option<Vec<Rc<Table>>> {
    LIBRARY.with_borrow(|library| shapes.iter().map(|&shape| library.table(shape)).collect())
}

pub(super) fn make_room(shapes: &[Shape]) {
    LIBRARY.with_borrow_mut(|library| library.make_room(shapes));
}

/// Builds for one slice, and returns how much of the whole is done.
pub(super) fn advance(shapes: &[Shape]) -> f64 {
    LIBRARY.with_borrow_mut(|library| {
        let mut done = 0.0;
        for shape in shapes {
            if library.table(*shape).is_none() {
                done += library.advance(*shape) * shape.estimated_bytes();
                break;
            }
            done += shape.estimated_bytes();
        }
        done / shapes.iter().map(|shape| shape.estimated_bytes()).sum::<f64>()
    })
}
