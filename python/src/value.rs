//! Python's values and exceptions, as the core sees them.

use std::fmt::Display;
use std::sync::Arc;

use minorant::Code;
use minorant::binding::{Passed, Value};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PySequence, PySlice, PyString};
use serde::Serialize;

use crate::Failure;

/// The core's messages name options as JavaScript does. These are the ones that Python spells otherwise.
const RESPELT: [&str; 8] = [
    "alphaBeta",
    "cutCorners",
    "depthLimit",
    "goalTest",
    "maxNodes",
    "maxSeconds",
    "moveOrder",
    "onProgress",
];

fn in_snake_case(name: &str) -> String {
    let letters =
        name.chars().flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain(c.to_lowercase()));
    letters.collect()
}

/// Any object. It can be copied without holding the interpreter's lock.
#[derive(Clone)]
pub struct Object(Arc<Py<PyAny>>);

impl Object {
    pub fn with<T>(&self, work: impl FnOnce(&Bound<PyAny>) -> T) -> T {
        Python::attach(|py| work(self.0.bind(py)))
    }
}

impl From<Bound<'_, PyAny>> for Object {
    fn from(object: Bound<PyAny>) -> Self {
        Self(Arc::new(object.unbind()))
    }
}

impl<'py> FromPyObject<'_, 'py> for Object {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(object.to_owned().into())
    }
}

/// An exception that can be copied without holding the interpreter's lock.
#[derive(Clone)]
pub struct Exception(Arc<PyErr>);

impl From<PyErr> for Exception {
    fn from(error: PyErr) -> Self {
        Self(Arc::new(error))
    }
}

/// What a function of this module fails with. Any error of the core converts to it, and it converts to Python's own.
pub struct Raised(Exception);

impl Raised {
    pub fn python(error: impl Into<PyErr>) -> Self {
        Self(error.into().into())
    }
}

impl<E: Into<Failure>> From<E> for Raised {
    fn from(error: E) -> Self {
        Self(error.into().0)
    }
}

impl From<Raised> for PyErr {
    fn from(Raised(Exception(error)): Raised) -> Self {
        Python::attach(|py| error.clone_ref(py))
    }
}

impl Value for Object {
    type Error = Exception;

    fn error(code: Code, error: &(impl Display + Serialize), cause: Option<Exception>) -> Exception {
        let respell = |message: String, name: &&str| message.replace(name, &in_snake_case(name));
        let message = RESPELT.iter().fold(error.to_string(), respell);
        Python::attach(|py| match cause {
            // Ctrl-C is no fault of the user's function, and must stay what it is.
            Some(cause) if !cause.0.is_instance_of::<PyException>(py) => cause,
            _ => {
                let made = pythonize::pythonize(py, &code).map_err(PyErr::from).and_then(|code| {
                    py.import("minorant._errors")?.call_method1("from_core", (code, message))
                });
                let error = made.map_or_else(|error| error, PyErr::from_value);
                error.set_cause(py, cause.map(|cause| cause.0.clone_ref(py)));
                error.into()
            }
        })
    }

    fn print(error: &Exception) -> String {
        error.0.to_string()
    }

    fn is_missing(&self) -> bool {
        self.with(|it| it.is_none())
    }

    fn is(&self, other: &Self) -> bool {
        self.0.is(&*other.0)
    }

    fn number(&self) -> Option<f64> {
        // Python would turn `True` into a number, and NumPy would do so to its own texts.
        self.with(|it| it.extract().ok()).filter(|_| self.flag().is_none() && self.text_length().is_none())
    }

    fn flag(&self) -> Option<bool> {
        self.with(|it| it.extract().ok())
    }

    fn text_length(&self) -> Option<u32> {
        self.with(|it| Some(it.cast::<PyString>().ok()?.len().ok()?.try_into().unwrap_or(u32::MAX)))
    }

    fn text_start(&self, length: u32) -> String {
        self.with(|it| {
            let start = it.get_item(PySlice::new(it.py(), 0, length as isize, 1)).ok()?;
            Some(start.cast::<PyString>().ok()?.to_string_lossy().into_owned())
        })
        .unwrap_or_default()
    }

    fn kind(&self) -> String {
        let is_plain = self.is_missing() || self.number().is_some() || self.flag().is_some();
        let name = |it: &Bound<PyAny>| it.get_type().name().map(|name| name.to_string()).unwrap_or_default();
        self.with(|it| if is_plain { it.to_string() } else { name(it) })
    }

    fn is_list(&self) -> bool {
        let is_array = |it: &Bound<PyAny>| it.hasattr("tolist").unwrap_or_default() && it.len().is_ok();
        self.with(|it| !is_text(it) && (it.cast::<PySequence>().is_ok() || is_array(it)))
    }

    fn items(&self) -> Result<Option<impl Iterator<Item = Result<Self, Exception>> + use<>>, Exception> {
        let iterator = self.with(|it| it.try_iter().ok().filter(|_| !is_text(it)).map(Bound::unbind));
        Ok(iterator.map(|iterator| {
            std::iter::from_fn(move || {
                Python::attach(|py| {
                    Some(iterator.bind(py).clone().next()?.map(Self::from).map_err(Into::into))
                })
            })
        }))
    }

    fn has_fields(&self) -> bool {
        self.with(|it| it.is_instance_of::<PyDict>())
    }

    fn field(&self, name: &str) -> Result<Self, Exception> {
        self.with(|it| Ok(it.call_method1("get", (in_snake_case(name),))?.into()))
    }

    fn is_function(&self) -> bool {
        self.with(|it| it.is_callable())
    }

    fn call(&self, arguments: [Passed; 3]) -> Result<Option<Self>, Exception> {
        self.with(|function| {
            let py = function.py();
            let [first, second, third] = arguments.map(|argument| match argument {
                Passed::Tiles(tiles) => PyList::new(py, tiles).map(Bound::into_any),
                Passed::Count(count) => count.into_bound_py_any(py),
                Passed::Text(text) => text.into_bound_py_any(py),
                Passed::Texts(texts) => texts.into_bound_py_any(py),
            });
            let value = function.call1((first?, second?, third?))?;
            Ok((!value.is_none()).then(|| value.into()))
        })
    }
}

fn is_text(object: &Bound<PyAny>) -> bool {
    object.is_instance_of::<PyString>() || object.is_instance_of::<PyBytes>()
}
