//! Connects Phutball to threat search, by giving its rules, its relevancy zones and its move selection.

use super::jumps::Jumps;
use super::position::{Direction, direction};
use super::{Error, Move, Position, Side};
use crate::points::{Point, Points};
use crate::task::finish;
use crate::threats::fast::proof_number::{Prover, prover};
use crate::threats::hash_of;
use crate::threats::{
    self, End, Extras, Limits, Options, Proof, Report, Rules, Selection, Shared, Solver, Zones,
};

/// Searches for a win by the side to move.
pub fn search(position: &Position, options: &Options) -> Result<Report, Error> {
    Ok(finish(Solver::new(options).solve::<_, Position>(position.unfinished()?, None, None)))
}

/// Whether a proof, replayed against every legal defence, wins for the side to move within the limits.
///
/// For speed it trusts Phutball's [`Zones`], as the search does. [`threats::check`] trusts the rules alone.
pub fn check(position: &Position, proof: &Proof, limits: Limits) -> bool {
    threats::check_with_zones(position, proof, limits)
}

/// Generates moves in a good order. The jumps come first, and listing them also finds the path set. Then come the
/// placements on the path set, nearest the goal first, and then the other placements.
pub(super) struct Candidates<'a> {
    position: &'a Position,
    jumps: Jumps,
    offer_jumps: bool,
    /// The placements still to offer.
    points: Points,
    /// Whether to offer placements outside the path set.
    off_path: bool,
}

impl<'a> Candidates<'a> {
    pub fn new(position: &'a Position, offer_jumps: bool, points: Points, off_path: bool) -> Self {
        Self { position, jumps: Jumps::new(position), offer_jumps, points, off_path }
    }
}

impl Iterator for Candidates<'_> {
    /// `None` stands for a jump that was generated only to find the path set.
    type Item = Option<(Move, Position)>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(next) = self.jumps.next() {
            return Some(self.offer_jumps.then(|| (self.jumps.last_move(), next)));
        }
        let point = match self.position.take_nearest_goal(&mut (&self.points & &self.jumps.path)) {
            None if self.off_path => self.position.take_nearest_goal(&mut self.points),
            on_path => on_path,
        }?;
        self.points.remove(point);
        Some(Some((Move::Place(point), self.position.place(point))))
    }
}

impl Rules for Position {
    type Move = Move;

    fn end(&self) -> Option<End> {
        self.winner().map(|winner| if winner == self.side { End::Won } else { End::Lost })
    }

    fn moves(&self) -> impl Iterator<Item = (Move, Self)> {
        Candidates::new(self, true, self.vacant(), true).flatten()
    }

    fn pass(&self) -> Self {
        self.pass()
    }

    fn find_move(&self, text: &str) -> Option<(Move, Self)> {
        let played = self.read_move(text).ok()?;
        self.apply(&played).ok().map(|next| (played, next))
    }
}

impl Zones for Position {
    fn vacancies(&self) -> Points {
        self.vacant()
    }

    fn reads(&self, played: &Move) -> Points {
        let mut reads = Points::default();
        match played {
            Move::Place(point) => reads.insert(*point),
            Move::Jump(points) => {
                for (mut point, &to) in points.iter().copied().zip(&points[1..]) {
                    let (right, up) = direction(point, to);
                    while point != to {
                        point = Point::new(point.column() + right, point.row() + up);
                        reads.insert(point);
                    }
                }
            }
        }
        reads
    }

    fn placement(&self, played: &Move) -> Option<Point> {
        if let &Move::Place(point) = played { Some(point) } else { None }
    }

    fn defences(&self, support: &Points) -> impl Iterator<Item = (Move, Self)> {
        Candidates::new(self, true, support & &self.vacant(), true).flatten()
    }

    /// These are the points that were looked at to find every jump.
    fn reads_to_defend(&self, _: &Points) -> Points {
        let mut jumps = Jumps::new(self);
        jumps.by_ref().for_each(drop);
        &jumps.path | &jumps.men
    }

    fn agrees(&self, other: &Self, reads: &Points) -> bool {
        (self.ball, self.side) == (other.ball, other.side) && !reads.differ_on(&self.men, &other.men)
    }

    /// Hashes the ball and the men beside it, which nearly every proof reads.
    fn local_hash(&self) -> u64 {
        let beside = |&way: &Direction| self.step(self.ball, way).is_some_and(|point| self.men.has(point));
        let men = Side::Up.directions().iter().fold(0u8, |bits, way| bits << 1 | u8::from(beside(way)));
        hash_of((self.ball, men))
    }
}

impl Extras<Self> for Position {
    /// That is enough for the small positions of a lecture.
    const NODES_FOR_SHORT_PROOF: u64 = 4000;

    fn prover<'a>(shared: &'a Shared<'a, Self>, root: &'a Self) -> Option<Prover<'a, Self>> {
        Some(prover(shared, root))
    }
}

impl Selection for Position {
    fn lower_bound(&self, cap: u8) -> u8 {
        self.bound_within(cap)
    }

    fn attacks(
        &self,
        order: u8,
        selection: bool,
        narrow: bool,
    ) -> impl Iterator<Item = Option<(Move, Self)>> {
        self.candidates(order, selection, narrow)
    }

    fn narrows(order: u8) -> bool {
        order >= 2
    }
}

impl Position {
    /// The attacker's moves at an order.
    pub(super) fn candidates(&self, order: u8, selection: bool, narrow: bool) -> Candidates<'_> {
        match order {
            // Only a jump moves the ball.
            0 if selection => Candidates::new(self, true, Points::default(), false),
            // A threat of order 1 is never a jump: that jump and the winning one together would be a win in one move.
            // It is never off the path set either, since a man there allows no new jump.
            1 if selection => Candidates::new(self, false, self.vacant(), false),
            _ => Candidates::new(self, true, self.vacant(), !narrow),
        }
    }
}
