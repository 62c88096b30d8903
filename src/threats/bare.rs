//! A game seen through its rules alone.

use super::{End, Point, Points, Rules, Selection, Zones};

/// It has no zone and selects nothing, whatever the game inside could do.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Bare<G>(pub G);

impl<G: Rules> Rules for Bare<G> {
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

/// No move is a mere placement, so every one is a defence, and what is read does not matter.
impl<G: Rules> Zones for Bare<G> {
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

impl<G: Rules> Selection for Bare<G> {}
