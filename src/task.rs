//! Runs long work in *slices* of a few milliseconds. Between slices, the same thread can report progress and
//! notice that Stop was pressed.
//!
//! The work is an `async fn`, and ends a slice by calling `pause().await`. The compiler then saves its place,
//! even deep in a recursion. There is no async runtime, and to follow an algorithm you can ignore `async`,
//! `.await` and `Box::pin`.
//!
//! This module serves Minorant's own bindings, and may change in any release.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Work that advances by one slice each time that its owner resumes it.
pub struct Task<'a, T>(Pin<Box<dyn Future<Output = T> + 'a>>);

impl<'a, T> Task<'a, T> {
    pub fn new(work: impl Future<Output = T> + 'a) -> Self {
        Self(Box::pin(work))
    }

    /// Works for one slice, and gives the result if the work is done. Must not be called again after that.
    pub fn resume(&mut self) -> Option<T> {
        resume(self.0.as_mut())
    }
}

/// A task that stores its result, so that it is safe to call `run` again after it has finished.
pub enum Job<T> {
    Running(Task<'static, T>),
    Done(T),
}

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self::Running(Task::new(work))
    }

    /// Works for one slice, and says whether the work is done.
    pub fn run(&mut self) -> bool {
        if let Self::Running(task) = self
            && let Some(result) = task.resume()
        {
            *self = Self::Done(result);
        }
        self.result().is_some()
    }

    pub fn result(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }
}

/// Runs work up to its next [`pause`]. Must not be called again once it has returned the result.
pub(crate) fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs work to its end.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = resume(work.as_mut()) {
            return result;
        }
    }
}

/// Ends the current slice.
pub(crate) async fn pause() {
    let mut resumed = false;
    poll_fn(|_| if std::mem::replace(&mut resumed, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

/// For use in a loop: ends the current slice once in every `period` iterations.
pub(crate) async fn pause_every(period: usize, iteration: usize) {
    if iteration % period == period - 1 {
        pause().await;
    }
}
