//! Runs a search that a student has written in JavaScript: to judge it, or to watch it.

use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::job::{Deferred, job};
use super::{Argument, Failure, Fields, serialise};
use crate::binding::route::judge_options;
use crate::binding::{ArgumentError, Value};
use crate::graph::{Graph, judge};
use crate::search::own::{Ending, Followed, NamedProblem, RecordedProblem, Refusal, follow};

/// No path that the page can show is longer, and an iterator may never end.
const MAX_PATH: usize = 1 << 20;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
/** What a student's search is given. */
export interface SearchProblem {
    start: string;
    isGoal(node: string): boolean;
    successors(node: string): [node: string, cost: number][];
    h(node: string): number;
}
/** It returns the nodes from the start to a goal, or null if there is no path. */
export type SearchFunction = (problem: SearchProblem) => Iterable<string> | null | undefined;
export interface JudgeOptions {
    /** What the search is meant to be: "a-star" by default. */
    algorithm?: SearchAlgorithm | undefined;
    /** Whether A* and IDA* may count on a consistent h. By default they may. */
    consistent?: boolean | undefined;
}
/** The options by which a host lends a job a student's search. */
export interface SearchHooks {
    search?: SearchFunction;
    /** The line of the student's code that an exception came from. */
    lineOf?(error: unknown): number | undefined;
    /** Is told each graph before the search is run on it, in case the search never returns. */
    beforeCall?(graph: string): void;
}"#;

type Method = dyn Fn(JsValue) -> Result<JsValue, JsValue>;

struct Student {
    search: Function,
    line_of: Option<Function>,
    before_call: Option<Function>,
}

impl Student {
    fn new(fields: &Fields) -> Result<Self, Failure> {
        let function = |name| Ok::<_, Failure>(fields.function(name)?.map(JsValue::unchecked_into));
        let search = function("search")?.ok_or(ArgumentError::NotAFunction { name: "The search" })?;
        Ok(Self { search, line_of: function("lineOf")?, before_call: function("beforeCall")? })
    }

    fn run(&self, problem: &RecordedProblem) -> Ending {
        let is_goal = |node| Ok(problem.is_goal(&name_of(node)?).map_err(thrown)?.into());
        let h = |node| Ok(problem.h(&name_of(node)?).map_err(thrown)?.into());
        let successors = |node| Ok(serialise(&problem.successors(&name_of(node)?).map_err(thrown)?)?);
        // These are plain functions and not methods, so that they still work when taken out of the object.
        let methods: [(&str, ScopedClosure<Method>); 3] = [
            ("isGoal", ScopedClosure::borrow_aborting(&is_goal)),
            ("successors", ScopedClosure::borrow_aborting(&successors)),
            ("h", ScopedClosure::borrow_aborting(&h)),
        ];
        let object = Object::new();
        // Setting a property of a new object cannot fail.
        _ = Reflect::set(&object, &"start".into(), &problem.start().into());
        methods
            .iter()
            .for_each(|(name, method)| _ = Reflect::set(&object, &(*name).into(), method.as_js_value()));
        self.search
            .call1(&JsValue::UNDEFINED, &object)
            .and_then(ending_of)
            .unwrap_or_else(|error| self.threw(&error))
    }

    fn threw(&self, error: &JsValue) -> Ending {
        // The command stops a loop that makes no call by throwing the standard exception of this name.
        if Reflect::get(error, &"name".into()).is_ok_and(|name| name == "TimeoutError") {
            return Ending::TimedOut;
        }
        let line = self
            .line_of
            .as_ref()
            .and_then(|line_of| line_of.call1(&JsValue::UNDEFINED, error).ok()?.as_f64());
        let error = JsValue::print(error).chars().take(300).collect();
        Ending::Threw { error, line: line.map(|line| line as u32) }
    }
}

fn name_of(node: JsValue) -> Result<String, JsValue> {
    node.as_string().ok_or_else(|| thrown(Refusal::NotANode { text: in_words(&node) }))
}

fn thrown(refusal: Refusal) -> JsValue {
    Failure::from(refusal).into()
}

fn in_words(value: &JsValue) -> String {
    match value.describe().as_str() {
        "object" if Array::is_array(value) => "an array".into(),
        "object" => "an object".into(),
        other => other.into(),
    }
}

/// A search that reaches the end of its code has found no path, so `undefined` means the same as `null`.
fn ending_of(returned: JsValue) -> Result<Ending, JsValue> {
    if returned.is_missing() {
        return Ok(Ending::Path(Vec::new()));
    }
    let Some(items) = returned.items()? else { return Ok(Ending::Other(in_words(&returned))) };
    let mut path = Vec::new();
    for item in items.take(MAX_PATH) {
        let item = item?;
        let Some(name) = item.as_string() else {
            return Ok(Ending::Other(format!("a list that holds {}", in_words(&item))));
        };
        path.push(name);
    }
    Ok(Ending::Path(path))
}

job!(GraphJudge(Deferred) -> "Judgement | null");

#[wasm_bindgen]
impl GraphJudge {
    /// Starts the job that judges a student's search.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "JudgeOptions & SearchHooks")] options: JsValue,
    ) -> Result<Self, Failure> {
        let fields = Fields::new(options)?;
        let options = judge_options(&fields)?;
        let student = Student::new(&fields)?;
        let mut search = move |graph: &Graph, problem: &RecordedProblem| {
            if let Some(before_call) = &student.before_call {
                _ = before_call.call1(&JsValue::UNDEFINED, &graph.to_string().into());
            }
            student.run(problem)
        };
        Ok(Self(Deferred::new(async move { judge::judge(&mut search, options).await }), Default::default()))
    }
}

/// The work of following a student's search. `with_problem` passes a game's problem to the function that it is given.
pub(super) fn followed(
    options: impl Into<JsValue>,
    with_problem: impl FnOnce(&mut dyn FnMut(&dyn NamedProblem) -> Followed) -> Result<Followed, Failure>
    + 'static,
) -> Result<Deferred, Failure> {
    let fields = Fields::new(options)?;
    let (algorithm, student) =
        (fields.get("algorithm", Argument::choice)?.unwrap_or_default(), Student::new(&fields)?);
    Ok(Deferred::fallible(async move {
        with_problem(&mut |problem| follow(problem, algorithm, &mut |recorded| student.run(recorded)))
    }))
}

/// The expansions and the ending of a run, from the fields `order`, `path` and `fault` of a counterexample.
pub(super) fn read_run(run: JsValue) -> Result<(Vec<String>, Ending), Failure> {
    let fields = Fields::new(run)?;
    let names = |list: Argument| list.items(MAX_PATH)?.into_iter().map(Argument::text).collect();
    let fault = Fields::new(fields.get("fault", |fault| Ok(fault.value))?)?;
    let text = |name| fault.get(name, Argument::text).map(Option::unwrap_or_default);
    let ending = match text("kind")?.as_str() {
        "threw" => Ending::Threw { error: text("error")?, line: None },
        "too-many-calls" => Ending::TooManyCalls,
        "timed-out" => Ending::TimedOut,
        "not-a-path" => Ending::Other(text("got")?),
        _ => Ending::Path(fields.get("path", names)?.unwrap_or_default()),
    };
    Ok((fields.get("order", names)?.unwrap_or_default(), ending))
}
