//! What the exports of graphs and of grids share.

use wasm_bindgen::prelude::*;

use super::{Argument, Failure, serialise};
use crate::search::page::TraceCheck;
use crate::search::{Difference, Recording};

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface RouteOptions {
    /** "a-star" by default. */
    algorithm?: SearchAlgorithm | undefined;
    /** The w of f = g + w × h in A* and IDA*, from 0 to 10. */
    weight?: number | undefined;
    /** Among equal f: "least-h" (the default; then the oldest), "oldest", "newest" or "name". */
    ties?: Ties | undefined;
    /** "drop" (the default), "closed", "path" or "keep". */
    duplicates?: Duplicates | undefined;
    /** "expansion" by default, or "generation". */
    goalTest?: GoalTest | undefined;
    /** The most moves in a path of depth-first search or iterative deepening. */
    depthLimit?: number | undefined;
    /** Gives up after generating this many nodes. By default a million, and more on a large graph or map. */
    maxNodes?: number | undefined;
    /** Gives up after this long. */
    maxSeconds?: number | undefined;
}"#;

/// Returns the weight, or throws if no search takes it.
#[wasm_bindgen(js_name = searchWeight)]
pub fn weight(weight: f64) -> Result<f64, Failure> {
    Argument::new("weight", weight).weight().map(|_| weight)
}

/// A search that has been recorded. Call `free` when done with it.
#[wasm_bindgen]
pub struct RouteRecording {
    recording: Recording<String>,
    /// What the game calls a state.
    noun: &'static str,
}

impl RouteRecording {
    pub(super) fn new(recording: Recording<String>, noun: &'static str) -> Self {
        Self { recording, noun }
    }
}

#[wasm_bindgen]
impl RouteRecording {
    /// The search as the cells of a table.
    #[wasm_bindgen(unchecked_return_type = "Row[]")]
    pub fn table(&self) -> Result<JsValue, Failure> {
        // The column before it, which has each node's number, is headed "node".
        serialise(&self.recording.cells("state"))
    }

    /// Its nodes, and its expansions, which refer to them by index.
    #[wasm_bindgen(unchecked_return_type = "[TreeNode<string>[], Expansion[]]")]
    pub fn expansions(&self) -> Result<JsValue, Failure> {
        serialise(&(self.recording.nodes(), self.recording.expansions().collect::<Vec<_>>()))
    }

    /// Marks the states that a student expanded.
    #[wasm_bindgen(unchecked_return_type = "TraceCheck<string>")]
    pub fn check(&self, names: Vec<String>) -> Result<JsValue, Failure> {
        let difference = self.recording.first_difference(&names)?;
        serialise(&TraceCheck::new(difference.map(Difference::rounded), self.noun))
    }
}
