//! The proof-number search on its own, which a public search starts only when lambda search is slow.

use super::{Position, Side, check, search};
use crate::budget::Budget;
use crate::random::Random;
use crate::task::finish;
use crate::threats::{
    self, Guide, Limits, Options, Point, Points, Proof, ProofNumberSearch, Prover, Shared, Verdict, Zones,
};

fn scattered(random: &mut Random, columns: u8, rows: u8, men: usize) -> Points {
    (0..men)
        .map(|_| Point::new(random.below(columns.into()) as i32, 1 + random.below(rows.into()) as i32))
        .collect()
}

/// Every other position is symmetric, so that mirror images are used.
fn position(seed: u64) -> Position {
    let mut random = Random::new(seed);
    let ball = Point::new(2, 4 + random.below(3) as i32);
    let mut position = Position {
        men: scattered(&mut random, 5, 9, seed as usize % 5),
        ball,
        columns: 5,
        rows: 9,
        side: Side::Up,
    };
    if seed.is_multiple_of(2) {
        position.men = &position.men | &position.mirrored().men;
    }
    position.men.remove(ball);
    position
}

/// A proof, and the points that it read.
fn prove(position: &Position, order: u8) -> Option<(Proof, Points)> {
    let budget = Budget::new(120_000, None, 1024);
    let shared = Shared::new(Options::default(), &budget, None);
    let win = finish(budget.run(ProofNumberSearch::prove(&shared, position, order))).ok()??;
    Some((finish(win.flatten()), win.support.clone()))
}

#[test]
fn its_proofs_hold_wherever_their_points_agree() {
    let mut replayed = 0;
    for seed in 0..64 {
        let (position, order) = (position(seed), 2 + (seed % 3 == 0) as u8);
        let Some((proof, reads)) = prove(&position, order) else { continue };
        assert!(check(&position, &proof, Limits::lambda(order)), "{position}");
        if proof.nodes[0].length <= 4 {
            let mut men =
                &(&position.men & &reads) | &(&scattered(&mut Random::new(!seed), 5, 9, 12) - &reads);
            men.remove(position.ball);
            let other = Position { men, ..position };
            assert!(other.agrees(&position, &reads));
            assert!(
                [&position, &other].iter().all(|it| threats::check(*it, &proof, Limits::lambda(order))),
                "{other}"
            );
            replayed += 1;
        }
    }
    assert!(replayed >= 8, "{replayed}");
}

#[test]
fn it_proves_no_more_than_lambda_search_and_at_order_one_no_less() {
    let mut refuted = 0;
    for seed in 0..60 {
        let (position, order) = (position(seed), 1 + (seed % 4 == 0) as u8);
        let options =
            Options { limits: Some(Limits::lambda(order)), max_nodes: 50_000, ..Options::default() };
        match search(&position, &options).unwrap().verdict {
            Verdict::NoWin => {
                assert!(prove(&position, order).is_none(), "{position}");
                refuted += 1;
            }
            Verdict::Win if order == 1 => assert!(prove(&position, order).is_some(), "{position}"),
            _ => {}
        }
    }
    assert!(refuted >= 8, "{refuted}");
}

/// Without the man on A5 the ball could jump there, so a proof for this board depends on him.
#[test]
fn men_that_bar_a_jump_are_read() {
    let position: Position = "5x9 up ball C5 men B5 A5".parse().unwrap();
    let reads = position.reads_to_defend(&Points::default());
    assert!(!"5x9 up ball C5 men B5".parse::<Position>().unwrap().agrees(&position, &reads));
}
