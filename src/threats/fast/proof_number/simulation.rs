//! Kawano's simulation: trying the attacker's moves from the proof of a similar position.
//!
//! Most defences change little, so the proof of the threat often still works, and following it is far cheaper than a
//! search.

use std::rc::Rc;

use super::ProofNumberGame;
use super::numbers::{Evaluation, PROVED, REFUTED};
use super::proofs::{assemble, defences};
use super::search::{LOOKUP_WORK, Search};
use super::table::{Key, Known};
use crate::budget::Limit;
use crate::threats::{Limits, Win};

/// The most nodes that one simulation may take.
const MAX_NODES: u64 = 2048;

/// Tries to follow the proof `model` in a position, unless a simulation has failed there before.
pub(super) fn try_once<G: ProofNumberGame>(
    search: &mut Search<G>,
    position: &G,
    limits: Limits,
    model: &Win<G>,
) -> Result<Option<Rc<Win<G>>>, Limit> {
    let key = Key::new(position, limits).of_simulation();
    if search.table().get(key).is_some() {
        return Ok(None);
    }
    let win = follow(search, position, limits, model, search.nodes + MAX_NODES)?;
    if win.is_none() {
        search.table().insert(key, Known::Number(REFUTED), LOOKUP_WORK);
    }
    Ok(win)
}

/// Finds a proof of a position among those that are known, or else by following `model`.
fn simulate<G: ProofNumberGame>(
    search: &mut Search<G>,
    position: &G,
    limits: Limits,
    model: &Win<G>,
    until: u64,
) -> Result<Option<Rc<Win<G>>>, Limit> {
    let (evaluation, _) = search.evaluate(position, limits)?;
    if [PROVED, REFUTED].contains(&evaluation.number()) || search.nodes > until {
        Ok(evaluation.win())
    } else {
        follow(search, position, limits, model, until)
    }
}

fn follow<G: ProofNumberGame>(
    search: &mut Search<G>,
    position: &G,
    limits: Limits,
    model: &Win<G>,
    until: u64,
) -> Result<Option<Rc<Win<G>>>, Limit> {
    if let Some(win) = search.find_proof(position, limits) {
        return Ok(Some(win));
    }
    let (start, order) = (search.nodes, limits.highest_order());
    let Some(model_threat) = model.threat.as_deref() else { return Ok(None) };
    search.count()?;
    let Some(next) = position.after(&model.played).filter(|next| next.end().is_none()) else {
        return Ok(None);
    };
    let Some(threat) = simulate(search, &next.pass(), limits.below(order), model_threat, until)? else {
        return Ok(None);
    };
    let Some(defences) = defences(search, &next, &threat.support)? else { return Ok(None) };

    let (left, mut answers) = (limits.with_one_fewer(order), Vec::with_capacity(defences.len()));
    for (defence, after) in &defences {
        let listed = model.defences.iter().find(|(listed, _)| listed == defence);
        let model = listed.and_then(|(_, answer)| answer.as_deref()).unwrap_or(model_threat);
        let answer = if after.end().is_none() { simulate(search, after, left, model, until)? } else { None };
        if answer.is_none() && after.end().is_none() {
            return Ok(None);
        }
        answers.push(answer);
    }
    let win = assemble(position, &(model.played.clone(), next), limits, threat, &defences, answers);
    if let Some(win) = &win {
        search.record(position, limits, &Evaluation::Proved(win.clone()), start)?;
    }
    Ok(win)
}
