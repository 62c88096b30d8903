//! Why a heuristic gives its value: the terms that add up to h.

use serde::Serialize;

use crate::taquin::fast::patterns::Plan;
use crate::taquin::heuristics::{LinearConflict, TileCosts};
use crate::taquin::{Board, Heuristic};

/// h is the sum of `costs`, plus 2 for each of `leavers`, plus the greatest sum of a partition's `values`.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "TaquinReason"))]
pub struct Reason {
    /// What the tile in each cell counts for on its own. Empty for pattern databases.
    costs: Vec<u8>,
    /// Cells, two by two, whose tiles are in their home line and in the wrong order.
    conflicts: Vec<u8>,
    /// The cells of the fewest tiles that must leave a line. A tile that leaves both of its lines is here twice.
    leavers: Vec<u8>,
    /// The tiles of each pattern group: a partition, then its reflection if it has one.
    groups: Vec<Vec<u8>>,
    /// The moves that each group needs.
    values: Vec<u8>,
    partitions: usize,
}

impl Reason {
    /// Pattern tables that are missing are built first.
    pub fn new(board: &Board, goal: &Board, heuristic: Heuristic) -> Self {
        let mut reason = Self::default();
        if heuristic == Heuristic::PatternDatabase {
            let database = Plan::standard(goal).build();
            reason.partitions = database.owners.len();
            for pattern in &database.patterns {
                reason.groups.push(pattern.tiles.clone());
                reason.values.push(pattern.entry(board).distance);
            }
            return reason;
        }
        let costs = TileCosts::new(heuristic, goal);
        for cell in 0..board.size().cells() {
            reason.costs.push(costs.cost(board.tile(cell), cell) as u8);
        }
        if heuristic == Heuristic::LinearConflict {
            LinearConflict::new(goal).explain(board, &mut reason.conflicts, &mut reason.leavers);
        }
        reason
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::taquin::{Goal, Size, estimate, random_board};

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
}
