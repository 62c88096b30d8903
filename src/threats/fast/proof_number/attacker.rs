//! The attacker's turn in proof-number search. This is an OR node: it is proved as soon as one move is.

use super::mirror::split_mirror_images;
use super::numbers::{BestChild, INFINITE, Numbers};
use super::state::{Evaluation, State};
use super::{ProofNumberGame, defender};
use crate::budget::Limit;

/// The search gives up on a line once it has this many attacker's moves.
const MAX_LINE: usize = 40;
/// At the root, the proof numbers of all moves but the natural one are multiplied by this, so that it gets more work.
const OTHER_MOVE_WEIGHT: u32 = 16;

/// Searches until the position is proved or refuted, or its numbers reach the thresholds.
pub(super) async fn search<G: ProofNumberGame>(
    state: &mut State<'_, G>,
    position: &G,
    order: u8,
    thresholds: Numbers,
) -> Result<Evaluation<G>, Limit> {
    state.pause_if_due().await;
    if let Some(win) = state.find_proof(position, order) {
        return Ok(Evaluation::proved(win));
    }
    let (start, is_root) = (state.nodes(), state.line.is_empty());
    let attacks = state.list(position.promising_attacks(order, state.narrow))?;
    let mut moves = attacks.filter(|_| state.line.len() < MAX_LINE).unwrap_or_default();
    moves.retain(|(_, next)| next.end().is_none());
    let [moves, _] = split_mirror_images(position, moves);

    state.line.push(position.clone());
    let mut children = Vec::with_capacity(moves.len());
    for (played, next) in &moves {
        let weight = if is_root && !position.is_natural(played) { OTHER_MOVE_WEIGHT } else { 1 };
        children.push((defender::evaluate(state, next, order)?, weight));
        state.pause_if_due().await;
    }
    let evaluation = loop {
        let choice = BestChild::new(&mut children.iter().map(|&(numbers, weight)| weighted(numbers, weight)));
        if choice.numbers.disproof == 0 || choice.numbers.reaches(thresholds) || state.is_turn_over() {
            break Evaluation::unproved(choice.numbers);
        }
        let (mut limit, (numbers, weight)) = (choice.thresholds(thresholds), &mut children[choice.index]);
        limit.proof = limit.proof.div_ceil(*weight);
        let evaluation =
            Box::pin(defender::search(state, position, &moves[choice.index], order, limit)).await?;
        if evaluation.win.is_some() {
            break evaluation;
        }
        *numbers = evaluation.numbers;
    };
    state.line.pop();
    state.record(position, order, &evaluation, start);
    Ok(evaluation)
}

fn weighted(numbers: Numbers, weight: u32) -> Numbers {
    match numbers {
        Numbers::REFUTED => numbers,
        _ => Numbers { proof: numbers.proof.saturating_mul(weight).min(INFINITE - 1), ..numbers },
    }
}
