//! Iterative deepening: searching lines of one move, then two, and so on.
//!
//! The proof that it finds is short, and an endless line of threats cannot hide it.

use super::Log;
use crate::threats::context::Context;
use crate::threats::limits::MAX_DEPTH;
use crate::threats::question::{Outcome, Question};
use crate::threats::{Event, Game, Limits, Method, Stop, lambda};

pub(in crate::threats) struct Deepening {
    limits: Limits,
    narrow: bool,
    /// The depth of the last iteration, in attacker's moves.
    pub depth: u8,
}

impl Deepening {
    pub fn new(limits: Limits, narrow: bool) -> Self {
        Self { limits, narrow, depth: 0 }
    }

    /// Runs the next iteration. It returns `None` if a deeper one might still find a win.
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
            let question = context.prepare(root, Question { limits, depth, narrow, h: 0 });
            let answer = lambda::wins(context, root, question).await;
            context.end_iteration(narrow, &answer);
            match answer {
                Ok(win) => Some(Ok(Some(win))),
                Err(failure) if failure.too_deep => (depth == MAX_DEPTH).then_some(Err(Stop::Depth)),
                Err(_) => Some(Ok(None)),
            }
        };
        log.run(limits, method, depth, budget, search).await
    }

    /// Iterates until there is an outcome, or until this depth has been searched.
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
