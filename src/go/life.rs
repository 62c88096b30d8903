//! Unconditional life (Benson, 1976): chains that cannot be captured even if their owner passes for ever.

use super::{Board, Colour};
use crate::points::Points;

impl Board {
    /// The stones of a colour that are unconditionally alive.
    ///
    /// A region is a connected set of points without that colour. It is vital to a chain if each of its vacant points
    /// is a liberty of that chain. A chain lives by two vital regions that touch only living chains.
    pub(super) fn alive(&self, colour: Colour) -> Points {
        let (stones, vacant) = (self.stones(colour), self.vacant());
        let mut regions: Vec<_> = (&self.points() - stones).components().collect();
        let mut alive = stones.clone();
        loop {
            let has_two_eyes = |chain: &Points| {
                let out_of_reach = &vacant - &chain.with_neighbours(&vacant);
                regions.iter().filter(|&region| (region & &out_of_reach).is_empty()).count() >= 2
            };
            let doubtful: Points =
                alive.components().filter(|chain| !has_two_eyes(chain)).flatten().collect();
            if doubtful.is_empty() {
                return alive;
            }
            alive = &alive - &doubtful;
            regions.retain(|region| region.with_neighbours(&doubtful).is_empty());
        }
    }
}
