//! The defender's turn, as the prover sees it: his pass and each of his defences must all be answered.

use std::rc::Rc;

use super::numbers::{Choice, Numbers};
use super::{Played, Turn, Verdict, key, twins};
use crate::grid::Points;
use crate::threats::search::MAX_DEPTH;
use crate::threats::{End, Guide, Moves, Stop, Win};

/// What the zone's placements add to a threat's numbers while they are not yet known.
const UNKNOWN_ZONE: Numbers = Numbers { proof: 2, disproof: 10 };
/// The most nodes that one imitation may take.
const IMITATION_NODES: u64 = 8192;

/// The defences that matter after a threat, and what the rules read to find them.
struct Defences<G: Guide> {
    moves: Vec<Played<G>>,
    reads: Points,
}

/// A position that the attacker has to win, at an order.
struct Duty<G: Guide> {
    position: G,
    order: u8,
    verdict: Verdict<G>,
}

impl<G: Guide> Turn<'_, G> {
    /// The defences with placements in `zone`. None if one of them wins, or if they are too many.
    fn defences(&mut self, position: &G, zone: &Points) -> Result<Option<Defences<G>>, Stop> {
        let mut all = position.defences(zone);
        let moves =
            self.list(&mut all)?.filter(|moves| moves.iter().all(|(_, next)| next.end() != Some(End::Lost)));
        Ok(moves.map(|moves| Defences { moves, reads: all.reads() }))
    }

    fn duty(&mut self, position: &G, order: u8) -> Result<Duty<G>, Stop> {
        let verdict = if self.search.line.contains(position) {
            Verdict::REFUTED
        } else {
            self.glance(position, order)?
        };
        Ok(Duty { position: position.clone(), order, verdict })
    }

    /// The pass, then the defences that no zone leaves out. None if one of them plainly works.
    fn first_duties(&mut self, position: &G, order: u8) -> Result<Option<Vec<Duty<G>>>, Stop> {
        let passed = position.pass();
        let mut duties =
            vec![Duty { verdict: self.glance(&passed, order - 1)?, position: passed, order: order - 1 }];
        let is_lost =
            |duties: &[Duty<G>]| duties.last().is_some_and(|duty| duty.verdict.numbers == Numbers::REFUTED);
        if is_lost(&duties) {
            return Ok(None);
        }
        let Some(defences) = self.defences(position, &Points::default())? else { return Ok(None) };
        for (_, next) in defences.moves.iter().filter(|(_, next)| next.end().is_none()) {
            duties.push(self.duty(next, order)?);
            if is_lost(&duties) {
                return Ok(None);
            }
        }
        Ok(Some(duties))
    }

    /// The numbers of the position after an attacking move, without searching it. They are never `PROVED`.
    pub(super) fn size_up(&mut self, position: &G, order: u8) -> Result<Numbers, Stop> {
        let key = key(position, order, 1);
        if let Some(numbers) = self.prover.numbers.get(key) {
            return Ok(numbers);
        }
        let numbers =
            self.first_duties(position, order)?.map_or(Numbers::REFUTED, |duties| choose(&duties, false).1);
        self.prover.numbers.insert(key, numbers, 0);
        Ok(numbers)
    }

    /// Searches the replies to an attacking move until it is settled or its numbers reach the thresholds.
    pub(super) async fn defend(
        &mut self,
        before: &G,
        attack: &Played<G>,
        order: u8,
        thresholds: Numbers,
    ) -> Result<Verdict<G>, Stop> {
        let (start, (_, position)) = (self.search.nodes, attack);
        let mut duties = self.first_duties(position, order)?.unwrap_or_default();
        // The defences are known once the threat is proved. Mirror images wait, to get the others' proofs free.
        let (mut defences, mut waiting) = (None, Vec::<G>::new());
        let verdict = loop {
            let Some(pass) = duties.first() else { break Verdict::REFUTED };
            if let Some(threat) =
                pass.verdict.win.clone().filter(|_| duties.iter().all(|duty| duty.verdict.win.is_some()))
            {
                match &defences {
                    None => {
                        defences = self.defences(position, &(&threat.support & &position.vacancies()))?;
                        let Some(Defences { moves, .. }) = &defences else { break Verdict::REFUTED };
                        let twins = if *position == position.mirrored() { twins(moves) } else { Vec::new() };
                        for (index, (defence, next)) in moves.iter().enumerate() {
                            if position.placement(defence).is_none() || next.end().is_some() {
                                continue;
                            } else if twins.get(index) == Some(&true) {
                                waiting.push(next.clone());
                            } else {
                                self.try_imitating(next, order, &threat)?;
                                duties.push(self.duty(next, order)?);
                                self.breathe().await;
                            }
                        }
                    }
                    Some(_) if !waiting.is_empty() => {
                        for next in waiting.drain(..) {
                            self.recall(&next, order);
                            duties.push(self.duty(&next, order)?);
                        }
                    }
                    Some(defences) => {
                        let answer =
                            |next: &G| duties.iter().find(|duty| duty.position == *next)?.verdict.win.clone();
                        let answers = defences.moves.iter().map(|(_, next)| answer(next)).collect();
                        break assemble(before, attack, threat, defences, answers)
                            .map_or(Verdict::REFUTED, Verdict::proved);
                    }
                }
                continue;
            }
            let (choice, numbers) = choose(&duties, defences.is_some());
            if numbers == Numbers::REFUTED || numbers.reaches(thresholds) || self.is_over() {
                break Verdict::open(numbers);
            }
            let duty = &mut duties[choice.best];
            duty.verdict = self
                .attack(&duty.position, duty.order, choice.thresholds(thresholds.swapped()).swapped())
                .await?;
        };
        let numbers = if verdict.win.is_some() { UNKNOWN_ZONE } else { verdict.numbers };
        self.prover.numbers.insert(key(position, order, 1), numbers, self.search.nodes - start);
        Ok(verdict)
    }

    /// Imitates a proof in a position met for the first time.
    fn try_imitating(&mut self, position: &G, order: u8, model: &Win<G>) -> Result<(), Stop> {
        let key = key(position, order, 0);
        if self.prover.numbers.get(key).is_none()
            && self.imitate(position, order, model, self.search.nodes + IMITATION_NODES)?.is_none()
        {
            let numbers = self.glance(position, order)?.numbers;
            self.prover.numbers.insert(key, numbers, 16);
        }
        Ok(())
    }

    /// Tries the attacker's moves of another position's proof (Kawano's simulation): most defences change little.
    fn imitate(
        &mut self,
        position: &G,
        order: u8,
        model: &Win<G>,
        until: u64,
    ) -> Result<Option<Rc<Win<G>>>, Stop> {
        let (start, known) = (self.search.nodes, self.glance(position, order)?);
        if known.win.is_some() || known.numbers == Numbers::REFUTED || order == 0 || start > until {
            return Ok(known.win);
        } else if let Some(win) = self.recall(position, order) {
            return Ok(Some(win));
        }
        let next = position.after(&model.played).filter(|next| next.end().is_none());
        let (Some(next), Some(model_threat)) = (next, model.passed()) else { return Ok(None) };
        self.prover.slice_over |= self.search.count()?;
        let Some(threat) = self.imitate(&next.pass(), order - 1, model_threat, until)? else {
            return Ok(None);
        };
        let Some(defences) = self.defences(&next, &(&threat.support & &next.vacancies()))? else {
            return Ok(None);
        };
        let mut answers = Vec::with_capacity(defences.moves.len());
        for (defence, after) in &defences.moves {
            answers.push(match after.end() {
                Some(_) => None,
                None => match self.imitate(
                    after,
                    order,
                    model.answer_to(defence).unwrap_or(model_threat),
                    until,
                )? {
                    None => return Ok(None),
                    answer => answer,
                },
            });
        }
        let win = assemble(position, &(model.played.clone(), next), threat, &defences, answers);
        if let Some(win) = &win {
            self.record(position, order, &Verdict::proved(win.clone()), start);
        }
        Ok(win)
    }
}

