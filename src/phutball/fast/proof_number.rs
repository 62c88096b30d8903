//! What proof-number search needs to know about Phutball.

use crate::phutball::game::Candidates;
use crate::phutball::jumps::Jumps;
use crate::phutball::{Move, Position};
use crate::points::{Point, Points};
use crate::threats::Selection;
use crate::threats::fast::proof_number::ProofNumberGame;

/// The most jump chains that are followed to find the path set. The search gives up on positions with more.
const MAX_CHAINS: usize = 512;

impl Position {
    fn mirrored_point(&self, point: Point) -> Point {
        Point::new(i32::from(self.columns) - 1 - point.column(), point.row())
    }
}

impl ProofNumberGame for Position {
    /// Jumps, the path set, and the points just ahead of it where a man lowers the bound.
    fn promising_attacks(&self, order: u8, narrow: bool) -> impl Iterator<Item = Option<(Move, Self)>> {
        let h = if narrow || order < 2 { 0 } else { self.lower_bound(order) };
        if h < 2 {
            return self.candidates(order, true, true);
        }
        let mut jumps = Jumps::new(self);
        jumps.nth(MAX_CHAINS);
        let forward = &self.side.directions()[..3];
        let path = &jumps.path & &self.vacant();
        let ahead: Points = path
            .clone()
            .flat_map(|point| forward.iter().filter_map(move |&way| self.step(point, way)))
            .collect();
        let helps = |&point: &Point| self.place(point).pass().lower_bound(h - 1) < h;
        let helpful = (&(&ahead & &self.vacant()) - &path).filter(helps).collect();
        Candidates::new(self, true, &path | &helpful, true)
    }

    /// The natural move is a man straight ahead of the ball.
    fn is_natural(&self, played: &Move) -> bool {
        self.first_gap(self.side.directions()[0]).is_some_and(|(point, _)| *played == Move::Place(point))
    }

    fn after(&self, played: &Move) -> Option<Self> {
        self.apply(played).ok()
    }

    fn piece_count(&self) -> u32 {
        self.men.len()
    }

    fn mirrored(&self) -> Self {
        Self { men: self.mirrored_points(&self.men), ball: self.mirrored_point(self.ball), ..*self }
    }

    fn mirrored_move(&self, played: &Move) -> Move {
        match played {
            &Move::Place(point) => Move::Place(self.mirrored_point(point)),
            Move::Jump(points) => {
                Move::Jump(points.iter().map(|&point| self.mirrored_point(point)).collect())
            }
        }
    }

    fn mirrored_points(&self, points: &Points) -> Points {
        points.clone().map(|point| self.mirrored_point(point)).collect()
    }
}
