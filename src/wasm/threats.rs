//! Reads the options of a threat search, which are the same for every game.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::Failure;
use super::arguments::{Argument, Fields};
use super::callback::{Fault, LegalMoves};
use super::types::ThreatOptions;
use crate::threats::page::{OwnedChooser, SearchJob, SearchOptions};
use crate::threats::{Limits, Options, Rules, Widening};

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
        // The extra entry is beyond the highest order, so the core refuses the vector as too long.
        text += "1";
    }
    Ok(text.parse()?)
}

/// Starts a search with these options. The fault is that of the option `moves`, if it is a function.
pub(super) fn start_search<G: Rules + ToString + 'static>(
    root: G,
    options: Option<ThreatOptions>,
    legal_moves: LegalMoves<G>,
    job: fn(G, SearchOptions, Option<OwnedChooser<G>>) -> SearchJob,
) -> Result<(SearchJob, Fault), Failure> {
    let (fields, fault) = (Fields::new(options)?, Fault::default());
    let chooser = fields.function("moves")?.map(|function| fault.chooser(function, legal_moves));
    Ok((job(root, read_options(&fields, chooser.is_some())?, chooser), fault))
}

fn read_options(fields: &Fields, has_chooser: bool) -> Result<SearchOptions, Failure> {
    let flag = |name, default| Ok::<_, Failure>(fields.get(name, Argument::flag)?.unwrap_or(default));
    let mut search = Options::default();
    search.limits = fields.get("limits", read_limits)?;
    if fields.get("widening", |widening| widening.among(&["gradual", "orders"]))? == Some(1) {
        search.widening = Widening::Orders;
    }
    search.selection = flag("selection", search.selection)?;
    search.bound = flag("bound", search.bound)?;
    search.zones = flag("zones", search.zones)?;
    search.table = flag("table", search.table)?;
    search.alpha_beta = fields.get("alphaBeta", Argument::index)?;
    search.max_nodes = fields.get("maxNodes", Argument::budget)?.unwrap_or(search.max_nodes);
    search.max_seconds = fields.get("maxSeconds", Argument::seconds)?;
    search.check = flag("check", search.check)?;
    let first = fields.get("first", Argument::text)?;
    search.narrow = !has_chooser && fields.get("moves", |moves| moves.among(&["all", "path"]))? == Some(1);
    Ok(SearchOptions { search, first, trace: fields.get("trace", Argument::index)? })
}

/// Reads a limit vector, and returns its canonical text, as in `∞,2,1`.
#[wasm_bindgen(js_name = threatLimits)]
pub fn limits(
    #[wasm_bindgen(unchecked_param_type = "readonly number[] | string")] limits: JsValue,
) -> Result<String, Failure> {
    Ok(read_limits(Argument::new("limits", limits))?.to_string())
}
