//! What proof-number search needs to know about Go. It only makes the search faster, and never changes a verdict.

use super::{Board, Colour, Move, Position};
use crate::points::{Point, Points};
use crate::threats::fast::proof_number::{Attack, ProofNumberGame};

/// The usual weight of a move.
const MOVE_WEIGHT: f32 = 1.3;
/// Every move weighs more than 1, so that a line of endless threats is left in the end.
const LEAST_WEIGHT: f32 = 1.05;

/// Some chains that are short of liberties.
#[derive(Default)]
struct WeakChains {
    stones: Points,
    liberties: Points,
}

impl Board {
    /// The chains of a colour that touch a region, and have at most so many liberties.
    fn weak_chains(&self, colour: Colour, region: &Points, most: u32) -> WeakChains {
        let mut weak = WeakChains::default();
        self.chains(colour, &region.with_neighbours(self.stones(colour)), &mut |chain, liberties| {
            if liberties.len() <= most {
                weak.stones |= chain;
                weak.liberties |= &liberties;
            }
        });
        weak
    }

    /// The liberties that a stone of a colour would have at a point, if it captured nothing.
    fn liberties_at(&self, colour: Colour, point: Point) -> Points {
        let (stone, stones) = (Points::from(point), self.stones(colour));
        let chain = &stones.connected(&stone.with_neighbours(stones)) | &stone;
        &chain.with_neighbours(&self.vacant()) - &stone
    }
}

impl Position {
    /// The kinds of point where the attacker might play, likeliest first, each with its weight. The first is the points
    /// where he captures.
    fn kinds_of_attack(&self, liberties: &Points) -> [(Points, f32); 7] {
        let (board, attacker, defender) = (&self.board, self.defender.other(), self.defender);
        let (chain, vacant) = (self.chain(), board.vacant());
        let (region, near) = (&chain | liberties, liberties.with_neighbours(&vacant));
        // The attacker's own chains around the target may need saving before it can be filled in.
        let [in_atari, weak] = [1, 2].map(|most| board.weak_chains(attacker, &region, most));
        let exposed = board.weak_chains(attacker, &chain, 3);
        let in_danger = &weak.stones | &exposed.stones;
        let counter_attacks = board.weak_chains(defender, &in_danger, 2).liberties;
        // The target could connect to these chains.
        let friends = board.weak_chains(defender, liberties, 4).liberties;
        [
            (board.weak_chains(defender, &(&in_danger | &near), 1).liberties, 1.0),
            (liberties.clone(), 1.0),
            (in_atari.liberties, 1.5),
            (&weak.liberties | &counter_attacks, 3.3),
            (near.clone(), 5.0),
            (&(&friends | &exposed.liberties) | &weak.liberties.with_neighbours(&vacant), 13.0),
            (near.with_neighbours(&vacant), 20.0),
        ]
    }

    /// The best stone takes the liberty that would gain the target most, or else touches two, and is safe itself.
    fn placement_weight(&self, point: Point, liberties: &Points, captures: bool) -> f32 {
        let stone = Points::from(point);
        let effect = if liberties.has(point) {
            let gained = (&self.board.liberties_at(self.defender, point) - liberties).len().min(4);
            1.2f32.powi(3 - gained as i32)
        } else if stone.with_neighbours(liberties).len() >= 2 {
            0.65
        } else {
            1.0
        };
        let is_self_atari = !captures && self.board.liberties_at(self.defender.other(), point).len() <= 1;
        let is_on_edge = stone.with_neighbours(&self.board.points()).len() < 5;
        effect * if is_self_atari { 3.0 } else { 1.0 } * if is_on_edge { 1.5 } else { 1.0 }
    }
}

impl ProofNumberGame for Position {
    const THREAT_WEIGHTS: [f32; 3] = [2.0; 3];
    const LIKELY_DEFENCE_WEIGHT: f32 = 1.0;
    const ORDER_WEIGHT: f32 = 16.0;

    fn promising_attacks(&self, order: u8, h: u8, narrow: bool) -> Vec<Option<Attack<Move>>> {
        let liberties = self.liberties();
        let kinds = self.kinds_of_attack(&liberties);
        // With an order to spare, even a quiet move is likely to be a threat.
        let usual = if order > h { 0.75 * MOVE_WEIGHT } else { MOVE_WEIGHT };
        let attack = |point| {
            let (_, kind) = kinds.iter().find(|(points, _)| points.has(point))?;
            let weight = usual * kind * self.placement_weight(point, &liberties, kinds[0].0.has(point));
            Some(Attack { played: Move::Place(point), weight: weight.max(LEAST_WEIGHT) })
        };
        self.candidates(order, true, narrow).filter_map(attack).map(Some).collect()
    }

    /// The target extends, or captures a chain beside it.
    fn likely_defences(&self) -> Points {
        &self.liberties() | &self.board.capturing_points(&self.chain().with_neighbours(&self.board.points()))
    }

    /// Each liberty makes a capture far harder. So, a little, does each point that the target could extend to next, and
    /// each liberty of a weak chain of the attacker's beside it.
    fn guess(&self, h: u8) -> f32 {
        let (chain, vacant) = (self.chain(), self.board.vacant());
        let liberties = chain.with_neighbours(&vacant);
        let second_liberties = &liberties.with_neighbours(&vacant) - &liberties;
        let weaknesses = self.board.weak_chains(self.defender.other(), &chain, 2).liberties;
        12f32.powi(i32::from(h) - 1) * 1.3f32.powi((second_liberties.len() + weaknesses.len()) as i32)
    }

    fn after(&self, played: &Move) -> Option<Self> {
        if let &Move::Place(point) = played { self.place(point) } else { None }
    }

    fn window(&self, points: &Points) -> [u64; 2] {
        let [black, white] = &self.board.stones;
        [&(black | white), points].map(|set| set.window(self.target.column() - 3, self.target.row() - 3))
    }
}
