//! The exports of grids.

use std::rc::Rc;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::job::{Deferred, job};
use super::own_search::followed;
use super::route::RouteRecording;
use super::types::{Detail, GridOptions, Number, Text};
use super::{Argument, Failure, Fields, serialise, to_js};
use crate::binding::route::{MAX_TEXT, check_grid_trace, grid_options};
use crate::grid::page::{self, Audit};
use crate::grid::{self, Map, Options};
use crate::route::Mark;
use crate::task::finish;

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
    grid_options(&Fields::new(options)?)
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

    /// The result that the API gives.
    #[wasm_bindgen(unchecked_return_type = "RouteSolution<GridCell>")]
    pub fn solve(&self, options: GridOptions) -> Result<JsValue, Failure> {
        serialise(&finish(page::solution(&self.0, &read_options(options)?, Default::default()))?)
    }

    pub fn record(&self, options: GridOptions) -> Result<RouteRecording, Failure> {
        Ok(RouteRecording(grid::record(&self.0, &read_options(options)?)?))
    }

    #[wasm_bindgen(js_name = checkTrace, unchecked_return_type = "TraceCheck<string>")]
    pub fn check_trace(
        &self,
        trace: Text,
        #[wasm_bindgen(unchecked_param_type = "WithAnyTies<GridOptions>")] options: JsValue,
    ) -> Result<JsValue, Failure> {
        serialise(&check_grid_trace(&self.0, trace.into(), Fields::new(options)?)?)
    }

    pub fn check(
        &self,
        path: Text,
        #[wasm_bindgen(unchecked_param_type = "MoveOptions")] options: JsValue,
    ) -> Result<Ts<Mark>, Failure> {
        to_js(
            &grid::check(
                &self.0,
                &Argument::new("path", path).text_within(MAX_TEXT)?,
                &read_options(options)?,
            )?
            .into(),
        )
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
pub fn shuffle(size: &str, seed: Number) -> Result<String, Failure> {
    Ok(grid::shuffle(page::read_size(size)?, Argument::new("seed", seed).count()?)?.to_string())
}
