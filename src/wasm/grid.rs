//! The exports of grids.

use std::rc::Rc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{Argument, Fields};
use super::job::{Deferred, job};
use super::own_search::followed;
use super::route::{MAX_TEXT, RouteRecording, read_search};
use super::types::{Detail, GridOptions, Number, Text};
use super::{Failure, serialise, to_js};
use crate::grid::page::{self, Audit};
use crate::grid::{self, Check, Map, Neighbours, Options};

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
/** A cell as [x, y], where x is the column and [0, 0] is the top left. */
export type GridCell = [x: number, y: number];
export interface MoveOptions {
    /** In place of the map's own. */
    start?: Readonly<GridCell> | undefined;
    /** In place of the map's own. */
    goal?: Readonly<GridCell> | undefined;
    /** 8 by default, and a diagonal move then costs √2. */
    neighbours?: 4 | 8 | undefined;
    /** Whether a diagonal move may pass a wall. By default it may not. */
    cutCorners?: boolean | undefined;
}
export interface GridOptions extends MoveOptions, RouteOptions {
    /** By default, the highest one that is admissible for the moves. */
    heuristic?: GridHeuristic | undefined;
}"#;

fn read_options(options: impl Into<JsValue>) -> Result<Options, Failure> {
    let fields = Fields::new(options)?;
    let neighbours = |count: Argument| match count.value().as_f64() {
        Some(4.0) => Ok(Neighbours::Four),
        Some(8.0) => Ok(Neighbours::Eight),
        _ => Err(count.not_among(&["4", "8"])),
    };
    Ok(Options {
        start: fields.get("start", Argument::pair)?,
        goal: fields.get("goal", Argument::pair)?,
        neighbours: fields.get("neighbours", neighbours)?.unwrap_or_default(),
        cut_corners: fields.get("cutCorners", Argument::flag)?.unwrap_or_default(),
        heuristic: fields.get("heuristic", Argument::choice)?,
        search: read_search(&fields, Default::default())?,
        order: false,
    })
}

/// A map that has been read once, for any number of searches. Call `free` when done with it.
#[wasm_bindgen]
pub struct GridMap(Rc<Map>);

#[wasm_bindgen]
impl GridMap {
    #[wasm_bindgen(constructor)]
    pub fn new(map: Text) -> Result<Self, Failure> {
        Ok(Self(Rc::new(Argument::new("map", map).text_within(MAX_TEXT)?.parse()?)))
    }

    pub fn view(&self) -> Result<Ts<Map>, Failure> {
        to_js(&*self.0)
    }

    /// The map in our own form.
    pub fn text(&self) -> String {
        self.0.to_string()
    }

    pub fn search(&self, options: GridOptions, detail: Detail) -> Result<GridSearch, Failure> {
        let (map, options) = (self.0.clone(), read_options(options)?);
        let detail = Argument::new("detail", detail).choice()?;
        Ok(GridSearch(
            Deferred::fallible(async move { Ok(page::watch(&map, &options, detail).await?) }),
            Default::default(),
        ))
    }

    pub fn record(&self, options: GridOptions) -> Result<RouteRecording, Failure> {
        Ok(RouteRecording::new(grid::record(&self.0, &read_options(options)?)?, "cell"))
    }

    pub fn check(
        &self,
        path: Text,
        #[wasm_bindgen(unchecked_param_type = "MoveOptions")] options: JsValue,
    ) -> Result<Ts<Check>, Failure> {
        to_js(&grid::check(
            &self.0,
            &Argument::new("path", path).text_within(MAX_TEXT)?,
            &read_options(options)?,
        )?)
    }
}

job!(GridSearch(Deferred) -> "WatchedRoute<GridCell> | null");

#[wasm_bindgen]
impl GridSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(map: Text, options: GridOptions, detail: Detail) -> Result<Self, Failure> {
        GridMap::new(map)?.search(options, detail)
    }
}

job!(GridOwnSearch(Deferred) -> "Followed | null");

#[wasm_bindgen]
impl GridOwnSearch {
    /// Starts the job that follows a student's search on a map.
    #[wasm_bindgen(constructor)]
    pub fn new(map: Text, options: GridOptions) -> Result<Self, Failure> {
        let (GridMap(map), moves) = (GridMap::new(map)?, read_options(&options)?);
        let work = followed(options, move |follow| Ok(page::with_problem(&map, &moves, follow)?))?;
        Ok(Self(work, Default::default()))
    }
}

/// The cells that a student's text lists, each written as a recording writes it.
#[wasm_bindgen(js_name = gridNames)]
pub fn names(text: Text) -> Result<Vec<String>, Failure> {
    Ok(page::read_names(&Argument::new("trace", text).text()?)?)
}

#[wasm_bindgen(js_name = gridAudit)]
pub fn audit(options: GridOptions) -> Result<Ts<Audit>, Failure> {
    to_js(&page::audit(&read_options(options)?))
}

#[wasm_bindgen(js_name = gridScenarios, unchecked_return_type = "Scenario[]")]
pub fn scenarios(text: Text) -> Result<JsValue, Failure> {
    serialise(&grid::read_scenarios(&Argument::new("scenarios", text).text_within(MAX_TEXT)?)?)
}

/// The map that a seed gives, as text.
#[wasm_bindgen(js_name = gridShuffle)]
pub fn shuffle(
    #[wasm_bindgen(unchecked_param_type = "readonly [width: number, height: number]")] size: JsValue,
    seed: Number,
) -> Result<String, Failure> {
    Ok(grid::shuffle(Argument::new("size", size).pair()?, Argument::new("seed", seed).count()?)?.to_string())
}
