//! Turns a proof that was found under stricter rules into a proof for the real rules.
//!
//! Stricter rules give the defender extra moves, such as retaking a ko at once. The report must not list them.

use super::{Defence, Proof, ProofNode, Rules};

/// Copies a proof, without the defences that are illegal when it is played from `root`.
pub(super) fn legal_part<G: Rules>(proof: &Proof, root: &G) -> Proof {
    let mut copier =
        Copier { original: proof, new_indices: vec![None; proof.nodes.len()], nodes: Vec::new() };
    copier.copy(0, root);
    Proof { nodes: copier.nodes }
}

struct Copier<'a> {
    original: &'a Proof,
    /// For each node of the original, its index in the copy, once it has one.
    new_indices: Vec<Option<u32>>,
    nodes: Vec<ProofNode>,
}

impl Copier<'_> {
    fn copy<G: Rules>(&mut self, index: u32, position: &G) -> u32 {
        if let Some(new_index) = self.new_indices[index as usize] {
            return new_index;
        }
        let (node, new_index) = (&self.original.nodes[index as usize], self.nodes.len());
        self.new_indices[index as usize] = Some(new_index as u32);
        self.nodes.push(node.clone());
        if let Some((threat, (_, next))) = node.threat.zip(position.find_move(&node.r#move)) {
            let threat = self.copy(threat, &next.pass());
            let mut defences = Vec::new();
            for Defence { r#move, answer } in &node.defences {
                if let Some((_, after)) = next.find_move(r#move) {
                    defences.push(Defence {
                        r#move: r#move.clone(),
                        answer: answer.map(|it| self.copy(it, &after)),
                    });
                }
            }
            let children = defences.iter().filter_map(|defence| defence.answer).chain([threat]);
            let length = 1 + children.map(|child| self.nodes[child as usize].length).max().unwrap_or(0);
            self.nodes[new_index] = ProofNode { threat: Some(threat), defences, length, ..node.clone() };
        }
        new_index as u32
    }
}
