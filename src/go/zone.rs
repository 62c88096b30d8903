//! Says which points the rules of Go read, for relevancy zones.
//!
//! A proof must hold on every board that agrees with this one on the points that it read. So each function here
//! returns enough points to establish its fact, whatever stands on the rest of the board.

use super::Board;
use crate::points::{Point, Points};

impl Board {
    /// The points that settle whether a placement is legal, what it captures and whether it starts a ko.
    pub(super) fn reads(&self, point: Point) -> Points {
        let (stone, board) = (Points::from(point), self.points());
        let beside = stone.with_neighbours(&board);
        let mut reads = beside.clone();
        // One other liberty is enough to show that a chain survives. To show that it has none, we must read all its
        // neighbours.
        let mut read_chain = |chain: &Points, liberties: Points| {
            reads |= chain;
            match (&liberties - &stone).next() {
                Some(liberty) => reads.insert(liberty),
                None => reads |= &chain.with_neighbours(&board),
            }
        };
        self.chains(self.side.other(), &beside, &mut read_chain);
        // With a vacant neighbour, there is no question of suicide.
        if stone.with_neighbours(&self.vacant()).len() == 1 {
            self.chains(self.side, &beside, &mut read_chain);
        }
        reads
    }

    /// The points where the side to move would capture a chain that has a stone in a region. They matter because a
    /// stone there changes the region, even from outside it.
    pub(super) fn capturing_points(&self, region: &Points) -> Points {
        let mut captures = Points::default();
        self.chains(self.side.other(), region, &mut |_, liberties| {
            if liberties.len() == 1 {
                captures |= &liberties;
            }
        });
        captures
    }

    /// The points that show that no other move captures in a region. They are its chains, with two liberties of each.
    pub(super) fn reads_against_capture(&self, region: &Points) -> Points {
        let mut reads = Points::default();
        self.chains(self.side.other(), region, &mut |chain, liberties| {
            reads |= chain;
            // We prefer liberties that are read anyway, which keeps the zone small.
            let known = &liberties & &(region | &reads);
            (&liberties - &known)
                .take(2usize.saturating_sub(known.len() as usize))
                .for_each(|at| reads.insert(at));
            known.take(2).for_each(|at| reads.insert(at));
        });
        reads
    }

    /// The points that show which stones a move captures, and whether it leaves its own chain two liberties.
    pub(super) fn reads_after_capture(&self, point: Point) -> Points {
        let safety = self.place(point).map(|next| next.reads_against_capture(&point.into()));
        &self.reads(point) | &safety.unwrap_or_default()
    }
}
