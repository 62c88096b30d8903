//! Lets a search report each step that it takes. The page animates these reports, so it shows what really
//! ran.

/// Watches a search. Pass a closure that takes each event, or `()` to watch nothing.
pub trait Observer<Event> {
    /// Receives one event. It is passed as a function, so that no time is spent building it if nobody is
    /// watching.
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
