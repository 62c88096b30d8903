//! The heuristics and the searches, against naive ones.

#[path = "naive/taquin.rs"]
mod naive;

use minorant::Code;
use minorant::search::{Duplicates, GoalTest, Ties};
use minorant::taquin::{
    Algorithm, Board, Goal, Heuristic, Limit, Options, Report, Size, Status, estimate, random_board,
    random_walk, solve, solve_with,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const HEURISTICS: [Heuristic; 5] = [
    Heuristic::None,
    Heuristic::Misplaced,
    Heuristic::Manhattan,
    Heuristic::LinearConflict,
    Heuristic::PatternDatabase,
];

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn h(board: &Board, goal: &Board, heuristic: Heuristic) -> usize {
    estimate(board, &Goal::Custom(*goal), heuristic).unwrap() as usize
}

/// Solves, and checks that any solution reaches the goal.
fn solved(start: &Board, goal: &Board, set: impl FnOnce(&mut Options)) -> Report {
    let mut options = Options::default();
    options.goal = Goal::Custom(*goal);
    set(&mut options);
    let report = solve(start, &options).unwrap();
    if report.status != Status::Stopped {
        assert_eq!(report.moves.iter().fold(*start, |board, &cell| board.play(cell).unwrap()), *goal);
        assert_eq!(report.length, Some(report.moves.len()));
    }
    report
}

fn textbook(start: &Board, goal: &Board, algorithm: Algorithm, heuristic: Heuristic) -> Report {
    solved(start, goal, |options| (options.algorithm, options.heuristic) = (algorithm, Some(heuristic)))
}

/// Every position that reaches `goal`: each heuristic is admissible, and `auto` finds the distance.
fn sweep(goal: &str, positions: usize, every: usize) -> usize {
    let goal = board(goal);
    let mut distances: Vec<_> = naive::distances(&goal).into_iter().collect();
    distances.sort();
    assert_eq!(distances.len(), positions);
    for (tiles, distance) in distances.iter().step_by(every) {
        let start = naive::board(goal.size(), tiles);
        let [none, misplaced, manhattan, conflict, patterns] = HEURISTICS.map(|it| h(&start, &goal, it));
        assert_eq!([none, misplaced], [0, naive::misplaced(tiles, &goal)], "{start}");
        assert_eq!(
            [manhattan, conflict],
            [naive::manhattan(tiles, &goal), naive::linear_conflict(tiles, &goal)],
            "{start}"
        );
        assert!(conflict <= *distance && (manhattan..=*distance).contains(&patterns), "{start}");
        let report = solved(&start, &goal, |_| {});
        assert_eq!((report.status, report.length), (Status::Optimal, Some(*distance)), "{start}");
    }
    distances.iter().map(|&(_, distance)| distance).max().unwrap()
}

#[test]
fn the_whole_3x3_agrees_with_breadth_first_search() {
    assert_eq!(sweep("1 2 3/4 5 6/7 8 0", 181_440, 1), 31);
}

#[test]
fn whole_rectangles_agree_with_breadth_first_search() {
    assert_eq!(sweep("1 2/3 0", 12, 1), 6);
    assert_eq!(sweep("1 2 3/4 5 0", 360, 1), 21);
    assert_eq!(sweep("0 1/2 3/4 5", 360, 1), 21);
    assert_eq!(sweep("1 2 3 4/5 6 7 0", 20_160, 1), 36);
}

#[test]
fn other_goals_agree_with_breadth_first_search() {
    assert_eq!(sweep("1 2 3/8 0 4/7 6 5", 181_440, 23), 30);
    assert_eq!(sweep("5 0 2/7 1 8/3 6 4", 181_440, 23), 31);
    sweep("7 3/0 1/6 2/4 5", 20_160, 3);
}

#[test]
fn a_rotated_row_costs_one_detour() {
    let goal = board("1 2 3/4 5 6/7 8 0");
    let start = board("3 1 2/4 5 6/7 8 0");
    assert_eq!(h(&start, &goal, Heuristic::LinearConflict), h(&start, &goal, Heuristic::Manhattan) + 2);
    assert_eq!(h(&board("3 2 1/4 5 6/7 8 0"), &goal, Heuristic::LinearConflict), 4 + 4);
}

#[test]
fn korfs_twelfth_instance_takes_his_count() {
    // R. E. Korf, "Depth-first iterative-deepening", 1985.
    let start = board("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15");
    let report = textbook(
        &start,
        &Goal::BlankFirst.board(start.size()).unwrap(),
        Algorithm::IdaStar,
        Heuristic::Manhattan,
    );
    assert_eq!((report.length, report.generated), (Some(45), 546_344));
    assert_eq!(
        report.iterations.iter().map(|it| it.bound).collect::<Vec<_>>(),
        [35.0, 37.0, 39.0, 41.0, 43.0, 45.0]
    );
    assert_eq!(report.iterations.iter().map(|it| it.generated).sum::<u64>(), report.generated);
}

#[test]
fn pattern_databases_give_the_lengths_of_linear_conflict() {
    for (size, moves, goal) in [
        ("4x4", 70, "snail"),
        ("4x4", 71, "blank-last"),
        ("3x4", 200, "blank-first"),
        ("7x2", 61, "snail"),
        ("5x4", 60, "snail"),
        ("5x5", 56, "blank-last"),
    ] {
        let goal = goal.parse::<Goal>().unwrap().board(size.parse().unwrap()).unwrap();
        for seed in 0..6 {
            let start = random_walk(&goal, moves, seed).unwrap();
            let expected = textbook(&start, &goal, Algorithm::IdaStar, Heuristic::LinearConflict).length;
            assert_eq!(
                textbook(&start, &goal, Algorithm::IdaStar, Heuristic::PatternDatabase).length,
                expected
            );
        }
    }
}

#[test]
fn a_search_that_stores_nodes_stops_at_its_memory_limit() {
    let goal = Goal::BlankLast.board(Size::new(8, 8).unwrap()).unwrap();
    let report = textbook(&random_board(&goal, 1), &goal, Algorithm::BreadthFirst, Heuristic::None);
    assert_eq!((report.status, report.stopped_by), (Status::Stopped, Some(Limit::Memory)));
}

#[test]
fn bad_requests_are_refused() {
    let code = |text: &str, set: fn(&mut Options)| {
        let mut options = Options::default();
        set(&mut options);
        solve(&board(text), &options).unwrap_err().code()
    };
    assert_eq!(code("2 1/3 0", |_| {}), Code::Unsolvable);
    assert_eq!(code("1 2/3 0", |options| options.goal = Goal::Custom(board("1 2 3/4 5 0"))), Code::Malformed);
    assert_eq!(code("1 2/3 0", |options| options.weight = Some(f64::NAN)), Code::Malformed);
    assert_eq!(code("1 2/3 0", |options| options.weight = Some(1.001)), Code::Malformed);
}

/// A goal of any size up to `side`, with its blank anywhere, and a board some moves from it.
fn puzzles(side: usize, moves: usize) -> impl Strategy<Value = (Board, Board)> {
    (2..=side, 2..=side, 0..=moves, any::<u64>()).prop_map(|(columns, rows, moves, seed)| {
        let goal = random_board(&Goal::BlankLast.board(Size::new(columns, rows).unwrap()).unwrap(), seed);
        (random_walk(&goal, moves, seed).unwrap(), goal)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Equal counts also show that each heuristic's update agrees with its value worked out afresh.
    #[test]
    fn textbook_searches_match_a_naive_trace((start, goal) in puzzles(4, 10), heuristic in 0..5usize) {
        let heuristic = HEURISTICS[heuristic];
        let afresh = |tiles: &[u8]| h(&naive::board(goal.size(), tiles), &goal, heuristic);
        for (algorithm, expected) in [
            (Algorithm::IdaStar, naive::ida_star(&start, &goal, &afresh)),
            (Algorithm::AStar, naive::best_first(&start, &goal, 1, &afresh)),
            (Algorithm::Greedy, naive::best_first(&start, &goal, 0, &afresh)),
            (Algorithm::BreadthFirst, naive::best_first(&start, &goal, 1, &|_| 0)),
        ] {
            let Report { moves, generated, expanded, status, .. } = textbook(&start, &goal, algorithm, heuristic);
            prop_assert_eq!(naive::Run { moves, generated, expanded }, expected);
            prop_assert_eq!(status, if algorithm == Algorithm::Greedy { Status::Found } else { Status::Optimal });
        }
    }

    #[test]
    fn linear_conflict_is_incremental_on_any_board((start, goal) in puzzles(8, 22)) {
        let expected = naive::ida_star(&start, &goal, &|tiles| naive::linear_conflict(tiles, &goal));
        let Report { moves, generated, expanded, .. } = textbook(&start, &goal, Algorithm::IdaStar, Heuristic::LinearConflict);
        prop_assert_eq!(solved(&start, &goal, |_| {}).length, Some(moves.len()));
        prop_assert_eq!(naive::Run { moves, generated, expanded }, expected);
    }

    #[test]
    fn a_budget_is_kept_and_the_bound_is_true((start, goal) in puzzles(4, 30), budget in 0..400u64, weight in 0..=30u32) {
        let shortest = solved(&start, &goal, |_| {}).moves.len();
        for algorithm in [Algorithm::Auto, Algorithm::IdaStar, Algorithm::AStar, Algorithm::Greedy] {
            let weight = (algorithm != Algorithm::Auto).then_some(f64::from(weight) / 10.0);
            let report = solved(&start, &goal, |it| (it.algorithm, it.weight, it.max_nodes) = (algorithm, weight, Some(budget)));
            prop_assert!(report.generated <= budget && report.lower_bound as usize <= shortest);
            prop_assert!(report.status != Status::Optimal || report.moves.len() == shortest);
            prop_assert_eq!(report.stopped_by, (report.status == Status::Stopped).then_some(Limit::Nodes));
        }
    }
}

#[test]
fn pattern_databases_fit_the_largest_boards() {
    for size in ["8x8", "6x5", "2x8", "8x3"] {
        let goal = Goal::Snail.board(size.parse().unwrap()).unwrap();
        let start = random_walk(&goal, 24, 3).unwrap();
        let expected = naive::ida_star(&start, &goal, &|tiles| naive::manhattan(tiles, &goal));
        assert_eq!(
            textbook(&start, &goal, Algorithm::IdaStar, Heuristic::PatternDatabase).moves,
            expected.moves
        );
    }
}

#[test]
fn every_search_stops_when_its_time_is_spent() {
    let goal = Goal::BlankLast.board(Size::new(7, 7).unwrap()).unwrap();
    for algorithm in [Algorithm::Auto, Algorithm::IdaStar, Algorithm::AStar, Algorithm::BreadthFirst] {
        let report = solved(&random_board(&goal, 1), &goal, |it| {
            (it.algorithm, it.max_seconds) = (algorithm, Some(0.0))
        });
        assert_eq!((report.status, report.stopped_by), (Status::Stopped, Some(Limit::Time)));
        assert!(report.generated > 0);
    }
}

#[test]
fn a_heuristic_that_is_a_function_is_trusted_only_once_proved_admissible() {
    let (start, goal) = (board("8 6 7/2 5 4/3 0 1"), board("1 2 3/4 5 6/7 8 0"));
    for algorithm in [Algorithm::IdaStar, Algorithm::AStar] {
        let mut options = Options::default();
        options.algorithm = algorithm;
        let with = |scale: f64, offset: f64| {
            let own = move |board: &Board| scale * naive::manhattan(board.tiles(), &goal) as f64 + offset;
            solve_with(&start, &options, own).unwrap()
        };
        let (same, built_in) = (with(1.0, 0.0), textbook(&start, &goal, algorithm, Heuristic::Manhattan));
        assert_eq!(
            (&same.moves, same.generated, same.expanded),
            (&built_in.moves, built_in.generated, built_in.expanded)
        );
        assert_eq!((same.status, same.lower_bound), (Status::Optimal, 31));
        // It finds a shortest solution all the same, but it overestimates at the goal.
        let raised = with(1.0, 0.5);
        assert_eq!((raised.status, raised.length, raised.lower_bound), (Status::Found, Some(31), 0));
        let greedy = with(3.0, 0.5);
        assert!(greedy.status == Status::Found && greedy.length > Some(31));
        assert_eq!(greedy.moves.iter().fold(start, |board, &cell| board.play(cell).unwrap()), goal);
    }
}

#[test]
fn every_combination_of_conventions_counts_as_a_naive_search_does() {
    use Algorithm::*;
    const MOST: u64 = 250;
    const ORDERS: [&str; 24] = [
        "ULRD", "ULDR", "URLD", "URDL", "UDLR", "UDRL", "LURD", "LUDR", "LRUD", "LRDU", "LDUR", "LDRU",
        "RULD", "RUDL", "RLUD", "RLDU", "RDUL", "RDLU", "DULR", "DURL", "DLUR", "DLRU", "DRUL", "DRLU",
    ];
    let algorithms = [
        (IdaStar, "ida-star"),
        (AStar, "a-star"),
        (Greedy, "greedy"),
        (BreadthFirst, "breadth-first"),
        (DepthFirst, "depth-first"),
    ];
    for (algorithm, name) in algorithms {
        let mut solved_ones = 0;
        for seed in 0..24 * 3 * 8 {
            let (ties, ties_name) =
                [(Ties::LeastH, "least-h"), (Ties::Oldest, "oldest"), (Ties::Newest, "newest")][seed / 8 % 3];
            let [reverse, is_tree, tests_early] = [1, 2, 4].map(|bit| seed & bit != 0);
            let course =
                naive::Course { order: ORDERS[seed / 24], ties: ties_name, reverse, is_tree, tests_early };
            let goal =
                Goal::Snail.board(["3x3", "2x3", "4x3", "2x2", "3x2"][seed % 5].parse().unwrap()).unwrap();
            let start = random_walk(&goal, seed % 13, seed as u64).unwrap();
            let report = solved(&start, &goal, |options| {
                (options.algorithm, options.max_nodes) = (algorithm, Some(MOST));
                options.move_order = course.order.parse().unwrap();
                let conventions = &mut options.conventions;
                (conventions.ties, conventions.reverse) = (ties, reverse);
                conventions.duplicates = if is_tree { Duplicates::Keep } else { Duplicates::Drop };
                conventions.goal_test = if tests_early { GoalTest::Generation } else { GoalTest::Expansion };
            });
            let Report { status, moves, generated, expanded, max_depth, .. } = report;
            let is_proved =
                matches!(algorithm, IdaStar | BreadthFirst) || (algorithm == AStar && !tests_early);
            assert!(
                status == Status::Stopped || (status == Status::Optimal) == is_proved,
                "{name} {course:?}"
            );
            let run =
                (status != Status::Stopped).then_some((naive::Run { moves, generated, expanded }, max_depth));
            solved_ones += usize::from(run.is_some());
            assert_eq!(
                run,
                naive::as_taught(&start, &goal, name, course, MOST),
                "{start}: {name} {course:?}"
            );
        }
        assert!(solved_ones > 150, "{name}: {solved_ones}");
    }
}

#[test]
fn boards_with_a_side_of_nine_or_ten_are_solved() {
    for (size, seed) in ["10x10", "9x9", "10x2", "2x9", "9x7"].into_iter().zip(0..) {
        let goal = Goal::BlankLast.board(size.parse().unwrap()).unwrap();
        let start = random_walk(&goal, 24, seed).unwrap();
        let shortest = textbook(&start, &goal, Algorithm::AStar, Heuristic::Manhattan).length;
        assert_eq!(solved(&start, &goal, |_| {}).length, shortest, "{size}");
        let far = random_board(&goal, seed);
        assert_eq!(h(&far, &goal, Heuristic::LinearConflict), naive::linear_conflict(far.tiles(), &goal));
        assert_eq!(solved(&far, &goal, |options| options.algorithm = Algorithm::Quick).status, Status::Found);
        match estimate(&start, &Goal::BlankLast, Heuristic::PatternDatabase) {
            Ok(h) => assert!(Some(h as usize) <= shortest && goal.size().cells() <= 64),
            Err(error) => assert!(error.code() == Code::TooLarge && goal.size().cells() > 64),
        }
    }
}
