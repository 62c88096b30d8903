//! The argument and the result of `wins`: what is asked about a position, and the answer.

use std::rc::Rc;

use super::{Limits, Stop, Win};

/// The definition's `L`, with the restrictions that the current iteration of the search adds.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub limits: Limits,
    /// How many more moves the attacker may play on this line, the winning one included.
    pub depth: u8,
    /// Whether the attacker tries only the moves that the game thinks likely to win.
    pub narrow: bool,
    /// The bound h of the position. `Context::prepare` fills it in.
    pub h: u8,
}

impl Question {
    /// The orders that the limits allow, and that the bound does not rule out.
    fn allowed_orders(self) -> impl Iterator<Item = u8> {
        let fits = move |&order: &u8| {
            self.limits.allows(order) && self.h <= self.limits.below(order + 1).moves_before_win()
        };
        (0..=self.limits.highest_order()).filter(fits)
    }

    /// The orders to try. The last move of a line can only be the winning one.
    pub fn orders(self) -> impl Iterator<Item = u8> {
        self.allowed_orders().filter(move |&order| order == 0 || self.depth > 1)
    }

    /// Whether the depth limit kept the search from trying some order.
    pub fn lacks_depth(self) -> bool {
        self.depth == 1 && self.allowed_orders().any(|order| order > 0)
    }

    /// The question after a move of this order and a pass.
    pub fn after_pass(self, order: u8) -> Self {
        Self { limits: self.limits.below(order), depth: self.depth - 1, ..self }
    }

    /// The question after a move of this order and a defence.
    pub fn after_defence(self, order: u8) -> Self {
        Self { limits: self.limits.with_one_fewer(order), depth: self.depth - 1, ..self }
    }

    /// Whether this question allows the attacker all that the other does. If so, failing it means failing the other.
    pub fn covers(&self, other: &Self) -> bool {
        self.depth >= other.depth && (other.narrow || !self.narrow) && self.limits.covers(&other.limits)
    }
}

pub(super) type Answer<G> = Result<Rc<Win<G>>, Failure>;

/// The result of a whole search: a win, no win, or the reason why it stopped without knowing.
pub(super) type Outcome<G> = Result<Option<Rc<Win<G>>>, Stop>;

/// No win was found. The fields say whether that might change.
#[derive(Clone, Copy)]
pub(super) struct Failure {
    /// Whether a search with a greater depth might find a win.
    pub too_deep: bool,
    /// The search met some positions of the current line again. This is the index of the one nearest the root, or
    /// `usize::MAX` if there were none.
    pub repeated_at: usize,
}

impl Failure {
    /// A failure that depends neither on the depth nor on the line that led to the position.
    pub const FINAL: Self = Self { too_deep: false, repeated_at: usize::MAX };
    pub const TOO_DEEP: Self = Self { too_deep: true, ..Self::FINAL };

    /// Combines the failures of two moves from the same position.
    pub fn and(self, other: Self) -> Self {
        Self {
            too_deep: self.too_deep || other.too_deep,
            repeated_at: self.repeated_at.min(other.repeated_at),
        }
    }
}
