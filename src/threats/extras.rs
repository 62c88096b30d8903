//! Optional knowledge about a game that the search can use, beyond its rules, zones and move selection.

use std::rc::Rc;

use super::{Game, Shared, Win};

/// Phutball and Go each implement this for their own position type. Other games use `()`, which adds nothing.
pub(crate) trait Extras<G: Game> {
    /// Whether the game implements [`proof_number_search`](Self::proof_number_search).
    const HAS_PROOF_NUMBER_SEARCH: bool = false;

    /// Looks for a win with any number of moves up to an order. It may give up although there is one.
    async fn proof_number_search(_shared: &Shared<'_, G>, _root: &G, _order: u8) -> Option<Rc<Win<G>>> {
        None
    }

    /// Whether the attacker cannot win even if the defender passes for ever.
    fn is_hopeless(_position: &G) -> bool {
        false
    }

    /// The same position under stricter and stricter rules. Each comes with the caveat to report, such as "ko", for
    /// a proof that fails under those rules but not under the ones before.
    ///
    /// Stricter rules may refuse the attacker's winning moves and allow more defences. They may change nothing else.
    fn stricter(_position: &G) -> Vec<(G, &'static str)> {
        Vec::new()
    }
}

impl<G: Game> Extras<G> for () {}
