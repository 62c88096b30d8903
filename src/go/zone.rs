//! What the rules read. A proof holds on every board that agrees with this one on the points that it read,
//! so each fact below is pinned by points that suffice to show it, whatever stands elsewhere.

use super::Board;
use crate::points::{Point, Points};

impl Board {
    /// The points that settle whether a placement is legal, what it captures and whether it starts a ko.
    pub(super) fn reads(&self, point: Point) -> Points {
        let (stone, board) = (Points::from(point), self.points());
        let beside = stone.spread(&board);
        let mut reads = beside.clone();
        // A chain survives by any one other liberty. That it has none takes its whole border to show.
        let mut settle = |chain: &Points, liberties: Points| {
            reads |= chain;
            match (&liberties - &stone).next() {
                Some(liberty) => reads.insert(liberty),
                None => reads |= &chain.spread(&board),
            }
        };
        self.chains(self.side.other(), &beside, &mut settle);
        // With a vacant neighbour, there is no question of suicide.
        if stone.spread(&self.vacant()).len() == 1 {
            self.chains(self.side, &beside, &mut settle);
        }
        reads
    }

    /// The last liberties of the waiting side's chains in a region. A stone there changes the region from outside.
    pub(super) fn captures(&self, region: &Points) -> Points {
        let mut captures = Points::default();
        self.chains(self.side.other(), region, &mut |_, liberties| {
            if liberties.len() == 1 {
                captures |= &liberties;
            }
        });
        captures
    }

    /// The points that show that there is no other capture in a region: its chains, with two liberties each.
    pub(super) fn reads_against_capture(&self, region: &Points) -> Points {
        let mut reads = Points::default();
        self.chains(self.side.other(), region, &mut |chain, liberties| {
            reads |= chain;
            // Those that are read anyway come first, which keeps the zone small.
            let known = &liberties & &(region | &reads);
            (&liberties - &known)
                .take(2usize.saturating_sub(known.len() as usize))
                .for_each(|at| reads.insert(at));
            known.take(2).for_each(|at| reads.insert(at));
        });
        reads
    }
}
