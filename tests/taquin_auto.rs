//! The short cuts of `"auto"`, its parts and its helpers, against plain IDA*.

use minorant::taquin::page::{Finding, Helper, Part, Solver};
use minorant::taquin::{
    Algorithm, Board, Goal, Heuristic, Options, Report, Status, estimate, random_board, random_walk, solve,
};

const TRANSPOSED: &str = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0";

fn goal(size: &str, goal: Goal) -> Board {
    goal.board(size.parse().unwrap()).unwrap()
}

fn plain(start: &Board, goal: &Board, heuristic: Heuristic, max_nodes: u64) -> Report {
    let mut options = Options::default();
    options.goal = Goal::Custom(*goal);
    options.heuristic = Some(heuristic);
    options.max_nodes = Some(max_nodes);
    options.algorithm = Algorithm::IdaStar;
    solve(start, &options).unwrap()
}

fn help(start: &Board, goal: &Board, part: Part) -> Finding {
    let mut helper = Helper::new(start, &Goal::Custom(*goal), part).unwrap();
    while !helper.run() {}
    helper.finding().unwrap().clone()
}

/// The first solution of IDA* with the first tier's tables, each iteration in `count` parts. It is replayed.
fn by_parts(start: &Board, goal: &Board, count: usize) -> Vec<usize> {
    let bounds = (estimate(start, &Goal::Custom(*goal), Heuristic::Manhattan).unwrap() as usize..).step_by(2);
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
