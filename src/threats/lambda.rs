//! Lambda search (Thomsen, 2000): the definition, and nothing else.
//!
//! `wins(P, L)` holds if `L[0] > 0` and the attacker wins in one move, or if for some `k ≥ 1` with
//! `L[k] > 0` he has a move to `Q` such that:
//!
//! 1. it is a threat: were the defender to pass, `wins(Q, L without its entries from k up)`; and
//! 2. no defence works: each one ends the game for the attacker, or leads to an `R` with
//!    `wins(R, L with one fewer at k)`.
//!
//! The recursion goes through the [`Context`], which lists the moves, and answers without a search where it can.

use std::rc::Rc;

use super::context::Context;
use super::question::{Answer, Failure, Question};
use super::{End, Game, Win};

/// `wins(P, L)`, lowest order first. The answer is a proof, or else a failure.
pub(super) async fn wins<G: Game>(
    context: &mut Context<'_, G>,
    position: &G,
    question: Question,
) -> Answer<G> {
    let mut failure = Failure::FINAL;
    for order in question.orders() {
        let mut attacks = context.attacks(position, order, question);
        while let Some(attack) = attacks.next(context).await {
            match wins_by(context, position, attack, order, question).await {
                Ok(win) => return Ok(win),
                Err(other) => failure = failure.and(other),
            }
        }
    }
    Err(failure)
}

/// Whether one move wins as a move of this order.
async fn wins_by<G: Game>(
    context: &mut Context<'_, G>,
    position: &G,
    (played, next): (G::Move, G),
    order: u8,
    question: Question,
) -> Answer<G> {
    if next.end() == Some(End::Lost) {
        return Ok(Rc::new(Win::finish(position, played, context.proof_bytes())));
    } else if order == 0 || next.end().is_some() {
        return Err(Failure::FINAL);
    }

    // 1. It is a threat.
    let threat = context.wins_after_pass(&next, question.below(order)).await?;

    // 2. No defence works.
    let support = context.support(&next, &threat);
    let mut win = Win::threat(position, played, order, threat, &support & &next.vacancies());
    let mut defences = context.defences(&next, &support, question.spend(order));
    while let Some(defence) = defences.next(context).await {
        let answer = match defence.position.end() {
            Some(End::Won) => None,
            Some(End::Lost | End::Drawn) => return Err(Failure::FINAL),
            None => Some(context.wins_after_defence(&defence).await?),
        };
        win.answer(&next, defence.played, answer);
    }
    win.close(&next, &support);
    Ok(Rc::new(win))
}
