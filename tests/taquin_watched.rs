//! A search that is recorded or counted is the search that `solve` runs.

use minorant::search::StepKind;
use minorant::taquin::page::{TraceReport, Watched};
use minorant::taquin::{Algorithm, Board, Error, Goal, Options, Size, random_board, record, solve};

fn finish(mut search: Watched) -> TraceReport {
    while !search.run() {}
    search.report()
}

fn options(algorithm: Algorithm, weight: f64, max_nodes: Option<u64>) -> Options {
    let mut options = Options::default();
    (options.algorithm, options.weight, options.max_nodes) = (algorithm, Some(weight), max_nodes);
    options
}

fn board(side: usize, seed: u64) -> Board {
    random_board(&Goal::BlankLast.board(Size::new(side, side).unwrap()).unwrap(), seed)
}

#[test]
fn a_long_search_is_counted_in_full_and_cannot_be_recorded() {
    let board = "8 6 7/2 5 4/3 0 1".parse().unwrap();
    for (algorithm, weight) in
        [(Algorithm::IdaStar, 1.0), (Algorithm::IdaStar, 0.93), (Algorithm::BreadthFirst, 1.0)]
    {
        let options = options(algorithm, weight, None);
        let TraceReport { search, depths, .. } = finish(Watched::counted(&board, &options, None).unwrap());
        assert_eq!(search, solve(&board, &options).unwrap());
        assert_eq!(depths.iter().sum::<u64>(), search.generated);
        assert_eq!(record(&board, &options), Err(Error::TraceTooLarge { limit: 10_000 }));
    }
}

#[test]
fn every_depth_has_its_own_count() {
    let options = options(Algorithm::Greedy, 1.0, Some(200_000));
    let TraceReport { search, depths, .. } = finish(Watched::counted(&board(5, 0), &options, None).unwrap());
    assert!(depths.len() > 256, "{} depths", depths.len());
    assert!(depths.windows(2).skip(1).all(|pair| (1..=3 * pair[0]).contains(&pair[1])));
    assert_eq!(depths.iter().sum::<u64>(), search.generated);
}

/// The steps come from the plain IDA*, and `solve` runs the fast one. They must agree wherever a budget ends them.
#[test]
fn a_recorded_ida_star_reports_what_the_fast_one_does_at_every_budget() {
    let mut restarts = 0;
    for (seed, max_nodes) in (0..6).flat_map(|seed| (0..120).chain([2500]).map(move |nodes| (seed, nodes))) {
        let (board, options) = (
            board(3, seed),
            options(Algorithm::IdaStar, [1.0, 0.5, 3.0][seed as usize % 3], Some(max_nodes)),
        );
        let TraceReport { search, recording, .. } =
            finish(Watched::recorded(&board, &options, None).unwrap());
        assert_eq!(search, solve(&board, &options).unwrap(), "{board} within {max_nodes}");
        restarts += recording.unwrap().steps().iter().filter(|step| step.kind == StepKind::Restarted).count();
    }
    assert!(restarts > 100, "{restarts}");
}
