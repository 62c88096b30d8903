//! The admissible bound: at least how many men the side to move must add before one jump can win.
//!
//! It is the cost of the cheapest route to the goal in a relaxed game. There, a jump costs one for each point that it
//! crosses and that holds no man, no man is removed, and the ball may land on a man. A long jump then splits into
//! jumps over one or two points at no greater cost, so only those are tried.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Position, Side};
use crate::points::{Point, Points};

impl Position {
    /// A lower bound on the order of any win by the side to move. The winning move is not counted.
    pub fn bound(&self) -> u32 {
        // This is the cost of `cheapest_route`, computed by the quicker code in fast/bound.rs.
        self.bound_within(u8::MAX - 1).into()
    }

    /// Finds the route by Dijkstra's algorithm, and returns the ball's point followed by each landing point. Among
    /// points of equal cost, it expands the one nearest the goal.
    pub(super) fn cheapest_route(&self) -> Vec<Point> {
        let progress = |point: Point| {
            if self.side == Side::Up { point.row() } else { i32::from(self.rows) + 1 - point.row() }
        };
        // Each point reached, with the index of the one that it was reached from. The open list holds such indices.
        let mut reached = vec![(self.ball, None)];
        let (mut open, mut closed) = (BinaryHeap::from([(Reverse(0), 0, Reverse(0))]), Points::default());
        while let Some((Reverse(cost), _, Reverse(index))) = open.pop() {
            let (from, _) = reached[index];
            if progress(from) >= self.rows.into() {
                let back = std::iter::successors(Some(index), |&index| reached[index].1);
                return back.map(|index| reached[index].0).collect::<Vec<_>>().into_iter().rev().collect();
            } else if closed.has(from) || !self.on_board(from) {
                continue;
            }
            closed.insert(from);
            for &direction in self.side.directions() {
                let (mut over, mut total) = (self.step(from, direction), cost);
                for _ in 0..2 {
                    let Some(crossed) = over.filter(|&point| self.on_board(point)) else { break };
                    total += u32::from(!self.men.has(crossed));
                    over = self.step(crossed, direction);
                    if let Some(to) = over {
                        open.push((Reverse(total), progress(to), Reverse(reached.len())));
                        reached.push((to, Some(index)));
                    }
                }
            }
        }
        vec![self.ball]
    }
}
