//! The functions of graphs, and of a user's own problem.

use std::cell::Cell;
use std::rc::Rc;

use minorant::binding::route::{MAX_TEXT, check_graph_trace, graph_options, overridden};
use minorant::graph::page::{self, Builder, Mark};
use minorant::{binding, graph, search};
use pyo3::prelude::*;

use crate::runner::Runner;
use crate::{Argument, Fault, Fields, Object, Report, Result, expansions, report};

/// A graph that has been read. Numbers come to it as text, so that a bad one is refused as it is in a file.
#[pyclass(frozen, module = "minorant._core")]
pub struct Graph(graph::Graph);

#[pymethods]
impl Graph {
    #[new]
    fn new(text: Object) -> Result<Self> {
        Ok(Self(Argument::new("graph", text).text_within(MAX_TEXT)?.parse()?))
    }

    /// An edge is the indexes of its two nodes, and its cost.
    #[staticmethod]
    fn of(nodes: Vec<Object>, edges: Vec<(usize, usize, Object)>, directed: bool) -> Result<Self> {
        let nodes = nodes.into_iter().map(|name| text("A node", name)).collect::<Result<Vec<_>>>()?;
        let mut builder = Builder::default();
        nodes.iter().try_for_each(|name| builder.node(name).map(drop))?;
        for (from, to, cost) in edges {
            let [from, to] = [from, to].map(|index| nodes.get(index).map_or("", String::as_str));
            builder.edge(from, to, Some(&text("A cost", cost)?), directed)?;
        }
        Ok(Self(builder.finish()?))
    }

    fn with_h(&self, table: Vec<(Object, Object)>) -> Result<Self> {
        let mut builder = Builder::without_h(self.0.clone());
        for (name, h) in table {
            builder.h(&text("A node", name)?, &text("h", h)?)?;
        }
        Ok(Self(builder.finish()?))
    }

    fn overridden(&self, options: Object) -> Result<Self> {
        Ok(Self(overridden(self.0.clone(), &Fields::new(options)?)?))
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn edge_count(&self) -> usize {
        self.0.edges().len()
    }

    /// `pickle` passes this to the constructor, so a solution can go to another process.
    fn __getnewargs__(&self) -> (String,) {
        (self.text(),)
    }

    fn names(&self) -> Vec<&str> {
        self.0.nodes().iter().map(|node| node.name.as_str()).collect()
    }

    fn check_trace(&self, trace: Object, options: Object) -> Result<Report> {
        report(&check_graph_trace(&self.0, trace, Fields::new(options)?)?)
    }

    fn solve(&self, options: Object) -> Result<Report> {
        let (fields, progress) = (Fields::new(options)?, Rc::<Cell<u64>>::default());
        let options = graph_options(&fields)?;
        let work = page::solution(&self.0, &options, progress.clone());
        report(&Runner::new(&fields, Fault::default())?.wait_counting(work, || progress.get())??)
    }

    fn expansions(&self, options: Object) -> Result<Report> {
        expansions(&graph::record(&self.0, &graph_options(&Fields::new(options)?)?)?)
    }

    fn check(&self, path: Object) -> Result<Report> {
        report(&Mark::from(graph::check(&self.0, &Argument::new("path", path).text_within(MAX_TEXT)?)?))
    }

    fn audit(&self) -> Result<Report> {
        report(&graph::audit(&self.0)?)
    }
}

fn text(name: &'static str, value: Object) -> Result<String> {
    Ok(Argument::new(name, value).text()?)
}

#[pyfunction]
pub fn graph_exercise(kind: Object, seed: Object) -> Result<String> {
    let (kind, seed) = (Argument::new("exercise", kind).choice()?, Argument::new("seed", seed).count()?);
    Ok(graph::exercise(kind, seed).to_string())
}

/// A user's own problem. It is given as a `Numbered` of _problems.py, whose start is 0.
#[pyclass(frozen)]
pub struct Problem(Object);

#[pymethods]
impl Problem {
    #[new]
    fn new(numbered: Object) -> Self {
        Self(numbered)
    }

    fn check_trace(&self, trace: Vec<String>, options: Object) -> Result<Report> {
        let mut fields = Fields::new(options)?;
        let (any_ties, (problem, runner)) = (fields.take_any_ties()?, self.start(&fields)?);
        report(&runner.wait(page::check_implicit_trace(
            &problem,
            trace,
            &graph_options(&fields)?,
            any_ties,
        ))??)
    }

    fn solve(&self, options: Object) -> Result<Report> {
        let (fields, progress) = (Fields::new(options)?, Rc::<Cell<u64>>::default());
        let ((problem, runner), options) = (self.start(&fields)?, graph_options(&fields)?);
        let work = page::solve_implicit(&problem, &options, progress.clone());
        report(&(runner.wait_counting(work, || progress.get())?, ()))
    }

    fn expansions(&self, options: Object) -> Result<Report> {
        let fields = Fields::new(options)?;
        let (problem, runner) = self.start(&fields)?;
        expansions(&runner.wait(page::record_implicit(&problem, &graph_options(&fields)?))??)
    }
}

impl Problem {
    fn start(&self, fields: &Fields) -> Result<(Searched, Runner)> {
        let problem = Searched { numbered: self.0.clone(), fault: Fault::default() };
        let runner = Runner::new(fields, problem.fault.clone())?.calling_python();
        Ok((problem, runner))
    }
}

/// After an exception no state has a successor, so the search soon ends, and the exception is then raised.
struct Searched {
    numbered: Object,
    fault: Fault,
}

impl Searched {
    fn ask<T: Default + for<'py> FromPyObjectOwned<'py>>(&self, method: &str, state: u32) -> T {
        let call =
            || self.numbered.with(|it| it.call_method1(method, (state,))?.extract().map_err(Into::into));
        self.fault.guard(|| call().map_err(|error: PyErr| binding::Failure(error.into()))).unwrap_or_default()
    }
}

impl search::Problem for Searched {
    type State = u32;

    fn start(&self) -> u32 {
        0
    }

    fn successors(&self, &state: &u32) -> impl Iterator<Item = (u32, f64)> {
        self.ask::<Vec<_>>("successors", state).into_iter()
    }

    fn is_goal(&self, &state: &u32) -> bool {
        self.ask("is_goal", state)
    }

    fn h(&self, &state: &u32) -> f64 {
        self.ask("h", state)
    }

    fn name(&self, &state: &u32) -> String {
        self.ask("name", state)
    }
}
