//! The short cuts of `"auto"` against plain IDA*.

use super::*;
use crate::taquin::tally::Tally;
use crate::taquin::{Algorithm, Goal, Options, Report, random_walk};
use crate::task::finish;

fn goal(size: &str, goal: Goal) -> Board {
    goal.board(size.parse().unwrap()).unwrap()
}

fn plain(start: &Board, goal: &Board, heuristic: Heuristic, max_nodes: u64) -> Report {
    let (goal, heuristic, max_nodes) = (Goal::Custom(*goal), Some(heuristic), Some(max_nodes));
    let options = Options { goal, heuristic, max_nodes, algorithm: Algorithm::IdaStar, ..Options::default() };
    crate::taquin::solve(start, &options).unwrap()
}

#[test]
fn skimming_changes_no_count() {
    for (size, heuristic) in [
        ("3x3", Heuristic::Manhattan),
        ("4x4", Heuristic::Manhattan),
        ("5x4", Heuristic::Manhattan),
        ("6x6", Heuristic::LinearConflict),
    ] {
        let goal = goal(size, Goal::Snail);
        for (seed, slice) in (0..24).zip([1, 7, 5000].into_iter().cycle()) {
            let start = random_walk(&goal, seed as usize * 2, seed).unwrap();
            let (mut engine, mut tally) = (without_tables(&start, &goal), Tally::default());
            let moves = (0..35_000 / slice).find_map(|_| engine.run(slice, &mut tally));
            let expected = plain(&start, &goal, heuristic, 35_000);
            assert_eq!(
                (moves.unwrap_or_default(), tally.iterations(), tally.peak_nodes),
                (expected.moves, expected.iterations, expected.peak_nodes),
                "{start}"
            );
        }
    }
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
            let (start, progress) = (random_walk(&goal, moves, seed).unwrap(), RefCell::default());
            let mut engine = finish(with_tables(&start, &goal, tiers(goal.size())[0], &progress));
            let found =
                std::iter::repeat_with(|| engine.run(1000, &mut Tally::default())).flatten().next().unwrap();
            assert_eq!(found.iter().fold(start, |board, &cell| board.play(cell).unwrap()), goal);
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
    assert!(report.generated > tiers(start.size())[0].after);
    assert_eq!(report.length, Some(45));
}
