//! The searches, their recordings and the audit on random road maps, against Bellman and Ford's algorithm.

#[path = "naive/cases.rs"]
mod cases;
#[path = "../examples/road_map.rs"]
mod road_map;

use cases::cases;
use minorant::search::{
    Algorithm, Duplicates, Event, Fate, Limit, Options, Outcome, Path, Problem, Reason, StepKind, Ties,
    Weight, a_star, audit, ida_star, record, solve,
};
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
        assert_eq!(ida_star(&map, ()).map_or(f64::INFINITY, |path| map.cost_of(path)), least, "{map:?}");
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

const ALGORITHMS: [Algorithm; 5] =
    [Algorithm::AStar, Algorithm::IdaStar, Algorithm::Greedy, Algorithm::BreadthFirst, Algorithm::DepthFirst];

fn options(algorithm: Algorithm) -> Options {
    let mut options = Options::default();
    options.algorithm = algorithm;
    options
}

/// Three towns in a ring, with no road to the goal.
fn ring(cost: f64) -> Map {
    Map { roads: vec![(0, 1, cost), (1, 2, cost), (2, 0, cost)], h: vec![0.0; TOWNS] }
}

#[test]
fn every_algorithm_ends_on_a_cycle_with_no_path() {
    for (algorithm, cost) in ALGORITHMS.into_iter().flat_map(|algorithm| [(algorithm, 1.0), (algorithm, 0.0)])
    {
        assert_eq!(solve(&ring(cost), &options(algorithm), ()).outcome, Outcome::NoPath, "{algorithm:?}");
        let recording = record(&ring(cost), &options(algorithm));
        assert_eq!(recording.steps().last().unwrap().kind, StepKind::Exhausted);
    }
}

#[test]
fn a_tree_search_of_a_cycle_is_stopped_by_each_kind_of_limit() {
    for algorithm in ALGORITHMS {
        let mut endless = options(algorithm);
        endless.conventions.duplicates = Duplicates::Keep;
        let [mut nodes, mut memory, mut time] = [endless; 3];
        (nodes.max_nodes, memory.max_stored, time.max_seconds) = (Some(500), Some(50), Some(0.0));
        let reports = [nodes, memory, time].map(|options| solve(&ring(1.0), &options, ()));
        assert_eq!(reports[0].generated, 500);
        assert_eq!(
            reports.map(|it| it.outcome),
            [Limit::Nodes, Limit::Memory, Limit::Time].map(Outcome::Stopped)
        );
    }
}

#[test]
fn ida_star_follows_a_path_too_long_for_recursion() {
    let mut options = options(Algorithm::IdaStar);
    (options.conventions.duplicates, options.max_nodes) = (Duplicates::Keep, Some(300_000));
    assert_eq!(solve(&ring(0.0), &options, ()).max_depth, 299_999);
}

#[test]
fn breadth_first_search_counts_moves_and_not_their_cost() {
    let mut dearer = 0;
    for map in cases(maps(4), 500) {
        let unit =
            Map { roads: map.roads.iter().map(|&(from, to, _)| (from, to, 1.0)).collect(), ..map.clone() };
        let outcome = solve(&map, &options(Algorithm::BreadthFirst), ()).outcome;
        let Outcome::Found(path) = outcome else {
            assert_eq!((outcome, map.distances()[0]), (Outcome::NoPath, f64::INFINITY));
            continue;
        };
        assert_eq!(path.states.len() as f64 - 1.0, unit.distances()[0], "{map:?}");
        dearer += usize::from(map.cost_of(path) > map.distances()[0]);
    }
    assert!(dearer >= 10, "{dearer}");
}

#[test]
fn depth_first_search_expands_what_a_stack_would() {
    for map in cases(maps(4), 500) {
        let (mut stack, mut seen, mut expected) = (vec![0], vec![0], Vec::new());
        while let Some(town) = stack.pop().filter(|town| !map.is_goal(town)) {
            expected.push(town);
            let new: Vec<usize> =
                map.successors(&town).map(|(to, _)| to).filter(|to| !seen.contains(to)).collect();
            seen.extend(&new);
            stack.extend(new.iter().rev());
        }
        assert_eq!(
            record(&map, &options(Algorithm::DepthFirst)).first_difference(&expected),
            Ok(None),
            "{map:?}"
        );
    }
}

#[test]
fn a_weight_bounds_how_much_dearer_the_path_is() {
    let mut dearer = 0;
    for map in cases(maps(4), 500) {
        for algorithm in [Algorithm::AStar, Algorithm::IdaStar] {
            let mut options = options(algorithm);
            options.weight = Weight::new(2.5).unwrap();
            if let Outcome::Found(path) = solve(&map, &options, ()).outcome {
                let (cost, least) = (map.cost_of(path), map.distances()[0]);
                assert!(cost <= 2.5 * least, "{map:?}");
                dearer += usize::from(cost > least);
            }
        }
    }
    assert!(dearer >= 10, "{dearer}");
}

