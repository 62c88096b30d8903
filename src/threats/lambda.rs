//! Lambda search.
//!
//! `wins(P, L)` holds if `L[0] > 0` and the attacker wins in one move, or if for some `k ≥ 1` with
//! `L[k] > 0` he has a move to `Q` such that:
//!
//! 1. it is a threat: were the defender to pass, `wins(Q, L without its entries from k up)`; and
//! 2. no defence works: each one ends the game for the attacker, or leads to an `R` with
//!    `wins(R, L with one fewer at k)`.

use std::rc::Rc;

use super::{End, Game, Kind, Limits, Moves, Search, Step, Stop, Win};
use crate::task::pause;

/// The defences that are ordered at a time.
const BATCH: usize = 64;

/// What is asked about a position.
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub limits: Limits,
    /// The attacker's moves that a line may still have, the winning one included.
    pub depth: u8,
    pub narrow: bool,
}

impl Question {
    /// Whether a failure here implies a failure there.
    pub fn covers(&self, other: &Self) -> bool {
        self.depth >= other.depth && (other.narrow || !self.narrow) && self.limits.covers(&other.limits)
    }

    fn next(self, limits: Limits) -> Self {
        Self { limits, depth: self.depth - 1, ..self }
    }
}

/// No win was found, and what that depends on.
#[derive(Clone, Copy)]
pub(super) struct Failure {
    /// Longer lines might hold one.
    pub cut: bool,
    /// The first place on the line whose position was met again. The failure holds only below that place.
    pub repeats: usize,
}

impl Failure {
    pub const FINAL: Self = Self { cut: false, repeats: usize::MAX };

    fn and(self, other: Self) -> Self {
        Self { cut: self.cut || other.cut, repeats: self.repeats.min(other.repeats) }
    }
}

pub(super) type Answer<G> = Result<Rc<Win<G>>, Failure>;

impl<G: Game> Search<G> {
    /// The admissible bound, as far as these limits need it; 0 if it is switched off.
    pub(super) fn bound(&self, position: &G, limits: Limits) -> u8 {
        if self.options.bound { position.lower_bound(limits.height()) } else { 0 }
    }

    /// Whether the side to move wins. `h` is his bound.
    pub(super) async fn wins(&mut self, position: &G, h: u8, mut asked: Question) -> Result<Answer<G>, Stop> {
        // Where narrowing changes nothing, both kinds of search share their results.
        asked.narrow &= !self.options.selection || G::narrows(asked.limits.top());
        let answer = match self.known(position, h, asked) {
            Some(answer) => answer,
            None => {
                self.line.push(position.clone());
                let mut answer = Box::pin(self.attack(position, h, asked)).await?;
                self.line.pop();
                let owed = answer.as_ref().is_err_and(|failure| failure.repeats < self.line.len());
                if !owed {
                    answer = answer.map_err(|failure| Failure { cut: failure.cut, ..Failure::FINAL });
                    if self.options.table {
                        self.table.insert(position, asked, &answer);
                    }
                }
                answer
            }
        };
        Ok(answer)
    }

    /// The answer, if it needs no search.
    fn known(&mut self, position: &G, h: u8, asked: Question) -> Option<Answer<G>> {
        let (kind, value, answer) = if h > asked.limits.height() {
            (Kind::Cut, h, Err(Failure::FINAL))
        } else if let Some(answer) = self.table.get(position, asked) {
            (Kind::Remembered, answer.is_ok().into(), answer)
        } else if let Some(repeats) = self.line.iter().position(|earlier| earlier == position) {
            (Kind::Repeated, 0, Err(Failure { repeats, ..Failure::FINAL }))
        } else if h >= asked.depth {
            (Kind::TooDeep, asked.depth, Err(Failure { cut: true, ..Failure::FINAL }))
        } else {
            if h > 0 {
                self.emit(Kind::Bounded, h, 0, asked.limits);
            }
            return None;
        };
        self.emit(kind, value, 0, asked.limits);
        Some(answer)
    }

