//! Tests of the fast code that need private items. Here proof-number search runs with no lambda search beside it.

use crate::budget::Budget;
use crate::phutball::position::direction;
use crate::phutball::{Position, Side, check, search};
use crate::random::Random;
use crate::task::finish;
use crate::threats::fast::proof_number::{self, ProofNumberGame};
use crate::threats::{self, Limits, Options, Point, Points, Proof, Shared, Verdict, Zones};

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
    let prover = proof_number::prover(&shared, position);
    let win = (1..=order).find_map(|order| finish(budget.run(prover(Limits::lambda(order)))).ok()?)?;
    Some((finish(win.flatten()), win.support.clone()))
}

#[test]
fn its_proofs_hold_wherever_their_points_agree() {
    let mut replayed = 0;
    for seed in 0..112 {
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
        let mut options = Options::default();
        (options.limits, options.max_nodes) = (Some(Limits::lambda(order)), 50_000);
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

#[test]
fn the_fast_bound_is_the_cost_of_the_cheapest_route() {
    for position in (0..200).map(position).flat_map(|position| [position.pass(), position]) {
        let mut cost = 0;
        for hop in position.cheapest_route().windows(2) {
            let way = direction(hop[0], hop[1]);
            let line = std::iter::successors(position.step(hop[0], way), |&point| {
                (point != hop[1]).then(|| position.step(point, way))?
            });
            cost += line.filter(|&point| point != hop[1] && !position.men.has(point)).count() as u32;
        }
        assert_eq!(position.bound(), cost, "{position}");
    }
}
