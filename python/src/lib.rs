//! The Python boundary: it converts arguments, results and errors, and holds no logic.
//!
//! This is the private module `minorant._core`, and _core.pyi has its types. The public functions are in Python, where
//! they can have docstrings and keyword arguments. Each passes its options here as a dictionary.

mod graph;
mod grid;
mod judge;
mod runner;
mod table;
mod taquin;
mod threats;
mod value;

use minorant::binding;
use minorant::search::Recording;
use pyo3::prelude::*;
use serde::Serialize;

use value::{Object, Raised};

type Argument = binding::Argument<Object>;
type Failure = binding::Failure<Object>;
type Fault = binding::Fault<Object>;
type Fields = binding::Fields<Object>;
type Result<T> = std::result::Result<T, Raised>;

/// A report of the core, as dictionaries and lists.
type Report = Py<PyAny>;

fn report(value: &impl Serialize) -> Result<Report> {
    Python::attach(|py| Ok(pythonize::pythonize(py, value).map_err(Raised::python)?.unbind()))
}

/// The nodes of a search, and its expansions, which refer to them by index.
fn expansions<State: Serialize>(recording: &Recording<State>) -> Result<Report> {
    report(&(recording.nodes(), recording.expansions().collect::<Vec<_>>()))
}

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::graph::{Graph, Problem, graph_exercise};
    #[pymodule_export]
    use super::grid::{Map, grid_audit, grid_scenarios, grid_shuffle};
    #[pymodule_export]
    use super::judge::graph_judge;
    #[pymodule_export]
    use super::table::{table_texts, table_write, trace_table};
    #[pymodule_export]
    use super::taquin::{
        taquin_audit, taquin_audit_file, taquin_check, taquin_check_trace, taquin_estimate, taquin_exercise,
        taquin_expansions, taquin_play, taquin_read, taquin_shuffles, taquin_solve, taquin_write,
    };
    #[pymodule_export]
    use super::threats::{
        Phutball, go_capture, go_encoding, go_exercise, go_outline, go_read, phutball_exercise,
    };
}