#[test]
fn a_recording_has_the_depth_cost_and_order_of_each_node() {
    for (map, algorithm) in cases(maps(4), 400).zip(ALGORITHMS.into_iter().cycle()) {
        let (recording, report) = (record(&map, &options(algorithm)), solve(&map, &options(algorithm), ()));
        let (nodes, steps) = (recording.nodes(), recording.steps());
        assert_eq!(
            steps.last().map(|last| (last.generated, last.expanded)),
            Some((report.generated, report.expanded))
        );
        for (node, parent) in nodes.iter().filter_map(|node| Some((node, &nodes[node.parent?]))) {
            let (_, cost) = map.successors(&parent.state).find(|&(to, _)| to == node.state).unwrap();
            assert_eq!((node.depth, node.g), (parent.depth + 1, parent.g + cost));
        }
        for (now, step) in steps.iter().enumerate() {
            if let Some(other) = step.other {
                assert!(
                    (step.root..step.node).contains(&other) && nodes[other].state == nodes[step.node].state
                );
            }
            if step.kind == StepKind::Selected {
                let past = |when: Option<usize>| when.is_some_and(|when| when < now);
                let open =
                    nodes.iter().filter(|node| node.made < now && !past(node.closed) && !past(node.dropped));
                assert_eq!(open.map(|node| node.rank).min(), Some(nodes[step.node].rank));
            }
        }
    }
}

#[test]
fn a_wrong_trace_is_told_why() {
    let roads = vec![(0, 1, 1.0), (0, 2, 1.0), (0, 3, 2.5), (1, 8, 1.0)];
    let map = Map { roads, h: vec![0.0; TOWNS] };
    let reason = |map: &Map, algorithm, trace: &[usize]| {
        record(map, &options(algorithm)).first_difference(trace).unwrap().map(|it| (it.step, it.reason))
    };
    for (trace, expected) in [
        (&[0, 1, 2][..], None),
        (&[0, 1, 2, 8], None),
        (&[1], Some((1, Reason::NotTheStart))),
        (&[0, 3], Some((2, Reason::HigherF { given: 2.5, expected: 1.0 }))),
        (&[0, 2], Some((2, Reason::Tie { f: 1.0, ties: Ties::LeastH }))),
        (&[0, 1, 0], Some((3, Reason::Closed))),
        (&[0, 8], Some((2, Reason::NotGenerated))),
        (&[0, 1], Some((3, Reason::EndsEarly))),
        (&[0, 1, 2, 8, 3], Some((5, Reason::AfterTheGoal))),
    ] {
        assert_eq!(reason(&map, Algorithm::AStar, trace), expected, "{trace:?}");
    }
    assert_eq!(reason(&map, Algorithm::DepthFirst, &[0, 2]), Some((2, Reason::NotOnTop)));
    assert_eq!(reason(&map, Algorithm::IdaStar, &[0, 3]), Some((2, Reason::CutOff { f: 2.5 })));
    assert_eq!(reason(&map, Algorithm::IdaStar, &[0, 0, 2]), Some((3, Reason::NotNext)));
    assert_eq!(reason(&ring(1.0), Algorithm::AStar, &[0, 1, 2, 0]), Some((4, Reason::AfterTheEnd)));
}

#[test]
fn the_table_has_a_row_for_each_expansion() {
    let map = Map { roads: vec![(0, 1, 1.5), (0, 8, 4.0), (1, 8, 1.0)], h: vec![0.0; TOWNS] };
    let rows = [
        "| step | node | state | parent | move | g | h | f | open |",
        "| --- | --- | --- | --- | --- | --- | --- | --- | --- |",
        "| 1 | 1 | 0 |  |  | 0 | 0 | 0 | #2 1 (f 1.5), #3 8 (f 4) |",
        "| 2 | 2 | 1 | 1 |  | 1.5 | 0 | 1.5 | #4 8 (f 2.5) |",
    ];
    assert_eq!(record(&map, &Options::default()).table().lines().collect::<Vec<_>>(), rows);
}

#[test]
fn the_audit_agrees_with_the_definitions() {
    let mut verdicts = Vec::new();
    for map in cases(prop_oneof![maps(0), maps(4), maps(5)], 600) {
        let mut reached = vec![0];
        for &(from, to, _) in map.roads.iter().cycle().take(TOWNS * map.roads.len()) {
            if reached.contains(&from) && !reached.contains(&to) {
                reached.push(to);
            }
        }
        let distances = map.distances();
        let too_high: Vec<f64> = reached
            .iter()
            .filter(|&&town| map.h[town] > distances[town])
            .map(|&town| distances[town])
            .collect();
        let is_steep = |&(from, to, cost): &(usize, usize, f64)| {
            reached.contains(&from) && map.h[from] > cost + map.h[to]
        };

        let found = audit(&map).unwrap();
        assert_eq!((found.states, found.overestimates), (reached.len(), too_high.len()));
        assert_eq!(
            (found.admissible, found.consistent),
            (Some(too_high.is_empty()), Some(!map.roads.iter().any(is_steep)))
        );
        assert_eq!(found.counterexample.map(|it| it.distance), too_high.into_iter().reduce(f64::min));
        if let Some((from, to)) = found.inconsistency {
            assert!(
                map.roads.iter().any(|road| (road.0, road.1) == (from.state, to.state) && is_steep(road))
            );
        }
        verdicts.push((found.admissible.unwrap(), found.consistent.unwrap()));
    }
    assert!([(true, true), (true, false), (false, false)].iter().all(|verdict| verdicts.contains(verdict)));
}

#[test]
fn the_example_runs() {
    road_map::main().unwrap();
}
