//! Reads Moving AI's .scen files, which list questions about a map with their answers (Sturtevant, 2012).

use serde::Serialize;

use super::{Cell, Error};

/// A question about a map, with eight neighbours and no corner cut.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Scenario {
    /// The name of the map's file.
    pub map: String,
    /// Where the path begins.
    #[cfg_attr(feature = "wasm", tsify(type = "[number, number]"))]
    pub start: Cell,
    /// Where it ends.
    #[cfg_attr(feature = "wasm", tsify(type = "[number, number]"))]
    pub goal: Cell,
    /// The published cost of a cheapest path, which is rounded.
    pub optimum: f64,
}

/// The scenarios of a file, in order.
pub fn read_scenarios(text: &str) -> Result<Vec<Scenario>, Error> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    let rows = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with("version"));
    rows.map(|(text, line)| read_scenario(text).ok_or(Error::NotAScenario { line })).collect()
}

fn read_scenario(line: &str) -> Option<Scenario> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [_bucket, ref map @ .., _width, _height, x, y, goal_x, goal_y, optimum] = words[..] else {
        return None;
    };
    Some(Scenario {
        map: Some(map.join(" ")).filter(|name| !name.is_empty())?,
        start: [x.parse().ok()?, y.parse().ok()?],
        goal: [goal_x.parse().ok()?, goal_y.parse().ok()?],
        optimum: optimum.parse().ok()?,
    })
}
