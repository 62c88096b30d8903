//! Lists the moves that lambda search tries, for the attacker and for the defender.
//!
//! Each move is counted against the budget, and reported to the observer.

use super::context::Context;
use super::question::Question;
use super::selection::chosen_moves;
use super::{End, Event, Game, Points};

/// Defences are sorted this many at a time, because a position may have too many to hold in memory.
const BATCH: usize = 64;

/// The attacker's moves at an order. They come from the user's chooser if there is one, and else from the game.
pub(super) fn attacks<'p, G: Game>(
    context: &Context<'_, G>,
    position: &'p G,
    order: u8,
    question: Question,
) -> Attacks<impl Iterator<Item = Option<(G::Move, G)>> + use<'p, G>> {
    // If the options name the first move, it is the only one tried, even if selection would leave it out.
    let first = context.options.first.as_ref().filter(|_| context.is_at_root());
    let only = first.map(|text| position.find_move(text).map(|(played, _)| played));
    let may_select = only.is_none();
    let mut chosen = context.shared.chooser.map(|chooser| chosen_moves(chooser, position, order).into_iter());
    let mut usual =
        position.attacks(order, context.options.selection && may_select, question.narrow && may_select);
    let moves = std::iter::from_fn(move || match &mut chosen {
        Some(chosen) => chosen.next().map(Some),
        None => usual.next(),
    });
    let is_wanted =
        move |(played, _): &(G::Move, G)| only.as_ref().is_none_or(|only| only.as_ref() == Some(played));
    Attacks { moves: moves.map(move |attack| attack.filter(&is_wanted)), order }
}

pub(super) struct Attacks<Moves> {
    moves: Moves,
    order: u8,
}

impl<Moves> Attacks<Moves> {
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

/// The defender's moves against a threat with this support.
pub(super) fn defences<'p, G: Game>(
    position: &'p G,
    support: &'p Points,
    question: Question,
) -> Defences<G, impl Iterator<Item = (G::Move, G)> + use<'p, G>> {
    Defences { moves: position.defences(support), question, batch: Vec::new() }
}

/// A defence, and what to ask about the position that it leads to.
pub(super) struct Reply<G: Game> {
    pub played: G::Move,
    pub position: G,
    pub question: Question,
}

/// Gives first the defences with the highest bound h. They are the likeliest to work, and one that works is enough.
pub(super) struct Defences<G: Game, Moves> {
    moves: Moves,
    question: Question,
    /// Sorted by h, so the next defence to try is at the end.
    batch: Vec<Reply<G>>,
}

impl<G: Game, Moves: Iterator<Item = (G::Move, G)>> Defences<G, Moves> {
    pub async fn next(&mut self, context: &mut Context<'_, G>) -> Option<Reply<G>> {
        if self.batch.is_empty() {
            self.fill(context).await;
        }
        let defence = self.batch.pop()?;
        context
            .observe(|| Event::Defended { played: defence.played.to_string(), limits: self.question.limits });
        Some(defence)
    }

    async fn fill(&mut self, context: &Context<'_, G>) {
        for (played, position) in self.moves.by_ref().take(BATCH) {
            context.budget.spend().await;
            let question = match position.end() {
                Some(End::Won) => Question { h: 0, ..self.question },
                Some(End::Lost | End::Drawn) => Question { h: u8::MAX, ..self.question },
                None => context.prepare(&position, self.question),
            };
            let index = self.batch.partition_point(|other| other.question.h < question.h);
            self.batch.insert(index, Reply { played, position, question });
            // The bound already shows that this defence works, so no other is needed.
            if question.h > question.limits.moves_before_win() {
                break;
            }
        }
    }
}
