//! A win by the rules may not satisfy a player. This says what is wrong with a proof, and looks for a better one.

use super::checker::replay;
use super::solver::Solver;
use super::widening::Log;
use super::{Defence, Game, Proof, ProofNode, Prover, Rules, Stop, Widening};

/// A search for a better proof may cost as much as the first one did, and always this much.
const LEAST_NODES: u64 = 100_000;

/// The best proof to be had, and its caveat. `stricter` is as [`Expert::stricter`](super::Expert::stricter) gives it.
pub(super) async fn improve<G: Game, P: Prover<G>>(
    solver: &Solver,
    root: &G,
    stricter: &[(G, &'static str)],
    proof: Proof,
) -> Result<(Proof, Option<&'static str>), Stop> {
    let passed = rules_passed(solver, stricter, &proof).await?;
    let caveat = |passed: usize| stricter.get(passed).map(|&(_, caveat)| caveat);
    if solver.options.widening == Widening::Gradual {
        let allowance = solver.budget.nodes().max(LEAST_NODES);
        for (position, avoided) in stricter[passed..].iter().rev() {
            let log = Log::default();
            let found =
                solver.budget.within(allowance, solver.find::<G, P>(position, None, &log, None)).await;
            solver.log.annex(log, avoided);
            if let Ok(Some(better)) = found
                && let Ok(passed) = rules_passed(solver, stricter, &better).await
            {
                return Ok((legal_part(&better, root), caveat(passed)));
            }
        }
    }
    Ok((proof, caveat(passed)))
}

/// How many of the stricter rules a proof holds under.
async fn rules_passed<G: Game>(
    solver: &Solver,
    stricter: &[(G, &str)],
    proof: &Proof,
) -> Result<usize, Stop> {
    for (index, (position, _)) in stricter.iter().enumerate().rev() {
        if solver.budget.run(replay(position, proof, solver.limits_of(proof))).await? {
            return Ok(index + 1);
        }
    }
    Ok(0)
}

/// A proof without the defences that only stricter rules allow.
fn legal_part<G: Rules>(proof: &Proof, root: &G) -> Proof {
    let mut part = Part { whole: proof, places: vec![None; proof.nodes.len()], nodes: Vec::new() };
    part.copy(0, root);
    Proof { nodes: part.nodes }
}

struct Part<'a> {
    whole: &'a Proof,
    /// Where each node of the whole has been copied to.
    places: Vec<Option<u32>>,
    nodes: Vec<ProofNode>,
}

impl Part<'_> {
    fn copy<G: Rules>(&mut self, index: u32, position: &G) -> u32 {
        if let Some(place) = self.places[index as usize] {
            return place;
        }
        let (node, place) = (&self.whole.nodes[index as usize], self.nodes.len());
        self.places[index as usize] = Some(place as u32);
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
            let sequels = defences.iter().filter_map(|defence| defence.answer).chain([threat]);
            let length = 1 + sequels.map(|sequel| self.nodes[sequel as usize].length).max().unwrap_or(0);
            self.nodes[place] = ProofNode { threat: Some(threat), defences, length, ..node.clone() };
        }
        place as u32
    }
}
