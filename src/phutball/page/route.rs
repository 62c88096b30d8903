//! A cheapest route to the goal, to draw. The bound finds only its cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::phutball::{Position, Side};
use crate::points::{Point, Points};

impl Position {
    /// The ball's point, then each landing point. Dijkstra's algorithm, which takes the foremost point among equals.
    pub(super) fn route(&self) -> Vec<Point> {
        let ahead = |point: Point| {
            if self.side == Side::Up { point.row() } else { i32::from(self.rows) + 1 - point.row() }
        };
        let mut reached = vec![(self.ball, None)];
        let (mut open, mut left) = (BinaryHeap::from([(Reverse(0), 0, Reverse(0))]), Points::default());
        while let Some((Reverse(cost), _, Reverse(index))) = open.pop() {
            let (from, _) = reached[index];
            if ahead(from) >= self.rows.into() {
                let back = std::iter::successors(Some(index), |&index| reached[index].1);
                return back.map(|index| reached[index].0).collect::<Vec<_>>().into_iter().rev().collect();
            } else if left.has(from) || !self.on_board(from) {
                continue;
            }
            left.insert(from);
            for &direction in self.side.directions() {
                let (mut over, mut total) = (self.step(from, direction), cost);
                for _ in 0..2 {
                    let Some(crossed) = over.filter(|&point| self.on_board(point)) else { break };
                    total += u32::from(!self.men.has(crossed));
                    over = self.step(crossed, direction);
                    if let Some(to) = over {
                        open.push((Reverse(total), ahead(to), Reverse(reached.len())));
                        reached.push((to, Some(index)));
                    }
                }
            }
        }
        vec![self.ball]
    }
}
