//! Iterative deepening: ever longer lines, so that the proof is short and no endless line hides it.

use super::{Log, MAX_DEPTH, Outcome};
use crate::threats::context::Context;
use crate::threats::{Event, Game, Limits, Method, Stop};

pub(super) struct Deepening {
    limits: Limits,
    narrow: bool,
    /// That of the last iteration, in attacker's moves.
    pub depth: u8,
}

impl Deepening {
    pub fn new(limits: Limits, narrow: bool) -> Self {
        Self { limits, narrow, depth: 0 }
    }

    /// The next iteration. None if longer lines might hold a win.
    pub async fn iterate<G: Game>(
        &mut self,
        context: &mut Context<'_, G>,
        root: &G,
        log: &Log,
    ) -> Option<Outcome<G>> {
        self.depth += 1;
        let Self { limits, depth, .. } = *self;
        let method = if self.narrow { Method::Narrow } else { Method::Full };
        let (budget, narrow) = (context.budget, self.narrow || context.options.narrow);
        context.observe(|| if narrow { Event::Narrowed { depth } } else { Event::Deepened { depth } });
        let search = async {
            match context.wins_at_root(root, limits, depth, narrow).await {
                Ok(win) => Some(Ok(Some(win))),
                Err(failure) if failure.cut => (depth == MAX_DEPTH).then_some(Err(Stop::Depth)),
                Err(_) => Some(Ok(None)),
            }
        };
        log.run(limits, method, depth, budget, search).await
    }

    pub async fn up_to<G: Game>(
        mut self,
        depth: u8,
        context: &mut Context<'_, G>,
        root: &G,
        log: &Log,
    ) -> Outcome<G> {
        while self.depth < depth {
            if let Some(outcome) = self.iterate(context, root, log).await {
                return outcome;
            }
        }
        Err(Stop::Depth)
    }
}
