//! The two steps of building a proof that both the search and simulation use.

use std::rc::Rc;

use super::state::State;
use super::{ProofNumberGame, Successor};
use crate::budget::Limit;
use crate::threats::limits::MAX_DEPTH;
use crate::threats::{End, Points, Win};

/// Lists the defences, with placements only in `zone`. It returns `None` if there are too many, or if one of them
/// ends the game without a win for the attacker.
pub(super) fn defences<G: ProofNumberGame>(
    state: &mut State<G>,
    position: &G,
    zone: &Points,
) -> Result<Option<Vec<Successor<G>>>, Limit> {
    let moves = state.list(position.defences(zone).map(Some))?;
    Ok(moves.filter(|moves| moves.iter().all(|(_, next)| next.end().is_none_or(|end| end == End::Won))))
}

/// Builds a proof from a threat and the answer to each defence. It returns `None` if an answer is missing, or if the
/// proof is too long.
pub(super) fn assemble<G: ProofNumberGame>(
    before: &G,
    (played, position): &Successor<G>,
    threat: Rc<Win<G>>,
    defences: &[Successor<G>],
    answers: Vec<Option<Rc<Win<G>>>>,
) -> Option<Rc<Win<G>>> {
    let (order, zone) = (threat.needs.highest_order() + 1, &threat.support & &position.vacancies());
    let mut win = Win::threat(before, played.clone(), order, threat, zone.clone());
    for ((defence, next), answer) in defences.iter().zip(answers) {
        if answer.is_none() && next.end() != Some(End::Won) {
            return None;
        }
        win.add_defence(position, defence.clone(), answer);
    }
    win.finish_defences(position, &zone);
    (win.length <= MAX_DEPTH).then(|| Rc::new(win))
}
