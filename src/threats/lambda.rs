//! Lambda search (Thomsen, 2000): the definition, and nothing else.
//!
//! `wins(P, L)` holds if `L[0] > 0` and the attacker wins in one move, or if for some `k ≥ 1` with
//! `L[k] > 0` he has a move to `Q` such that:
//!
//! 1. it is a threat: were the defender to pass, `wins(Q, L without its entries from k up)`; and
//! 2. no defence works: each one ends the game in the attacker's favour, or leads to an `R` with
//!    `wins(R, L with one fewer at k)`.
//!
//! The [`Context`] holds the bound and the transposition table, and [`candidates`] lists the moves to try.

use std::rc::Rc;

use super::context::Context;
use super::question::{Answer, Failure, Question};
use super::{End, Event, Game, Win, candidates};

/// `wins(P, L)`. The answer is a proof, or else a failure.
pub(super) async fn wins<G: Game>(
    context: &mut Context<'_, G>,
    position: &G,
    question: Question,
) -> Answer<G> {
    if let Some(answer) = context.answer_without_search(position, question) {
        return answer;
    }
    context.enter(position, question);
    let answer = Box::pin(wins_by_any_move(context, position, question)).await;
    context.leave(position, question, answer).await
}

/// Tries the attacker's moves, lowest order first.
async fn wins_by_any_move<G: Game>(
    context: &mut Context<'_, G>,
    position: &G,
    question: Question,
) -> Answer<G> {
    let mut failure = Failure::FINAL;
    for order in question.orders() {
        let mut attacks = candidates::attacks(context, position, order, question);
        while let Some(attack) = attacks.next(context).await {
            match wins_by(context, position, attack, order, question).await {
                Ok(win) => return Ok(win),
                Err(other) => failure = failure.and(other),
            }
        }
    }
    Err(failure)
}

/// Decides whether one move wins as a move of this order.
async fn wins_by<G: Game>(
    context: &mut Context<'_, G>,
    position: &G,
    (played, next): (G::Move, G),
    order: u8,
    question: Question,
) -> Answer<G> {
    if next.end() == Some(End::Lost) {
        return Ok(Rc::new(Win::winning_move(position, played, context.proof_bytes())));
    } else if order == 0 || next.end().is_some() {
        return Err(Failure::FINAL);
    }

    // 1. It is a threat.
    let passed = next.pass();
    let after_pass = context.prepare(&passed, question.after_pass(order));
    context.observe(|| Event::Passed { limits: after_pass.limits });
    let threat = wins(context, &passed, after_pass).await;
    context.observe(|| Event::Checked { is_threat: threat.is_ok() });
    let threat = threat?;

    // 2. No defence works.
    let support = context.support(&next, &threat);
    let mut win = Win::threat(position, played, order, threat, &support & &next.vacancies());
    let mut defences = candidates::defences(&next, &support, question.after_defence(order));
    while let Some(defence) = defences.next(context).await {
        let answer = match defence.position.end() {
            Some(End::Won) => Ok(None),
            Some(End::Lost | End::Drawn) => Err(Failure::FINAL),
            None => wins(context, &defence.position, defence.question).await.map(Some),
        };
        context.observe(|| Event::Answered { wins: answer.is_ok() });
        win.add_defence(&next, defence.played, answer?);
    }
    win.finish_defences(&next, &support);
    Ok(Rc::new(win))
}
