//! A search that has been recorded, for any game.

use minorant::search::page::TraceCheck;
use minorant::search::{self, Difference};
use pyo3::prelude::*;

use crate::{Report, Result, report};

/// Its states are given by their names.
#[pyclass(frozen)]
pub struct Recording(pub search::Recording<String>);

#[pymethods]
impl Recording {
    /// Its nodes, and its expansions, which refer to them by index.
    fn expansions(&self) -> Result<Report> {
        report(&(self.0.nodes(), self.0.expansions().collect::<Vec<_>>()))
    }

    /// Marks the states that a student expanded. `noun` is what the game calls one.
    fn check(&self, names: Vec<String>, noun: &str) -> Result<Report> {
        report(&TraceCheck::new(self.0.first_difference(&names)?.map(Difference::rounded), noun))
    }
}
