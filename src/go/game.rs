//! Go as threat search sees it.

use super::Position;
use super::board::Move;
use crate::grid::{Point, Points};
use crate::threats::{self, End, Game, Limits, Moves, Options, Proof, Report, Rules, Solver, Step};

/// Searches for a capture of the target.
pub fn capture(position: &Position, options: &Options) -> Report {
    Solver::new(position, options).finish()
}

/// Whether a proof, replayed against every legal defence, captures the target within the limits.
pub fn check(position: &Position, proof: &Proof, limits: Limits) -> bool {
    threats::check_now(position, proof, limits)
}

/// Placements, from the target's liberties outwards; then a pass, if one is offered.
pub(crate) struct Candidates {
    position: Position,
    /// The placements still to offer, and those of them that are nearest the target.
    points: Points,
    ring: Points,
    /// The points that the rings have reached.
    reached: Points,
    pass: bool,
    /// Where every capture is among the placements.
    region: Points,
    illegal: Points,
    last: Move,
}

impl Candidates {
    fn new(position: &Position, points: Points, region: Points, pass: bool) -> Self {
        let (reached, (ring, illegal)) = (position.chain(), Default::default());
        Self { position: position.clone(), points, ring, reached, pass, region, illegal, last: Move::Pass }
    }
}

impl Iterator for Candidates {
    type Item = Step<Position>;

    fn next(&mut self) -> Option<Step<Position>> {
        let board = &self.position.board;
        while !self.points.is_empty() {
            let Some(point) = self.ring.next() else {
                self.reached.insert(self.position.target);
                self.reached = self.reached.spread(&board.points());
                self.ring = &self.reached & &self.points;
                continue;
            };
            self.points.remove(point);
            self.last = Move::Place(point);
            match board.place(point) {
                Ok(next) => return Some(Step::Move(self.position.with(next))),
                Err(_) => self.illegal.insert(point),
            }
        }
        self.last = Move::Pass;
        std::mem::take(&mut self.pass).then(|| Step::Move(self.position.pass()))
    }
}

impl Moves<Position> for Candidates {
    fn last_move(&self) -> Move {
        self.last
    }

    fn reads(&self) -> Points {
        let board = &self.position.board;
        let mut reads = board.shelter(&self.region);
        self.illegal.clone().for_each(|point| reads |= &board.reads(point));
        reads
    }
}

impl Rules for Position {
    type Move = Move;
    type Moves = Candidates;

    fn end(&self) -> Option<End> {
        self.captured().then_some(if self.board.side == self.defender { End::Lost } else { End::Won })
    }

    fn pass(&self) -> Self {
        self.with(self.board.pass())
    }

    fn legal_moves(&self) -> Candidates {
        Candidates::new(self, self.board.vacant(), self.board.points(), self.board.side == self.defender)
    }

    fn replay(&self, text: &str) -> Option<(Move, Self)> {
        let played = self.board.read_move(text).ok()?;
        let next = match played {
            Move::Place(point) => self.with(self.board.place(point).ok()?),
            Move::Pass => (self.board.side == self.defender).then(|| self.pass())?,
        };
        Some((played, next))
    }

    fn reads(&self, played: &Move) -> Points {
        let &Move::Place(point) = played else { return Points::default() };
        if self.board.side != self.defender && self.liberties() == point.into() {
            // Whatever else the last move does, it ends the game.
            return self.chain().spread(&self.board.points());
        }
        self.board.reads(point)
    }

    fn placement(&self, played: &Move) -> Option<Point> {
        let &Move::Place(point) = played else { return None };
        let beside = Points::from(point).spread(self.board.stones(self.board.side.other()));
        self.board.captures(&beside).all(|capture| capture != point).then_some(point)
    }
}

impl Game for Position {
    fn lower_bound(&self, cap: u8) -> u8 {
        self.bound().min(u32::from(cap) + 1) as u8
    }

    fn attacks(&self, order: u8, selection: bool, narrow: bool) -> Candidates {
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
        Candidates::new(self, points, Points::default(), false)
    }

    fn narrows(order: u8) -> bool {
        order >= 2
    }

    /// The threat itself answers a pass.
    fn defences(&self, support: &Points) -> Candidates {
        let points = &(support & &self.board.vacant()) | &self.board.captures(support);
        Candidates::new(self, points, support.clone(), false)
    }

    fn vacancies(&self) -> Points {
        self.board.vacant()
    }
}
