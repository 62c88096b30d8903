//! What only the page asks for.

mod reason;
mod recording;
mod trace;
mod view;

pub(crate) use reason::Reason;
pub(crate) use trace::{Trace, TraceReport};
pub(crate) use view::{Tiles, View, build_tables};
