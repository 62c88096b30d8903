//! Connects Go to threat search, by giving its rules, its relevancy zones and its move selection.

use super::Position;
use super::board::Move;
use super::position::CaptureRule;
use crate::points::{Point, Points};
use crate::task::finish;
use crate::threats::fast::proof_number::{Prover, prover};
use crate::threats::hash_of;
use crate::threats::{
    self, End, Extras, Limits, Options, Proof, Report, Rules, Selection, Shared, Solver, Zones,
};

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
        // `reached` grows outwards from the target one step at a time. `ring` holds its points that are still to be
        // offered.
        let (mut ring, mut reached) = (Points::default(), self.chain());
        let outwards = std::iter::from_fn(move || {
            while ring.is_empty() && !points.is_empty() {
                reached.insert(self.target);
                reached = reached.with_neighbours(&self.board.points());
                ring = &reached & &points;
            }
            ring.next().inspect(|&point| points.remove(point))
        });
        outwards.filter_map(|point| Some((Move::Place(point), self.place(point)?)))
    }

    /// The points where the attacker may play at an order.
    pub(super) fn candidates(&self, order: u8, selection: bool, narrow: bool) -> Points {
        let (liberties, vacant) = (self.liberties(), self.board.vacant());
        if selection && u32::from(order) < liberties.len() {
            // At this order the attacker has only just enough moves to fill the liberties, so each must fill one.
            liberties
        } else if narrow && Self::narrows(order) {
            // The likely moves are the liberties and their neighbours, where a net is made, and the liberties of any
            // attacking chain beside the target that is itself short of them.
            let mut near = liberties.with_neighbours(&vacant);
            let border = self.chain().with_neighbours(self.board.stones(self.board.side));
            self.board.chains(self.board.side, &border, &mut |_, liberties| {
                if liberties.len() <= 2 {
                    near |= &liberties;
                }
            });
            near
        } else {
            vacant
        }
    }

    /// The vacant points of a support, and the points where a stone would capture a chain in it.
    fn zone(&self, support: &Points) -> Points {
        &(support & &self.board.vacant()) | &self.board.capturing_points(support)
    }
}

impl Rules for Position {
    type Move = Move;

    fn end(&self) -> Option<End> {
        let end = if self.board.side == self.defender { End::Lost } else { End::Won };
        self.captured().then_some(if self.is_capture_refused { End::Drawn } else { end })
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
            let border = self.chain().with_neighbours(&self.board.points());
            return match self.capture_rule {
                // This move ends the game, so nothing else that it does matters.
                CaptureRule::Any => border,
                CaptureRule::NoKo | CaptureRule::NoSnapback => {
                    &border | &self.board.reads_after_capture(point)
                }
            };
        }
        self.board.reads(point)
    }

    fn placement(&self, played: &Move) -> Option<Point> {
        let &Move::Place(point) = played else { return None };
        let beside = Points::from(point).with_neighbours(self.board.stones(self.board.side.other()));
        self.board.capturing_points(&beside).all(|capture| capture != point).then_some(point)
    }

    /// A pass is not listed, because the threat itself answers it.
    fn defences(&self, support: &Points) -> impl Iterator<Item = (Move, Self)> {
        self.placements(self.zone(support))
    }

    /// These points show that no other move captures a chain in the support, and that the placements left out are
    /// illegal.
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
            && self.board.stones.iter().zip(&other.board.stones).all(|(a, b)| !reads.differ_on(a, b))
    }

    /// Hashes the target and its liberties, which every capture reads.
    fn local_hash(&self) -> u64 {
        hash_of(&self.chain() | &self.liberties())
    }
}

impl Extras<Self> for Position {
    fn prover<'a>(shared: &'a Shared<'a, Self>, root: &'a Self) -> Option<Prover<'a, Self>> {
        Some(prover(shared, root))
    }

    fn is_hopeless(position: &Self) -> bool {
        position.board.alive(position.defender).has(position.target)
    }

    fn stricter(position: &Self) -> Vec<(Self, &'static str)> {
        let under = |capture_rule| Self { capture_rule, ..position.clone() };
        vec![(under(CaptureRule::NoKo), "ko"), (under(CaptureRule::NoSnapback), "snapback")]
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
        let points = self.candidates(order, selection, narrow);
        self.placements(points).map(Some)
    }

    fn narrows(order: u8) -> bool {
        order >= 2
    }
}