/// The duty that is cheapest to refute, and the numbers of them all together.
fn choose<G: Guide>(duties: &[Duty<G>], zone_is_known: bool) -> (Choice, Numbers) {
    let mut choice = Choice::new(&mut duties.iter().map(|duty| duty.verdict.numbers.swapped()));
    if choice.numbers.proof == 0 {
        return (choice, Numbers::REFUTED);
    } else if choice.numbers.disproof == 0 {
        return (choice, UNKNOWN_ZONE);
    } else if !zone_is_known {
        choice.numbers.disproof = (choice.numbers.disproof + UNKNOWN_ZONE.proof).min(super::INFINITE - 1);
    }
    let numbers = choice.numbers.swapped();
    (choice, numbers)
}

/// The proof made of a threat and an answer to each defence that does not end the game. None if too long.
fn assemble<G: Guide>(
    before: &G,
    (played, position): &Played<G>,
    threat: Rc<Win<G>>,
    defences: &Defences<G>,
    answers: Vec<Option<Rc<Win<G>>>>,
) -> Option<Rc<Win<G>>> {
    let (order, zone) = (threat.needs.top() + 1, &threat.support & &position.vacancies());
    let mut win = Win::threat(before, played.clone(), order, threat, zone);
    for ((defence, next), answer) in defences.moves.iter().zip(answers) {
        if answer.is_none() && next.end() != Some(End::Won) {
            return None;
        }
        win.answer(defence.clone(), position.reads(defence), answer);
    }
    win.support |= &defences.reads;
    (win.length <= MAX_DEPTH).then(|| Rc::new(win))
}
