//! Plain depth-limited alpha-beta, the baseline. With only "win" and "not a win" for values, a cut-off is
//! the first move that wins, or the first defence that holds.

use super::{End, Game, Moves, Search, Step, Stop};
use crate::task::pause;

impl<G: Game> Search<G> {
    /// A move that wins within so many plies, an odd number, if the attacker is to move; otherwise one that
    /// avoids losing within them.
    pub(super) async fn alpha_beta(&mut self, position: &G, plies: usize) -> Result<Option<G::Move>, Stop> {
        let mut moves = position.legal_moves();
        while let Some(step) = moves.next() {
            if self.count()? {
                pause().await;
            }
            let Step::Move(next) = step else { continue };
            let succeeds = match next.end() {
                Some(end) => end == End::Lost,
                None => plies > 1 && Box::pin(self.alpha_beta(&next, plies - 1)).await?.is_none(),
            };
            if succeeds {
                return Ok(Some(moves.last_move()));
            }
        }
        Ok(None)
    }
}
