//! What the exports of every threat search share.

use wasm_bindgen::prelude::*;

use super::{Argument, Failure};
use crate::binding::threats;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
/** A point of a board, such as "E5". */
export type Point = string;
export type Points = Point[];
export interface ThreatOptions {
    /**
     * How many moves of each order the attacker may play along one line, from order 0: `[1, 2, 1]`,
     * `[Infinity, Infinity, 0]` or `"inf,inf,0"`. Without it, the search widens until it wins or its budget ends.
     */
    limits?: readonly number[] | string | undefined;
    /**
     * "gradual", the default, also searches narrower limits, side by side. "orders" is the textbook's way: the given
     * limits at once or, without any, order 1, then 2, and so on.
     */
    widening?: "gradual" | "orders" | undefined;
    /** Gives up, with the verdict "stopped", after generating this many positions. 5,000,000 by default. */
    maxNodes?: number | undefined;
    /** Gives up likewise after this long, the checker's time included. No limit by default. */
    maxSeconds?: number | undefined;
    /** The attacker skips the moves that cannot be of the order in hand. On by default. */
    selection?: boolean | undefined;
    /** Skips every order below the admissible bound. On by default. */
    bound?: boolean | undefined;
    /** The defender places only in the threat's relevancy zone. On by default. */
    zones?: boolean | undefined;
    /** Uses a transposition table. On by default. */
    table?: boolean | undefined;
    /** Runs plain alpha-beta instead, to a depth of this many attacker's moves. It gives no order or proof. */
    alphaBeta?: number | undefined;
    /** Replays the proof against every legal defence before returning it, and throws if it fails. */
    check?: boolean | undefined;
    /** "all" by default. */
    moves?: "all" | "path" | ((position: string, order: number, legal: string[]) => Iterable<string>) | undefined;
    /** Counts the search's events in `trace`, and keeps so many of the first. */
    trace?: number | undefined;
    /** The only first move to try. */
    first?: string | undefined;
}"#;

/// Reads a limit vector, and returns its canonical text, as in `∞,2,1`.
#[wasm_bindgen(js_name = threatLimits)]
pub fn limits(
    #[wasm_bindgen(unchecked_param_type = "readonly number[] | string")] limits: JsValue,
) -> Result<String, Failure> {
    Ok(threats::limits(Argument::new("limits", limits))?.to_string())
}
