//! Tries the attacker's moves of another position's proof (Kawano's simulation), since most defences change little.

use std::rc::Rc;

use super::Guide;
use super::defender::{assemble, defences};
use super::knowledge::{Evaluation, Knowledge, TOKEN_WORK, ToMove};
use super::numbers::Numbers;
use crate::budget::Limit;
use crate::threats::Win;

/// The most nodes that one imitation may take.
const MAX_NODES: u64 = 8192;

/// Imitates a proof, in a position that is met for the first time.
pub(super) fn try_once<G: Guide>(
    known: &mut Knowledge<G>,
    position: &G,
    order: u8,
    model: &Win<G>,
) -> Result<(), Limit> {
    let key = known.key(position, order, ToMove::Attacker);
    if known.numbers.get(key).is_none()
        && imitate(known, position, order, model, known.nodes() + MAX_NODES)?.is_none()
    {
        let numbers = known.evaluate(position, order)?.numbers;
        known.numbers.insert(key, numbers, TOKEN_WORK);
    }
    Ok(())
}

fn imitate<G: Guide>(
    known: &mut Knowledge<G>,
    position: &G,
    order: u8,
    model: &Win<G>,
    until: u64,
) -> Result<Option<Rc<Win<G>>>, Limit> {
    let (start, evaluation) = (known.nodes(), known.evaluate(position, order)?);
    if evaluation.win.is_some() || evaluation.numbers == Numbers::REFUTED || order == 0 || start > until {
        return Ok(evaluation.win);
    } else if let Some(win) = known.recall(position, order) {
        return Ok(Some(win));
    }
    let next = position.after(&model.played).filter(|next| next.end().is_none());
    let (Some(next), Some(model_threat)) = (next, model.passed()) else { return Ok(None) };
    known.count()?;
    let Some(threat) = imitate(known, &next.pass(), order - 1, model_threat, until)? else { return Ok(None) };
    let Some(defences) = defences(known, &next, &(&threat.support & &next.vacancies()))? else {
        return Ok(None);
    };

    let mut answers = Vec::with_capacity(defences.len());
    for (defence, after) in &defences {
        let model = model.answer_to(defence).unwrap_or(model_threat);
        let answer = if after.end().is_none() { imitate(known, after, order, model, until)? } else { None };
        if answer.is_none() && after.end().is_none() {
            return Ok(None);
        }
        answers.push(answer);
    }
    let win = assemble(position, &(model.played.clone(), next), threat, &defences, answers);
    if let Some(win) = &win {
        known.record(position, order, &Evaluation::proved(win.clone()), start);
    }
    Ok(win)
}
