//! Our A* on a grid beside the `pathfinding` crate's, natively, on the scenarios of one of Moving AI's maps.
//!
//! `cargo bench --bench maps -- FILE.map FILE.scen`

use std::error::Error;
use std::fs::read_to_string;
use std::time::Instant;

use minorant::grid::{self, Map, Options};
use pathfinding::prelude::astar;

/// The crate wants whole costs. These two are in the ratio √2 to eight decimals.
const STRAIGHT: u32 = 13_860;
const DIAGONAL: u32 = 19_601;
const STEPS: [(i32, i32); 8] = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// The cost of a cheapest path by the crate. `open` has a border of walls, so no step leaves it.
fn their_cost(open: &[bool], width: i32, start: i32, goal: i32) -> Option<f64> {
    let successors = |&cell: &i32| {
        STEPS.into_iter().filter_map(move |(dx, dy)| {
            let is_legal = [dx, dy * width, dx + dy * width].iter().all(|step| open[(cell + step) as usize]);
            is_legal.then_some((cell + dx + dy * width, if dx * dy == 0 { STRAIGHT } else { DIAGONAL }))
        })
    };
    let octile = |&cell: &i32| {
        let (dx, dy) = ((cell % width).abs_diff(goal % width), (cell / width).abs_diff(goal / width));
        dx.abs_diff(dy) * STRAIGHT + dx.min(dy) * DIAGONAL
    };
    astar(&start, successors, octile, |&cell| cell == goal)
        .map(|(_, cost)| f64::from(cost) / f64::from(STRAIGHT))
}

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let [map, scenarios] = &paths[..] else { return Err("Give a .map file and its .scen file.".into()) };
    let (map, scenarios): (Map, _) =
        (read_to_string(map)?.parse()?, grid::read_scenarios(&read_to_string(scenarios)?)?);
    let width = map.size()[0] + 1;
    let border = "#".repeat(width + 1);
    let open: Vec<bool> = format!("{border}{map}{border}#").chars().map(|cell| cell == '.').collect();
    let index = |[x, y]: [usize; 2]| ((y + 1) * width + x + 1) as i32;

    let (mut ours, mut theirs) = (0.0, 0.0);
    for scenario in &scenarios {
        let mut options = Options::default();
        (options.start, options.goal) = (Some(scenario.start), Some(scenario.goal));
        let began = Instant::now();
        let our_cost = grid::solve(&map, &options)?.cost;
        let between = Instant::now();
        let their_cost = their_cost(&open, width as i32, index(scenario.start), index(scenario.goal));
        (ours, theirs) = (ours + (between - began).as_secs_f64(), theirs + between.elapsed().as_secs_f64());
        for cost in [our_cost, their_cost] {
            assert!(
                cost.is_some_and(|cost| (cost - scenario.optimum).abs() < 1e-3),
                "{scenario:?}: {cost:?}"
            );
        }
    }
    println!(
        "{} scenarios: grid::solve {ours:.2} s, pathfinding {theirs:.2} s, ratio {:.2}",
        scenarios.len(),
        ours / theirs
    );
    Ok(())
}
