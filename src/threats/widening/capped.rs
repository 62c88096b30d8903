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

/// Tries wider and wider limits, with only the likely moves. So if it fails, there may still be a win.
pub(in crate::threats) async fn search<G: Game>(
    context: &mut Context<'_, G>,
    root: &G,
    limits: Limits,
    log: &Log,
) -> Outcome<G> {
    let narrow = context.options.may_narrow::<G>(limits);
    for cap in 1..=(MAX_DEPTH - FIRST_DEPTH) / DEPTH_STEP {
        let capped = limits.capped(cap);
        let is_last = capped == limits;
        // With every move and the whole limits, this would only repeat the full search.
        if is_last && !narrow {
            break;
        }
        let depth = if is_last { MAX_DEPTH } else { FIRST_DEPTH + DEPTH_STEP * cap };
        let outcome = Deepening::new(capped, narrow).up_to(depth, context, root, log).await;
        if is_last || matches!(outcome, Ok(Some(_))) {
            return outcome;
        }
    }
    Ok(None)
}
