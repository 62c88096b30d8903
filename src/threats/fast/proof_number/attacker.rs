//! The attacker's turn in proof-number search. This is an OR node: it is proved as soon as one move is.
//!
//! He chooses the order of his move first, and then the move. A win of a lower order is cheaper to find, and its zone
//! is smaller, so it is looked for first.

use super::numbers::{Cheapest, Evaluation, REFUTED};
use super::search::{Search, order_weight};
use super::table::{Key, Known};
use super::{Attack, ProofNumberGame, defender};
use crate::budget::Limit;
use crate::threats::Limits;

/// The search gives up on a line once it has this many attacker's moves.
const MAX_LINE: usize = 60;

/// Searches a position whose bound is `h` until it is proved, or its proof number reaches the threshold.
pub(super) async fn choose_order<G: ProofNumberGame>(
    search: &mut Search<'_, G>,
    position: &G,
    limits: Limits,
    h: u8,
    threshold: f32,
) -> Result<Evaluation<G>, Limit> {
    if let Some(win) = search.find_proof(position, limits) {
        return Ok(Evaluation::Proved(win));
    }
    let mut orders: Vec<_> = search.orders(position, limits, h).collect();
    loop {
        let cheapest = Cheapest::of(orders.iter().map(|(_, evaluation)| evaluation.number()));
        if cheapest.number >= threshold {
            return Ok(Evaluation::Unproved(cheapest.number));
        }
        let (limits, evaluation) = &mut orders[cheapest.index];
        if let Evaluation::Proved(_) = evaluation {
            return Ok(evaluation.clone());
        }
        *evaluation = choose_move(search, position, *limits, h, cheapest.threshold(threshold)).await?;
    }
}

/// Like [`choose_order`], with a first move of the highest order of the limits.
pub(super) async fn choose_move<G: ProofNumberGame>(
    search: &mut Search<'_, G>,
    position: &G,
    limits: Limits,
    h: u8,
    threshold: f32,
) -> Result<Evaluation<G>, Limit> {
    if search.line.len() == MAX_LINE {
        return Ok(Evaluation::Unproved(REFUTED));
    }
    let (start, key) = (search.nodes, Key::new(position, limits));
    let mut attacks = list_attacks(search, position, key, limits.highest_order(), h)?;
    search.line.push(position.clone());
    let evaluation = loop {
        let cheapest = Cheapest::of(attacks.iter().map(|(attack, number)| attack.weight * number));
        if cheapest.number >= threshold {
            break Evaluation::Unproved(cheapest.number);
        }
        let (before, (Attack { played, weight }, number)) = (search.nodes, &mut attacks[cheapest.index]);
        search.count()?;
        search.pause_if_due().await;
        let evaluation = match position.after(played).filter(|next| next.end().is_none()) {
            Some(next) => {
                let (attack, threshold) = ((played.clone(), next), cheapest.threshold(threshold) / *weight);
                Box::pin(defender::answer_all(search, position, &attack, limits, threshold)).await?
            }
            None => Evaluation::Unproved(REFUTED),
        };
        if let Evaluation::Proved(_) = evaluation {
            break evaluation;
        }
        *number = evaluation.number();
        search.table().insert(key.of_move(cheapest.index), Known::Number(*number), search.nodes - before);
    };
    search.line.pop();
    search.record(position, limits, &evaluation, start)?;
    Ok(evaluation)
}

/// The moves to try, each with its proof number so far.
type Attacks<Move> = Vec<(Attack<Move>, f32)>;

/// A move is not played before it is chosen, so listing them all costs little.
fn list_attacks<G: ProofNumberGame>(
    search: &mut Search<G>,
    position: &G,
    key: Key,
    order: u8,
    h: u8,
) -> Result<Attacks<G::Move>, Limit> {
    let (guess, mut attacks) = (position.guess(h) * order_weight::<G>(order, h), Vec::new());
    for attack in position.promising_attacks(order, h, search.shared.options.narrow) {
        let Some(attack) = attack else {
            search.count()?;
            continue;
        };
        let known = search.table().get(key.of_move(attacks.len()));
        attacks.push((attack, if let Some(Known::Number(number)) = known { number } else { guess }));
    }
    Ok(attacks)
}
