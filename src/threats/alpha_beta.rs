//! Plain depth-limited alpha-beta, the baseline. With only "win" and "not a win" for values, a cut-off is
//! the first move that wins, or the first defence that holds.

use super::{End, Rules};
use crate::budget::Budget;

/// With an odd number of plies the attacker is to move, and this returns a move that wins within them. With an even
/// number the defender is to move, and it returns a move that avoids losing within them.
pub(super) async fn alpha_beta<G: Rules>(position: &G, plies: usize, budget: &Budget) -> Option<G::Move> {
    let is_attacker = plies % 2 == 1;
    for (played, next) in position.moves() {
        budget.spend().await;
        let succeeds = match next.end() {
            Some(End::Lost) => true,
            Some(End::Won) => false,
            Some(End::Drawn) => !is_attacker,
            None => plies > 1 && Box::pin(alpha_beta(&next, plies - 1, budget)).await.is_none(),
        };
        if succeeds {
            return Some(played);
        }
    }
    None
}
