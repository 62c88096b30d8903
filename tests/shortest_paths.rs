//! A* and IDA* on random road maps, against Bellman and Ford's algorithm.

#[path = "naive/cases.rs"]
mod cases;

use cases::cases;
use minorant::search::{Event, Fate, Path, Problem, a_star, ida_star};
use proptest::prelude::*;

const TOWNS: usize = 9;

/// One-way roads. The start is the first town, and the goal the last.
#[derive(Clone, Debug)]
struct Map {
    roads: Vec<(usize, usize, f64)>,
    h: Vec<f64>,
}

impl Problem for Map {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn successors(&self, &town: &usize) -> impl Iterator<Item = (usize, f64)> {
        self.roads.iter().filter(move |road| road.0 == town).map(|&(_, to, cost)| (to, cost))
    }

    fn is_goal(&self, &town: &usize) -> bool {
        town == TOWNS - 1
    }

    fn h(&self, &town: &usize) -> f64 {
        self.h[town]
    }
}

impl Map {
    /// From each town to the goal.
    fn distances(&self) -> Vec<f64> {
        let mut distances = vec![f64::INFINITY; TOWNS];
        distances[TOWNS - 1] = 0.0;
        for &(from, to, cost) in self.roads.iter().cycle().take(TOWNS * self.roads.len()) {
            distances[from] = distances[from].min(cost + distances[to]);
        }
        distances
    }

    /// The path's cost, once it is seen to be a path.
    fn cost_of(&self, Path { states, cost, .. }: Path<usize>) -> f64 {
        assert_eq!((states[0], states.last()), (0, Some(&(TOWNS - 1))));
        let road = |pair: &[usize]| self.successors(&pair[0]).find(|&(to, _)| to == pair[1]).unwrap().1;
        assert_eq!(states.windows(2).map(road).sum::<f64>(), cost);
        cost
    }
}

/// Each town's h is a random share of its distance, up to `most` quarters. Quarters add up exactly.
fn maps(most: u8) -> impl Strategy<Value = Map> {
    let roads = prop::collection::btree_map((0..TOWNS, 0..TOWNS), 4..40u8, 8..40);
    (roads, prop::collection::vec(0..=most, TOWNS)).prop_map(|(roads, shares)| {
        let roads = roads.into_iter().map(|((from, to), cost)| (from, to, f64::from(cost) / 4.0)).collect();
        let map = Map { roads, h: Vec::new() };
        let h = map
            .distances()
            .iter()
            .zip(shares)
            .map(|(far, share)| far.min(20.0) * f64::from(share) / 4.0)
            .collect();
        Map { h, ..map }
    })
}

#[test]
fn an_admissible_h_gives_a_cheapest_path_even_if_it_is_not_consistent() {
    let (mut reopened, mut unreachable, mut crossroads) = (0, 0, 0);
    for map in cases(maps(4), 1500) {
        let mut expanded = Vec::new();
        let path = a_star(&map, |event| match event {
            Event::Selected { node, .. } => expanded.push(node),
            Event::Generated { fate: Fate::Replaces(old), .. } => {
                reopened += usize::from(expanded.contains(&old))
            }
            _ => {}
        });
        let least = map.distances()[0];
        assert_eq!(path.map_or(f64::INFINITY, |path| map.cost_of(path)), least, "{map:?}");
        if least.is_finite() {
            assert_eq!(map.cost_of(ida_star(&map, ()).unwrap()), least, "{map:?}");
        }
        unreachable += usize::from(least.is_infinite());
        crossroads += usize::from(map.successors(&0).count() > 4);
    }
    assert!(reopened.min(unreachable).min(crossroads) >= 10, "{reopened} {unreachable} {crossroads}");
}

#[test]
fn an_h_that_overestimates_still_gives_a_path() {
    let mut dearer = 0;
    for map in cases(maps(12), 500).filter(|map| map.distances()[0].is_finite()) {
        for path in [a_star(&map, ()), ida_star(&map, ())] {
            dearer += usize::from(map.cost_of(path.unwrap()) > map.distances()[0]);
        }
    }
    assert!(dearer >= 10, "{dearer}");
}

#[test]
fn a_state_is_no_goal_just_because_h_is_0_nor_the_reverse() {
    let map = Map { roads: vec![(0, 1, 1.0), (1, 8, 1.0)], h: [vec![0.0; 8], vec![5.0]].concat() };
    assert_eq!([a_star(&map, ()), ida_star(&map, ())].map(|path| path.unwrap().states), [[0, 1, 8]; 2]);
}

#[test]
fn ida_star_ends_when_nothing_was_cut_off() {
    assert_eq!(
        ida_star(&Map { roads: vec![(0, 1, 1.0), (1, 0, 1.0), (1, 2, 1.0)], h: vec![0.0; TOWNS] }, ()),
        None
    );
}
