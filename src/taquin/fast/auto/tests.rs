//! The tests of `"auto"` that need its private items. The others are in tests/taquin_auto.rs.

use super::*;
use crate::taquin::{self, Algorithm, Goal, Options, random_board};

fn goal(size: &str, goal: Goal) -> Board {
    goal.board(size.parse().unwrap()).unwrap()
}

#[test]
fn a_search_that_changes_to_tables_half_way_is_still_shortest() {
    // R. E. Korf, "Depth-first iterative-deepening", 1985: his twelfth instance takes 546,344 nodes without tables.
    let start = "14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15".parse().unwrap();
    let report = taquin::solve(&start, &Options { goal: Goal::BlankFirst, ..Options::default() }).unwrap();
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
            let options =
                Options { goal: Goal::Custom(goal), algorithm: Algorithm::IdaStar, ..Options::default() };
            let search = |bound, index| {
                let part = Part { tier: 0, bound, index, count: 2, probe: false };
                let mut helper = Helper::new(&start, &options.goal, part).unwrap();
                while !helper.run() {}
                helper.finding().unwrap().moves.clone()
            };
            let mut bounds =
                (TileCosts::new(Heuristic::Manhattan, &goal).estimate(&start) as usize..).step_by(2);
            let moves = bounds.find_map(|bound| search(bound, 0).or_else(|| search(bound, 1))).unwrap();
            assert_eq!(moves.iter().fold(start, |board, &cell| board.play(cell).unwrap()), goal);
            assert_eq!(Some(moves.len()), taquin::solve(&start, &options).unwrap().length, "{start}");
        }
    }
}

#[test]
fn the_transposed_goal_is_its_own_reflection() {
    let start: Board = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0".parse().unwrap();
    let goal = goal("4x4", Goal::BlankLast);
    assert_eq!(mirror::mirrored_moves(&start, &goal), [14]);
    assert_eq!(mirror::mirrored_moves(&start.play(14).unwrap(), &goal), []);
}

#[test]
fn the_queue_hands_a_lost_part_out_again() {
    let mut parts = PartQueue::new(0, 50, 12e6);
    let [probe, first, lost, last] = [(); 4].map(|()| parts.hand_out().unwrap());
    for done in [
        probe,
        first,
        last,
        Part { probe: true, ..lost },
        Part { bound: 48, ..lost },
        Part { count: 2, ..lost },
    ] {
        parts.mark_done(done);
    }
    assert_eq!(parts.hand_out(), Some(lost));
    parts.mark_done(lost);
    assert_eq!(parts.hand_out(), None);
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
