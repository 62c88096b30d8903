//! The functions of grids.

use std::cell::Cell;
use std::rc::Rc;

use minorant::binding::route::{MAX_TEXT, check_grid_trace, grid_options};
use minorant::graph::page::Mark;
use minorant::grid::{self, page};
use pyo3::prelude::*;

use crate::runner::Runner;
use crate::{Argument, Fault, Fields, Object, Report, Result, expansions, report};

/// A map that has been read.
#[pyclass(frozen, module = "minorant._core")]
pub struct Map(grid::Map);

#[pymethods]
impl Map {
    #[new]
    fn new(map: Object) -> Result<Self> {
        Ok(Self(Argument::new("map", map).text_within(MAX_TEXT)?.parse()?))
    }

    /// `pickle` passes this to the constructor, so a map and its solutions can go to another process.
    fn __getnewargs__(&self) -> (String,) {
        (self.text(),)
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn outline(&self) -> Result<Report> {
        let [width, height] = self.0.size();
        report(&(width, height, self.0.start(), self.0.goal()))
    }

    fn solve(&self, options: Object) -> Result<Report> {
        let (fields, progress) = (Fields::new(options)?, Rc::<Cell<u64>>::default());
        let options = grid_options(&fields)?;
        let work = page::solution(&self.0, &options, progress.clone());
        report(&Runner::new(&fields, Fault::default())?.wait_counting(work, || progress.get())??)
    }

    fn expansions(&self, options: Object) -> Result<Report> {
        expansions(&grid::record(&self.0, &grid_options(&Fields::new(options)?)?)?)
    }

    fn check_trace(&self, trace: Object, options: Object) -> Result<Report> {
        report(&check_grid_trace(&self.0, trace, Fields::new(options)?)?)
    }

    fn check(&self, path: Object, options: Object) -> Result<Report> {
        let path = Argument::new("path", path).text_within(MAX_TEXT)?;
        report(&Mark::from(grid::check(&self.0, &path, &grid_options(&Fields::new(options)?)?)?))
    }
}

#[pyfunction]
pub fn grid_audit(options: Object) -> Result<Report> {
    report(&page::audit(&grid_options(&Fields::new(options)?)?))
}

#[pyfunction]
pub fn grid_scenarios(text: Object) -> Result<Report> {
    report(&grid::read_scenarios(&Argument::new("scenarios", text).text_within(MAX_TEXT)?)?)
}

#[pyfunction]
pub fn grid_shuffle(size: Object, seed: Object) -> Result<String> {
    let size = page::read_size(&Argument::new("size", size).text()?)?;
    Ok(grid::shuffle(size, Argument::new("seed", seed).count()?)?.to_string())
}
