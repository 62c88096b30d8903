//! A weighted problem with a cycle, and all that `search` then does with it. Run `cargo run --example road_map`.

use minorant::search::{self, Algorithm, Options, Problem};

/// One-way roads, with their lengths. S, A and B form a cycle.
const ROADS: [(char, char, f64); 6] =
    [('S', 'A', 1.0), ('S', 'B', 4.0), ('A', 'B', 1.5), ('A', 'G', 7.0), ('B', 'S', 2.0), ('B', 'G', 3.0)];
const ESTIMATES: [(char, f64); 3] = [('S', 4.0), ('A', 4.5), ('B', 1.0)];

struct Trip;

impl Problem for Trip {
    type State = char;

    fn start(&self) -> char {
        'S'
    }

    fn successors(&self, &town: &char) -> impl Iterator<Item = (char, f64)> {
        ROADS.into_iter().filter(move |&(from, ..)| from == town).map(|(_, to, length)| (to, length))
    }

    fn is_goal(&self, &town: &char) -> bool {
        town == 'G'
    }

    fn h(&self, &town: &char) -> f64 {
        ESTIMATES.into_iter().find(|&(name, _)| name == town).map_or(0.0, |(_, h)| h)
    }
}

/// Solves the trip by A* and by IDA*, marks a trace that a student might hand in, and audits h.
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    for algorithm in [Algorithm::AStar, Algorithm::IdaStar] {
        let mut options = Options::default();
        options.algorithm = algorithm;
        println!("{algorithm:?}: {:?}", search::solve(&Trip, &options, ()).outcome);
        let recording = search::record(&Trip, &options);
        println!("{}", recording.table());
        if let Some(difference) = recording.first_difference(&['S', 'A', 'B'])? {
            println!("Marking S, A, B: {difference}\n");
        }
    }
    println!("{:#?}", search::audit(&Trip)?);
    Ok(())
}
