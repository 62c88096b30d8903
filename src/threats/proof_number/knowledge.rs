//! What the search knows of a position without searching it, and what it has spent.

use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::quality::FixedState;

use super::lemmas::{self, Lemmas};
use super::numbers::{NumberTable, Numbers};
use super::{Guide, Played};
use crate::budget::{Budget, Limit};
use crate::task::pause;
use crate::threats::context::Shared;
use crate::threats::proof::ProofBytes;
use crate::threats::{End, Win};

/// A position with more moves than this to look through is given up on, which keeps each step short.
const MAX_MOVES: usize = 512;
const CACHED_BOUNDS: usize = 1 << 20;
/// The work that an entry of the table is credited with if it took no search, so that it is not the first to go.
pub(super) const TOKEN_WORK: u64 = 16;

/// A new position's proof number is `FIRST_MOVE_WORK`, times `LACKING_MOVE_FACTOR` for each further move that the
/// bound says the attacker lacks, times one and a half for each piece, which keeps lines short.
const FIRST_MOVE_WORK: u64 = 2;
const LACKING_MOVE_FACTOR: u64 = 8;
const MAX_LACKING_FACTOR: u64 = 1 << 16;
const MAX_PIECES_COUNTED: u32 = 24;
const MAX_FIRST_PROOF: u64 = 1 << 22;
/// Its disproof number is 1, plus this for each order that the attacker has to spare.
const SPARE_ORDER_WORK: u32 = 2;

/// What is known of a position with the attacker to move.
#[derive(Clone)]
pub(super) struct Evaluation<G: Guide> {
    pub numbers: Numbers,
    pub win: Option<Rc<Win<G>>>,
}

impl<G: Guide> Evaluation<G> {
    pub const REFUTED: Self = Self::open(Numbers::REFUTED);

    pub const fn open(numbers: Numbers) -> Self {
        Self { numbers, win: None }
    }

    pub fn proved(win: Rc<Win<G>>) -> Self {
        Self { numbers: Numbers::PROVED, win: Some(win) }
    }
}

#[derive(Clone, Copy)]
pub(super) enum ToMove {
    Attacker,
    Defender,
}

/// Which wins to look for.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    pub order: u8,
    /// If given, only so many first moves of a line may be of that order.
    pub ration: Option<u8>,
}

pub(super) struct Knowledge<'a, G: Guide> {
    pub numbers: NumberTable,
    lemmas: Lemmas<G>,
    /// A cache of the bound: 24 bits of the key, then its value.
    bounds: Vec<u32>,
    /// The attacker's positions from the root to the current one.
    pub line: Vec<G>,
    pub narrow: bool,
    budget: &'a Budget,
    proof_bytes: ProofBytes,
    plan: Plan,
    /// Its own nodes. The budget's include those of the searches beside it, which must not steer it.
    nodes: u64,
    /// The count of nodes at which its turn ends.
    until: u64,
    is_pause_due: bool,
}

impl<'a, G: Guide> Knowledge<'a, G> {
    pub fn new(shared: &'a Shared<G>) -> Self {
        let (budget, proof_bytes, narrow) = (shared.budget, ProofBytes::default(), shared.options.narrow);
        Self {
            numbers: NumberTable::new(),
            lemmas: Lemmas::new(proof_bytes.clone()),
            bounds: vec![0; CACHED_BOUNDS],
            line: Vec::new(),
            narrow,
            budget,
            proof_bytes,
            plan: Plan::default(),
            nodes: 0,
            until: 0,
            is_pause_due: false,
        }
    }

    /// Starts a plan's turn.
    pub fn start(&mut self, plan: Plan, nodes: u64) {
        (self.plan, self.until) = (plan, self.nodes() + nodes);
    }

    pub fn is_turn_over(&self) -> bool {
        self.nodes() >= self.until
    }

    /// The order that the attacker may go on with after the move in hand, and a defence.
    pub fn order_after(&self, order: u8) -> u8 {
        let is_spent = self.ration(order).is_some_and(|ration| self.line.len() >= ration.into());
        order - u8::from(is_spent)
    }

    fn ration(&self, order: u8) -> Option<u8> {
        self.plan.ration.filter(|_| order == self.plan.order)
    }

