//! The defender's turn in proof-number search. This is an AND node: his pass and all his defences must be answered.
//!
//! The hardest of them is searched first, since one that cannot be answered makes the others pointless.

use super::mirror::split_mirror_images;
use super::numbers::{Evaluation, LEAST_GROWTH, PROVED, REFUTED};
use super::proofs::{assemble, defences};
use super::search::Search;
use super::{ProofNumberGame, Successor, attacker, simulation};
use crate::budget::Limit;
use crate::threats::Limits;

/// A position that the attacker has to win, within some limits.
struct Subgoal<G: ProofNumberGame> {
    position: G,
    limits: Limits,
    h: u8,
    evaluation: Evaluation<G>,
    weight: f32,
}

impl<G: ProofNumberGame> Subgoal<G> {
    fn new(search: &mut Search<G>, position: G, limits: Limits, weight: f32) -> Result<Self, Limit> {
        let is_repeated = search.line.contains(&position);
        let (evaluation, h) = if is_repeated {
            (Evaluation::Unproved(REFUTED), 0)
        } else {
            search.evaluate(&position, limits)?
        };
        Ok(Self { position, limits, h, evaluation, weight })
    }

    fn number(&self) -> f32 {
        self.evaluation.number() * self.weight
    }
}

/// Searches the replies to an attacking move until it is proved, or its proof number reaches the threshold.
pub(super) async fn answer_all<G: ProofNumberGame>(
    search: &mut Search<'_, G>,
    before: &G,
    attack: &Successor<G>,
    limits: Limits,
    threshold: f32,
) -> Result<Evaluation<G>, Limit> {
    let unproved = |number| Ok(Evaluation::Unproved(number));
    let ((_, position), order) = (attack, limits.highest_order());
    let left = limits.with_one_fewer(order);

    // 1. It is a threat. The likely defences are searched beside the pass, as they often show sooner that the move fails.
    let weight = G::THREAT_WEIGHTS[usize::from(order.min(3)) - 1];
    let mut subgoals = vec![Subgoal::new(search, position.pass(), limits.below(order), weight)?];
    if subgoals[0].number() >= threshold {
        return unproved(subgoals[0].number());
    }
    let Some(likely) = defences(search, position, &position.likely_defences())? else {
        return unproved(REFUTED);
    };
    for (_, next) in likely.into_iter().filter(|(_, next)| next.end().is_none()) {
        let subgoal = Subgoal::new(search, next, left, G::LIKELY_DEFENCE_WEIGHT)?;
        if subgoal.number() == REFUTED {
            return unproved(REFUTED);
        }
        subgoals.push(subgoal);
    }
    let threat = loop {
        if let Some(threat) = subgoals[0].evaluation.win() {
            break threat;
        } else if let Some(number) = search_hardest(search, &mut subgoals, threshold).await? {
            return unproved(number);
        }
    };

    // 2. No defence works. One that mirrors another is left to the end, when it can reuse the proof of that one.
    let Some(all) = defences(search, position, &threat.support)? else { return unproved(REFUTED) };
    let is_new =
        |next: &&G| next.end().is_none() && subgoals.iter().all(|subgoal| subgoal.position != **next);
    for group in split_mirror_images(position, all.iter().map(|(_, next)| next).filter(is_new)) {
        for next in group {
            let mut subgoal = Subgoal::new(search, next.clone(), left, 1.0)?;
            if subgoal.number() == REFUTED {
                return unproved(REFUTED);
            } else if subgoal.number() != PROVED
                && let Some(win) = simulation::try_once(search, next, left, &threat)?
            {
                subgoal.evaluation = Evaluation::Proved(win);
            }
            subgoals.push(subgoal);
            search.pause_if_due().await;
        }
        while subgoals.iter().any(|subgoal| subgoal.number() != PROVED) {
            if let Some(number) = search_hardest(search, &mut subgoals, threshold).await? {
                return unproved(number);
            }
        }
    }

    let answer = |next: &G| subgoals[1..].iter().find(|subgoal| subgoal.position == *next)?.evaluation.win();
    let answers = all.iter().map(|(_, next)| answer(next)).collect();
    Ok(assemble(before, attack, limits, threat, &all, answers).into())
}

/// Searches the hardest subgoal for a while. If together they have reached the threshold, it returns their number instead.
async fn search_hardest<G: ProofNumberGame>(
    search: &mut Search<'_, G>,
    subgoals: &mut [Subgoal<G>],
    threshold: f32,
) -> Result<Option<f32>, Limit> {
    let total: f32 = subgoals.iter().map(Subgoal::number).sum();
    let hardest = subgoals.iter_mut().max_by(|a, b| a.number().total_cmp(&b.number()));
    let Some(hardest) = hardest.filter(|_| total < threshold) else { return Ok(Some(total)) };
    let own = hardest.number();
    let threshold = (own + threshold - total).max(own * LEAST_GROWTH) / hardest.weight;
    hardest.evaluation =
        attacker::choose_order(search, &hardest.position, hardest.limits, hardest.h, threshold).await?;
    Ok(None)
}
