//! Judges a search that a student has written in Python.
//!
//! Their function runs on another thread, so that it can be left behind if it never returns. It therefore makes its
//! calls on a copy of the problem, and they are repeated here afterwards.

use std::collections::BTreeMap;

use minorant::binding;
use minorant::binding::route::judge_options;
use minorant::graph::{Graph, judge};
use minorant::search::own::{Ending, NamedProblem, RecordedProblem};
use pyo3::prelude::*;

use crate::runner::Runner;
use crate::{Fault, Fields, Object, Report, Result, report};

/// For each node that can be reached: whether it is a goal, its h, and its successors.
type Nodes = BTreeMap<String, (bool, f64, Vec<(String, f64)>)>;

/// The `Run` of _judge.py.
#[derive(FromPyObject)]
struct Run {
    /// The name of each function that was called, with its node.
    calls: Vec<(String, String)>,
    path: Option<Vec<String>>,
    other: Option<String>,
    error: Option<String>,
    line: Option<u32>,
}

fn copy_of(problem: &dyn NamedProblem) -> Option<Nodes> {
    let (mut nodes, mut open) = (Nodes::new(), vec![problem.start()]);
    while let Some(node) = open.pop() {
        let successors = problem.successors(&node)?;
        open.extend(
            successors
                .iter()
                .map(|(next, _)| next.clone())
                .filter(|it| *it != node && !nodes.contains_key(it)),
        );
        nodes.insert(node.clone(), (problem.is_goal(&node)?, problem.h(&node)?, successors));
    }
    Some(nodes)
}

fn run(student: &Object, graph: &Graph, problem: &RecordedProblem) -> PyResult<Ending> {
    let (unrecorded, max_calls) = problem.unrecorded();
    let arguments = (graph.to_string(), problem.start(), copy_of(unrecorded), max_calls);
    let Run { calls, path, other, error, line } = student.with(|it| it.call1(arguments)?.extract())?;
    for (function, node) in calls {
        // The copy has already refused whatever the problem would.
        _ = match function.as_str() {
            "successors" => problem.successors(&node).map(drop),
            "is_goal" => problem.is_goal(&node).map(drop),
            _ => problem.h(&node).map(drop),
        };
    }
    let threw = error.map(|error| Ending::Threw { error, line });
    Ok(path.map(Ending::Path).or(other.map(Ending::Other)).or(threw).unwrap_or(Ending::TimedOut))
}

/// `student` is called with each graph, and runs the student's function on it.
#[pyfunction]
pub fn graph_judge(student: Object, options: Object) -> Result<Report> {
    let (fields, fault) = (Fields::new(options)?, Fault::default());
    let mut search = |graph: &Graph, problem: &RecordedProblem| {
        let ending =
            fault.guard(|| run(&student, graph, problem).map_err(|error| binding::Failure(error.into())));
        ending.unwrap_or(Ending::TimedOut)
    };
    let runner = Runner::new(&fields, fault.clone())?.calling_python();
    report(&runner.wait(judge::judge(&mut search, judge_options(&fields)?))?)
}
