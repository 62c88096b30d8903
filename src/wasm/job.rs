//! Exports long work as a *job*: a class whose `run()` works for a few milliseconds and returns true once done,
//! and whose `report()` says how things stand.

use serde::Serialize;
use wasm_bindgen::JsValue;

use super::{Failure, serialise};
use crate::task::Job;

/// Declares a job's class around some work that has the methods `run` and `report`. The class also holds a
/// [`Fault`](crate::binding::Fault), in case the work calls a user's function. Its constructor is written apart.
///
/// After the arrow comes the Rust type of the report or, for a [`Deferred`], its TypeScript type.
macro_rules! job {
    ($name:ident(Deferred) -> $typescript:tt) => {
        job!($name(super::job::Deferred));

        #[wasm_bindgen]
        impl $name {
            #[wasm_bindgen(unchecked_return_type = $typescript)]
            pub fn report(&self) -> Result<JsValue, Failure> {
                self.0.report()
            }
        }
    };
    ($name:ident($work:ty) -> $report:ident) => {
        job!($name($work));

        #[wasm_bindgen]
        impl $name {
            pub fn report(&self) -> Result<tsify::Ts<$report>, Failure> {
                super::to_js::<$report>(&self.0.report())
            }
        }
    };
    ($name:ident($work:ty)) => {
        #[wasm_bindgen]
        pub struct $name($work, super::Fault);

        #[wasm_bindgen]
        impl $name {
            pub fn run(&mut self) -> Result<bool, Failure> {
                self.1.after(self.0.run())
            }
        }
    };
}
pub(super) use job;

/// Work whose report is `null` until it is done.
pub(super) struct Deferred(Job<Result<JsValue, Failure>>);

impl Deferred {
    pub fn new<T: Serialize>(work: impl Future<Output = T> + 'static) -> Self {
        Self::fallible(async { Ok(work.await) })
    }

    /// If the work fails, it is `report` that throws.
    pub fn fallible<T: Serialize>(work: impl Future<Output = Result<T, Failure>> + 'static) -> Self {
        Self(Job::new(async { serialise(&work.await?) }))
    }

    pub fn run(&mut self) -> bool {
        self.0.run()
    }

    pub fn report(&self) -> Result<JsValue, Failure> {
        self.0.result().cloned().unwrap_or(Ok(JsValue::NULL))
    }
}
