//! The terms that the page shows for a heuristic, against its value.

use minorant::taquin::page::Reason;
use minorant::taquin::{Goal, Heuristic, Size, estimate, random_board};

fn sum(terms: &[u8]) -> u32 {
    terms.iter().map(|&term| u32::from(term)).sum()
}

#[test]
fn the_terms_add_up_to_h() {
    use Heuristic::*;
    for (columns, rows) in [(2, 2), (3, 2), (3, 3), (2, 5), (8, 2), (8, 8)] {
        for goal in [Goal::BlankLast, Goal::BlankFirst, Goal::Snail] {
            let target = goal.board(Size::new(columns, rows).unwrap()).unwrap();
            let tables = (columns * rows <= 10).then_some(PatternDatabase);
            for heuristic in [None, Misplaced, Manhattan, LinearConflict].into_iter().chain(tables) {
                for board in (0..60).map(|seed| random_board(&target, seed)) {
                    let reason = Reason::new(&board, &target, heuristic);
                    let groups = reason.values.len().checked_div(reason.partitions).unwrap_or(1);
                    let best = reason.values.chunks(groups).map(sum).max().unwrap_or(0);
                    let total = sum(&reason.costs) + 2 * reason.leavers.len() as u32 + best;
                    assert_eq!(Ok(total), estimate(&board, &goal, heuristic), "{heuristic:?} {board}");
                    for pair in reason.conflicts.chunks(2) {
                        assert!(pair.iter().any(|cell| reason.leavers.contains(cell)), "{board}");
                    }
                }
            }
        }
    }
}

#[test]
fn one_leaver_can_settle_two_conflicts() {
    let (board, goal) = ("3 1 2/4 5 6/7 8 0".parse().unwrap(), "1 2 3/4 5 6/7 8 0".parse().unwrap());
    let reason = Reason::new(&board, &goal, Heuristic::LinearConflict);
    assert_eq!((reason.conflicts, reason.leavers), (vec![0, 1, 0, 2], vec![0]));
}
