//! The exports of graphs.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::job::{Deferred, job};
use super::own_search::{followed, read_run};
use super::route::RouteRecording;
use super::types::{Detail, GraphOptions, Number, Text};
use super::{Argument, Failure, Fields, serialise, to_js};
use crate::binding::route::{MAX_TEXT, check_graph_trace, graph_options, overridden};
use crate::graph::page;
use crate::graph::{self, Audit, Graph, Options};
use crate::route::Mark;
use crate::search::own::replay;
use crate::task::finish;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface GraphOverrides {
    /** In place of the graph's own. */
    start?: string | undefined;
    /** One goal or several, in place of the graph's own. */
    goal?: string | readonly string[] | undefined;
    /** Makes every edge go one way, as it is written, or both ways. */
    directed?: boolean | undefined;
}
export interface GraphOptions extends GraphOverrides, RouteOptions {
    /** "written" (the default: in the order of the edges), "name" or "reversed". */
    successors?: Successors | undefined;
    /** A course's conventions under one name. The other options override it. */
    preset?: Preset | undefined;
}"#;

fn read_graph(graph: Text, fields: &Fields) -> Result<Graph, Failure> {
    overridden(Argument::new("graph", graph).text_within(MAX_TEXT)?.parse()?, fields)
}

fn read(graph: Text, options: impl Into<JsValue>) -> Result<(Graph, Options), Failure> {
    let fields = Fields::new(options)?;
    Ok((read_graph(graph, &fields)?, graph_options(&fields)?))
}

/// A graph as data, and in our own form of text.
#[wasm_bindgen(js_name = graphRead, unchecked_return_type = "[graph: Graph, text: string]")]
pub fn view(
    graph: Text,
    #[wasm_bindgen(unchecked_optional_param_type = "GraphOverrides")] options: JsValue,
) -> Result<JsValue, Failure> {
    let (graph, _) = read(graph, options)?;
    serialise(&(&graph, graph.to_string()))
}

/// The conventions that the options come to, with their preset.
#[wasm_bindgen(js_name = graphConventions, unchecked_return_type = "[Ties, Duplicates, GoalTest, Successors]")]
pub fn conventions(options: GraphOptions) -> Result<JsValue, Failure> {
    let Options { search, successors } = graph_options(&Fields::new(options)?)?;
    serialise(&(
        search.conventions.ties,
        search.conventions.duplicates,
        search.conventions.goal_test,
        successors,
    ))
}

job!(GraphSearch(Deferred) -> "WatchedRoute<string> | null");

#[wasm_bindgen]
impl GraphSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(graph: Text, options: GraphOptions, detail: Detail) -> Result<Self, Failure> {
        let ((graph, options), detail) = (read(graph, options)?, Argument::new("detail", detail).choice()?);
        Ok(Self(
            Deferred::fallible(async move { Ok(page::watch(&graph, &options, detail).await?) }),
            Default::default(),
        ))
    }
}

/// The result that the API gives, and the cause of a dearer path.
#[wasm_bindgen(js_name = graphSolve, unchecked_return_type = "[RouteSolution<string>, Cause | null]")]
pub fn solve(graph: Text, options: GraphOptions) -> Result<JsValue, Failure> {
    let (graph, options) = read(graph, options)?;
    serialise(&finish(page::solution(&graph, &options, Default::default()))?)
}

job!(GraphReplay(Deferred) -> "Followed | null");

#[wasm_bindgen]
impl GraphReplay {
    /// Starts the job that follows a run of a student's search which was made elsewhere.
    #[wasm_bindgen(constructor)]
    pub fn new(graph: Text, options: GraphOptions, run: JsValue) -> Result<Self, Failure> {
        let ((graph, options), (order, ending)) = (read(graph, options)?, read_run(run)?);
        let algorithm = options.search.algorithm;
        let work = async move {
            Ok(page::with_problem(&graph, |problem| replay(problem, algorithm, &order, ending))??)
        };
        Ok(Self(Deferred::fallible(work), Default::default()))
    }
}

job!(GraphOwnSearch(Deferred) -> "Followed | null");

#[wasm_bindgen]
impl GraphOwnSearch {
    /// Starts the job that follows a student's search on a graph.
    #[wasm_bindgen(constructor)]
    pub fn new(graph: Text, options: GraphOptions) -> Result<Self, Failure> {
        let (graph, _) = read(graph, &options)?;
        let work = followed(options, move |follow| Ok(page::with_problem(&graph, follow)?))?;
        Ok(Self(work, Default::default()))
    }
}

#[wasm_bindgen(js_name = graphRecord)]
pub fn record(graph: Text, options: GraphOptions) -> Result<RouteRecording, Failure> {
    let (graph, options) = read(graph, options)?;
    Ok(RouteRecording(graph::record(&graph, &options)?))
}

/// The nodes that a student's text lists.
#[wasm_bindgen(js_name = graphNames)]
pub fn names(graph: Text, text: Text) -> Result<Vec<String>, Failure> {
    Ok(page::read_names(&read(graph, JsValue::NULL)?.0, &Argument::new("trace", text).text()?)?)
}

#[wasm_bindgen(js_name = graphCheckTrace, unchecked_return_type = "TraceCheck<string>")]
pub fn check_trace(
    graph: Text,
    trace: Text,
    #[wasm_bindgen(unchecked_param_type = "WithAnyTies<GraphOptions>")] options: JsValue,
) -> Result<JsValue, Failure> {
    let fields = Fields::new(options)?;
    serialise(&check_graph_trace(&read_graph(graph, &fields)?, trace.into(), fields)?)
}

#[wasm_bindgen(js_name = graphCheck)]
pub fn check(
    graph: Text,
    path: Text,
    #[wasm_bindgen(unchecked_optional_param_type = "GraphOverrides")] options: JsValue,
) -> Result<Ts<Mark>, Failure> {
    to_js(
        &graph::check(&read(graph, options)?.0, &Argument::new("path", path).text_within(MAX_TEXT)?)?.into(),
    )
}

#[wasm_bindgen(js_name = graphAudit)]
pub fn audit(
    graph: Text,
    #[wasm_bindgen(unchecked_optional_param_type = "GraphOverrides")] options: JsValue,
) -> Result<Ts<Audit>, Failure> {
    to_js(&graph::audit(&read(graph, options)?.0)?)
}

job!(GraphCause(Deferred) -> "Cause | null");

#[wasm_bindgen]
impl GraphCause {
    /// Starts the job that finds why the search returns a dearer path, if it is one that should not.
    #[wasm_bindgen(constructor)]
    pub fn new(graph: Text, options: GraphOptions) -> Result<Self, Failure> {
        let (graph, options) = read(graph, options)?;
        Ok(Self(Deferred::new(async move { page::why_dearer(&graph, &options).await }), Default::default()))
    }
}

/// The graph of an exercise, as text.
#[wasm_bindgen(js_name = graphExercise)]
pub fn exercise(
    #[wasm_bindgen(unchecked_param_type = "GraphExerciseKind")] kind: JsValue,
    seed: Number,
) -> Result<String, Failure> {
    let (kind, seed) = (Argument::new("exercise", kind).choice()?, Argument::new("seed", seed).count()?);
    Ok(graph::exercise(kind, seed).to_string())
}