    /// Tries the attacker's moves, lowest order first.
    async fn attack(&mut self, position: &G, h: u8, asked: Question) -> Result<Answer<G>, Stop> {
        let (limits, mut failure) = (asked.limits, Failure::FINAL);
        // A given first move is tried even where selection would leave it out.
        let first = self.options.first.as_ref().filter(|_| self.line.len() == 1);
        let only = first.map(|text| position.replay(text).map(|(_, next)| next));
        for order in (0..=limits.top()).filter(|&order| limits.allows(order)) {
            if h > limits.below(order + 1).height() {
                continue;
            } else if order > 0 && asked.depth == 1 {
                self.emit(Kind::TooDeep, asked.depth, 2, limits);
                return Ok(Err(Failure { cut: true, ..failure }));
            }
            let mut moves = position.attacks(
                order,
                self.options.selection && only.is_none(),
                asked.narrow && only.is_none(),
            );
            while let Some(step) = moves.next() {
                if self.count()? {
                    pause().await;
                }
                let Step::Move(next) = step else { continue };
                if only.as_ref().is_some_and(|only| only.as_ref() != Some(&next)) {
                    continue;
                }
                let end = next.end();
                let (kind, value) =
                    end.map_or((Kind::Tried, order), |end| (Kind::Finished, (end == End::Lost).into()));
                self.emit_move(kind, value.into(), 1, limits, &|| moves.last_move().to_string());
                if end == Some(End::Lost) {
                    return Ok(Ok(Rc::new(Win::finish(position, moves.last_move(), &self.ledger))));
                } else if order == 0 || end.is_some() {
                    continue;
                }

                let (passed, lower) = (next.pass(), limits.below(order));
                self.emit(Kind::Passed, order, 0, lower);
                let threat = self.wins(&passed, self.bound(&passed, lower), asked.next(lower)).await?;
                self.emit(Kind::Checked, threat.is_ok(), 1, limits);
                let answer = match threat {
                    Ok(threat) => {
                        let vacancies = next.vacancies();
                        let support = if self.options.zones { &threat.support } else { &vacancies };
                        let (zone, defences) = (support & &vacancies, next.defences(support));
                        let win = Win::threat(position, moves.last_move(), order, threat, zone);
                        self.defend(&next, defences, win, asked.next(limits.spend(order))).await?
                    }
                    no_threat => no_threat,
                };
                match answer {
                    Ok(win) => {
                        self.emit(Kind::Proved, order, 1, limits);
                        return Ok(Ok(win));
                    }
                    Err(other) => failure = failure.and(other),
                }
            }
        }
        self.emit(Kind::Exhausted, 0u8, 2, limits);
        Ok(Err(failure))
    }

    /// Completes a threat's proof by answering every defence.
    async fn defend(
        &mut self,
        position: &G,
        mut defences: G::Moves,
        mut win: Win<G>,
        asked: Question,
    ) -> Result<Answer<G>, Stop> {
        let mut batch: Vec<(u8, G::Move, G)> = Vec::new();
        loop {
            // The defences that leave the attacker furthest from winning go last, and are tried first.
            while let Some(step) = defences.next() {
                if self.count()? {
                    pause().await;
                }
                let Step::Move(next) = step else { continue };
                let h = match next.end() {
                    Some(End::Lost) => u8::MAX,
                    Some(End::Won) => 0,
                    None => self.bound(&next, asked.limits),
                };
                batch.insert(batch.partition_point(|other| other.0 < h), (h, defences.last_move(), next));
                if batch.len() == BATCH || h > asked.limits.height() {
                    break;
                }
            }
            if batch.is_empty() {
                win.support |= &defences.reads();
                return Ok(Ok(Rc::new(win)));
            }
            while let Some((h, played, next)) = batch.pop() {
                self.emit_move(Kind::Defended, 0, 0, asked.limits, &|| played.to_string());
                let answer = match next.end() {
                    Some(End::Lost) => Err(Failure::FINAL),
                    Some(End::Won) => Ok(None),
                    None => self.wins(&next, h, asked).await?.map(Some),
                };
                self.emit(Kind::Answered, answer.is_ok(), 0, asked.limits);
                let answer = match answer {
                    Ok(answer) => answer,
                    Err(failure) => return Ok(Err(failure)),
                };
                let reads = position.reads(&played);
                win.answer(played, reads, answer);
            }
        }
    }
}
