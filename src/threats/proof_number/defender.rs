//! The defender's turn: his pass and each of his defences must all be answered.

use std::rc::Rc;

use super::knowledge::{Evaluation, Knowledge, ToMove, split_mirror_images};
use super::numbers::{Choice, INFINITE, Numbers};
use super::{Guide, Played, attacker, imitation};
use crate::budget::Limit;
use crate::threats::widening::MAX_DEPTH;
use crate::threats::{End, Points, Win};

/// What the zone's placements add to a threat's numbers while they are not yet known.
const UNKNOWN_ZONE: Numbers = Numbers { proof: 2, disproof: 10 };

/// A position that the attacker has to win, at an order.
struct Subgoal<G: Guide> {
    position: G,
    order: u8,
    evaluation: Evaluation<G>,
}

impl<G: Guide> Subgoal<G> {
    fn new(known: &mut Knowledge<G>, position: &G, order: u8) -> Result<Self, Limit> {
        let is_repeated = known.line.contains(position);
        let evaluation = if is_repeated { Evaluation::REFUTED } else { known.evaluate(position, order)? };
        Ok(Self { position: position.clone(), order, evaluation })
    }

    fn is_refuted(&self) -> bool {
        self.evaluation.numbers == Numbers::REFUTED
    }
}

/// The defences with placements in `zone`. None if one of them ends the game in his favour, or if they are too many.
pub(super) fn defences<G: Guide>(
    known: &mut Knowledge<G>,
    position: &G,
    zone: &Points,
) -> Result<Option<Vec<Played<G>>>, Limit> {
    let moves = known.list(position.defences(zone).map(Some))?;
    Ok(moves.filter(|moves| moves.iter().all(|(_, next)| next.end().is_none_or(|end| end == End::Won))))
}

/// The pass, then the defences that no zone leaves out. None if one of them plainly works.
fn first_subgoals<G: Guide>(
    known: &mut Knowledge<G>,
    position: &G,
    order: u8,
) -> Result<Option<Vec<Subgoal<G>>>, Limit> {
    let passed = position.pass();
    let pass =
        Subgoal { evaluation: known.evaluate(&passed, order - 1)?, position: passed, order: order - 1 };
    if pass.is_refuted() {
        return Ok(None);
    }
    let Some(defences) = defences(known, position, &Points::default())? else { return Ok(None) };
    let (mut subgoals, order) = (vec![pass], known.order_after(order));
    for (_, next) in defences.iter().filter(|(_, next)| next.end().is_none()) {
        let subgoal = Subgoal::new(known, next, order)?;
        if subgoal.is_refuted() {
            return Ok(None);
        }
        subgoals.push(subgoal);
    }
    Ok(Some(subgoals))
}

/// The numbers of the position after an attacking move, without searching it. They are never `PROVED`.
pub(super) fn evaluate<G: Guide>(
    known: &mut Knowledge<G>,
    position: &G,
    order: u8,
) -> Result<Numbers, Limit> {
    let key = known.key(position, order, ToMove::Defender);
    if let Some(numbers) = known.numbers.get(key) {
        return Ok(numbers);
    }
    let numbers = first_subgoals(known, position, order)?
        .map_or(Numbers::REFUTED, |subgoals| choose(&subgoals, false).1);
    known.numbers.insert(key, numbers, 0);
    Ok(numbers)
}

/// Searches the replies to an attacking move until it is settled or its numbers reach the thresholds.
pub(super) async fn search<G: Guide>(
    known: &mut Knowledge<'_, G>,
    before: &G,
    attack: &Played<G>,
    order: u8,
    thresholds: Numbers,
) -> Result<Evaluation<G>, Limit> {
    let start = known.nodes();
    let evaluation = prove(known, before, attack, order, thresholds).await?;
    let (numbers, nodes) =
        (if evaluation.win.is_some() { UNKNOWN_ZONE } else { evaluation.numbers }, known.nodes() - start);
    known.numbers.insert(known.key(&attack.1, order, ToMove::Defender), numbers, nodes);
    Ok(evaluation)
}

