//! What is asked about a position, and what comes back.

use std::rc::Rc;

use super::{Limits, Win};

/// The definition's `L`, and how much of the search within it is wanted for now.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub limits: Limits,
    /// The attacker's moves that a line may still have, the winning one included.
    pub depth: u8,
    /// Whether he tries only the moves that the game favours.
    pub narrow: bool,
    /// The bound h of the position, once it is known.
    pub h: u8,
}

impl Question {
    /// The orders that the limits allow, and that the bound does not rule out.
    fn allowed_orders(self) -> impl Iterator<Item = u8> {
        let fits =
            move |&order: &u8| self.limits.allows(order) && self.h <= self.limits.below(order + 1).height();
        (0..=self.limits.top()).filter(fits)
    }

    /// The orders to try. The last move of a line can only be the winning one.
    pub fn orders(self) -> impl Iterator<Item = u8> {
        self.allowed_orders().filter(move |&order| order == 0 || self.depth > 1)
    }

    /// Whether a longer line would allow another order.
    pub fn lacks_depth(self) -> bool {
        self.depth == 1 && self.allowed_orders().any(|order| order > 0)
    }

    /// The question after a move of this order and a pass.
    pub fn below(self, order: u8) -> Self {
        Self { limits: self.limits.below(order), depth: self.depth - 1, ..self }
    }

    /// The question after a move of this order and a defence.
    pub fn spend(self, order: u8) -> Self {
        Self { limits: self.limits.spend(order), depth: self.depth - 1, ..self }
    }

    /// Whether a failure here implies a failure there.
    pub fn covers(&self, other: &Self) -> bool {
        self.depth >= other.depth && (other.narrow || !self.narrow) && self.limits.covers(&other.limits)
    }
}

pub(super) type Answer<G> = Result<Rc<Win<G>>, Failure>;

/// No win was found, and what that depends on.
#[derive(Clone, Copy)]
pub(super) struct Failure {
    /// Longer lines might hold one.
    pub cut: bool,
    /// The first place on the line whose position was met again. The failure holds only below that place.
    pub repeats: usize,
}

impl Failure {
    pub const FINAL: Self = Self { cut: false, repeats: usize::MAX };
    pub const CUT: Self = Self { cut: true, ..Self::FINAL };

    pub fn and(self, other: Self) -> Self {
        Self { cut: self.cut || other.cut, repeats: self.repeats.min(other.repeats) }
    }
}
