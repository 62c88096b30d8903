//! The options of a threat search: what to search for, and how.

use super::{Limits, Selection};

/// The nodes that a search may generate unless told otherwise.
const DEFAULT_NODES: u64 = 5_000_000;

/// How a search reaches its limits. It changes the cost and the choice of proof, and never a verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Widening {
    /// Smaller limits are searched too, side by side, so that a costly search never hides a cheap win.
    #[default]
    Gradual,
    /// The textbook's way: the given limits at once or, without any, order 1, then order 2, and so on.
    Orders,
}

/// The options of a threat search. The switches change its cost, and never a verdict that it reaches.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Without limits, the search widens until it wins or its budget ends.
    pub limits: Option<Limits>,
    /// Gradual by default.
    pub widening: Widening,
    /// The attacker tries only the moves that the game favours. This can miss a win, and never invents one.
    /// At Phutball they are the jumps and the path set, so JavaScript calls it `moves: "path"`.
    pub narrow: bool,
    /// The attacker skips the moves that cannot be of the order being tried.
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
    /// If set, the search tries only this first move. An exercise judges an answer in this way.
    pub(super) first: Option<String>,
}

impl Options {
    /// A user's chooser replaces the game's move selection, so this turns off everything that relies on that.
    pub(super) fn for_chooser(&self) -> Self {
        Self { selection: false, narrow: false, ..self.clone() }
    }

    /// Proof-number search relies on every aid, and chooses its own first move.
    pub(super) fn allow_proof_numbers(&self) -> bool {
        self.selection && self.bound && self.zones && self.table && self.first.is_none()
    }

    /// Whether a narrow search would try fewer moves than the search that these options ask for.
    pub(super) fn may_narrow<G: Selection>(&self, limits: Limits) -> bool {
        self.selection && !self.narrow && G::narrows(limits.highest_order())
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            limits: None,
            widening: Widening::Gradual,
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
