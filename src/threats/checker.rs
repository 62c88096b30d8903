//! Checks a proof by replaying it against every legal defence.
//!
//! So that a fault in the search cannot hide here, it shares only the game's code with it, and ignores the proof's
//! zones.

use rustc_hash::FxHashMap;

use super::hash_of;
use super::limits::{MAX_DEPTH, MAX_ORDER};
use super::rules_only::RulesOnly;
use super::{End, Limits, Points, Proof, Rules, Zones};
use crate::task::{finish, pause};

/// How many replays are remembered for each node of the proof, and how many in all.
const MEMO_PER_NODE: usize = 8;
const MAX_MEMO: usize = 1 << 17;
/// The checker pauses after this many defences.
const DEFENCES_PER_SLICE: usize = 2048;

/// Whether a proof shows that the side to move wins within the limits, by the rules alone.
///
/// It trusts [`Rules::moves`], [`Rules::pass`] and [`Rules::end`], and nothing else. Since it plays out every legal
/// defence, its work is exponential in the proof's length.
pub fn check<G: Rules>(position: &G, proof: &Proof, limits: Limits) -> bool {
    check_with_zones(&RulesOnly(position.clone()), proof, limits)
}

/// A faster [`check`]. It also trusts the game's [`Zones`], as the search does, so a fault there can fool both:
///
/// - it skips a defence that changes no point read by its own replay of the threat (`placement`, `reads`,
///   `reads_to_defend`);
/// - it reuses a replay in any position that `agrees` on the points read.
pub(crate) fn check_with_zones<G: Zones>(position: &G, proof: &Proof, limits: Limits) -> bool {
    finish(replay(position, proof, limits))
}

pub(super) async fn replay<G: Zones>(position: &G, proof: &Proof, limits: Limits) -> bool {
    let mut memo = Vec::new();
    memo.resize_with((proof.nodes.len() * MEMO_PER_NODE).next_power_of_two().min(MAX_MEMO), || None);
    let mut checker = Checker { proof, memo, defences: 0 };
    position.end().is_none() && checker.replay(position, 0, limits, MAX_DEPTH.into()).await.is_some()
}

/// A node of the proof that has been shown to win from a position.
struct Replayed<G> {
    position: G,
    index: u32,
    limits: Limits,
    reads: Points,
}

struct Checker<'a, G> {
    proof: &'a Proof,
    memo: Vec<Option<Replayed<G>>>,
    defences: usize,
}

impl<G: Zones> Checker<'_, G> {
    /// Checks that a node wins from a position within `length` moves. If so, it returns the points that the rules
    /// read.
    async fn replay(&mut self, position: &G, index: u32, limits: Limits, length: u32) -> Option<Points> {
        let node = self.proof.nodes.get(index as usize).filter(|node| (1..=length).contains(&node.length))?;
        let slot = hash_of((index, position.local_hash())) as usize & (self.memo.len() - 1);
        if let Some(known) = &self.memo[slot]
            && (known.index == index
                && position.agrees(&known.position, &known.reads)
                && limits.covers(&known.limits))
        {
            return Some(known.reads.clone());
        }

        let order =
            u8::try_from(node.order).ok().filter(|&order| order <= MAX_ORDER && limits.allows(order))?;
        let (played, next) = position.find_move(&node.r#move)?;
        let mut reads = position.reads(&played);
        if order == 0 || next.end().is_some() {
            return (order == 0 && next.end() == Some(End::Lost)).then_some(reads);
        }
        let (threat, length) = (node.threat?, node.length - 1);
        let passed = next.pass();
        let threat_reads = Box::pin(self.replay(&passed, threat, limits.below(order), length)).await?;
        reads |= &threat_reads;

        let listed: FxHashMap<&str, _> =
            node.defences.iter().rev().map(|it| (it.r#move.as_str(), it.answer)).collect();
        for (defence, after) in next.moves() {
            self.defences = self.defences.wrapping_add(1);
            if self.defences.is_multiple_of(DEFENCES_PER_SLICE) {
                pause().await;
            }
            let found = listed.get(defence.to_string().as_str());
            // A defence that changes no point read by the threat is answered by that threat, which is already
            // checked.
            let is_irrelevant = next.placement(&defence).is_some_and(|point| !threat_reads.has(point));
            if found.is_none() && (is_irrelevant || after.agrees(&passed, &threat_reads)) {
                continue;
            }
            reads |= &next.reads(&defence);
            match after.end() {
                Some(End::Lost | End::Drawn) => return None,
                Some(End::Won) => {}
                None => {
                    let answer = found.copied().unwrap_or(Some(threat))?;
                    reads |=
                        &Box::pin(self.replay(&after, answer, limits.with_one_fewer(order), length)).await?;
                }
            }
        }
        reads |= &next.reads_to_defend(&threat_reads);
        self.memo[slot] = Some(Replayed { position: position.clone(), index, limits, reads: reads.clone() });
        Some(reads)
    }
}
