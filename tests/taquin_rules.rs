//! Moves, goals, parity and shuffles.

#[path = "naive/taquin.rs"]
#[allow(dead_code, reason = "the searches are for another test file")]
mod naive;

use std::collections::HashMap;

use minorant::Code;
use minorant::taquin::{Board, Goal, Options, Size, random_board, random_walk, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn goal(goal: Goal, size: &str) -> Board {
    goal.board(size.parse().unwrap()).unwrap()
}

fn permutations(count: u8) -> Vec<Vec<u8>> {
    let Some(last) = count.checked_sub(1) else { return vec![Vec::new()] };
    let insertions =
        |rest: Vec<u8>| (0..=rest.len()).map(move |at| [&rest[..at], &[last], &rest[at..]].concat());
    permutations(last).into_iter().flat_map(insertions).collect()
}

#[test]
fn parity_agrees_with_breadth_first_search() {
    for text in ["1 2/3 0", "0 3/2 1", "1 2 3/0 5 4", "4 1/0 2/5 3", "1 2 3 4/5 6 7 0", "3 7/1 0/5 2/6 4"] {
        let goal: Board = text.parse().unwrap();
        let reachable = naive::distances(&goal);
        for tiles in permutations(goal.size().cells() as u8) {
            assert_eq!(
                naive::board(goal.size(), &tiles).reaches(&goal),
                reachable.contains_key(&tiles),
                "{tiles:?}"
            );
        }
    }
}

#[test]
fn the_snail_winds_inwards() {
    assert_eq!(goal(Goal::Snail, "3x3").to_string(), "1 2 3/8 0 4/7 6 5");
    assert_eq!(goal(Goal::Snail, "4x4").to_string(), "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7");
    assert_eq!(goal(Goal::Snail, "2x3").to_string(), "1 2/0 3/5 4");
    assert_eq!(goal(Goal::Snail, "4x2").to_string(), "1 2 3 4/0 7 6 5");
}

#[test]
fn an_unsolvable_board_names_the_goal_that_it_reaches() {
    let message = solve(&"2 8 3/1 6 4/7 0 5".parse().unwrap(), &Options::default()).unwrap_err().to_string();
    assert!(message.contains("parity") && message.ends_with("It does reach the snail goal."), "{message}");
}

#[test]
fn only_a_tile_beside_the_blank_slides() {
    let board: Board = "1 2 3/0 4 5".parse().unwrap();
    assert_eq!(board.play(4).unwrap().to_string(), "1 2 3/4 0 5");
    for cell in [1, 2, 3, 5, 6, usize::MAX] {
        assert_eq!(board.play(cell).unwrap_err().code(), Code::IllegalMove);
    }
}

#[test]
fn limits_are_refused() {
    assert_eq!("11x4".parse::<Size>().unwrap_err().code(), Code::TooLarge);
    assert_eq!("1x4".parse::<Size>().unwrap_err().code(), Code::Malformed);
    assert_eq!(random_walk(&goal(Goal::BlankLast, "4x4"), 1_000_001, 0).unwrap_err().code(), Code::TooLarge);
}

/// Users store seeds: these boards must never change.
#[test]
fn seeds_keep_their_boards() {
    assert_eq!(
        random_board(&goal(Goal::BlankLast, "4x4"), 1).to_string(),
        "5 10 2 0/7 8 1 3/4 9 14 13/12 6 11 15"
    );
    assert_eq!(
        random_walk(&goal(Goal::BlankLast, "4x4"), 30, 1).unwrap().to_string(),
        "1 2 0 3/9 5 7 4/13 10 15 6/14 11 12 8"
    );
}

#[test]
fn random_boards_are_uniform() {
    let mut counts = HashMap::new();
    for seed in 0..36_000 {
        *counts.entry(random_board(&goal(Goal::BlankLast, "3x2"), seed)).or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum();
    // 359 degrees of freedom: the mean is 359 and the standard deviation 27.
    assert_eq!(counts.len(), 360);
    assert!((250.0..470.0).contains(&chi_squared), "{chi_squared}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn shuffles_are_solvable(columns in 2..=8usize, rows in 2..=8usize, moves in 0..300usize, seed: u64) {
        let goal = random_board(&Goal::Snail.board(Size::new(columns, rows).unwrap()).unwrap(), !seed);
        prop_assert!(random_board(&goal, seed).reaches(&goal));
        let walked = random_walk(&goal, moves, seed).unwrap();
        let manhattan = naive::manhattan(walked.tiles(), &goal);
        prop_assert!(walked.reaches(&goal) && manhattan <= moves && manhattan % 2 == moves % 2);
        prop_assert_ne!(random_walk(&goal, 2, seed).unwrap(), goal);
    }
}
