//! The admissible bound: how many men the side to move must add before one jump can win.
//!
//! It is the cheapest route to the goal when a jump costs the crossed points that hold no man, no man is
//! removed, and the ball may land on a man. Since the ball may then land anywhere, a long jump splits into
//! jumps over one or two points at no greater cost, and only those are tried.

use super::{Position, Side};
use crate::grid::{Point, Points};

impl Position {
    /// A lower bound on the order of any win by the side to move. The winning move is not counted.
    pub fn bound(&self) -> u32 {
        self.cheapest_route(u8::MAX - 3, None).0.into()
    }

    /// Dijkstra's algorithm with a bucket for each cost. Returns the cost, or `cap + 1` if it is more than
    /// `cap`, and the route's end.
    pub(super) fn cheapest_route(
        &self,
        cap: u8,
        mut parents: Option<&mut [Point; Points::CAPACITY]>,
    ) -> (u8, Point) {
        let mut costs = [cap + 1; Points::CAPACITY];
        let mut buckets: [Points; 4] = Default::default();
        costs[self.ball.index()] = 0;
        buckets[0].insert(self.ball);
        for cost in 0..=cap {
            while let Some(from) = self.foremost(&mut buckets[usize::from(cost % 4)]) {
                if if self.side == Side::Up { from.row() >= self.rows.into() } else { from.row() <= 1 } {
                    return (cost, from);
                } else if costs[from.index()] < cost || !self.on_board(from) {
                    continue;
                }
                for &direction in self.side.directions() {
                    let (mut over, mut total) = (self.step(from, direction), cost);
                    for _ in 0..2 {
                        let Some(crossed) = over else { break };
                        total += u8::from(!self.men.has(crossed));
                        if total > cap || !self.on_board(crossed) {
                            break;
                        }
                        over = self.step(crossed, direction);
                        if let Some(to) = over.filter(|to| total < costs[to.index()]) {
                            costs[to.index()] = total;
                            buckets[usize::from(total % 4)].insert(to);
                            if let Some(parents) = &mut parents {
                                parents[to.index()] = from;
                            }
                        }
                    }
                }
            }
        }
        (cap + 1, self.ball)
    }

    /// Takes the point nearest to the goal of the side to move.
    pub(super) fn foremost(&self, points: &mut Points) -> Option<Point> {
        if self.side == Side::Up { points.next_back() } else { points.next() }
    }
}
