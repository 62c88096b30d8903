//! A proof in the form that the search builds: a graph of `Win`s, in which several lines may share a part.
//!
//! When the search ends, it is flattened into the [`Proof`] of the report.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use super::{Defence, Game, Limits, Proof, ProofNode};
use crate::points::{Point, Points};
use crate::task::pause;

/// The memory that a defence takes in a proof, apart from the points of its move.
const DEFENCE_BYTES: usize = 32;
/// Flattening pauses after this many defences.
const DEFENCES_PER_SLICE: usize = 2048;

/// A shared counter of roughly how much memory the proofs of a search take.
pub(super) type ProofBytes = Rc<Cell<usize>>;

/// An attacking move, with the proof that it wins.
pub(crate) struct Win<G: Game> {
    pub played: G::Move,
    pub order: u8,
    /// The number of attacker's moves along the longest line.
    pub length: u8,
    /// The smallest limits within which this proof holds.
    pub needs: Limits,
    /// Every point that a rule read anywhere in the proof. Pieces added elsewhere leave it valid.
    pub support: Points,
    /// The win that follows if the defender passes. A move that ends the game has none.
    pub(super) threat: Option<Rc<Self>>,
    pub(super) zone: Points,
    /// Each defence that was searched, with its answer unless it ends the game.
    pub(super) defences: Vec<(G::Move, Option<Rc<Self>>)>,
    /// Its index in the flattened proof, once it has one.
    pub(super) index: Cell<Option<u32>>,
    /// The same proof with left and right exchanged, if proof-number search has made it.
    pub(super) mirror_image: Cell<Weak<Self>>,
    pub(super) bytes: usize,
    pub(super) total_bytes: ProofBytes,
}

impl<G: Game> Win<G> {
    /// The proof for a move that ends the game.
    pub(super) fn winning_move(position: &G, played: G::Move, total_bytes: &ProofBytes) -> Self {
        let mut win = Self {
            support: position.reads(&played),
            played,
            order: 0,
            length: 1,
            needs: Limits::default().with_one_more(0),
            threat: None,
            zone: Points::default(),
            defences: Vec::new(),
            index: Cell::new(None),
            mirror_image: Cell::default(),
            bytes: 0,
            total_bytes: total_bytes.clone(),
        };
        win.count_bytes(size_of::<Self>());
        win
    }

    /// Starts the proof for a threat. Its defences are still to be added.
    pub(super) fn threat(position: &G, played: G::Move, order: u8, threat: Rc<Self>, zone: Points) -> Self {
        let mut win = Self::winning_move(position, played, &threat.total_bytes);
        (win.order, win.zone) = (order, zone);
        win.include(&threat);
        win.threat = Some(threat);
        win
    }

    /// Records a defence from `position`, and its answer unless it ends the game.
    pub(super) fn add_defence(&mut self, position: &G, defence: G::Move, answer: Option<Rc<Self>>) {
        let reads = position.reads(&defence);
        self.support |= &reads;
        self.count_bytes(DEFENCE_BYTES + size_of::<Point>() * reads.len() as usize);
        if let Some(answer) = &answer {
            self.include(answer);
        }
        self.defences.push((defence, answer));
    }

    /// Completes the proof. Knowing that no defence was missed also depends on some points, which join the support.
    pub(super) fn finish_defences(&mut self, position: &G, support: &Points) {
        self.support |= &position.reads_to_defend(support);
    }

    /// Updates the length, the limits needed and the support for a proof that this one relies on.
    fn include(&mut self, next: &Self) {
        self.length = self.length.max(next.length + 1);
        self.needs = self.needs.max_with(next.needs.with_one_more(self.order));
        self.support |= &next.support;
    }

    fn count_bytes(&mut self, bytes: usize) {
        self.bytes += bytes;
        self.total_bytes.set(self.total_bytes.get() + bytes);
    }

    /// Lists the nodes of the proof, breadth first. Each keeps its index, so call this only once in a search.
    pub async fn flatten(&self) -> Proof {
        let (mut queue, mut nodes, mut work) = (vec![self], Vec::new(), 0);
        while let Some(&win) = queue.get(nodes.len()) {
            let threat = win.threat.as_ref().map(|threat| threat.index_in(&mut queue));
            let mut defences = Vec::with_capacity(win.defences.len());
            for (played, answer) in &win.defences {
                let answer = answer.as_ref().map(|answer| answer.index_in(&mut queue));
                defences.push(Defence { r#move: played.to_string(), answer });
                work += 1;
                if work % DEFENCES_PER_SLICE == 0 {
                    pause().await;
                }
            }
            let (order, length, zone) = (win.order.into(), win.length.into(), win.zone.clone());
            nodes.push(ProofNode { r#move: win.played.to_string(), order, length, threat, zone, defences });
        }
        Proof { nodes }
    }

    /// Returns the index of this node, and adds it to the queue if it is new.
    fn index_in<'a>(&'a self, queue: &mut Vec<&'a Self>) -> u32 {
        self.index.get().unwrap_or_else(|| {
            let index = queue.len() as u32;
            self.index.set(Some(index));
            queue.push(self);
            index
        })
    }
}

impl<G: Game> Drop for Win<G> {
    fn drop(&mut self) {
        self.total_bytes.set(self.total_bytes.get() - self.bytes);
    }
}
