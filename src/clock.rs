//! The time, in seconds from an arbitrary moment.
//!
//! This module serves Minorant's own bindings, and may change in any release.

use std::sync::{LazyLock, OnceLock};
use std::time::Instant;

static CLOCK: OnceLock<fn() -> f64> = OnceLock::new();

/// WebAssembly has no clock of its own, so its binding must supply one before any search.
pub fn set(clock: fn() -> f64) {
    CLOCK.get_or_init(|| clock);
}

pub(crate) fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    CLOCK.get().map_or_else(|| START.elapsed().as_secs_f64(), |clock| clock())
}
