//! A heuristic set against the true distance on every board, as the points of a plot.

use serde::Serialize;

use super::values::values;
use crate::search::exceeds;
use crate::taquin::Board;
use crate::taquin::distances::Distances;
use crate::taquin::heuristics::Estimate;

/// The range of h is cut into so many equal bands, and the boards of one band share a point. That is enough for each
/// whole number to have a band to itself.
const BANDS: usize = 128;

/// The boards that share a distance and, as nearly as a plot can show, an h.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "CensusPoint"))]
pub struct Point {
    distance: usize,
    count: u32,
    /// Whether their weighted h is over their distance.
    overestimates: bool,
    /// The first of them, and its h.
    board: String,
    h: f64,
}

/// The points, in order of distance. There are none if the boards are too many to list.
pub async fn census(estimate: Estimate, goal: Board, weight: f64) -> Vec<Point> {
    let Some(all) = Distances::all(&goal) else { return Vec::new() };
    let values = values(&estimate, &all).await;
    let greatest = values.iter().copied().fold(1.0, f64::max);
    let mut points: Vec<Point> = Vec::new();
    // The latest point of each band, among the boards that are not overestimated and among those that are.
    let mut latest = [[None; BANDS + 1]; 2];
    for (index, h) in values.into_iter().enumerate() {
        let distance = all.distance(index);
        let overestimates = exceeds(weight * h, distance as f64);
        let point: &mut Option<usize> =
            &mut latest[usize::from(overestimates)][((h / greatest * BANDS as f64) as usize).min(BANDS)];
        match point.filter(|&point| points[point].distance == distance) {
            Some(point) => points[point].count += 1,
            None => {
                *point = Some(points.len());
                points.push(Point {
                    distance,
                    count: 1,
                    overestimates,
                    board: all.board(index).to_string(),
                    h,
                });
            }
        }
    }
    points
}
