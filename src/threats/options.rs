//! What to search for, and how.

use super::Limits;

/// The nodes that a search may generate unless told otherwise.
const DEFAULT_NODES: u64 = 5_000_000;

/// The options of a threat search. The switches change its cost, and never a verdict that it reaches.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Without limits, iterative widening tries order 1, then 2, and so on.
    pub limits: Option<Limits>,
    /// The attacker tries only the moves that the game favours. This can miss a win, and never invents one.
    /// At Phutball they are the jumps and the path set, so JavaScript calls it `moves: "path"`.
    pub narrow: bool,
    /// The attacker skips the moves that cannot be of the order in hand.
    pub selection: bool,
    /// Skips every order below the admissible bound.
    pub bound: bool,
    /// The defender places only in the threat's relevancy zone.
    pub zones: bool,
    /// Remembers results in a transposition table.
    pub table: bool,
    /// Runs plain alpha-beta instead, to a depth of so many attacker's moves, the winning one included.
    pub alpha_beta: Option<usize>,
    /// Stops after generating this many positions.
    pub max_nodes: u64,
    /// Stops after this long, the checker's time included. By default, no limit.
    pub max_seconds: Option<f64>,
    /// Hands a proof to the checker before reporting it.
    pub check: bool,
    /// The only first move to try, which judges that move.
    pub(crate) first: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            limits: None,
            narrow: false,
            selection: true,
            bound: true,
            zones: true,
            table: true,
            alpha_beta: None,
            max_nodes: DEFAULT_NODES,
            max_seconds: None,
            check: false,
            first: None,
        }
    }
}
