//! A threat search from the options to the report.

use std::cell::RefCell;

use super::alpha_beta::alpha_beta;
use super::bare::Bare;
use super::checker::replay;
use super::context::Context;
use super::strategy::{MAX_DEPTH, Prover, widen};
use super::{Attempt, Event, Game, Limits, Options, Report, Rules, Selection, Stop, Verdict, Zones};
use crate::Observer;
use crate::budget::Budget;
use crate::task::finish;

const SLICE_NODES: u64 = 1024;

/// Searches for a win by the side to move, knowing only the rules.
///
/// With `limits`, a win or no win is exactly that of [the definition](super#definition).
pub fn search<G: Rules>(position: &G, options: &Options, observer: impl Observer<Event>) -> Report {
    search_with_aids(&Bare(position.clone()), options, observer)
}

/// Like [`search`], with the same verdicts, for a game that also has zones and selects its moves.
pub fn search_with_aids<G: Zones + Selection>(
    position: &G,
    options: &Options,
    mut observer: impl Observer<Event>,
) -> Report {
    finish(Solver::new(options).solve::<G, ()>(position, Some(&mut |event| observer.observe(|| event))))
}

/// What a search shares with whoever reads its progress between slices.
pub(crate) struct Solver {
    options: Options,
    pub budget: Budget,
    pub attempts: RefCell<Vec<Attempt>>,
}

impl Solver {
    pub fn new(options: &Options) -> Self {
        let budget = Budget::new(options.max_nodes, options.max_seconds, SLICE_NODES);
        Self { options: options.clone(), budget, attempts: RefCell::default() }
    }

    /// The report of a search that has no verdict.
    pub fn progress(&self) -> Report {
        let (nodes, mut orders) = (self.budget.nodes(), self.attempts.borrow().clone());
        if let Some((last, earlier)) = orders.split_last_mut() {
            last.nodes = nodes - earlier.iter().map(|attempt| attempt.nodes).sum::<u64>();
        }
        Report { nodes, orders, ..Report::default() }
    }

    pub async fn solve<G: Game, P: Prover<G>>(
        &self,
        root: &G,
        observer: Option<&mut dyn FnMut(Event)>,
    ) -> Report {
        let search = async {
            match self.options.alpha_beta {
                _ if root.end().is_some() => Ok(Report { verdict: Verdict::NoWin, ..self.progress() }),
                Some(depth) => self.alpha_beta(root, depth).await,
                None => self.lambda::<G, P>(root, observer).await,
            }
        };
        let result = self.budget.bound(search).await.unwrap_or_else(|limit| Err(limit.into()));
        result.unwrap_or_else(|stop| Report { stop: Some(stop), ..self.progress() })
    }

    async fn alpha_beta<G: Game>(&self, root: &G, depth: usize) -> Result<Report, Stop> {
        let reached = depth.min(MAX_DEPTH.into());
        let played = if depth == 0 { None } else { alpha_beta(root, 2 * reached - 1, &self.budget).await };
        match played {
            Some(played) => {
                Ok(Report { verdict: Verdict::Win, r#move: Some(played.to_string()), ..self.progress() })
            }
            None if reached < depth => Err(Stop::Depth),
            None => Ok(Report { verdict: Verdict::NoWin, ..self.progress() }),
        }
    }

    async fn lambda<G: Game, P: Prover<G>>(
        &self,
        root: &G,
        observer: Option<&mut dyn FnMut(Event)>,
    ) -> Result<Report, Stop> {
        let mut context = Context::new(self.options.clone(), &self.budget, observer.map(|it| it as _));
        let Some(win) = widen::<G, P>(&mut context, root, &self.attempts).await? else {
            return Ok(Report { verdict: Verdict::NoWin, ..self.progress() });
        };
        // The table's memory is better spent on the flat proof and the checker.
        drop(context);
        let (order, proof) = (win.needs.top(), win.flatten().await);
        let limits = self.options.limits.unwrap_or(Limits::lambda(order));
        let checked = if self.options.check { Some(replay(root, &proof, limits).await) } else { None };
        if checked == Some(false) {
            return Ok(Report { checked, ..self.progress() });
        }
        Ok(Report {
            verdict: Verdict::Win,
            order: Some(order.into()),
            r#move: Some(win.played.to_string()),
            length: Some(win.length.into()),
            proof: Some(proof),
            checked,
            ..self.progress()
        })
    }
}
