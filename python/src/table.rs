//! Writes tables.

use minorant::search::page;
use minorant::table::{self, Cell};
use pyo3::prelude::*;
use pythonize::depythonize;

use crate::{Argument, Object, Raised, Report, Result, report};

/// The cells of a trace's table, from rows that the caller has kept.
#[pyfunction]
pub fn trace_table(rows: &Bound<PyAny>, noun: &str) -> Result<Report> {
    report(&page::trace_table(depythonize(rows).map_err(Raised::python)?, noun))
}

fn read_rows(rows: &Bound<PyAny>) -> Result<Vec<Vec<Cell>>> {
    depythonize(rows).map_err(Raised::python)
}

#[pyfunction]
pub fn table_texts(rows: &Bound<PyAny>) -> Result<Vec<Vec<String>>> {
    Ok(read_rows(rows)?.iter().map(|row| row.iter().map(Cell::to_string).collect()).collect())
}

#[pyfunction]
pub fn table_write(rows: &Bound<PyAny>, format: Object, locale: Object) -> Result<String> {
    let is_csv = Argument::new("format", format).among(&["markdown", "csv"])? == 1;
    let separator = [',', ';'][Argument::new("locale", locale).among(&["en", "fr"])?];
    let rows = read_rows(rows)?;
    Ok(if is_csv { table::to_csv(&rows, separator) } else { table::to_markdown(&rows) })
}
