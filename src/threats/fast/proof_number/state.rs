//! The tables and counters of a proof-number search, and what they say about a position before it is searched.

use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::quality::FixedState;

use super::cache::{self, ProofCache};
use super::numbers::{NumberTable, Numbers};
use super::{ProofNumberGame, Successor};
use crate::budget::{Budget, Limit};
use crate::task::pause;
use crate::threats::Shared;
use crate::threats::win::ProofBytes;
use crate::threats::{End, Win};

/// The search gives up on a position with more moves than this, so that it never runs long without a pause.
const MAX_MOVES: usize = 512;
const CACHED_BOUNDS: usize = 1 << 20;
/// The work recorded for an entry of the table that needed no search, so that it is not the first to be replaced.
pub(super) const LOOKUP_WORK: u64 = 16;

/// The first guess at a proof number starts from `BASE_PROOF`. It is multiplied by `BOUND_FACTOR` for each unit of
/// the bound h above 1. It is also multiplied by 1.5 for each piece, which makes the search prefer short lines.
const BASE_PROOF: u64 = 2;
const BOUND_FACTOR: u64 = 8;
const MAX_BOUND_FACTOR: u64 = 1 << 16;
const MAX_PIECES_COUNTED: u32 = 24;
const MAX_FIRST_PROOF: u64 = 1 << 22;
/// The first guess at a disproof number is 1, plus this for each unit by which the order exceeds h.
const DISPROOF_PER_ORDER: u32 = 2;

/// What is known of a position with the attacker to move.
#[derive(Clone)]
pub(super) struct Evaluation<G: ProofNumberGame> {
    pub numbers: Numbers,
    pub win: Option<Rc<Win<G>>>,
}

impl<G: ProofNumberGame> Evaluation<G> {
    pub const REFUTED: Self = Self::unproved(Numbers::REFUTED);

    pub const fn unproved(numbers: Numbers) -> Self {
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
    /// If set, only this many moves at the start of a line may be of that order.
    pub cap: Option<u8>,
}

pub(super) struct State<'a, G: ProofNumberGame> {
    pub numbers: NumberTable,
    cache: ProofCache<G>,
    /// A cache of the bound h. Each entry has some bits of the key in its top three bytes, and h in its lowest.
    bounds: Vec<u32>,
    /// The attacker's positions from the root to the current one.
    pub line: Vec<G>,
    pub narrow: bool,
    budget: &'a Budget,
    proof_bytes: ProofBytes,
    plan: Plan,
    /// The nodes of this search alone. The budget also counts the searches that run beside it, which must not affect
    /// it.
    nodes: u64,
    /// The node count at which the current plan ends its turn.
    until: u64,
    is_pause_due: bool,
}

impl<'a, G: ProofNumberGame> State<'a, G> {
    pub fn new(shared: &'a Shared<G>) -> Self {
        let (budget, proof_bytes, narrow) = (shared.budget, ProofBytes::default(), shared.options.narrow);
        Self {
            numbers: NumberTable::new(),
            cache: ProofCache::new(proof_bytes.clone()),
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

    /// The highest order that the attacker may use after his current move and a defence.
    pub fn order_after(&self, order: u8) -> u8 {
        let is_spent = self.cap(order).is_some_and(|cap| self.line.len() >= cap.into());
        order - u8::from(is_spent)
    }

    fn cap(&self, order: u8) -> Option<u8> {
        self.plan.cap.filter(|_| order == self.plan.order)
    }

    pub fn key(&self, position: &G, order: u8, to_move: ToMove) -> u64 {
        // The tables compare only keys, so a key needs 64 good bits. In WebAssembly, the Fx hash has only 32.
        FixedState::default().hash_one((order, self.cap(order), to_move as u8, position))
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts a node. Its callers are not `async`, so any pause waits for [`pause_if_due`](Self::pause_if_due).
    pub fn count(&mut self) -> Result<(), Limit> {
        self.is_pause_due |= self.budget.count()?;
        self.nodes += 1;
        // The cache keeps itself below its limit, so only a proof that is still being built can exceed it.
        if self.proof_bytes.get() > cache::MAX_BYTES / 8 * 9 { Err(Limit::Memory) } else { Ok(()) }
    }

    pub async fn pause_if_due(&mut self) {
        if std::mem::take(&mut self.is_pause_due) {
            pause().await;
        }
    }

    /// Collects and counts the moves. It returns `None` if there are too many.
    pub fn list(
        &mut self,
        mut moves: impl Iterator<Item = Option<Successor<G>>>,
    ) -> Result<Option<Vec<Successor<G>>>, Limit> {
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
                if let Some(win) = self.cache.find_proof(position, order) {
                    return Ok(Evaluation::proved(win));
                }
            }
            Some(numbers) => return Ok(Evaluation::unproved(numbers)),
            None => {}
        }
        let h = self.bound(position, order, key);
        Ok(match if h == 0 { self.win_in_one(position)? } else { None } {
            Some(win) => Evaluation::proved(Rc::new(win)),
            None if h > order || order == 0 => Evaluation::REFUTED,
            None => Evaluation::unproved(first_guess(h, order, position.piece_count())),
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
                return Ok(Some(Win::winning_move(position, played, &self.proof_bytes)));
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
            self.cache.insert(position, win, work);
        }
    }

    /// A proof that was found for another position, and holds in this one.
    pub fn find_proof(&mut self, position: &G, order: u8) -> Option<Rc<Win<G>>> {
        let win = self.cache.find_proof(position, order)?;
        self.numbers.insert(self.key(position, order, ToMove::Attacker), Numbers::PROVED, LOOKUP_WORK);
        Some(win)
    }
}

fn first_guess(h: u8, order: u8, pieces: u32) -> Numbers {
    // This is fixed-point arithmetic with eight bits of fraction, so that multiplying by 1.5 loses little.
    const ONE: u64 = 1 << 8;
    let factor = BOUND_FACTOR.saturating_pow(u32::from(h.max(1)) - 1).min(MAX_BOUND_FACTOR);
    let proof =
        (0..pieces.min(MAX_PIECES_COUNTED)).fold(ONE * BASE_PROOF * factor, |work, _| work + work / 2) / ONE;
    Numbers {
        proof: proof.min(MAX_FIRST_PROOF) as u32,
        disproof: 1 + DISPROOF_PER_ORDER * u32::from(order - h),
    }
}
