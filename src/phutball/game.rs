//! Phutball as threat search sees it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::jumps::Jumps;
use super::position::Direction;
use super::{Error, Move, Position, Side};
use crate::grid::{Point, Points};
use crate::threats::{
    self, End, Game, Limits, Moves, Options, Proof, Prove, Prover, Report, Rules, Search, Solver, Step,
};

/// Searches for a win by the side to move.
pub fn search(position: &Position, options: &Options) -> Result<Report, Error> {
    Ok(Solver::new(position.unfinished()?, options).finish())
}

/// Whether a proof, replayed against every legal defence, wins for the side to move within the limits.
pub fn check(position: &Position, proof: &Proof, limits: Limits) -> bool {
    threats::check_now(position, proof, limits)
}

/// The jumps, which reveal the path set; then placements on it, nearest the goal first; then the others.
pub(crate) struct Candidates {
    position: Position,
    jumps: Jumps,
    offer_jumps: bool,
    /// The placements still to offer.
    points: Points,
    off_path: bool,
    placed: Option<Point>,
}

impl Candidates {
    pub(super) fn new(position: &Position, offer_jumps: bool, points: Points, off_path: bool) -> Self {
        Self {
            position: position.clone(),
            jumps: Jumps::new(position),
            offer_jumps,
            points,
            off_path,
            placed: None,
        }
    }
}

impl Iterator for Candidates {
    type Item = Step<Position>;

    fn next(&mut self) -> Option<Step<Position>> {
        if let Some(next) = self.jumps.next() {
            return Some(if self.offer_jumps { Step::Move(next) } else { Step::Skipped });
        }
        let point = match self.position.foremost(&mut (&self.points & &self.jumps.path)) {
            None if self.off_path => self.position.foremost(&mut self.points),
            on_path => on_path,
        }?;
        self.points.remove(point);
        self.placed = Some(point);
        Some(Step::Move(self.position.place(point)))
    }
}

impl Moves<Position> for Candidates {
    fn last_move(&self) -> Move {
        self.placed.map_or_else(|| self.jumps.last_move(), Move::Place)
    }

    fn reads(&self) -> Points {
        &self.jumps.path | &self.jumps.men
    }
}

impl Rules for Position {
    type Move = Move;
    type Moves = Candidates;

    fn end(&self) -> Option<End> {
        self.winner().map(|winner| if winner == self.side { End::Won } else { End::Lost })
    }

    fn pass(&self) -> Self {
        self.pass()
    }

    fn legal_moves(&self) -> Candidates {
        Candidates::new(self, true, self.vacant(), true)
    }

    fn replay(&self, text: &str) -> Option<(Move, Self)> {
        let played = self.read_move(text).ok()?;
        self.apply(&played).ok().map(|next| (played, next))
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

    fn agrees(&self, other: &Self, reads: &Points) -> bool {
        (self.ball, self.side) == (other.ball, other.side) && !reads.separates(&self.men, &other.men)
    }

    /// The ball and the men beside it, which nearly every line of play reads.
    fn anchor(&self) -> u64 {
        let beside =
            |&direction: &Direction| self.step(self.ball, direction).is_some_and(|point| self.men.has(point));
        let men =
            Side::Up.directions().iter().fold(0u8, |bits, direction| bits << 1 | u8::from(beside(direction)));
        FxBuildHasher.hash_one((self.ball, men))
    }
}

impl Game for Position {
    fn lower_bound(&self, cap: u8) -> u8 {
        self.cheapest_route(cap, None).0
    }

    fn attacks(&self, order: u8, selection: bool, narrow: bool) -> Candidates {
        match order {
            // Only a jump moves the ball.
            0 if selection => Candidates::new(self, true, Points::default(), false),
            // A jump, a pass and a winning jump would be one winning move. A man off the path opens no chain.
            1 if selection => Candidates::new(self, false, self.vacant(), false),
            _ => Candidates::new(self, true, self.vacant(), !narrow),
        }
    }

    fn narrows(order: u8) -> bool {
        order >= 2
    }

    fn defences(&self, support: &Points) -> Candidates {
        Candidates::new(self, true, support & &self.vacant(), true)
    }

    fn vacancies(&self) -> Points {
        self.vacant()
    }

    fn prover(search: &Search<Self>) -> Option<Box<dyn Prove<Self>>> {
        Some(Box::new(Prover::new(search)))
    }
}
