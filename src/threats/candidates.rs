//! Hands the definition its moves: counted against the budget, in a good order, and told to the observer.

use super::context::Context;
use super::question::Question;
use super::{End, Event, Game};

/// The defences that are put in order at a time. There may be too many to hold them all.
const BATCH: usize = 64;

pub(super) struct Attacks<Moves> {
    moves: Moves,
    order: u8,
}

impl<Moves> Attacks<Moves> {
    pub fn new(moves: Moves, order: u8) -> Self {
        Self { moves, order }
    }

    pub async fn next<G: Game>(&mut self, context: &mut Context<'_, G>) -> Option<(G::Move, G)>
    where
        Moves: Iterator<Item = Option<(G::Move, G)>>,
    {
        loop {
            let attack = self.moves.next()?;
            context.budget.spend().await;
            let Some((played, next)) = attack else { continue };
            context.observe(|| match next.end() {
                None => Event::Tried { played: played.to_string(), order: self.order },
                Some(end) => Event::Finished { played: played.to_string(), wins: end == End::Lost },
            });
            return Some((played, next));
        }
    }
}

/// A defence, and what to ask about the position that it leads to.
pub(super) struct Reply<G: Game> {
    pub played: G::Move,
    pub position: G,
    pub question: Question,
}

/// The defences that leave the attacker furthest from winning come first, since one that works ends the search.
pub(super) struct Defences<G: Game, Moves> {
    moves: Moves,
    question: Question,
    /// The next one last.
    batch: Vec<Reply<G>>,
}

impl<G: Game, Moves: Iterator<Item = (G::Move, G)>> Defences<G, Moves> {
    pub fn new(moves: Moves, question: Question) -> Self {
        Self { moves, question, batch: Vec::new() }
    }

    pub async fn next(&mut self, context: &mut Context<'_, G>) -> Option<Reply<G>> {
        if self.batch.is_empty() {
            self.fill(context).await;
        }
        let defence = self.batch.pop()?;
        context
            .observe(|| Event::Defended { played: defence.played.to_string(), limits: self.question.limits });
        if let Some(end) = defence.position.end() {
            context.observe(|| Event::Answered { wins: end == End::Won });
        }
        Some(defence)
    }

    async fn fill(&mut self, context: &Context<'_, G>) {
        let limits = self.question.limits;
        for (played, position) in self.moves.by_ref().take(BATCH) {
            context.budget.spend().await;
            let h = match position.end() {
                Some(End::Won) => 0,
                Some(End::Lost | End::Drawn) => u8::MAX,
                None => context.bound(&position, limits),
            };
            let place = self.batch.partition_point(|other| other.question.h < h);
            self.batch.insert(place, Reply { played, position, question: Question { h, ..self.question } });
            // The bound shows that this one works, so no other is needed.
            if h > limits.height() {
                break;
            }
        }
    }
}
