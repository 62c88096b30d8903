//! What only the page and the JavaScript module ask for.

mod outline;
mod record;
mod view;

pub(crate) use outline::Outline;
pub(crate) use view::View;
