//! Replays a proof against every legal defence. It knows only the rules, and ignores the proof's zones.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::limits::MAX_ORDER;
use super::search::MAX_DEPTH;
use super::{End, Limits, Moves, Proof, Rules, Step};
use crate::grid::Points;
use crate::task::{Task, pause};

const MAX_MEMO: usize = 1 << 17;

/// Whether a proof shows that the side to move wins within the limits.
pub(crate) async fn check<G: Rules>(position: &G, proof: &Proof, limits: Limits) -> bool {
    let mut memo = Vec::new();
    memo.resize_with((proof.nodes.len() * 8).next_power_of_two().min(MAX_MEMO), || None);
    let mut checker = Checker { proof, memo, steps: 0 };
    position.end().is_none() && checker.replay(position, 0, limits, MAX_DEPTH.into()).await.is_some()
}

/// The same, without pausing.
pub(crate) fn check_now<G: Rules>(position: &G, proof: &Proof, limits: Limits) -> bool {
    let (position, proof) = (position.clone(), proof.clone());
    let mut task = Task::new(async move { check(&position, &proof, limits).await });
    loop {
        if let Some(valid) = task.resume() {
            return valid;
        }
    }
}

struct Checked<G> {
    position: G,
    index: u32,
    limits: Limits,
    reads: Points,
}

struct Checker<'a, G> {
    proof: &'a Proof,
    memo: Vec<Option<Checked<G>>>,
    steps: usize,
}

impl<G: Rules> Checker<'_, G> {
    /// If a node wins from a position within so many moves, the points that the rules read to show it.
    async fn replay(&mut self, position: &G, index: u32, limits: Limits, length: u32) -> Option<Points> {
        let node = self.proof.nodes.get(index as usize).filter(|node| (1..=length).contains(&node.length))?;
        let slot = FxBuildHasher.hash_one((index, position.anchor())) as usize & (self.memo.len() - 1);
        if let Some(known) = &self.memo[slot]
            && (known.index == index
                && position.agrees(&known.position, &known.reads)
                && limits.covers(&known.limits))
        {
            return Some(known.reads.clone());
        }

        let order =
            u8::try_from(node.order).ok().filter(|&order| order <= MAX_ORDER && limits.allows(order))?;
        let (played, next) = position.replay(&node.r#move)?;
        let mut reads = position.reads(&played);
        if order == 0 || next.end().is_some() {
            return (order == 0 && next.end() == Some(End::Lost)).then_some(reads);
        }
        let (threat, length) = (node.threat?, node.length - 1);
        let threat_reads = Box::pin(self.replay(&next.pass(), threat, limits.below(order), length)).await?;
        reads |= &threat_reads;

        let text_of = |&at: &u32| node.defences[at as usize].r#move.as_str();
        let hash = |at: &u32| FxBuildHasher.hash_one(text_of(at));
        let mut listed = HashTable::with_capacity(node.defences.len());
        for at in 0..node.defences.len() as u32 {
            listed.insert_unique(hash(&at), at, hash);
        }
        let mut defences = next.legal_moves();
        while let Some(step) = defences.next() {
            self.steps = self.steps.wrapping_add(1);
            if self.steps.is_multiple_of(2048) {
                pause().await;
            }
            let Step::Move(after) = step else { continue };
            let defence = defences.last_move();
            let text = defence.to_string();
            let found = listed.find(FxBuildHasher.hash_one(text.as_str()), |at| text_of(at) == text);
            // No rule looked at this point in the threat's replay, so a second replay would be the same.
            if found.is_none() && next.placement(&defence).is_some_and(|point| !threat_reads.has(point)) {
                continue;
            }
            reads |= &next.reads(&defence);
            match after.end() {
                Some(End::Lost) => return None,
                Some(End::Won) => {}
                None => {
                    let answer = found.map_or(Some(threat), |&at| node.defences[at as usize].answer)?;
                    reads |= &Box::pin(self.replay(&after, answer, limits.spend(order), length)).await?;
                }
            }
        }
        reads |= &defences.reads();
        self.memo[slot] = Some(Checked { position: position.clone(), index, limits, reads: reads.clone() });
        Some(reads)
    }
}
