//! What surrounds each call of the definition: the bound, the table, repetition, the depth, and the observer.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::candidates::{Attacks, Defences, Reply};
use super::proof::ProofBytes;
use super::question::{Answer, Failure, Question};
use super::table::Table;
use super::{Chooser, Event, Game, Limits, Options, Points, Win, lambda};
use crate::Observer;
use crate::budget::{Budget, Limit};

/// The most that the proofs held at one time may take.
const MAX_PROOF_BYTES: usize = 40 << 20;

/// So many iterations in a row that blame the depth, though no line has run out of it, clear that blame.
const STALE_ITERATIONS: u8 = 4;

/// What the searches for one answer have in common.
pub(crate) struct Shared<'a, G: Game> {
    pub options: Options,
    pub budget: &'a Budget,
    chooser: Option<&'a Chooser<G>>,
    table: RefCell<Table<G>>,
    proof_bytes: ProofBytes,
    /// Whether unfinished proofs have taken half their memory.
    pub is_crowded: Cell<bool>,
}

impl<'a, G: Game> Shared<'a, G> {
    pub fn new(options: Options, budget: &'a Budget, chooser: Option<&'a Chooser<G>>) -> Self {
        Self {
            options,
            budget,
            chooser,
            table: Table::new().into(),
            proof_bytes: ProofBytes::default(),
            is_crowded: false.into(),
        }
    }
}

pub(super) struct Context<'a, G: Game> {
    shared: &'a Shared<'a, G>,
    pub options: &'a Options,
    pub budget: &'a Budget,
    observer: Option<&'a mut dyn FnMut(Event)>,
    /// The attacker's positions from the root to the current one.
    line: Vec<G>,
    /// The iterations since a line last ran out of moves.
    stale_iterations: u8,
}

impl<'a, G: Game> Context<'a, G> {
    pub fn new(shared: &'a Shared<'a, G>, observer: Option<&'a mut dyn FnMut(Event)>) -> Self {
        let Shared { options, budget, .. } = shared;
        Self { shared, options, budget, observer, line: Vec::new(), stale_iterations: 0 }
    }

    #[inline]
    pub(super) fn observe(&mut self, event: impl FnOnce() -> Event) {
        self.observer.observe(event);
    }

    pub(super) fn proof_bytes(&self) -> &ProofBytes {
        &self.shared.proof_bytes
    }

    /// The admissible bound, as far as these limits need it; 0 if it is switched off.
    pub(super) fn bound(&self, position: &G, limits: Limits) -> u8 {
        if self.options.bound { position.lower_bound(limits.height()) } else { 0 }
    }

    pub(super) async fn wins_at_root(
        &mut self,
        root: &G,
        limits: Limits,
        depth: u8,
        narrow: bool,
    ) -> Answer<G> {
        self.stale_iterations = self.stale_iterations.saturating_add(1);
        let answer = self.wins(root, Question { limits, depth, narrow, h: self.bound(root, limits) }).await;
        // Where play goes round in circles, entries that say "too deep" can renew one another for ever.
        if !narrow && self.stale_iterations >= STALE_ITERATIONS && answer.as_ref().is_err_and(|it| it.cut) {
            self.shared.table.borrow_mut().forget_cuts();
            self.stale_iterations = 0;
        }
        answer
    }

    pub(super) async fn wins_after_pass(&mut self, position: &G, question: Question) -> Answer<G> {
        let (passed, limits) = (position.pass(), question.limits);
        self.observe(|| Event::Passed { limits });
        let answer = self.wins(&passed, Question { h: self.bound(&passed, limits), ..question }).await;
        self.observe(|| Event::Checked { is_threat: answer.is_ok() });
        answer
    }

    pub(super) async fn wins_after_defence(&mut self, defence: &Reply<G>) -> Answer<G> {
        let answer = self.wins(&defence.position, defence.question).await;
        self.observe(|| Event::Answered { wins: answer.is_ok() });
        answer
    }

