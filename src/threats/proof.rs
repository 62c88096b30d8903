//! Proofs as the search builds them: shared between lines, and counted so that memory stays bounded.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use super::{Defence, Game, Guide, Limits, Proof, ProofNode};
use crate::points::{Point, Points};
use crate::task::pause;

/// What a defence takes in a proof, but for the points of its move.
const DEFENCE_BYTES: usize = 32;
/// The defences that are written out in a slice.
const SLICE: usize = 2048;

/// The bytes that a search's live proofs hold, roughly.
pub(super) type ProofBytes = Rc<Cell<usize>>;

/// An attacking move that wins.
pub(crate) struct Win<G: Game> {
    pub played: G::Move,
    pub order: u8,
    /// The attacker's moves along the longest line.
    pub length: u8,
    /// The least limits within which this proof holds.
    pub needs: Limits,
    /// Every point that a rule read anywhere in the proof. Pieces added elsewhere leave it valid.
    pub support: Points,
    threat: Option<Rc<Self>>,
    zone: Points,
    defences: Vec<(G::Move, Option<Rc<Self>>)>,
    /// Its place in the flat proof, once it has one.
    index: Cell<Option<u32>>,
    /// Its mirror image, while that exists.
    mirror_image: Cell<Weak<Self>>,
    bytes: usize,
    total_bytes: ProofBytes,
}

impl<G: Game> Win<G> {
    /// A move that ends the game.
    pub(super) fn finish(position: &G, played: G::Move, total_bytes: &ProofBytes) -> Self {
        let mut win = Self {
            support: position.reads(&played),
            played,
            order: 0,
            length: 1,
            needs: Limits::default().grant(0),
            threat: None,
            zone: Points::default(),
            defences: Vec::new(),
            index: Cell::new(None),
            mirror_image: Cell::default(),
            bytes: 0,
            total_bytes: total_bytes.clone(),
        };
        win.charge(size_of::<Self>());
        win
    }

    /// A threat, whose defences are still to be answered.
    pub(super) fn threat(position: &G, played: G::Move, order: u8, threat: Rc<Self>, zone: Points) -> Self {
        let mut win = Self::finish(position, played, &threat.total_bytes);
        (win.order, win.zone) = (order, zone);
        win.rest_on(&threat);
        win.threat = Some(threat);
        win
    }

    /// Records a defence from `position`, and its answer unless it ends the game.
    pub(super) fn answer(&mut self, position: &G, defence: G::Move, answer: Option<Rc<Self>>) {
        let reads = position.reads(&defence);
        self.support |= &reads;
        self.charge(DEFENCE_BYTES + size_of::<Point>() * reads.len() as usize);
        if let Some(answer) = &answer {
            self.rest_on(answer);
        }
        self.defences.push((defence, answer));
    }

    /// Notes that every defence from `position` to a threat with this support has been answered.
    pub(super) fn close(&mut self, position: &G, support: &Points) {
        self.support |= &position.reads_to_defend(support);
    }

    fn rest_on(&mut self, next: &Self) {
        self.length = self.length.max(next.length + 1);
        self.needs = self.needs.join(next.needs.grant(self.order));
        self.support |= &next.support;
    }

    fn charge(&mut self, bytes: usize) {
        self.bytes += bytes;
        self.total_bytes.set(self.total_bytes.get() + bytes);
    }

    /// Numbers the nodes breadth first. Call it once in a search.
    pub async fn flatten(&self) -> Proof {
        let (mut queue, mut nodes, mut work) = (vec![self], Vec::new(), 0);
        while let Some(&win) = queue.get(nodes.len()) {
            let threat = win.threat.as_ref().map(|threat| threat.number(&mut queue));
            let mut defences = Vec::with_capacity(win.defences.len());
            for (played, answer) in &win.defences {
                let answer = answer.as_ref().map(|answer| answer.number(&mut queue));
                defences.push(Defence { r#move: played.to_string(), answer });
                work += 1;
                if work % SLICE == 0 {
                    pause().await;
                }
            }
            let (order, length, zone) = (win.order.into(), win.length.into(), win.zone.clone());
            nodes.push(ProofNode { r#move: win.played.to_string(), order, length, threat, zone, defences });
        }
        Proof { nodes }
    }

    fn number<'a>(&'a self, queue: &mut Vec<&'a Self>) -> u32 {
        self.index.get().unwrap_or_else(|| {
            let index = queue.len() as u32;
            self.index.set(Some(index));
            queue.push(self);
            index
        })
    }
}

impl<G: Guide> Win<G> {
    /// The proof of the win if the defender passes.
    pub(super) fn passed(&self) -> Option<&Self> {
        self.threat.as_deref()
    }

    pub(super) fn answer_to(&self, defence: &G::Move) -> Option<&Self> {
        self.defences.iter().find(|(listed, _)| listed == defence)?.1.as_deref()
    }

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

impl<G: Game> Drop for Win<G> {
    fn drop(&mut self) {
        self.total_bytes.set(self.total_bytes.get() - self.bytes);
    }
}
