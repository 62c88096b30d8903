//! Kawano's simulation: trying the attacker's moves from the proof of a similar position.
//!
//! Most defences change little, so the proof of the threat often still works, and following it is far cheaper than a
//! search.

use std::rc::Rc;

use super::ProofNumberGame;
use super::numbers::Numbers;
use super::proofs::{assemble, defences};
use super::state::{Evaluation, LOOKUP_WORK, State, ToMove};
use crate::budget::Limit;
use crate::threats::Win;

/// The most nodes that one simulation may take.
const MAX_NODES: u64 = 8192;

/// Tries to follow the proof `model` in a position, unless the search has met that position before.
pub(super) fn try_once<G: ProofNumberGame>(
    state: &mut State<G>,
    position: &G,
    order: u8,
    model: &Win<G>,
) -> Result<(), Limit> {
    let key = state.key(position, order, ToMove::Attacker);
    if state.numbers.get(key).is_none()
        && simulate(state, position, order, model, state.nodes() + MAX_NODES)?.is_none()
    {
        let numbers = state.evaluate(position, order)?.numbers;
        state.numbers.insert(key, numbers, LOOKUP_WORK);
    }
    Ok(())
}

fn simulate<G: ProofNumberGame>(
    state: &mut State<G>,
    position: &G,
    order: u8,
    model: &Win<G>,
    until: u64,
) -> Result<Option<Rc<Win<G>>>, Limit> {
    let (start, evaluation) = (state.nodes(), state.evaluate(position, order)?);
    if evaluation.win.is_some() || evaluation.numbers == Numbers::REFUTED || order == 0 || start > until {
        return Ok(evaluation.win);
    } else if let Some(win) = state.find_proof(position, order) {
        return Ok(Some(win));
    }
    let next = position.after(&model.played).filter(|next| next.end().is_none());
    let (Some(next), Some(model_threat)) = (next, model.threat.as_deref()) else { return Ok(None) };
    state.count()?;
    let Some(threat) = simulate(state, &next.pass(), order - 1, model_threat, until)? else {
        return Ok(None);
    };
    let Some(defences) = defences(state, &next, &(&threat.support & &next.vacancies()))? else {
        return Ok(None);
    };

    let mut answers = Vec::with_capacity(defences.len());
    for (defence, after) in &defences {
        let listed = model.defences.iter().find(|(listed, _)| listed == defence);
        let model = listed.and_then(|(_, answer)| answer.as_deref()).unwrap_or(model_threat);
        let answer = if after.end().is_none() { simulate(state, after, order, model, until)? } else { None };
        if answer.is_none() && after.end().is_none() {
            return Ok(None);
        }
        answers.push(answer);
    }
    let win = assemble(position, &(model.played.clone(), next), threat, &defences, answers);
    if let Some(win) = &win {
        state.record(position, order, &Evaluation::proved(win.clone()), start);
    }
    Ok(win)
}
