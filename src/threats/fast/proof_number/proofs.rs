//! The two steps of building a proof that both the search and simulation use.

use std::rc::Rc;

use super::search::{MAX_MOVES, Search};
use super::{ProofNumberGame, Successor};
use crate::budget::Limit;
use crate::threats::limits::MAX_DEPTH;
use crate::threats::{End, Limits, Points, Win};

/// Lists the defences, with placements only in `zone`. It returns `None` if there are too many, or if one of them
/// ends the game without a win for the attacker.
pub(super) fn defences<G: ProofNumberGame>(
    search: &mut Search<G>,
    position: &G,
    zone: &Points,
) -> Result<Option<Vec<Successor<G>>>, Limit> {
    let mut moves = Vec::new();
    for (played, next) in position.defences(zone) {
        search.count()?;
        if moves.len() == MAX_MOVES || next.end().is_some_and(|end| end != End::Won) {
            return Ok(None);
        }
        moves.push((played, next));
    }
    Ok(Some(moves))
}

/// Builds a proof from a threat and the answer to each defence. It returns `None` if an answer is missing, or if the
/// proof is too long.
pub(super) fn assemble<G: ProofNumberGame>(
    before: &G,
    (played, position): &Successor<G>,
    limits: Limits,
    threat: Rc<Win<G>>,
    defences: &[Successor<G>],
    answers: Vec<Option<Rc<Win<G>>>>,
) -> Option<Rc<Win<G>>> {
    // The search has counted the move at the highest order. It may have a lower one, if any number of those are allowed.
    let (lowest, support) = (threat.needs.highest_order() + 1, threat.support.clone());
    let order = if limits.is_infinite(lowest) { lowest } else { limits.highest_order() };
    let mut win = Win::threat(before, played.clone(), order, threat, &support & &position.vacancies());
    for ((defence, next), answer) in defences.iter().zip(answers) {
        if answer.is_none() && next.end() != Some(End::Won) {
            return None;
        }
        win.add_defence(position, defence.clone(), answer);
    }
    win.finish_defences(position, &support);
    (win.length <= MAX_DEPTH).then(|| Rc::new(win))
}