async fn prove<G: Guide>(
    known: &mut Knowledge<'_, G>,
    before: &G,
    attack: &Played<G>,
    order: u8,
    thresholds: Numbers,
) -> Result<Evaluation<G>, Limit> {
    let (_, position) = attack;
    let Some(mut subgoals) = first_subgoals(known, position, order)? else { return Ok(Evaluation::REFUTED) };
    if let Some(numbers) = prove_all(known, &mut subgoals, false, thresholds).await? {
        return Ok(Evaluation::open(numbers));
    }

    // The threat is proved, so its zone is known, and with it the placements to answer.
    let Some(threat) = subgoals[0].evaluation.win.clone() else { return Ok(Evaluation::REFUTED) };
    let Some(defences) = defences(known, position, &(&threat.support & &position.vacancies()))? else {
        return Ok(Evaluation::REFUTED);
    };
    let order = known.order_after(order);
    let is_new = |(played, next): &Played<G>| position.placement(played).is_some() && next.end().is_none();
    let [originals, images] =
        split_mirror_images(position, defences.iter().filter(|it| is_new(it)).cloned().collect());
    for (_, next) in &originals {
        imitation::try_once(known, next, order, &threat)?;
        subgoals.push(Subgoal::new(known, next, order)?);
        known.pause_if_due().await;
    }
    if let Some(numbers) = prove_all(known, &mut subgoals, true, thresholds).await? {
        return Ok(Evaluation::open(numbers));
    }

    // A defence that mirrors another was left until now, when that one's proof can be recalled for it.
    for (_, next) in &images {
        known.recall(next, order);
        subgoals.push(Subgoal::new(known, next, order)?);
    }
    if let Some(numbers) = prove_all(known, &mut subgoals, true, thresholds).await? {
        return Ok(Evaluation::open(numbers));
    }

    let answer = |next: &G| subgoals.iter().find(|subgoal| subgoal.position == *next)?.evaluation.win.clone();
    let answers = defences.iter().map(|(_, next)| answer(next)).collect();
    Ok(assemble(before, attack, threat, &defences, answers).map_or(Evaluation::REFUTED, Evaluation::proved))
}

/// Proves every subgoal, or else returns their numbers once one is refuted or they reach the thresholds.
async fn prove_all<G: Guide>(
    known: &mut Knowledge<'_, G>,
    subgoals: &mut [Subgoal<G>],
    zone_is_known: bool,
    thresholds: Numbers,
) -> Result<Option<Numbers>, Limit> {
    while subgoals.iter().any(|subgoal| subgoal.evaluation.win.is_none()) {
        let (choice, numbers) = choose(subgoals, zone_is_known);
        if numbers == Numbers::REFUTED || numbers.reaches(thresholds) || known.is_turn_over() {
            return Ok(Some(numbers));
        }
        let (subgoal, limit) =
            (&mut subgoals[choice.best], choice.thresholds(thresholds.swapped()).swapped());
        subgoal.evaluation = attacker::search(known, &subgoal.position, subgoal.order, limit).await?;
    }
    Ok(None)
}

/// The subgoal that is cheapest to refute, and the numbers of them all together.
fn choose<G: Guide>(subgoals: &[Subgoal<G>], zone_is_known: bool) -> (Choice, Numbers) {
    let mut choice = Choice::new(&mut subgoals.iter().map(|subgoal| subgoal.evaluation.numbers.swapped()));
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

/// The proof made of a threat and an answer to each defence that does not end the game. None if too long.
pub(super) fn assemble<G: Guide>(
    before: &G,
    (played, position): &Played<G>,
    threat: Rc<Win<G>>,
    defences: &[Played<G>],
    answers: Vec<Option<Rc<Win<G>>>>,
) -> Option<Rc<Win<G>>> {
    let (order, zone) = (threat.needs.top() + 1, &threat.support & &position.vacancies());
    let mut win = Win::threat(before, played.clone(), order, threat, zone.clone());
    for ((defence, next), answer) in defences.iter().zip(answers) {
        if answer.is_none() && next.end() != Some(End::Won) {
            return None;
        }
        win.answer(position, defence.clone(), answer);
    }
    win.close(position, &zone);
    (win.length <= MAX_DEPTH).then(|| Rc::new(win))
}
