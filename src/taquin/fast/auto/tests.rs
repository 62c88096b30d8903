//! The short cuts of `"auto"` against plain IDA*.

use super::*;
use crate::taquin::solver::Solver;
use crate::taquin::{Algorithm, Goal, Options, Report, Status, random_board, random_walk};

const TRANSPOSED: &str = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0";

fn goal(size: &str, goal: Goal) -> Board {
    goal.board(size.parse().unwrap()).unwrap()
}

fn plain(start: &Board, goal: &Board, heuristic: Heuristic, max_nodes: u64) -> Report {
    let (goal, heuristic, max_nodes) = (Goal::Custom(*goal), Some(heuristic), Some(max_nodes));
    let options = Options { goal, heuristic, max_nodes, algorithm: Algorithm::IdaStar, ..Options::default() };
    crate::taquin::solve(start, &options).unwrap()
}

fn help(start: &Board, goal: &Board, part: Part) -> Finding {
    let mut helper = Helper::new(start, &Goal::Custom(*goal), part).unwrap();
    while !helper.run() {}
    helper.finding().unwrap().clone()
}

/// The first solution of IDA* with the first tier's tables, each iteration in `count` parts. It is replayed.
fn by_parts(start: &Board, goal: &Board, count: usize) -> Vec<usize> {
    let bounds = (TileCosts::new(Heuristic::Manhattan, goal).estimate(start) as usize..).step_by(2);
    let mut parts = bounds
        .flat_map(|bound| (0..count).map(move |index| Part { tier: 0, bound, index, count, probe: false }));
    let moves = parts.find_map(|part| help(start, goal, part).moves).unwrap();
    assert_eq!(moves.iter().fold(*start, |board, &cell| board.play(cell).unwrap()), *goal);
    moves
}

#[test]
fn the_search_with_tables_finds_as_short_a_solution() {
    for (goal, moves) in [
        (goal("4x4", Goal::Snail), 70),
        (goal("4x4", Goal::BlankLast), 71),
        (goal("3x4", Goal::BlankFirst), 200),
        (goal("7x2", Goal::Snail), 61),
        (goal("5x4", Goal::Snail), 60),
        (goal("5x5", Goal::BlankLast), 56),
    ] {
        for seed in 0..6 {
            let start = random_walk(&goal, moves, seed).unwrap();
            let found = by_parts(&start, &goal, 1 + seed as usize);
            assert_eq!(
                Some(found.len()),
                plain(&start, &goal, Heuristic::LinearConflict, u64::MAX).length,
                "{start}"
            );
        }
    }
}

#[test]
fn a_search_that_changes_to_tables_half_way_is_still_shortest() {
    // R. E. Korf, "Depth-first iterative-deepening", 1985: his twelfth instance takes 546,344 nodes without tables.
    let start = "14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15".parse().unwrap();
    let report =
        crate::taquin::solve(&start, &Options { goal: Goal::BlankFirst, ..Options::default() }).unwrap();
    assert!(report.tables.is_some_and(|tables| tables.progress == 1.0));
    assert_eq!(report.iterations[0].bound, 35.0, "it began with Manhattan distance");
    assert_eq!(report.length, Some(45));
}

#[test]
fn skipping_a_mirror_half_loses_no_solution() {
    for goal in [goal("3x3", Goal::BlankLast), goal("3x3", Goal::Snail), "1 0 2/3 4 5".parse().unwrap()] {
        let boards = (0..60_000).map(|seed| random_board(&goal, seed)).filter(|board| *board != goal);
        let symmetric: Vec<_> =
            boards.filter(|board| !mirror::mirrored_moves(board, &goal).is_empty()).take(12).collect();
        assert!(!symmetric.is_empty(), "{goal}");
        for start in symmetric {
            let shortest = plain(&start, &goal, Heuristic::Manhattan, u64::MAX).length;
            assert_eq!(Some(by_parts(&start, &goal, 2).len()), shortest, "{start}");
        }
    }
}

#[test]
fn the_transposed_goal_is_its_own_reflection() {
    let start: Board = TRANSPOSED.parse().unwrap();
    let goal = goal("4x4", Goal::BlankLast);
    assert_eq!(mirror::mirrored_moves(&start, &goal), [14]);
    assert_eq!(mirror::mirrored_moves(&start.play(14).unwrap(), &goal), []);
}

