//! What the exports of graphs and of grids share.

use wasm_bindgen::prelude::*;

use super::{Argument, Failure, serialise};
use crate::search::Recording;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
/** In marking a trace, "any" accepts every order among ties. */
export type WithAnyTies<Options> = Omit<Options, "ties"> & { ties?: Ties | "any" | undefined };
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
pub struct RouteRecording(#[wasm_bindgen(skip)] pub Recording<String>);

#[wasm_bindgen]
impl RouteRecording {
    /// The search as the cells of a table.
    #[wasm_bindgen(unchecked_return_type = "Row[]")]
    pub fn table(&self) -> Result<JsValue, Failure> {
        // The column before it, which has each node's number, is headed "node".
        serialise(&self.0.cells("state"))
    }

    /// Its nodes, and its expansions, which refer to them by index.
    #[wasm_bindgen(unchecked_return_type = "[TreeNode<string>[], Expansion[]]")]
    pub fn expansions(&self) -> Result<JsValue, Failure> {
        serialise(&(self.0.nodes(), self.0.expansions().collect::<Vec<_>>()))
    }
}
