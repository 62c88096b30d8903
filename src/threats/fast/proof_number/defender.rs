//! The defender's turn in proof-number search. This is an AND node: his pass and all his defences must be answered.

use super::mirror::split_mirror_images;
use super::numbers::{BestChild, INFINITE, Numbers};
use super::proofs::{assemble, defences};
use super::state::{Evaluation, State, ToMove};
use super::{ProofNumberGame, Successor, attacker, simulation};
use crate::budget::Limit;
use crate::threats::Points;

/// Until a threat is proved, its zone is unknown. This is a guess at the numbers for the placements in that zone.
const UNKNOWN_ZONE: Numbers = Numbers { proof: 2, disproof: 10 };

/// A position that the attacker has to win, at an order.
struct Subgoal<G: ProofNumberGame> {
    position: G,
    order: u8,
    evaluation: Evaluation<G>,
}

impl<G: ProofNumberGame> Subgoal<G> {
    fn new(state: &mut State<G>, position: &G, order: u8) -> Result<Self, Limit> {
        let is_repeated = state.line.contains(position);
        let evaluation = if is_repeated { Evaluation::REFUTED } else { state.evaluate(position, order)? };
        Ok(Self { position: position.clone(), order, evaluation })
    }

    fn is_refuted(&self) -> bool {
        self.evaluation.numbers == Numbers::REFUTED
    }
}

/// The subgoals that do not depend on the zone: the pass, then the defences that are not placements. It returns
/// `None` if one of them is already refuted.
fn first_subgoals<G: ProofNumberGame>(
    state: &mut State<G>,
    position: &G,
    order: u8,
) -> Result<Option<Vec<Subgoal<G>>>, Limit> {
    let passed = position.pass();
    let pass =
        Subgoal { evaluation: state.evaluate(&passed, order - 1)?, position: passed, order: order - 1 };
    if pass.is_refuted() {
        return Ok(None);
    }
    let Some(defences) = defences(state, position, &Points::default())? else { return Ok(None) };
    let (mut subgoals, order) = (vec![pass], state.order_after(order));
    for (_, next) in defences.iter().filter(|(_, next)| next.end().is_none()) {
        let subgoal = Subgoal::new(state, next, order)?;
        if subgoal.is_refuted() {
            return Ok(None);
        }
        subgoals.push(subgoal);
    }
    Ok(Some(subgoals))
}

/// The numbers of the position after an attacking move, without searching it. They are never `PROVED`.
pub(super) fn evaluate<G: ProofNumberGame>(
    state: &mut State<G>,
    position: &G,
    order: u8,
) -> Result<Numbers, Limit> {
    let key = state.key(position, order, ToMove::Defender);
    if let Some(numbers) = state.numbers.get(key) {
        return Ok(numbers);
    }
    let numbers = first_subgoals(state, position, order)?
        .map_or(Numbers::REFUTED, |subgoals| choose(&subgoals, false).1);
    state.numbers.insert(key, numbers, 0);
    Ok(numbers)
}

/// Searches the replies to an attacking move until it is settled or its numbers reach the thresholds.
pub(super) async fn search<G: ProofNumberGame>(
    state: &mut State<'_, G>,
    before: &G,
    attack: &Successor<G>,
    order: u8,
    thresholds: Numbers,
) -> Result<Evaluation<G>, Limit> {
    let start = state.nodes();
    let evaluation = prove(state, before, attack, order, thresholds).await?;
    let (numbers, nodes) =
        (if evaluation.win.is_some() { UNKNOWN_ZONE } else { evaluation.numbers }, state.nodes() - start);
    state.numbers.insert(state.key(&attack.1, order, ToMove::Defender), numbers, nodes);
    Ok(evaluation)
}

async fn prove<G: ProofNumberGame>(
    state: &mut State<'_, G>,
    before: &G,
    attack: &Successor<G>,
    order: u8,
    thresholds: Numbers,
) -> Result<Evaluation<G>, Limit> {
    let (_, position) = attack;
    let Some(mut subgoals) = first_subgoals(state, position, order)? else { return Ok(Evaluation::REFUTED) };
    if let Some(numbers) = prove_all(state, &mut subgoals, false, thresholds).await? {
        return Ok(Evaluation::unproved(numbers));
    }

    // The threat is proved, so its zone is known, and with it the placements to answer.
    let Some(threat) = subgoals[0].evaluation.win.clone() else { return Ok(Evaluation::REFUTED) };
    let Some(defences) = defences(state, position, &(&threat.support & &position.vacancies()))? else {
        return Ok(Evaluation::REFUTED);
    };
    let order = state.order_after(order);
    let is_new = |(played, next): &Successor<G>| position.placement(played).is_some() && next.end().is_none();
    let [originals, images] =
        split_mirror_images(position, defences.iter().filter(|it| is_new(it)).cloned().collect());
    for (_, next) in &originals {
        simulation::try_once(state, next, order, &threat)?;
        subgoals.push(Subgoal::new(state, next, order)?);
        state.pause_if_due().await;
    }
    if let Some(numbers) = prove_all(state, &mut subgoals, true, thresholds).await? {
        return Ok(Evaluation::unproved(numbers));
    }

    // A defence that is the mirror image of another was left until now, so that it can reuse the proof of that one.
    for (_, next) in &images {
        state.find_proof(next, order);
        subgoals.push(Subgoal::new(state, next, order)?);
    }
    if let Some(numbers) = prove_all(state, &mut subgoals, true, thresholds).await? {
        return Ok(Evaluation::unproved(numbers));
    }

    let answer = |next: &G| subgoals.iter().find(|subgoal| subgoal.position == *next)?.evaluation.win.clone();
    let answers = defences.iter().map(|(_, next)| answer(next)).collect();
    Ok(assemble(before, attack, threat, &defences, answers).map_or(Evaluation::REFUTED, Evaluation::proved))
}

/// Proves every subgoal, or else returns their numbers once one is refuted or they reach the thresholds.
async fn prove_all<G: ProofNumberGame>(
    state: &mut State<'_, G>,
    subgoals: &mut [Subgoal<G>],
    zone_is_known: bool,
    thresholds: Numbers,
) -> Result<Option<Numbers>, Limit> {
    while subgoals.iter().any(|subgoal| subgoal.evaluation.win.is_none()) {
        let (choice, numbers) = choose(subgoals, zone_is_known);
        if numbers == Numbers::REFUTED || numbers.reaches(thresholds) || state.is_turn_over() {
            return Ok(Some(numbers));
        }
        let (subgoal, limit) =
            (&mut subgoals[choice.index], choice.thresholds(thresholds.swapped()).swapped());
        subgoal.evaluation = attacker::search(state, &subgoal.position, subgoal.order, limit).await?;
    }
    Ok(None)
}

/// Finds the subgoal that is cheapest to refute, and the numbers of all the subgoals together.
fn choose<G: ProofNumberGame>(subgoals: &[Subgoal<G>], zone_is_known: bool) -> (BestChild, Numbers) {
    let mut choice = BestChild::new(&mut subgoals.iter().map(|subgoal| subgoal.evaluation.numbers.swapped()));
    if choice.numbers.proof == 0 {
        return (choice, Numbers::REFUTED);
    } else if choice.numbers.disproof == 0 {
        return (choice, UNKNOWN_ZONE);
    } else if !zone_is_known {
        choice.numbers.disproof = (choice.numbers.disproof + UNKNOWN_ZONE.proof).min(INFINITE - 1);
    }
    let numbers = choice.numbers.swapped();
    (choice, numbers)
}
