//! Go as threat search sees it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Position;
use super::board::Move;
use super::standard::Standard;
use crate::points::{Point, Points};
use crate::task::finish;
use crate::threats::{self, End, Expert, Limits, Options, Proof, Report, Rules, Selection, Solver, Zones};

/// Searches for a capture of the target. It prefers one with no ko and no snapback, and otherwise sets `caveat`.
pub fn capture(position: &Position, options: &Options) -> Report {
    finish(Solver::new(options).solve::<_, Position>(position, None, None))
}

/// Whether a proof, replayed against every legal defence, captures the target within the limits.
///
/// For speed it trusts Go's [`Zones`], as the search does. [`threats::check`] trusts the rules alone.
pub fn check(position: &Position, proof: &Proof, limits: Limits) -> bool {
    threats::check_with_zones(position, proof, limits)
}

impl Position {
    /// The legal placements among some points, from the target's liberties outwards.
    fn placements(&self, mut points: Points) -> impl Iterator<Item = (Move, Self)> + use<'_> {
        // The points still to offer that are nearest the target, and all that are no further.
        let (mut ring, mut reached) = (Points::default(), self.chain());
        let outwards = std::iter::from_fn(move || {
            while ring.is_empty() && !points.is_empty() {
                reached.insert(self.target);
                reached = reached.spread(&self.board.points());
                ring = &reached & &points;
            }
            ring.next().inspect(|&point| points.remove(point))
        });
        outwards.filter_map(|point| Some((Move::Place(point), self.place(point)?)))
    }

    /// The points in a support, and those that capture a chain in it.
    fn zone(&self, support: &Points) -> Points {
        &(support & &self.board.vacant()) | &self.board.captures(support)
    }
}

impl Rules for Position {
    type Move = Move;

    fn end(&self) -> Option<End> {
        let end = if self.board.side == self.defender { End::Lost } else { End::Won };
        self.captured().then_some(if self.is_spoilt { End::Drawn } else { end })
    }

    /// Only the defender may pass.
    fn moves(&self) -> impl Iterator<Item = (Move, Self)> {
        let pass = (self.board.side == self.defender).then(|| (Move::Pass, self.pass()));
        self.placements(self.board.vacant()).chain(pass)
    }

    fn pass(&self) -> Self {
        self.with(self.board.pass())
    }

    fn find_move(&self, text: &str) -> Option<(Move, Self)> {
        let played = self.board.read_move(text).ok()?;
        let next = match played {
            Move::Place(point) => self.place(point)?,
            Move::Pass => (self.board.side == self.defender).then(|| self.pass())?,
        };
        Some((played, next))
    }
}

impl Zones for Position {
    fn vacancies(&self) -> Points {
        self.board.vacant()
    }

    fn reads(&self, played: &Move) -> Points {
        let &Move::Place(point) = played else { return Points::default() };
        if self.board.side != self.defender && self.liberties() == point.into() {
            let border = self.chain().spread(&self.board.points());
            return match self.standard {
                // Whatever else the last move does, it ends the game.
                Standard::Any => border,
                Standard::KoFree | Standard::Clean => &border | &self.board.reads_after_capture(point),
            };
        }
        self.board.reads(point)
    }

    fn placement(&self, played: &Move) -> Option<Point> {
        let &Move::Place(point) = played else { return None };
        let beside = Points::from(point).spread(self.board.stones(self.board.side.other()));
        self.board.captures(&beside).all(|capture| capture != point).then_some(point)
    }

    /// The threat itself answers a pass.
    fn defences(&self, support: &Points) -> impl Iterator<Item = (Move, Self)> {
        self.placements(self.zone(support))
    }

    /// What shows that nothing else captures, and that the placements left out are illegal.
    fn reads_to_defend(&self, support: &Points) -> Points {
        let mut reads = self.board.reads_against_capture(support);
        for point in self.zone(support).filter(|&point| self.board.place(point).is_err()) {
            reads |= &self.board.reads(point);
        }
        reads
    }

    fn agrees(&self, other: &Self, reads: &Points) -> bool {
        let ko = |position: &Self| position.board.ko.filter(|&point| reads.has(point));
        (self.board.side, ko(self)) == (other.board.side, ko(other))
            && self.board.stones.iter().zip(&other.board.stones).all(|(a, b)| !reads.separates(a, b))
    }

    /// The target and its liberties, which every capture reads.
    fn local_hash(&self) -> u64 {
        FxBuildHasher.hash_one(&self.chain() | &self.liberties())
    }
}

impl Expert<Self> for Position {
    type Prover = ();

    fn is_hopeless(position: &Self) -> bool {
        position.board.alive(position.defender).has(position.target)
    }

    fn stricter(position: &Self) -> Vec<(Self, &'static str)> {
        let under = |standard| Self { standard, ..position.clone() };
        vec![(under(Standard::KoFree), "ko"), (under(Standard::Clean), "snapback")]
    }
}

impl Selection for Position {
    fn lower_bound(&self, cap: u8) -> u8 {
        self.bound().min(u32::from(cap) + 1) as u8
    }

    fn attacks(
        &self,
        order: u8,
        selection: bool,
        narrow: bool,
    ) -> impl Iterator<Item = Option<(Move, Self)>> {
        let (liberties, vacant) = (self.liberties(), self.board.vacant());
        let points = if selection && u32::from(order) < liberties.len() {
            // There is no move to spare.
            liberties
        } else if narrow && Self::narrows(order) {
            // The points of a net, and those that save a besieging chain.
            let mut near = liberties.spread(&vacant);
            let border = self.chain().spread(self.board.stones(self.board.side));
            self.board.chains(self.board.side, &border, &mut |_, liberties| {
                if liberties.len() <= 2 {
                    near |= &liberties;
                }
            });
            near
        } else {
            vacant
        };
        self.placements(points).map(Some)
    }

    fn narrows(order: u8) -> bool {
        order >= 2
    }
}
