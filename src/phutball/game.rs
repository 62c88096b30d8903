//! Phutball as threat search sees it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::jumps::Jumps;
use super::position::Direction;
use super::{Error, Move, Position, Side};
use crate::points::{Point, Points};
use crate::task::finish;
use crate::threats::{
    self, End, Expert, Limits, Options, Proof, ProofNumberSearch, Report, Rules, Selection, Solver, Zones,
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

/// The jumps, which reveal the path set; then placements on it, nearest the goal first; then the others.
pub(super) struct Candidates<'a> {
    position: &'a Position,
    jumps: Jumps,
    offer_jumps: bool,
    /// The placements still to offer.
    points: Points,
    off_path: bool,
}

impl<'a> Candidates<'a> {
    pub fn new(position: &'a Position, offer_jumps: bool, points: Points, off_path: bool) -> Self {
        Self { position, jumps: Jumps::new(position), offer_jumps, points, off_path }
    }
}

impl Iterator for Candidates<'_> {
    /// None for a jump that is not offered.
    type Item = Option<(Move, Position)>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(next) = self.jumps.next() {
            return Some(self.offer_jumps.then(|| (self.jumps.last_move(), next)));
        }
        let point = match self.position.foremost(&mut (&self.points & &self.jumps.path)) {
            None if self.off_path => self.position.foremost(&mut self.points),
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
                    let (right, up) =
                        ((to.column() - point.column()).signum(), (to.row() - point.row()).signum());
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

    /// Whatever was looked at to find every jump.
    fn reads_to_defend(&self, _: &Points) -> Points {
        let mut jumps = Jumps::new(self);
        jumps.by_ref().for_each(drop);
        &jumps.path | &jumps.men
    }

    fn agrees(&self, other: &Self, reads: &Points) -> bool {
        (self.ball, self.side) == (other.ball, other.side) && !reads.separates(&self.men, &other.men)
    }

    /// The ball and the men beside it, which nearly every line of play reads.
    fn local_hash(&self) -> u64 {
        let beside =
            |&direction: &Direction| self.step(self.ball, direction).is_some_and(|point| self.men.has(point));
        let men =
            Side::Up.directions().iter().fold(0u8, |bits, direction| bits << 1 | u8::from(beside(direction)));
        FxBuildHasher.hash_one((self.ball, men))
    }
}

impl Expert<Self> for Position {
    type Prover = ProofNumberSearch;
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
    pub(super) fn candidates(&self, order: u8, selection: bool, narrow: bool) -> Candidates<'_> {
        match order {
            // Only a jump moves the ball.
            0 if selection => Candidates::new(self, true, Points::default(), false),
            // A jump, a pass and a winning jump would be one winning move. A man off the path opens no chain.
            1 if selection => Candidates::new(self, false, self.vacant(), false),
            _ => Candidates::new(self, true, self.vacant(), !narrow),
        }
    }
}
