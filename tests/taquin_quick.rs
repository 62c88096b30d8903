//! The quick solver: always a legal solution, and not a wasteful one.

use minorant::taquin::{self, Algorithm, Board, Goal, Options, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The length of the quick solution, once it has been replayed.
fn checked_length(board: &Board, goal: &Board) -> usize {
    let mut options = Options::default();
    (options.goal, options.algorithm) = (Goal::Custom(*goal), Algorithm::Quick);
    let moves = taquin::solve(board, &options).unwrap().moves;
    let (mut position, mut previous_blank) = (*board, None);
    for &cell in &moves {
        assert_ne!(Some(cell), previous_blank, "a move is undone, from {board} to {goal}");
        previous_blank = Some(position.blank());
        position = position.play(cell).unwrap();
    }
    assert_eq!(position, *goal, "from {board}");
    moves.len()
}

fn sizes() -> impl Iterator<Item = Size> {
    (2..=8).flat_map(|columns| (2..=8).map(move |rows| Size::new(columns, rows).unwrap()))
}

#[test]
fn solves_every_size_with_the_blank_at_home_in_any_cell() {
    for size in sizes() {
        for blank in 0..size.cells() {
            let mut tiles: Vec<usize> = (0..size.cells()).collect();
            tiles.swap(0, blank);
            let goal = Board::new(size, &tiles).unwrap();
            let length = checked_length(&taquin::random_board(&goal, blank as u64), &goal);
            assert!(
                length <= 5 * size.cells() * (size.columns() + size.rows()) / 3,
                "{size}: {length} moves"
            );
        }
    }
}

#[test]
fn a_board_at_or_beside_its_goal_takes_no_detour() {
    for size in sizes() {
        let goal = Goal::Snail.board(size).unwrap();
        assert_eq!(checked_length(&goal, &goal), 0);
        for cell in goal.moves() {
            assert_eq!(checked_length(&goal.play(cell).unwrap(), &goal), 1, "{size}");
        }
    }
}

#[test]
fn the_last_block_is_solved_exactly() {
    let hardest = "8 6 7/2 5 4/3 0 1".parse().unwrap();
    assert_eq!(checked_length(&hardest, &"1 2 3/4 5 6/7 8 0".parse().unwrap()), 31);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn solves_any_board_for_any_goal(columns in 2..=8usize, rows in 2..=8usize, seeds: (u64, u64)) {
        let ordered = Goal::BlankLast.board(Size::new(columns, rows).unwrap()).unwrap();
        let goal = taquin::random_board(&ordered, seeds.0);
        checked_length(&taquin::random_board(&goal, seeds.1), &goal);
    }
}
