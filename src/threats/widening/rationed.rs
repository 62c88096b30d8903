//! The textbook's remedy for endless threats: allow one move of each high order, then two, and so on.
//!
//! Most wins need few such moves, and each one allowed multiplies the work. Cazenave's gradual proof search (2002)
//! widens its limits in the same way.

use super::deepening::Deepening;
use super::{Log, MAX_DEPTH, Outcome};
use crate::threats::context::Context;
use crate::threats::{Game, Limits};

/// Threats of order 1 are too cheap to count, so the depth holds them back: this much, and more with each ration.
const FIRST_DEPTH: u8 = 6;
const DEPTH_PER_RATION: u8 = 2;

/// Tries ever wider limits, short of `limits` themselves. Its failure says nothing of those.
pub(super) async fn search<G: Game>(
    context: &mut Context<'_, G>,
    root: &G,
    limits: Limits,
    log: &Log,
) -> Outcome<G> {
    let narrow = context.options.may_narrow::<G>(limits);
    for ration in 1..=(MAX_DEPTH - FIRST_DEPTH) / DEPTH_PER_RATION {
        let (rationed, depth) = (limits.rationed(ration), FIRST_DEPTH + DEPTH_PER_RATION * ration);
        if rationed == limits {
            break;
        } else if let Ok(Some(win)) = Deepening::new(rationed, narrow).up_to(depth, context, root, log).await
        {
            return Ok(Some(win));
        }
    }
    Ok(None)
}
