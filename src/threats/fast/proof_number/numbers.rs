//! Proof numbers, which estimate the work that is left to prove a win.

use std::rc::Rc;

use crate::threats::{Game, Win};

pub(super) const PROVED: f32 = 0.0;
/// The number of a position in which none of the moves that the search tries can win.
pub(super) const REFUTED: f32 = f32::INFINITY;

/// The cheapest option is searched until it is this many times dearer than the second. Without such a margin the search
/// would switch between the two at almost every node.
const MARGIN: f32 = 1.7;
/// Whatever is searched is not left before its number has grown by this factor.
pub(super) const LEAST_GROWTH: f32 = 1.25;

/// What is known of a position.
#[derive(Clone)]
pub(super) enum Evaluation<G: Game> {
    Proved(Rc<Win<G>>),
    Unproved(f32),
}

impl<G: Game> Evaluation<G> {
    pub fn number(&self) -> f32 {
        if let &Self::Unproved(number) = self { number } else { PROVED }
    }

    pub fn win(&self) -> Option<Rc<Win<G>>> {
        if let Self::Proved(win) = self { Some(win.clone()) } else { None }
    }
}

impl<G: Game> From<Option<Rc<Win<G>>>> for Evaluation<G> {
    fn from(win: Option<Rc<Win<G>>>) -> Self {
        win.map_or(Self::Unproved(REFUTED), Self::Proved)
    }
}

/// The choice of the attacker, who needs only one of his options to win.
pub(super) struct Cheapest {
    pub index: usize,
    pub number: f32,
    second: f32,
}

impl Cheapest {
    pub fn of(numbers: impl Iterator<Item = f32>) -> Self {
        let mut cheapest = Self { index: 0, number: REFUTED, second: REFUTED };
        for (index, number) in numbers.enumerate() {
            cheapest.second = cheapest.second.min(number.max(cheapest.number));
            if number < cheapest.number {
                (cheapest.index, cheapest.number) = (index, number);
            }
        }
        cheapest
    }

    /// The threshold for searching this option, given that of the position that it is chosen in.
    pub fn threshold(&self, own: f32) -> f32 {
        own.min(self.second * MARGIN).max(self.number * LEAST_GROWTH)
    }
}
