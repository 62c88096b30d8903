//! The attacker's turn: one move that is proved is enough.

use super::knowledge::{Evaluation, Knowledge, split_mirror_images};
use super::numbers::{Choice, INFINITE, Numbers};
use super::{Guide, defender};
use crate::budget::Limit;

/// Lines are given up on at this many attacker's moves.
const MAX_LINE: usize = 40;
/// At the root, the game's favourite move goes on until the others look this many times easier.
const FAVOUR: u32 = 16;

/// Searches until the position is settled or its numbers reach the thresholds.
pub(super) async fn search<G: Guide>(
    known: &mut Knowledge<'_, G>,
    position: &G,
    order: u8,
    thresholds: Numbers,
) -> Result<Evaluation<G>, Limit> {
    known.pause_if_due().await;
    if let Some(win) = known.recall(position, order) {
        return Ok(Evaluation::proved(win));
    }
    let (start, is_root) = (known.nodes(), known.line.is_empty());
    let prospects = known.list(position.prospects(order, known.narrow))?;
    let mut moves = prospects.filter(|_| known.line.len() < MAX_LINE).unwrap_or_default();
    moves.retain(|(_, next)| next.end().is_none());
    let [moves, _] = split_mirror_images(position, moves);

    known.line.push(position.clone());
    let mut children = Vec::with_capacity(moves.len());
    for (played, next) in &moves {
        let weight = if is_root && !position.favours(played) { FAVOUR } else { 1 };
        children.push((defender::evaluate(known, next, order)?, weight));
        known.pause_if_due().await;
    }
    let evaluation = loop {
        let choice = Choice::new(&mut children.iter().map(|&(numbers, weight)| weighted(numbers, weight)));
        if choice.numbers.disproof == 0 || choice.numbers.reaches(thresholds) || known.is_turn_over() {
            break Evaluation::open(choice.numbers);
        }
        let (mut limit, (numbers, weight)) = (choice.thresholds(thresholds), &mut children[choice.best]);
        limit.proof = limit.proof.div_ceil(*weight);
        let evaluation =
            Box::pin(defender::search(known, position, &moves[choice.best], order, limit)).await?;
        if evaluation.win.is_some() {
            break evaluation;
        }
        *numbers = evaluation.numbers;
    };
    known.line.pop();
    known.record(position, order, &evaluation, start);
    Ok(evaluation)
}

fn weighted(numbers: Numbers, weight: u32) -> Numbers {
    match numbers {
        Numbers::REFUTED => numbers,
        _ => Numbers { proof: numbers.proof.saturating_mul(weight).min(INFINITE - 1), ..numbers },
    }
}