    /// The definition's answer, from a short cut if there is one.
    async fn wins(&mut self, position: &G, mut question: Question) -> Answer<G> {
        // Where narrowing changes nothing, both kinds of search share their results.
        question.narrow &= !self.options.selection || G::narrows(question.limits.top());
        if let Some((event, answer)) = self.short_cut(position, question) {
            if let Event::TooDeep { .. } = event {
                self.stale_iterations = 0;
            }
            self.observe(|| event);
            return answer;
        } else if question.h > 0 {
            self.observe(|| Event::Bounded { h: question.h });
        }

        self.line.push(position.clone());
        let answer = Box::pin(lambda::wins(self, position, question)).await;
        self.line.pop();

        let answer = self.conclude(question, answer);
        // A failure owed to a position further up the line says nothing of this one on another line.
        if answer.as_ref().is_err_and(|failure| failure.repeats < self.line.len()) {
            return answer;
        }
        let answer = answer.map_err(|Failure { cut, .. }| Failure { cut, ..Failure::FINAL });
        self.remember(position, question, &answer).await;
        answer
    }

    fn short_cut(&self, position: &G, question: Question) -> Option<(Event, Answer<G>)> {
        let Question { limits, depth, h, .. } = question;
        if h > limits.height() {
            Some((Event::Cut { h }, Err(Failure::FINAL)))
        } else if let Some(answer) = self.shared.table.borrow().get(position, question) {
            Some((Event::Remembered { wins: answer.is_ok() }, answer))
        } else if let Some(repeats) = self.line.iter().position(|earlier| earlier == position) {
            Some((Event::Repeated, Err(Failure { repeats, ..Failure::FINAL })))
        } else {
            (h >= depth).then_some((Event::TooDeep { depth }, Err(Failure::CUT)))
        }
    }

    /// Says how a search ended, and marks a failure that a longer line might mend.
    fn conclude(&mut self, question: Question, answer: Answer<G>) -> Answer<G> {
        match &answer {
            Ok(win) if win.order == 0 => {}
            Ok(win) => self.observe(|| Event::Proved { order: win.order }),
            Err(failure) if question.lacks_depth() => {
                self.stale_iterations = 0;
                self.observe(|| Event::TooDeep { depth: question.depth });
                return Err(failure.and(Failure::CUT));
            }
            Err(_) => self.observe(|| Event::Exhausted),
        }
        answer
    }

    async fn remember(&mut self, position: &G, question: Question, answer: &Answer<G>) {
        if self.options.table {
            self.shared.table.borrow_mut().insert(position, question, answer);
        }
        if self.proof_bytes().get() > MAX_PROOF_BYTES {
            self.shared.table.borrow_mut().forget_wins();
            self.shared.is_crowded.set(self.proof_bytes().get() > MAX_PROOF_BYTES / 2);
            // With little room gained, the search would do nothing but forget.
            if self.proof_bytes().get() > MAX_PROOF_BYTES / 4 * 3 {
                self.budget.stop(Limit::Memory).await
            }
        }
    }

    /// The attacker's moves at an order. A given first move is tried even where selection would leave it out.
    pub(super) fn attacks<'p>(
        &self,
        position: &'p G,
        order: u8,
        question: Question,
    ) -> Attacks<impl Iterator<Item = Option<(G::Move, G)>> + use<'p, G>> {
        let first = self.options.first.as_ref().filter(|_| self.line.len() == 1);
        let only = first.map(|text| position.find_move(text).map(|(played, _)| played));
        let is_free = only.is_none();
        let mut chosen = self.shared.chooser.map(|choose| choose(position, order).into_iter());
        let mut usual =
            position.attacks(order, self.options.selection && is_free, question.narrow && is_free);
        let moves = std::iter::from_fn(move || match &mut chosen {
            Some(chosen) => chosen.next().map(Some),
            None => usual.next(),
        });
        let is_wanted =
            move |(played, _): &(G::Move, G)| only.as_ref().is_none_or(|only| only.as_ref() == Some(played));
        Attacks::new(moves.map(move |attack| attack.filter(&is_wanted)), order)
    }

    /// The points where a placement might disturb a threat.
    pub(super) fn support(&self, position: &G, threat: &Rc<Win<G>>) -> Points {
        if self.options.zones { threat.support.clone() } else { position.vacancies() }
    }

    pub(super) fn defences<'p>(
        &self,
        position: &'p G,
        support: &'p Points,
        question: Question,
    ) -> Defences<G, impl Iterator<Item = (G::Move, G)> + use<'p, G>> {
        Defences::new(position.defences(support), question)
    }
}
