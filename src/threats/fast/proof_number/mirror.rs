//! Uses the left-right symmetry of the board, so that only one of two mirror images has to be searched.

use std::cell::Cell;
use std::rc::Rc;

use super::ProofNumberGame;
use crate::threats::Win;

impl<G: ProofNumberGame> Win<G> {
    /// The proof seen in a mirror. `board` is any position of the same size.
    pub(super) fn mirrored(self: &Rc<Self>, board: &G) -> Rc<Self> {
        let mirror_image = self.mirror_image.take().upgrade().unwrap_or_else(|| {
            let image = |win: &Option<Rc<Self>>| win.as_ref().map(|win| win.mirrored(board));
            self.total_bytes.set(self.total_bytes.get() + self.bytes);
            Rc::new(Self {
                played: board.mirrored_move(&self.played),
                support: board.mirrored_points(&self.support),
                threat: image(&self.threat),
                zone: board.mirrored_points(&self.zone),
                defences: self
                    .defences
                    .iter()
                    .map(|(played, answer)| (board.mirrored_move(played), image(answer)))
                    .collect(),
                index: Cell::new(None),
                mirror_image: Cell::new(Rc::downgrade(self)),
                total_bytes: self.total_bytes.clone(),
                ..**self
            })
        });
        self.mirror_image.set(Rc::downgrade(&mirror_image));
        mirror_image
    }
}

/// Splits the positions that follow one into those to search, and those that only mirror an earlier one.
pub(super) fn split_mirror_images<'a, G: ProofNumberGame>(
    position: &G,
    successors: impl Iterator<Item = &'a G>,
) -> [Vec<&'a G>; 2] {
    let is_symmetric = position.is_symmetric();
    let [mut originals, mut images] = [Vec::new(), Vec::new()];
    for next in successors {
        let is_image = is_symmetric && originals.contains(&&next.mirrored());
        if is_image { &mut images } else { &mut originals }.push(next);
    }
    [originals, images]
}
