//! Searches of seeded graphs and grids, against naive ones.

#[path = "naive/routes.rs"]
mod naive;

use minorant::graph::page::{Cause, why_dearer};
use minorant::graph::{self, ExerciseKind, Graph, Status, Successors, Verdict};
use minorant::grid::{self, Heuristic, Map, Neighbours};
use minorant::search::{Algorithm, Duplicates, GoalTest, Limit};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

fn dice(seed: u64) -> impl FnMut(usize) -> usize {
    let mut random = Pcg32::new(seed, 7);
    move |count| random.next_u32() as usize % count
}

/// A small graph, with loops, parallel edges, free edges and any h. Its numbers are tenths, which floats do not hold.
fn seeded_graph(seed: u64, successors: Successors) -> (Graph, naive::Graph) {
    let mut below = dice(seed);
    let names: Vec<String> =
        ["M", "C", "X", "A", "P", "B", "Z"][..3 + below(5)].iter().map(|&it| it.into()).collect();
    let count = names.len();
    let tenths = |number: usize| number as f64 / 10.0;
    let mut text = format!("nodes: {}\nstart: M\n", names.join(", "));
    let mut moves = vec![Vec::new(); count];
    for _ in 0..count + below(count + 2) {
        let (from, to, cost, directed) = (below(count), below(count), below(5), below(3) > 0);
        text += &format!(
            "{} {} {} {}\n",
            names[from],
            if directed { "->" } else { "--" },
            names[to],
            tenths(cost)
        );
        moves[from].push((to, cost as i64));
        moves[to].extend((!directed && from != to).then_some((from, cost as i64)));
    }
    for list in &mut moves {
        match successors {
            Successors::Name => list.sort_by_key(|&(to, _)| &names[to]),
            Successors::Reversed => list.reverse(),
            _ => {}
        }
    }
    let goals = vec![count - 1, if seed.is_multiple_of(4) { below(count) } else { count - 1 }];
    let h: Vec<i64> = (0..count).map(|node| below(6) as i64 * i64::from(node != count - 1)).collect();
    for (node, name) in names.iter().enumerate() {
        text += &format!("h: {name}={}\n", tenths(h[node] as usize));
        text.extend(goals.contains(&node).then(|| format!("goal: {name}\n")));
    }
    (text.parse().unwrap(), naive::Graph { names, successors: moves, h, start: 0, goals })
}

#[test]
fn every_convention_gives_what_a_naive_search_gives() {
    for seed in 0..90 {
        let successors = [Successors::Written, Successors::Name, Successors::Reversed][seed as usize % 3];
        let (graph, plain) = seeded_graph(seed, successors);
        let optimum = naive::distances(&plain)[0];
        let named = |nodes: &[usize]| nodes.iter().map(|&node| plain.names[node].clone()).collect::<Vec<_>>();
        let in_units = |tenths: Option<i64>| tenths.map(|it| it as f64 / 10.0);
        for rules in naive::all_rules(60) {
            let mut options = graph::Options::default();
            (options.search, options.successors) = (rules.options(), successors);
            let (route, run) = (graph::solve(&graph, &options).unwrap(), naive::search(&plain, rules));
            let status = match run.cost {
                Some(_) if run.cost == optimum => Status::Optimal,
                Some(_) => Status::Found,
                None if run.is_stopped => Status::Stopped,
                None => Status::NoPath,
            };
            assert_eq!(
                (route.status, route.path, route.cost, route.optimum, &route.order, route.generated),
                (
                    status,
                    named(&run.path),
                    in_units(run.cost),
                    in_units(optimum),
                    &named(&run.order),
                    run.generated
                ),
                "{rules:?}\n{graph}"
            );
            assert!(status != Status::NoPath || optimum.is_none(), "{rules:?}\n{graph}");
            let recording = graph::record(&graph, &options).unwrap();
            assert_eq!(recording.first_difference(&route.order), Ok(None), "{rules:?}\n{graph}");
        }
    }
}

#[test]
fn the_audit_agrees_with_the_definitions() {
    for seed in 0..300 {
        let (graph, mut plain) = seeded_graph(seed, Successors::Written);
        let (audit, distances) = (graph::audit(&graph).unwrap(), naive::distances(&plain));
        let steep = |plain: &naive::Graph| -> Vec<(usize, usize)> {
            let moves = plain
                .successors
                .iter()
                .enumerate()
                .flat_map(|(from, list)| list.iter().map(move |it| (from, *it)));
            moves
                .filter(|&(from, (to, cost))| plain.h[from] > plain.h[to] + cost)
                .map(|(from, (to, _))| (from, to))
                .collect()
        };
        let too_high =
            (0..plain.h.len()).filter(|&node| distances[node].is_some_and(|it| plain.h[node] > it)).count();
        assert_eq!((audit.overestimates, audit.admissible), (too_high, too_high == 0), "{graph}");
        assert_eq!(
            (audit.inconsistencies.len(), audit.consistent),
            (steep(&plain).len(), steep(&plain).is_empty())
        );

        let node = &audit.nodes[1];
        assert_eq!(node.distance, distances[1].map(|it| it as f64 / 10.0));
        for tenths in 0..12 {
            plain.h[1] = tenths;
            let h = tenths as f64 / 10.0;
            let is_in_range =
                h >= node.least_consistent && node.greatest_consistent.is_none_or(|most| h <= most);
            assert_eq!(is_in_range, steep(&plain).iter().all(|&(from, to)| from != 1 && to != 1), "{graph}");
        }
    }
}

