//! A wrapper that hides the zones and the move selection of a game.
//!
//! It lets one implementation of the search and of the checker serve games that have only their rules.

use super::{End, Point, Points, Rules, Selection, Zones};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct RulesOnly<G>(pub G);

impl<G: Rules> Rules for RulesOnly<G> {
    type Move = G::Move;

    fn end(&self) -> Option<End> {
        self.0.end()
    }

    fn moves(&self) -> impl Iterator<Item = (G::Move, Self)> {
        self.0.moves().map(|(played, next)| (played, Self(next)))
    }

    fn pass(&self) -> Self {
        Self(self.0.pass())
    }
}

/// No move counts as a placement, so the defender tries every move, and the points read do not matter.
impl<G: Rules> Zones for RulesOnly<G> {
    fn vacancies(&self) -> Points {
        Points::default()
    }

    fn placement(&self, _: &G::Move) -> Option<Point> {
        None
    }

    fn reads(&self, _: &G::Move) -> Points {
        Points::default()
    }

    fn reads_to_defend(&self, _: &Points) -> Points {
        Points::default()
    }
}

impl<G: Rules> Selection for RulesOnly<G> {}
