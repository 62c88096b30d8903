//! The entry points of threat search. They run the search that the options ask for, and write its report.

use super::alpha_beta::alpha_beta;
use super::checker::replay;
use super::fast::gradual;
use super::legal_part::legal_part;
use super::limits::MAX_DEPTH;
use super::rules_only::RulesOnly;
use super::widening::{Log, orders};
use super::{
    Chooser, Event, Extras, Game, Limits, Options, Proof, Report, Rules, Selection, Shared, Stop, Verdict,
    Widening, Zones,
};
use crate::Observer;
use crate::budget::Budget;
use crate::task::finish;

const SLICE_NODES: u64 = 1024;
/// The search for a proof with no caveat may cost as many nodes as the first proof did, and at least this many.
const MIN_NODES_TO_AVOID_CAVEAT: u64 = 100_000;

/// Searches for a win by the side to move, knowing only the rules.
///
/// With `limits`, a win or no win is exactly that of [the definition](super#definition).
pub fn search<G: Rules>(position: &G, options: &Options, observer: impl Observer<Event>) -> Report {
    search_with_aids(&RulesOnly(position.clone()), options, observer)
}

/// Like [`search`], with the same verdicts, for a game that also has zones and selects its moves.
pub fn search_with_aids<G: Zones + Selection>(
    position: &G,
    options: &Options,
    mut observer: impl Observer<Event>,
) -> Report {
    finish(Solver::new(options).solve::<G, ()>(position, None, Some(&mut |event| observer.observe(|| event))))
}

/// Like [`search_with_aids`], but the attacker tries only the moves that `chooser` names for a position and an order.
///
/// This can miss a win, and never invents one. Illegal moves are ignored, and so are the options `selection` and
/// `narrow`. The budget does not count the work of finding the chosen moves among the legal ones.
pub fn search_with_chooser<G: Zones + Selection>(
    position: &G,
    options: &Options,
    chooser: impl Fn(&G, u8) -> Vec<G::Move>,
    mut observer: impl Observer<Event>,
) -> Report {
    let solver = Solver::new(&options.for_chooser());
    finish(solver.solve::<G, ()>(position, Some(&chooser), Some(&mut |event| observer.observe(|| event))))
}

/// One search. Its progress can be read whenever it pauses.
pub(crate) struct Solver {
    options: Options,
    pub budget: Budget,
    log: Log,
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

    pub async fn solve<G: Game, E: Extras<G>>(
        &self,
        root: &G,
        chooser: Option<Chooser<'_, G>>,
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

    async fn lambda<G: Game, E: Extras<G>>(
        &self,
        root: &G,
        chooser: Option<Chooser<'_, G>>,
        observer: Option<&mut dyn FnMut(Event)>,
    ) -> Result<Report, Stop> {
        if self.options.widening == Widening::Gradual && E::is_hopeless(root) {
            let limits = self.options.limits.unwrap_or(Limits::lambda(1));
            self.log.start_order(limits);
            self.log.record_no_win(limits.highest_order());
            return Ok(Report { hopeless: true, ..self.no_win() });
        }
        let Some(proof) = self.find::<G, E>(root, chooser, &self.log, observer).await? else {
            return Ok(self.no_win());
        };
        let (proof, caveat) = self.avoid_caveats::<G, E>(root, chooser, proof).await?;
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
            limits: Some([limits, limits.with_one_fewer(first.order as u8)].map(|limits| limits.to_string())),
            proof: Some(proof),
            caveat,
            checked,
            ..self.progress()
        })
    }

    /// Returns a proof, or `None` if there is no win.
    async fn find<G: Game, E: Extras<G>>(
        &self,
        root: &G,
        chooser: Option<Chooser<'_, G>>,
        log: &Log,
        observer: Option<&mut dyn FnMut(Event)>,
    ) -> Result<Option<Proof>, Stop> {
        // The table is dropped at the end of this block, which leaves its memory for the flat proof and the checker.
        let search = async {
            let shared = Shared::new(self.options.clone(), &self.budget, chooser);
            let observer = observer.map(|observer| observer as _);
            if let Some(limits) = self.options.limits {
                log.start_order(limits);
            }
            // If the limits forbid even the winning move, the search by orders says so at once.
            let allows_no_win = self.options.limits.is_some_and(|limits| !limits.allows(0));
            if self.options.widening == Widening::Orders || allows_no_win {
                orders::widen(&shared, root, log, observer).await
            } else {
                gradual::widen::<G, E>(&shared, root, log, observer).await
            }
        };
        let Some(win) = self.budget.run(search).await?? else { return Ok(None) };
        Ok(Some(win.flatten().await))
    }

    /// Returns the best proof that can be found, with its caveat if it has one.
    ///
    /// A proof has a caveat if it fails under one of the game's [stricter rules](Extras::stricter). We then search
    /// again under those rules, the strictest first.
    async fn avoid_caveats<G: Game, E: Extras<G>>(
        &self,
        root: &G,
        chooser: Option<Chooser<'_, G>>,
        proof: Proof,
    ) -> Result<(Proof, Option<&'static str>), Stop> {
        let stricter = E::stricter(root);
        let passed = self.rules_passed(&stricter, &proof).await?;
        let caveat = |passed: usize| stricter.get(passed).map(|&(_, caveat)| caveat);
        if self.options.widening == Widening::Gradual {
            let max_nodes = self.budget.nodes().max(MIN_NODES_TO_AVOID_CAVEAT);
            for (position, avoided) in stricter[passed..].iter().rev() {
                let log = Log::default();
                let found =
                    self.budget.within(max_nodes, self.find::<G, E>(position, chooser, &log, None)).await;
                self.log.append_trials(log, avoided);
                if let Ok(Some(better)) = found
                    && let Ok(passed) = self.rules_passed(&stricter, &better).await
                {
                    return Ok((legal_part(&better, root), caveat(passed)));
                }
            }
        }
        Ok((proof, caveat(passed)))
    }

    /// Counts the stricter rules under which a proof still holds.
    async fn rules_passed<G: Game>(&self, stricter: &[(G, &str)], proof: &Proof) -> Result<usize, Stop> {
        for (index, (position, _)) in stricter.iter().enumerate().rev() {
            if self.budget.run(replay(position, proof, self.limits_of(proof))).await? {
                return Ok(index + 1);
            }
        }
        Ok(0)
    }

    /// The given limits, or else those of a proof's order.
    fn limits_of(&self, proof: &Proof) -> Limits {
        self.options.limits.unwrap_or(Limits::lambda(proof.order()))
    }
}