#[test]
fn a_dearer_path_always_has_a_cause_that_is_there() {
    let mut seen = [0; 4];
    for seed in 0..1500 {
        let (graph, _) = seeded_graph(seed, Successors::Written);
        let audit = graph::audit(&graph).unwrap();
        for rules in naive::all_rules(500).filter(|rules| rules.algorithm == Algorithm::AStar).step_by(4) {
            let mut options = graph::Options::default();
            options.search = rules.options();
            if matches!(rules.duplicates, Duplicates::Keep | Duplicates::Path) {
                continue;
            }
            let cause = minorant::task::finish(why_dearer(&graph, &options));
            assert_eq!(
                cause.is_some(),
                graph::solve(&graph, &options).unwrap().status == Status::Found,
                "{graph}"
            );
            let (kind, is_there) = match cause {
                None => continue,
                Some(Cause::GoalTest) => (0, rules.goal_test == GoalTest::Generation),
                Some(Cause::Weight) => (1, rules.halves > 2),
                Some(Cause::Inconsistent(it)) => {
                    (2, rules.duplicates == Duplicates::Closed && audit.inconsistencies.contains(&it))
                }
                Some(Cause::Overestimate(it)) => (3, it.too_high),
            };
            assert!(is_there, "{rules:?}\n{graph}");
            seen[kind] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn a_tree_search_that_cannot_end_is_stopped() {
    let graph: Graph = "S -- A 0; A -> A 0; G -> S; start: S; goal: G".parse().unwrap();
    for rules in naive::all_rules(2000).filter(|rules| rules.depth_limit.is_none()) {
        let mut options = graph::Options::default();
        options.search = rules.options();
        let route = graph::solve(&graph, &options).unwrap();
        let is_endless = rules.duplicates == Duplicates::Keep;
        let expected =
            if is_endless { (Status::Stopped, Some(Limit::Nodes)) } else { (Status::NoPath, None) };
        assert_eq!((route.status, route.stopped_by), expected, "{rules:?}");
    }
}

#[test]
fn a_path_is_marked() {
    let graph: Graph = "S -> A 1; S -> G 5; A -- G 2.5; A -> G 4; start: S; goal: G".parse().unwrap();
    for (path, verdict, cost, step) in [
        ("s-a-g", Verdict::Optimal, 3.5, None),
        ("['S', 'G']", Verdict::Longer, 5.0, None),
        ("SGA", Verdict::Unfinished, 7.5, None),
        ("S -> A -> S -> G", Verdict::Illegal, 1.0, Some(2)),
        ("A, G", Verdict::Illegal, 0.0, Some(0)),
    ] {
        let check = graph::check(&graph, path).unwrap();
        assert_eq!(
            (check.verdict, check.cost, check.step, check.optimum),
            (verdict, cost, step, Some(3.5)),
            "{path}"
        );
    }
}

#[test]
fn every_exercise_is_the_same_work_and_has_one_answer() {
    for seed in 0..12 {
        let graph = graph::exercise(ExerciseKind::Order, seed);
        let orders: Vec<_> = naive::all_rules(500)
            .filter(|it| {
                it.algorithm == Algorithm::AStar && it.halves == 2 && it.goal_test == GoalTest::Expansion
            })
            .filter(|rules| matches!(rules.duplicates, Duplicates::Drop | Duplicates::Closed))
            .map(|rules| {
                let mut options = graph::Options::default();
                options.search = rules.options();
                graph::solve(&graph, &options).unwrap().order
            })
            .collect();
        assert!(orders.iter().all(|order| order.len() == 5 && *order == orders[0]), "{graph}");

        let graph = graph::exercise(ExerciseKind::TooHigh, seed);
        assert_eq!(graph::audit(&graph).unwrap().overestimates, 1);
        assert_eq!(graph::solve(&graph, &graph::Options::default()).unwrap().status, Status::Found);
    }
}

/// A small map, and the graph of its cells. The graph has 1393/985 for √2, which orders such short sums alike.
fn seeded_map(
    seed: u64,
    neighbours: Neighbours,
    cut_corners: bool,
    heuristic: Heuristic,
) -> (Map, naive::Graph) {
    let mut below = dice(seed);
    let (width, height) = (3 + below(4) as i64, 2 + below(4) as i64);
    let mut cells: Vec<u8> = (0..width * height).map(|_| b"....##3"[below(7)]).collect();
    let (start, goal) = (below(2), cells.len() - 1 - below(2));
    (cells[start], cells[goal]) = (b'S', b'G');
    let cost_at = |x: i64, y: i64| match ((0..width).contains(&x) && (0..height).contains(&y))
        .then(|| cells[(y * width + x) as usize])
    {
        None | Some(b'#') => 0,
        Some(b'3') => 3,
        Some(_) => 1,
    };
    let steps = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
    let mut plain = naive::Graph { names: vec![], successors: vec![], h: vec![], start, goals: vec![goal] };
    for (x, y) in (0..width * height).map(|cell| (cell % width, cell / width)) {
        let is_legal = |&&(dx, dy): &&(i64, i64)| {
            let is_clear = cut_corners || cost_at(x + dx, y) * cost_at(x, y + dy) > 0;
            cost_at(x + dx, y + dy) > 0 && (dx * dy == 0 || (neighbours == Neighbours::Eight && is_clear))
        };
        let moved = |&(dx, dy): &(i64, i64)| {
            (
                ((y + dy) * width + x + dx) as usize,
                cost_at(x + dx, y + dy) * if dx * dy == 0 { 985 } else { 1393 },
            )
        };
        plain.successors.push(steps.iter().filter(is_legal).map(moved).collect());
        plain.names.push(format!("({x},{y})"));
        let (dx, dy) = ((x - goal as i64 % width).abs(), (y - goal as i64 / width).abs());
        plain.h.push(match heuristic {
            Heuristic::Manhattan => 985 * (dx + dy),
            Heuristic::Octile => 985 * dx.max(dy) + 408 * dx.min(dy),
            Heuristic::Chebyshev => 985 * dx.max(dy),
            _ => 0,
        });
    }
    let rows: Vec<_> = cells.chunks(width as usize).map(String::from_utf8_lossy).collect();
    (rows.join("/").parse().unwrap(), plain)
}

#[test]
fn a_grid_is_searched_as_the_graph_of_its_cells_is_with_ties_exact() {
    for seed in 0..32 {
        let mut options = grid::Options::default();
        options.neighbours = [Neighbours::Eight, Neighbours::Four, Neighbours::Eight][seed as usize % 3];
        let heuristic = [Heuristic::Octile, Heuristic::Manhattan, Heuristic::Chebyshev, Heuristic::None]
            [seed as usize % 4];
        (options.cut_corners, options.heuristic, options.order) = (seed % 5 < 2, Some(heuristic), true);
        let (map, plain) = seeded_map(seed, options.neighbours, options.cut_corners, heuristic);
        let optimum = naive::distances(&plain)[plain.start];
        let cells = |nodes: &[usize]| {
            nodes.iter().map(|it| [it % map.size()[0], it / map.size()[0]]).collect::<Vec<_>>()
        };
        for rules in naive::all_rules(150) {
            options.search = rules.options();
            let (route, run) = (grid::solve(&map, &options).unwrap(), naive::search(&plain, rules));
            assert_eq!(
                (route.path, route.order, route.generated, route.status == Status::Optimal),
                (
                    cells(&run.path),
                    cells(&run.order),
                    run.generated,
                    run.cost.is_some() && run.cost == optimum
                ),
                "{map} {options:?}"
            );
            assert!((route.cost.unwrap_or(0.0) - run.cost.unwrap_or(0) as f64 / 985.0).abs() < 1e-4);
        }
    }
}

#[test]
fn every_heuristic_that_suits_the_moves_finds_the_optimum_on_a_shuffled_map() {
    for seed in 0..20 {
        let map = grid::shuffle([24, 15], seed).unwrap();
        assert_eq!(map.to_string().parse(), Ok(map.clone()));
        for neighbours in [Neighbours::Four, Neighbours::Eight] {
            let cost_by = |heuristic| {
                let mut options = grid::Options::default();
                (options.neighbours, options.heuristic) = (neighbours, Some(heuristic));
                grid::solve(&map, &options).unwrap().cost.unwrap()
            };
            let all = [Heuristic::Manhattan, Heuristic::Octile, Heuristic::Euclidean, Heuristic::Chebyshev];
            for heuristic in all.into_iter().filter(|heuristic| heuristic.suits(neighbours)) {
                assert_eq!(cost_by(heuristic), cost_by(Heuristic::None), "{map} {heuristic:?}");
            }
        }
    }
}
