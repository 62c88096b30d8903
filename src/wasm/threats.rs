//! The options of threat search, which every game reads alike.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::Failure;
use super::arguments::{Argument, Fields};
use crate::threats::{Chooser, Expert, Game, Limits, Options, ThreatJob, Widening};

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface ThreatOptions {
    /** As in [1, 2, 1], [Infinity, Infinity, 0] or "inf,inf,0". Without it, iterative widening. */
    limits?: readonly number[] | string | undefined;
    /** "gradual" by default. */
    widening?: "gradual" | "orders" | undefined;
    /** "all" by default. */
    moves?: "all" | "path" | ((position: string, order: number, legal: string[]) => Iterable<string>) | undefined;
    /** Move selection by order. Like `bound`, `zones` and `table`, it is on by default. */
    selection?: boolean | undefined;
    bound?: boolean | undefined;
    zones?: boolean | undefined;
    table?: boolean | undefined;
    /** Runs plain alpha-beta instead, to this many attacker's moves: a report's `length`. */
    alphaBeta?: number | undefined;
    /** 5,000,000 by default; Infinity is allowed. */
    maxNodes?: number | undefined;
    maxSeconds?: number | undefined;
    /** Runs the checker on a proof, and sets `checked`. */
    check?: boolean | undefined;
    /** Counts the search's events in `trace`, and keeps so many of the first. */
    trace?: number | undefined;
    /** The only first move to try. */
    first?: string | undefined;
}"#;

/// Far more entries than a limit vector can use.
const MAX_ENTRIES: u32 = 1024;

pub(super) fn read_limits(limits: Argument) -> Result<Limits, Failure> {
    let Some(entries) = limits.value().dyn_ref::<Array>() else { return limits.parse() };
    let mut text = String::new();
    for order in 0..entries.length().min(MAX_ENTRIES) {
        let limit = Argument::new("Each of the limits", entries.get(order)).index()?;
        text += &format!("{limit} ");
    }
    if entries.length() > MAX_ENTRIES {
        text += "1";
    }
    Ok(text.parse()?)
}

pub(super) fn start<G: Game + Expert<G> + 'static>(
    root: G,
    fields: &Fields,
    chooser: Option<Box<Chooser<G>>>,
) -> Result<ThreatJob, Failure> {
    let mut options = read_options(fields)?;
    if chooser.is_some() {
        // It takes the place of the game's own selection, and so of the searches that rest on that.
        options.selection = false;
    } else {
        options.narrow = fields.get("moves", |moves| moves.among(&["all", "path"]))? == Some(1);
    }
    Ok(ThreatJob::new(root, &options, chooser, fields.get("trace", Argument::index)?))
}

fn read_options(fields: &Fields) -> Result<Options, Failure> {
    let default = Options::default();
    let flag = |name, default| Ok::<_, Failure>(fields.get(name, Argument::flag)?.unwrap_or(default));
    Ok(Options {
        limits: fields.get("limits", read_limits)?,
        widening: match fields.get("widening", |widening| widening.among(&["gradual", "orders"]))? {
            Some(1) => Widening::Orders,
            _ => Widening::Gradual,
        },
        narrow: false,
        selection: flag("selection", default.selection)?,
        bound: flag("bound", default.bound)?,
        zones: flag("zones", default.zones)?,
        table: flag("table", default.table)?,
        alpha_beta: fields.get("alphaBeta", Argument::index)?,
        max_nodes: fields.get("maxNodes", Argument::budget)?.unwrap_or(default.max_nodes),
        max_seconds: fields.get("maxSeconds", Argument::seconds)?,
        check: flag("check", default.check)?,
        first: fields.get("first", Argument::text)?,
    })
}

/// Reads a limit vector, and returns its canonical text, as in `∞,2,1`.
#[wasm_bindgen(js_name = threatLimits)]
pub fn limits(
    #[wasm_bindgen(unchecked_param_type = "readonly number[] | string")] limits: JsValue,
) -> Result<String, Failure> {
    Ok(read_limits(Argument::new("limits", limits))?.to_string())
}
