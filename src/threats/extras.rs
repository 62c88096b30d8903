//! Optional knowledge about a game that the search can use, beyond its rules, zones and move selection.

use super::fast::proof_number::Prover;
use super::{Game, Shared};

/// Phutball and Go each implement this for their own position type. Other games use `()`, which adds nothing.
pub(crate) trait Extras<G: Game> {
    /// Proof-number search may find a longer proof than is needed. So lambda search, which finds short ones, first gets
    /// this many nodes.
    const NODES_FOR_SHORT_PROOF: u64 = 0;

    /// The game's proof-number search, if it has one.
    fn prover<'a>(_shared: &'a Shared<'a, G>, _root: &'a G) -> Option<Prover<'a, G>> {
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
