//! Gradual widening: allow one move of each order from 2 up, then two, and so on.
//!
//! Most wins need few such moves, and each one that is allowed multiplies the work. This is the textbook's remedy for
//! endless threats. Cazenave's gradual proof search (2002) widens its limits in the same way.

use super::Log;
use super::deepening::Deepening;
use crate::threats::context::Context;
use crate::threats::limits::MAX_DEPTH;
use crate::threats::question::Outcome;
use crate::threats::{Game, Limits};

/// Threats of order 1 are not capped, so a depth limit keeps their lines finite. It grows with the cap.
const FIRST_DEPTH: u8 = 6;
const DEPTH_STEP: u8 = 2;

/// Tries wider and wider limits, but never `limits` themselves. So if it fails, there may still be a win.
pub(in crate::threats) async fn search<G: Game>(
    context: &mut Context<'_, G>,
    root: &G,
    limits: Limits,
    log: &Log,
) -> Outcome<G> {
    let narrow = context.options.may_narrow::<G>(limits);
    for cap in 1..=(MAX_DEPTH - FIRST_DEPTH) / DEPTH_STEP {
        let (capped, depth) = (limits.capped(cap), FIRST_DEPTH + DEPTH_STEP * cap);
        if capped == limits {
            break;
        } else if let Ok(Some(win)) = Deepening::new(capped, narrow).up_to(depth, context, root, log).await {
            return Ok(Some(win));
        }
    }
    Ok(None)
}
