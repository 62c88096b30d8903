//! Phutball and threat search read straight from their definitions. Nothing here uses the crate's rules.

#![allow(dead_code, reason = "each test file uses a part")]

use std::collections::{BTreeSet, HashMap};
use std::fmt;

use minorant::threats::Proof;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Point = (i32, i32);

fn name((column, row): Point) -> String {
    format!("{}{row}", char::from(b"ABCDEFGHJKLMNOPQRST"[column as usize]))
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    columns: i32,
    rows: i32,
    up: bool,
    ball: Point,
    men: BTreeSet<Point>,
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let side = if self.up { "up" } else { "down" };
        write!(f, "{}x{} {side} ball {} men", self.columns, self.rows, name(self.ball))?;
        self.men.iter().try_for_each(|&man| write!(f, " {}", name(man)))
    }
}

impl Game {
    pub fn position(&self) -> minorant::phutball::Position {
        format!("{self:?}").parse().unwrap()
    }

    /// The bound by its definition, with jumps of any length.
    pub fn cheapest_route(&self) -> u32 {
        let is_on_board =
            |(column, row): Point| (0..self.columns).contains(&column) && (1..=self.rows).contains(&row);
        let (mut open, mut left) = (BTreeSet::from([(0, self.ball)]), BTreeSet::new());
        loop {
            let (cost, from) = open.pop_first().unwrap();
            if if self.up { from.1 >= self.rows } else { from.1 <= 1 } {
                return cost;
            } else if !left.insert(from) {
                continue;
            }
            for (right, up) in (0..9).filter(|&way| way != 4).map(|way| (way % 3 - 1, way / 3 - 1)) {
                let (along, mut total) = (|steps| (from.0 + steps * right, from.1 + steps * up), cost);
                for steps in (1..).take_while(|&steps| is_on_board(from) && is_on_board(along(steps))) {
                    total += u32::from(!self.men.contains(&along(steps)));
                    if (0..self.columns).contains(&along(steps + 1).0) {
                        open.insert((total, along(steps + 1)));
                    }
                }
            }
        }
    }

    /// Whether the side to move has won, if the game is over.
    pub fn won(&self) -> Option<bool> {
        (self.ball.1 >= self.rows || self.ball.1 <= 1).then_some((self.ball.1 > 1) == self.up)
    }

    pub fn pass(&self) -> Self {
        Self { up: !self.up, ..self.clone() }
    }

    pub fn moves(&self) -> Vec<(String, Self)> {
        let mut moves = Vec::new();
        for point in (0..self.columns).flat_map(|column| (1..=self.rows).map(move |row| (column, row))) {
            if point != self.ball && !self.men.contains(&point) {
                let mut next = self.pass();
                next.men.insert(point);
                moves.push((name(point), next));
            }
        }
        self.jumps(&name(self.ball), &mut moves);
        moves
    }

    fn jumps(&self, chain: &str, moves: &mut Vec<(String, Self)>) {
        for (right, up) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
            let mut point = (self.ball.0 + right, self.ball.1 + up);
            if !self.men.contains(&point) {
                continue;
            }
            let mut next = self.clone();
            while next.men.remove(&point) {
                point = (point.0 + right, point.1 + up);
            }
            if (0..self.columns).contains(&point.0) {
                next.ball = point;
                let chain = format!("{chain}-{}", name(point));
                moves.push((chain.clone(), next.pass()));
                if (1..=self.rows).contains(&point.1) {
                    next.jumps(&chain, moves);
                }
            }
        }
    }

    pub fn wins_in_one(&self) -> bool {
        let mut jumps = Vec::new();
        self.jumps("", &mut jumps);
        jumps.iter().any(|(_, next)| next.won() == Some(false))
    }

    /// Whether so many moves, with the opponent passing, can prepare a win in one.
    pub fn wins_unopposed(&self, moves: u32) -> bool {
        self.wins_in_one()
            || moves > 0
                && self
                    .moves()
                    .iter()
                    .any(|(_, next)| next.won().is_none() && next.pass().wins_unopposed(moves - 1))
    }

    /// Whether the side to move forces a win within so many of his moves.
    pub fn minimax(&self, depth: usize) -> bool {
        self.wins_in_one()
            || depth > 1
                && self.moves().iter().any(|(_, next)| {
                    next.won().is_none()
                        && next
                            .moves()
                            .iter()
                            .all(|(_, reply)| reply.won().unwrap_or_else(|| reply.minimax(depth - 1)))
                })
    }

    /// Whether a node of a proof wins, with every defence played out.
    pub fn follows(&self, proof: &Proof, index: u32, limits: &[u32]) -> bool {
        let node = &proof.nodes[index as usize];
        let order = node.order as usize;
        let Some((_, next)) = self.moves().into_iter().find(|(text, _)| *text == node.r#move) else {
            return false;
        };
        if limits.get(order).is_none_or(|&limit| limit == 0) {
            return false;
        } else if order == 0 || next.won().is_some() {
            return order == 0 && next.won() == Some(false);
        }
        let follow = |game: &Self, index: Option<u32>, limits: &[u32]| {
            index.is_some_and(|index| game.follows(proof, index, limits))
        };
        follow(&next.pass(), node.threat, &limits[..order])
            && next.moves().iter().all(|(text, reply)| {
                let answer = node
                    .defences
                    .iter()
                    .find(|defence| defence.r#move == *text)
                    .map_or(node.threat, |defence| defence.answer);
                reply.won().unwrap_or_else(|| follow(reply, answer, &spend(limits, order)))
            })
    }
}

fn spend(limits: &[u32], order: usize) -> Vec<u32> {
    let mut limits = limits.to_vec();
    limits[order] -= 1;
    limits
}

/// The definition, for finite limits.
#[derive(Default)]
pub struct Definition(HashMap<(Game, Vec<u32>), bool>);

impl Definition {
    pub fn wins(&mut self, game: &Game, limits: &[u32]) -> bool {
        if limits[0] > 0 && game.wins_in_one() {
            return true;
        } else if limits[1..].iter().all(|&limit| limit == 0) {
            return false;
        }
        let key = (game.clone(), limits.to_vec());
        if !self.0.contains_key(&key) {
            let wins = game.moves().iter().any(|(_, next)| self.wins_after(next, limits));
            self.0.insert(key.clone(), wins);
        }
        self.0[&key]
    }

    /// Whether the move that led here wins.
    pub fn wins_after(&mut self, next: &Game, limits: &[u32]) -> bool {
        if let Some(defender_won) = next.won() {
            return !defender_won && limits[0] > 0;
        }
        (1..limits.len()).filter(|&order| limits[order] > 0).any(|order| {
            self.wins(&next.pass(), &limits[..order])
                && next
                    .moves()
                    .iter()
                    .all(|(_, reply)| reply.won().unwrap_or_else(|| self.wins(reply, &spend(limits, order))))
        })
    }
}

/// Unfinished games on boards from 5x5 to a size.
pub fn games(columns: i32, rows: i32, men: usize) -> impl Strategy<Value = Game> {
    (5..=columns, 5..=rows).prop_flat_map(move |(columns, rows)| {
        let men = prop::collection::btree_set((0..columns, 1..=rows), 0..=men);
        (any::<bool>(), (0..columns, 2..rows), men).prop_map(move |(up, ball, mut men)| {
            men.remove(&ball);
            Game { columns, rows, up, ball, men }
        })
    })
}

/// So many seeded cases, unless PROPTEST_CASES asks for another number.
pub fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |text| text.parse().unwrap());
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() }
}
