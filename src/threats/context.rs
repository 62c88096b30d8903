//! What lambda search keeps as it runs, and what it does before and after it searches a position.
//!
//! Before, it checks whether the bound, the transposition table, a repetition or the depth limit already gives the
//! answer. After, it stores the answer in the table.

use std::cell::RefCell;
use std::rc::Rc;

use super::question::{Answer, Failure, Question};
use super::table::Table;
use super::win::ProofBytes;
use super::{Chooser, Event, Game, Limits, Options, Points, Win};
use crate::Observer;
use crate::budget::{Budget, Limit};

/// The memory that the proofs may take at any one time.
const MAX_PROOF_BYTES: usize = 40 << 20;

/// See [`Context::end_iteration`].
const MAX_STALE_ITERATIONS: u8 = 4;

/// Several searches may work on the same position. They share the options, the budget and the table.
pub(crate) struct Shared<'a, G: Game> {
    pub options: Options,
    pub budget: &'a Budget,
    pub(super) chooser: Option<Chooser<'a, G>>,
    table: RefCell<Table<G>>,
    proof_bytes: ProofBytes,
}

impl<'a, G: Game> Shared<'a, G> {
    pub fn new(options: Options, budget: &'a Budget, chooser: Option<Chooser<'a, G>>) -> Self {
        Self { options, budget, chooser, table: Table::new().into(), proof_bytes: ProofBytes::default() }
    }
}

/// The state of one lambda search.
pub(super) struct Context<'a, G: Game> {
    pub shared: &'a Shared<'a, G>,
    pub options: &'a Options,
    pub budget: &'a Budget,
    observer: Option<&'a mut dyn FnMut(Event)>,
    /// The positions with the attacker to move, from the root down to the one being searched.
    line: Vec<G>,
    /// How many iterations in a row have ended without any line reaching the depth limit.
    stale_iterations: u8,
    /// Whether a line has reached the depth limit in this iteration.
    reached_depth_limit: bool,
}

impl<'a, G: Game> Context<'a, G> {
    pub fn new(shared: &'a Shared<'a, G>, observer: Option<&'a mut dyn FnMut(Event)>) -> Self {
        let Shared { options, budget, .. } = shared;
        Self {
            shared,
            options,
            budget,
            observer,
            line: Vec::new(),
            stale_iterations: 0,
            reached_depth_limit: false,
        }
    }

    #[inline]
    pub fn observe(&mut self, event: impl FnOnce() -> Event) {
        self.observer.observe(event);
    }

    pub fn proof_bytes(&self) -> &ProofBytes {
        &self.shared.proof_bytes
    }

    /// The admissible bound h, or 0 if it is switched off. It is exact only up to what these limits allow.
    pub fn bound(&self, position: &G, limits: Limits) -> u8 {
        if self.options.bound { position.lower_bound(limits.moves_before_win()) } else { 0 }
    }

    /// Completes a question for a position, by computing its bound.
    pub fn prepare(&self, position: &G, question: Question) -> Question {
        // At orders where a narrow search tries the same moves as a full one, we call it full. The two kinds of
        // search can then use each other's entries in the table.
        let narrow =
            question.narrow && (!self.options.selection || G::narrows(question.limits.highest_order()));
        Question { h: self.bound(position, question.limits), narrow, ..question }
    }

    /// Returns the answer if the bound, the table, a repetition or the depth limit settles it.
    pub fn answer_without_search(&mut self, position: &G, question: Question) -> Option<Answer<G>> {
        let Question { limits, depth, h, .. } = question;
        let (event, answer) = if h > limits.moves_before_win() {
            (Event::Cut { h }, Err(Failure::FINAL))
        } else if let Some(answer) = self.shared.table.borrow().get(position, question) {
            (Event::Remembered { wins: answer.is_ok() }, answer)
        } else if let Some(repeated_at) = self.line.iter().position(|earlier| earlier == position) {
            (Event::Repeated, Err(Failure { repeated_at, ..Failure::FINAL }))
        } else if h >= depth {
            self.reached_depth_limit = true;
            (Event::TooDeep { depth }, Err(Failure::TOO_DEEP))
        } else {
            return None;
        };
        self.observe(|| event);
        Some(answer)
    }

    /// Starts the search of a position.
    pub fn enter(&mut self, position: &G, question: Question) {
        if question.h > 0 {
            self.observe(|| Event::Bounded { h: question.h });
        }
        self.line.push(position.clone());
    }

    /// Whether the position being searched is the root.
    pub fn is_at_root(&self) -> bool {
        self.line.len() == 1
    }

    /// Ends the search of a position, and stores its answer.
    pub async fn leave(&mut self, position: &G, question: Question, mut answer: Answer<G>) -> Answer<G> {
        self.line.pop();
        match &mut answer {
            Ok(win) if win.order == 0 => {}
            Ok(win) => self.observe(|| Event::Proved { order: win.order }),
            Err(failure) if question.lacks_depth() => {
                (failure.too_deep, self.reached_depth_limit) = (true, true);
                self.observe(|| Event::TooDeep { depth: question.depth });
            }
            Err(_) => self.observe(|| Event::Exhausted),
        }
        if let Err(failure) = &mut answer {
            // The search met a position from higher up this line. Reached by another line, this position might
            // win, so the failure must not be stored.
            if failure.repeated_at < self.line.len() {
                return answer;
            }
            failure.repeated_at = Failure::FINAL.repeated_at;
        }
        self.remember(position, question, &answer).await;
        answer
    }

    async fn remember(&mut self, position: &G, question: Question, answer: &Answer<G>) {
        if self.options.table {
            self.shared.table.borrow_mut().insert(position, question, answer);
        }
        if self.proof_bytes().get() > MAX_PROOF_BYTES {
            self.shared.table.borrow_mut().forget_wins();
            // If that freed little memory, the search would spend all its time forgetting, so it stops.
            if self.proof_bytes().get() > MAX_PROOF_BYTES / 4 * 3 {
                self.budget.stop(Limit::Memory).await
            }
        }
    }

    /// Ends one iteration of iterative deepening.
    ///
    /// In a game with cycles, position A can fail as "too deep" only because the table says so of B, and B only
    /// because it says so of A. Deepening would then never end, although no line reaches the depth limit. After a
    /// few such iterations we remove those entries from the table.
    pub fn end_iteration(&mut self, narrow: bool, answer: &Answer<G>) {
        let is_stale = !std::mem::take(&mut self.reached_depth_limit);
        self.stale_iterations = if is_stale { self.stale_iterations.saturating_add(1) } else { 0 };
        let is_too_deep = answer.as_ref().is_err_and(|failure| failure.too_deep);
        if !narrow && is_too_deep && self.stale_iterations >= MAX_STALE_ITERATIONS {
            self.shared.table.borrow_mut().forget_too_deep();
            self.stale_iterations = 0;
        }
    }

    /// The points where the defender must try a placement against a threat. Without zones, that is everywhere.
    pub fn support(&self, position: &G, threat: &Rc<Win<G>>) -> Points {
        if self.options.zones { threat.support.clone() } else { position.vacancies() }
    }
}
