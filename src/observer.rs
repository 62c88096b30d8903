//! How a search reports what it does, so that what is animated is what ran.

/// Watches a search. Pass a closure that takes each event, or `()` to watch nothing.
pub trait Observer<Event> {
    /// The event is made only on demand, so a search that nobody watches pays nothing for it.
    fn observe(&mut self, event: impl FnOnce() -> Event);
}

impl<Event> Observer<Event> for () {
    fn observe(&mut self, _: impl FnOnce() -> Event) {}
}

impl<Event, F: FnMut(Event)> Observer<Event> for F {
    #[inline]
    fn observe(&mut self, event: impl FnOnce() -> Event) {
        self(event());
    }
}

impl<Event, O: Observer<Event>> Observer<Event> for Option<O> {
    #[inline]
    fn observe(&mut self, event: impl FnOnce() -> Event) {
        if let Some(observer) = self {
            observer.observe(event);
        }
    }
}
