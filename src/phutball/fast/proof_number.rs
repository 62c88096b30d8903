//! What proof-number search needs to know about Phutball.

use crate::phutball::jumps::Jumps;
use crate::phutball::{Move, Position, Side};
use crate::points::{Point, Points};
use crate::threats::fast::proof_number::{Attack, MAX_MOVES, ProofNumberGame};

/// The usual weight of a move of order 1, of order 2, and of a higher one.
const MOVE_WEIGHTS: [f32; 3] = [1.3, 2.0, 3.25];
/// Every move weighs more than 1, so that a line of endless threats is left in the end.
const LEAST_WEIGHT: f32 = 1.05;

impl Position {
    fn mirrored_point(&self, point: Point) -> Point {
        Point::new(i32::from(self.columns) - 1 - point.column(), point.row())
    }

    /// How many rows a point is from the goal of the side to move.
    fn rows_to_go(&self, point: Point) -> i32 {
        if self.side == Side::Up { i32::from(self.rows) - point.row() } else { point.row() - 1 }
    }

    /// The best men are ahead of the ball, on its path, and away from the sides, where the ball has fewer ways on.
    fn placement_weight(&self, point: Point, path: &Points, ends_of_lines: &Points) -> f32 {
        let ahead = self.rows_to_go(self.ball) - self.rows_to_go(point);
        let aside = (point.column() - self.ball.column()).abs();
        let from_side = point.column().min(self.mirrored_point(point).column());
        let factors = [
            (ahead <= 0, 1.6),
            (self.rows_to_go(point) == 0, 0.8),
            (!path.has(point), 1.75),
            (ends_of_lines.has(point), 0.7),
            (from_side <= 1, 1.5),
            (from_side == 0, 1.35),
        ];
        let weight: f32 = factors.iter().filter(|(holds, _)| *holds).map(|(_, factor)| factor).product();
        weight * 1.045f32.powi(2 * aside - ahead)
    }
}

impl ProofNumberGame for Position {
    const THREAT_WEIGHTS: [f32; 3] = [3.5, 6.0, 10.0];
    const LIKELY_DEFENCE_WEIGHT: f32 = 0.5;
    const ORDER_WEIGHT: f32 = 3.0;

    /// The jumps and the path set. Where a move must lower the bound, also the points just ahead of the path set.
    fn promising_attacks(&self, order: u8, h: u8, narrow: bool) -> Vec<Option<Attack<Move>>> {
        let attack = |played, weight: f32| Attack {
            played,
            weight: (weight * MOVE_WEIGHTS[usize::from(order.min(3)) - 1]).max(LEAST_WEIGHT),
        };
        let (mut jumps, mut attacks) = (Jumps::new(self), Vec::new());
        while attacks.len() < MAX_MOVES
            && let Some(next) = jumps.next()
        {
            attacks.push(None);
            // A threat of order 1 is never a jump.
            if order >= 2 {
                let gained = self.rows_to_go(self.ball) - self.rows_to_go(next.ball);
                attacks.push(Some(attack(jumps.last_move(), 0.77f32.powi(gained))));
            }
        }

        let (directions, path) = (self.side.directions(), &jumps.path & &self.vacant());
        let mut points = path.clone();
        if !narrow && order >= 2 && order == h {
            let ahead = |point| directions[..3].iter().filter_map(move |&way| self.step(point, way));
            points |= &(&path.clone().flat_map(ahead).collect() & &self.vacant());
        }
        let ends_of_lines = directions.iter().filter_map(|&way| self.landing(way)).collect();
        let is_symmetric = self.is_symmetric();
        while let Some(point) = self.take_nearest_goal(&mut points) {
            if !is_symmetric || point.column() >= self.ball.column() {
                attacks.push(Some(attack(
                    Move::Place(point),
                    self.placement_weight(point, &path, &ends_of_lines),
                )));
            }
        }
        attacks
    }

    /// Each man that is still needed makes a win far harder, and each row a little. Where the bound is 0 and yet no jump
    /// wins, the men are badly placed.
    fn guess(&self, h: u8) -> f32 {
        let men = if h == 0 { 2.0 } else { 16f32.powi(i32::from(h) - 1) };
        men * 1.24f32.powi(self.rows_to_go(self.ball))
    }

    fn after(&self, played: &Move) -> Option<Self> {
        self.apply(played).ok()
    }

    fn window(&self, points: &Points) -> [u64; 2] {
        let rows_below = if self.side == Side::Up { 2 } else { 5 };
        [&self.men, points].map(|set| set.window(self.ball.column() - 3, self.ball.row() - rows_below))
    }

    fn is_symmetric(&self) -> bool {
        self.mirrored_point(self.ball) == self.ball
            && self.men.clone().all(|man| self.men.has(self.mirrored_point(man)))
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
