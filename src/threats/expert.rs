//! What the crate's own games know beyond their rules and aids.

use super::{Game, Prover};

pub(crate) trait Expert<G: Game> {
    type Prover: Prover<G>;

    /// Whether the attacker cannot win even if the defender passes for ever.
    fn is_hopeless(_position: &G) -> bool {
        false
    }

    /// The position under ever stricter rules, each with the caveat of a proof that first fails there.
    ///
    /// Such rules may refuse the attacker's winning moves and allow more defences, and may change nothing else.
    fn stricter(_position: &G) -> Vec<(G, &'static str)> {
        Vec::new()
    }
}

/// For any other game.
impl<G: Game> Expert<G> for () {
    type Prover = ();
}
