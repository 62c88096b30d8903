//! Depth-first proof-number search (df-pn; Nagai, 2002) for wins of a high order.
//!
//! It proves the same `wins(P, λk)` as lambda search, but goes wherever a proof looks cheapest, and gives up on
//! whatever looks unlikely. So it may miss a win, and its failure says nothing: only its proofs are used.

mod defence;
mod lemmas;
mod numbers;

use std::hash::BuildHasher;
use std::pin::Pin;
use std::rc::Rc;

use lemmas::Lemmas;
use numbers::{Choice, INFINITE, NumberTable, Numbers};
use rustc_hash::FxBuildHasher;

use super::{End, Game, Guide, Moves, Search, Step, Stop, Win};
use crate::task::pause;

/// A position with more moves than this to look through is given up on, which keeps each step short.
const MAX_MOVES: usize = 512;
/// Lines are given up on at this many attacker's moves.
const MAX_LINE: usize = 40;
/// At the root, the game's favourite move goes on until the others look this many times easier.
const FAVOUR: u32 = 16;
const BOUNDS: usize = 1 << 20;

/// What is known of a position with the attacker to move.
#[derive(Clone)]
struct Verdict<G: Guide> {
    numbers: Numbers,
    win: Option<Rc<Win<G>>>,
}

impl<G: Guide> Verdict<G> {
    const REFUTED: Self = Self::open(Numbers::REFUTED);

    const fn open(numbers: Numbers) -> Self {
        Self { numbers, win: None }
    }

    fn proved(win: Rc<Win<G>>) -> Self {
        Self { numbers: Numbers::PROVED, win: Some(win) }
    }
}

/// A move, and the position after it.
type Played<G> = (<G as super::Rules>::Move, G);

pub(crate) struct Prover<G: Guide> {
    numbers: NumberTable,
    lemmas: Lemmas<G>,
    /// A cache of the bound: 24 bits of the key, then its value.
    bounds: Vec<u32>,
    /// The search's count of nodes at which this turn ends.
    until: u64,
    slice_over: bool,
}

/// The prover at work, with the search that counts its nodes.
struct Turn<'a, G: Guide> {
    prover: &'a mut Prover<G>,
    search: &'a mut Search<G>,
}

pub(crate) enum Progress<G: Game> {
    Proved(Rc<Win<G>>),
    Unfinished,
    GaveUp,
}

impl<G: Guide> Prover<G> {
    pub fn new(search: &Search<G>) -> Self {
        let lemmas = Lemmas::new(search.ledger.clone());
        Self { numbers: NumberTable::new(), lemmas, bounds: vec![0; BOUNDS], until: 0, slice_over: false }
    }
}

type Proving<'a, G> = Pin<Box<dyn Future<Output = Result<Progress<G>, Stop>> + 'a>>;

/// The prover as a search holds it, so that a game which cannot guide one need not.
pub(crate) trait Prove<G: Game> {
    /// Goes on for about so many nodes.
    fn run<'a>(&'a mut self, search: &'a mut Search<G>, root: &'a G, order: u8, nodes: u64)
    -> Proving<'a, G>;
}

impl<G: Guide> Prove<G> for Prover<G> {
    fn run<'a>(
        &'a mut self,
        search: &'a mut Search<G>,
        root: &'a G,
        order: u8,
        nodes: u64,
    ) -> Proving<'a, G> {
        self.until = search.nodes + nodes;
        search.proof_bytes = lemmas::MAX_BYTES / 8 * 9;
        Box::pin(async move {
            let unlimited = Numbers { proof: INFINITE, disproof: INFINITE };
            Ok(match (Turn { prover: self, search }).attack(root, order, unlimited).await? {
                Verdict { win: Some(win), .. } => Progress::Proved(win),
                Verdict { numbers: Numbers::REFUTED, .. } => Progress::GaveUp,
                _ => Progress::Unfinished,
            })
        })
    }
}