    pub fn key(&self, position: &G, order: u8, to_move: ToMove) -> u64 {
        // The tables trust the key alone, so it needs all its 64 bits. In wasm, Fx has only 32.
        FixedState::default().hash_one((order, self.ration(order), to_move as u8, position))
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts a node. Much of the search cannot pause, so that is left to [`pause_if_due`](Self::pause_if_due).
    pub fn count(&mut self) -> Result<(), Limit> {
        self.is_pause_due |= self.budget.count()?;
        self.nodes += 1;
        // Lemmas make room for themselves, so only an unfinished proof can get this far.
        if self.proof_bytes.get() > lemmas::MAX_BYTES / 8 * 9 { Err(Limit::Memory) } else { Ok(()) }
    }

    pub async fn pause_if_due(&mut self) {
        if std::mem::take(&mut self.is_pause_due) {
            pause().await;
        }
    }

    /// The moves, or None if there are too many.
    pub fn list(
        &mut self,
        mut moves: impl Iterator<Item = Option<Played<G>>>,
    ) -> Result<Option<Vec<Played<G>>>, Limit> {
        let mut list = Vec::new();
        for _ in 0..MAX_MOVES {
            let Some(played) = moves.next() else { return Ok(Some(list)) };
            self.count()?;
            list.extend(played);
        }
        Ok(None)
    }

    /// What is known of a position with the attacker to move, or else a first guess.
    pub fn evaluate(&mut self, position: &G, order: u8) -> Result<Evaluation<G>, Limit> {
        let key = self.key(position, order, ToMove::Attacker);
        match self.numbers.get(key) {
            Some(Numbers::PROVED) => {
                if let Some(win) = self.lemmas.recall(position, order) {
                    return Ok(Evaluation::proved(win));
                }
            }
            Some(numbers) => return Ok(Evaluation::open(numbers)),
            None => {}
        }
        let h = self.bound(position, order, key);
        Ok(match if h == 0 { self.win_in_one(position)? } else { None } {
            Some(win) => Evaluation::proved(Rc::new(win)),
            None if h > order || order == 0 => Evaluation::REFUTED,
            None => Evaluation::open(first_guess(h, order, position.piece_count())),
        })
    }

    fn bound(&mut self, position: &G, order: u8, key: u64) -> u8 {
        let (cached, check) = (&mut self.bounds[key as usize % CACHED_BOUNDS], (key >> 32) as u32 | 0x1ff);
        if *cached | 0xff != check {
            *cached = check & !0xff | u32::from(position.lower_bound(order));
        }
        *cached as u8
    }

    fn win_in_one(&mut self, position: &G) -> Result<Option<Win<G>>, Limit> {
        for attack in position.attacks(0, true, true).take(MAX_MOVES) {
            self.count()?;
            if let Some((played, _)) = attack.filter(|(_, next)| next.end() == Some(End::Lost)) {
                return Ok(Some(Win::finish(position, played, &self.proof_bytes)));
            }
        }
        Ok(None)
    }

    /// Stores a position's evaluation, which took the nodes since `start`.
    pub fn record(&mut self, position: &G, order: u8, evaluation: &Evaluation<G>, start: u64) {
        let nodes = self.nodes() - start;
        let work =
            self.numbers.insert(self.key(position, order, ToMove::Attacker), evaluation.numbers, nodes);
        if let Some(win) = &evaluation.win {
            self.lemmas.learn(position, win, work);
        }
    }

    /// A proof that was found for another position, and holds in this one.
    pub fn recall(&mut self, position: &G, order: u8) -> Option<Rc<Win<G>>> {
        let win = self.lemmas.recall(position, order)?;
        self.numbers.insert(self.key(position, order, ToMove::Attacker), Numbers::PROVED, TOKEN_WORK);
        Some(win)
    }
}

fn first_guess(h: u8, order: u8, pieces: u32) -> Numbers {
    // Eight bits after the point keep the halves.
    const ONE: u64 = 1 << 8;
    let lacking = LACKING_MOVE_FACTOR.saturating_pow(u32::from(h.max(1)) - 1).min(MAX_LACKING_FACTOR);
    let proof = (0..pieces.min(MAX_PIECES_COUNTED))
        .fold(ONE * FIRST_MOVE_WORK * lacking, |work, _| work + work / 2)
        / ONE;
    Numbers {
        proof: proof.min(MAX_FIRST_PROOF) as u32,
        disproof: 1 + SPARE_ORDER_WORK * u32::from(order - h),
    }
}

/// Splits the moves from a position into those to search, and those that only mirror an earlier one.
pub(super) fn split_mirror_images<G: Guide>(position: &G, moves: Vec<Played<G>>) -> [Vec<Played<G>>; 2] {
    if *position != position.mirrored() {
        return [moves, Vec::new()];
    }
    let [mut originals, mut images] = [Vec::<Played<G>>::new(), Vec::new()];
    for played in moves {
        let image = played.1.mirrored();
        if originals.iter().any(|(_, earlier)| *earlier == image) { &mut images } else { &mut originals }
            .push(played);
    }
    [originals, images]
}