#[test]
fn the_parts_of_an_iteration_make_up_the_whole() {
    let (start, goal) = (TRANSPOSED.parse().unwrap(), goal("4x4", Goal::BlankLast));
    let expanded =
        |index, count| help(&start, &goal, Part { tier: 0, bound: 58, index, count, probe: false }).expanded;
    // No subtree is dealt to a part beyond the last, so it searches the shared levels alone.
    let shared = expanded(1, 1);
    let shares: Vec<u64> = (0..5).map(|index| expanded(index, 5) - shared).collect();
    assert_eq!(shares.iter().sum::<u64>(), expanded(0, 1) - shared);
    assert!(shares.iter().all(|&share| share > 0));
}

#[test]
fn probes_find_most_solutions() {
    let goal = goal("4x4", Goal::BlankLast);
    let is_found = |start: &Board| {
        let bound = by_parts(start, &goal, 1).len();
        let probe = Part { tier: 0, bound, index: 0, count: 1, probe: true };
        help(start, &goal, probe).moves.is_some_and(|moves| moves.len() == bound)
    };
    let found = (0..16).map(|seed| random_board(&goal, seed)).filter(is_found).count();
    assert!(found > 12, "{found} of 16");
}

#[test]
fn the_probes_of_a_long_iteration_take_under_a_third_of_it() {
    let (start, goal) = (TRANSPOSED.parse().unwrap(), goal("4x4", Goal::BlankLast));
    let [probes, whole] = [true, false]
        .map(|probe| help(&start, &goal, Part { tier: 0, bound: 62, index: 0, count: 1, probe }));
    assert!(probes.generated * 3 < whole.generated, "{} of {}", probes.generated, whole.generated);
}

#[test]
fn the_ledger_hands_a_lost_part_out_again() {
    let mut ledger = Ledger::new(0, 50, 12e6);
    let [probe, first, lost, last] = [(); 4].map(|()| ledger.hand_out().unwrap());
    for done in [
        probe,
        first,
        last,
        Part { probe: true, ..lost },
        Part { bound: 48, ..lost },
        Part { count: 2, ..lost },
    ] {
        ledger.strike(done);
    }
    assert_eq!(ledger.hand_out(), Some(lost));
    ledger.strike(lost);
    assert_eq!(ledger.hand_out(), None);
}

#[test]
fn helpers_that_are_quick_late_or_lost_change_no_length() {
    let goal = goal("4x4", Goal::BlankLast);
    let mut helped = 0;
    for seed in 0..12 {
        let start = random_board(&goal, seed);
        let solver = &mut Solver::new(&start, &Options::default(), None).unwrap();
        let (mut late, mut turn) = (None, seed);
        while !solver.run() {
            turn += 1;
            let Some(part) = solver.exchange(None).filter(|_| turn % 3 != 0) else { continue };
            let finding = Some(help(&start, &goal, part));
            solver.exchange(if turn % 3 == 1 { finding } else { std::mem::replace(&mut late, finding) });
            helped += 1;
        }
        let report = solver.report();
        assert_eq!(report.status, Status::Optimal);
        assert_eq!(report.moves.iter().fold(start, |board, &cell| board.play(cell).unwrap()), goal);
        assert_eq!(
            report.length,
            plain(&start, &goal, Heuristic::PatternDatabase, u64::MAX).length,
            "{start}"
        );
        assert_eq!(solver.helper_bytes(), None, "the search was short");
    }
    assert!(helped > 12);
}

#[test]
fn a_solution_beyond_the_proved_bound_is_not_taken_for_shortest() {
    let (start, goal) = ("8 6 7/2 5 4/3 0 1".parse().unwrap(), goal("3x3", Goal::BlankLast));
    let mut solver = Solver::new(&start, &Options::default(), None).unwrap();
    let longer = help(&start, &goal, Part { tier: 0, bound: 33, index: 0, count: 1, probe: false });
    assert_eq!(longer.moves.as_ref().map(Vec::len), Some(33));
    solver.exchange(Some(longer));
    while !solver.run() {}
    assert_eq!(solver.report().length, Some(31));
}

#[test]
fn the_forecast_follows_the_growth_of_the_iterations() {
    let mut tally = Tally::default();
    tally.begin_iteration(40.0);
    tally.generated += 999;
    let growth = Growth::new(&tally);
    let mut left = Vec::new();
    for (bound, nodes) in [(40.0, 100), (42.0, 800), (44.0, 1400)] {
        assert_eq!(growth.forecast(&tally), None);
        tally.begin_iteration(bound);
        left.push(growth.nodes_left(&tally));
        tally.generated += nodes;
    }
    assert_eq!(left, [0.0, 600.0, 6400.0]);
    let Forecast { current, next } = growth.forecast(&tally).unwrap();
    assert!((current * 6400.0 * 8.0 - next * 5000.0).abs() <= next * 1e-6);
    tally.generated += 5000;
    assert_eq!(growth.forecast(&tally), None);
}