/// `stage` tells the attacker's turn from the defender's.
fn key<G: Guide>(position: &G, order: u8, stage: u8) -> u64 {
    // Fx mixes its last word poorly into the high bits, which the tables use as a check.
    let hash = FxBuildHasher.hash_one((order, stage, position));
    (hash ^ hash >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(20)
}

impl<G: Guide> Turn<'_, G> {
    fn is_over(&self) -> bool {
        self.search.nodes >= self.prover.until
    }

    async fn breathe(&mut self) {
        if std::mem::take(&mut self.prover.slice_over) {
            pause().await;
        }
    }

    /// The moves, or None if there are too many.
    fn list(&mut self, moves: &mut G::Moves) -> Result<Option<Vec<Played<G>>>, Stop> {
        let mut list = Vec::new();
        for _ in 0..MAX_MOVES {
            let Some(step) = moves.next() else { return Ok(Some(list)) };
            self.prover.slice_over |= self.search.count()?;
            if let Step::Move(next) = step {
                list.push((moves.last_move(), next));
            }
        }
        Ok(None)
    }

    /// What is known of a position without searching it.
    fn glance(&mut self, position: &G, order: u8) -> Result<Verdict<G>, Stop> {
        let key = key(position, order, 0);
        match self.prover.numbers.get(key) {
            Some(Numbers::PROVED) => {
                if let Some(win) = self.prover.lemmas.recall(position, order) {
                    return Ok(Verdict::proved(win));
                }
            }
            Some(numbers) => return Ok(Verdict::open(numbers)),
            None => {}
        }
        let (cached, check) = (&mut self.prover.bounds[key as usize % BOUNDS], (key >> 32) as u32 | 0x1ff);
        if *cached | 0xff != check {
            *cached = check & !0xff | u32::from(position.lower_bound(order));
        }
        let h = *cached as u8;
        if h == 0 {
            let mut moves = position.attacks(0, true, true);
            for _ in 0..MAX_MOVES {
                let Some(step) = moves.next() else { break };
                self.prover.slice_over |= self.search.count()?;
                if matches!(step, Step::Move(next) if next.end() == Some(End::Lost)) {
                    return Ok(Verdict::proved(Rc::new(Win::finish(
                        position,
                        moves.last_move(),
                        &self.search.ledger,
                    ))));
                }
            }
        }
        if h > order || order == 0 {
            return Ok(Verdict::REFUTED);
        }
        // Each move that the attacker lacks makes a proof dearer. So does each piece, which keeps lines short.
        let lacking = 2 * 8u32.saturating_pow(u32::from(h.max(1)) - 1).min(1 << 16);
        let proof =
            (0..position.clutter().min(24)).fold(u64::from(lacking) << 8, |work, _| work + work / 2) >> 8;
        Ok(Verdict::open(Numbers {
            proof: proof.min(1 << 22) as u32,
            disproof: 1 + 2 * u32::from(order - h),
        }))
    }

    /// Stores a position's verdict, which took the nodes since `start`.
    fn record(&mut self, position: &G, order: u8, verdict: &Verdict<G>, start: u64) {
        let work =
            self.prover.numbers.insert(key(position, order, 0), verdict.numbers, self.search.nodes - start);
        if let Some(win) = &verdict.win {
            self.prover.lemmas.learn(position, win, work);
        }
    }

    fn recall(&mut self, position: &G, order: u8) -> Option<Rc<Win<G>>> {
        let win = self.prover.lemmas.recall(position, order)?;
        self.prover.numbers.insert(key(position, order, 0), Numbers::PROVED, 16);
        Some(win)
    }

    /// Searches the attacker's moves until the position is settled or its numbers reach the thresholds.
    async fn attack(&mut self, position: &G, order: u8, thresholds: Numbers) -> Result<Verdict<G>, Stop> {
        self.breathe().await;
        if let Some(win) = self.recall(position, order) {
            return Ok(Verdict::proved(win));
        }
        let (start, is_root) = (self.search.nodes, self.search.line.is_empty());
        let mut prospects = position.prospects(order, self.search.options.narrow);
        let mut moves =
            self.list(&mut prospects)?.filter(|_| self.search.line.len() < MAX_LINE).unwrap_or_default();
        moves.retain(|(_, next)| next.end().is_none());
        if *position == position.mirrored() {
            let twins = twins(&moves);
            moves = moves
                .into_iter()
                .zip(twins)
                .filter_map(|(played, is_twin)| (!is_twin).then_some(played))
                .collect();
        }
        self.search.line.push(position.clone());
        let mut children = Vec::with_capacity(moves.len());
        for (played, next) in &moves {
            let weight = if is_root && !position.favours(played) { FAVOUR } else { 1 };
            children.push((self.size_up(next, order)?, weight));
            self.breathe().await;
        }
        let verdict = loop {
            let weighted = |&(numbers, weight): &(Numbers, u32)| match numbers {
                Numbers::REFUTED => numbers,
                _ => Numbers { proof: numbers.proof.saturating_mul(weight).min(INFINITE - 1), ..numbers },
            };
            let choice = Choice::new(&mut children.iter().map(weighted));
            if choice.numbers.disproof == 0 || choice.numbers.reaches(thresholds) || self.is_over() {
                break Verdict::open(choice.numbers);
            }
            let (mut limit, (numbers, weight)) = (choice.thresholds(thresholds), &mut children[choice.best]);
            limit.proof = limit.proof.div_ceil(*weight);
            let verdict = Box::pin(self.defend(position, &moves[choice.best], order, limit)).await?;
            if verdict.win.is_some() {
                break verdict;
            }
            *numbers = verdict.numbers;
        };
        self.search.line.pop();
        self.record(position, order, &verdict, start);
        Ok(verdict)
    }
}

/// For moves from a symmetric position: whether each mirrors an earlier one.
fn twins<G: Guide>(moves: &[Played<G>]) -> Vec<bool> {
    let is_twin = |(index, (_, next)): (usize, &Played<G>)| {
        let image = next.mirrored();
        moves[..index].iter().any(|(_, earlier)| *earlier == image)
    };
    moves.iter().enumerate().map(is_twin).collect()
}
