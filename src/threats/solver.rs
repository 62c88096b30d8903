//! A threat search from the options to the report.

use super::alpha_beta::alpha_beta;
use super::bare::Bare;
use super::caveats::improve;
use super::checker::replay;
use super::context::Shared;
use super::widening::{Log, MAX_DEPTH, Prover, widen};
use super::{
    Chooser, Event, Expert, Game, Limits, Options, Proof, Report, Rules, Selection, Stop, Verdict, Widening,
    Zones,
};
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
    finish(Solver::new(options).solve::<G, ()>(position, None, Some(&mut |event| observer.observe(|| event))))
}

/// What a search shares with whoever reads its progress between slices.
pub(crate) struct Solver {
    pub(super) options: Options,
    pub budget: Budget,
    pub(super) log: Log,
}

impl Solver {
    pub fn new(options: &Options) -> Self {
        let budget = Budget::new(options.max_nodes, options.max_seconds, SLICE_NODES);
        Self { options: options.clone(), budget, log: Log::default() }
    }

    /// The report of a search that has no verdict.
    pub fn progress(&self) -> Report {
        let (orders, trials) = (self.log.orders.borrow().clone(), self.log.trials.borrow().clone());
        Report { nodes: self.budget.nodes(), orders, trials, ..Report::default() }
    }

    pub async fn solve<G: Game, E: Expert<G>>(
        &self,
        root: &G,
        chooser: Option<&Chooser<G>>,
        observer: Option<&mut dyn FnMut(Event)>,
    ) -> Report {
        let result = match self.options.alpha_beta {
            _ if root.end().is_some() => Ok(self.no_win()),
            Some(depth) => self.alpha_beta(root, depth).await,
            None => self.lambda::<G, E>(root, chooser, observer).await,
        };
        result.unwrap_or_else(|stop| Report { stop: Some(stop), ..self.progress() })
    }

    fn no_win(&self) -> Report {
        Report { verdict: Verdict::NoWin, ..self.progress() }
    }

    async fn alpha_beta<G: Game>(&self, root: &G, depth: usize) -> Result<Report, Stop> {
        let reached = depth.min(MAX_DEPTH.into());
        let played = match reached {
            0 => None,
            _ => self.budget.run(alpha_beta(root, 2 * reached - 1, &self.budget)).await?,
        };
        match played {
            Some(played) => {
                Ok(Report { verdict: Verdict::Win, r#move: Some(played.to_string()), ..self.progress() })
            }
            None if reached < depth => Err(Stop::Depth),
            None => Ok(self.no_win()),
        }
    }

    async fn lambda<G: Game, E: Expert<G>>(
        &self,
        root: &G,
        chooser: Option<&Chooser<G>>,
        observer: Option<&mut dyn FnMut(Event)>,
    ) -> Result<Report, Stop> {
        if self.options.widening == Widening::Gradual && E::is_hopeless(root) {
            let limits = self.options.limits.unwrap_or(Limits::lambda(1));
            self.log.open(limits);
            self.log.refute(limits.top());
            return Ok(Report { hopeless: true, ..self.no_win() });
        }
        let Some(proof) = self.find::<G, E::Prover>(root, chooser, &self.log, observer).await? else {
            return Ok(self.no_win());
        };
        let (proof, caveat) = improve::<G, E::Prover>(self, root, &E::stricter(root), proof).await?;
        let (limits, first) = (self.limits_of(&proof), &proof.nodes[0]);
        let checked = if self.options.check {
            Some(self.budget.run(replay(root, &proof, limits)).await?)
        } else {
            None
        };
        if checked == Some(false) {
            return Ok(Report { checked, ..self.progress() });
        }
        Ok(Report {
            verdict: Verdict::Win,
            order: Some(proof.order().into()),
            r#move: Some(first.r#move.clone()),
            length: Some(first.length),
            limits: Some([limits, limits.spend(first.order as u8)].map(|limits| limits.to_string())),
            proof: Some(proof),
            caveat,
            checked,
            ..self.progress()
        })
    }

    /// A proof, or None if there is no win.
    pub(super) async fn find<G: Game, P: Prover<G>>(
        &self,
        root: &G,
        chooser: Option<&Chooser<G>>,
        log: &Log,
        observer: Option<&mut dyn FnMut(Event)>,
    ) -> Result<Option<Proof>, Stop> {
        // The table goes as soon as the search ends: its memory is better spent on the flat proof and the checker.
        let search = async {
            widen::<G, P>(&Shared::new(self.options.clone(), &self.budget, chooser), root, log, observer)
                .await
        };
        let Some(win) = self.budget.run(search).await?? else { return Ok(None) };
        Ok(Some(win.flatten().await))
    }

    /// The given limits, or else those of a proof's order.
    pub(super) fn limits_of(&self, proof: &Proof) -> Limits {
        self.options.limits.unwrap_or(Limits::lambda(proof.order()))
    }
}
