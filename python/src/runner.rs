//! Runs long work so that other threads go on, Ctrl-C is heard, and progress is reported.

use std::time::{Duration, Instant};

use minorant::binding::{ArgumentError, Value};
use minorant::task::Task;
use pyo3::prelude::*;
use send_wrapper::SendWrapper;

use crate::{Fault, Fields, Object, Raised, Result};

/// How long the work goes on before Python is asked whether Ctrl-C was pressed.
const STRETCH: Duration = Duration::from_millis(80);

#[derive(Default)]
pub struct Runner {
    on_progress: Option<Object>,
    /// Work that calls a user's function keeps the interpreter's lock, since waiting for it at each call would be slow.
    /// Python itself then shares the lock with other threads.
    calls_python: bool,
    fault: Fault,
}

impl Runner {
    /// For work with these options, of which a function may fail with `fault`.
    pub fn new(fields: &Fields, fault: Fault) -> Result<Self> {
        let on_progress = fields.get("onProgress", |argument| Ok(argument.value))?;
        if on_progress.as_ref().is_some_and(|it| !it.is_function()) {
            return Err(ArgumentError::NotAFunction { name: "onProgress" }.into());
        }
        let calls_python = fields.function("heuristic")?.or(fields.function("moves")?).is_some();
        Ok(Self { on_progress, calls_python, fault })
    }

    /// For work that calls Python whatever its options.
    pub fn calling_python(self) -> Self {
        Self { calls_python: true, ..self }
    }

    /// Calls `run` until it says that the job is done. `nodes` says how far the job has got.
    pub fn finish<Job>(
        &self,
        job: &mut Job,
        run: impl Fn(&mut Job) -> bool,
        nodes: impl Fn(&Job) -> u64,
    ) -> Result<()> {
        loop {
            let deadline = Instant::now() + STRETCH;
            let mut stretch = || {
                while Instant::now() < deadline && self.fault.after(()).is_ok() {
                    if run(job) {
                        return true;
                    }
                }
                false
            };
            let is_done = if self.calls_python {
                stretch()
            } else {
                // PyO3 asks for `Send` only to keep Python's objects out. The work uses none, and stays on this thread.
                let stretch = SendWrapper::new(stretch);
                Python::attach(|py| py.detach(move || stretch.take()()))
            };
            if self.fault.after(is_done)? {
                return Ok(());
            }
            Python::attach(|py| py.check_signals()).map_err(Raised::python)?;
            if let Some(on_progress) = &self.on_progress {
                on_progress.with(|it| it.call1((nodes(job),)).map(drop)).map_err(Raised::python)?;
            }
        }
    }

    /// Runs work that [pauses](minorant::task) to its end.
    pub fn wait<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        self.wait_counting(work, || 0)
    }

    /// Like [`Self::wait`], for work whose nodes can be counted.
    pub fn wait_counting<T>(&self, work: impl Future<Output = T>, nodes: impl Fn() -> u64) -> Result<T> {
        let mut job = (Task::new(work), None);
        let run = |(task, result): &mut (Task<T>, Option<T>)| {
            *result = task.resume();
            result.is_some()
        };
        self.finish(&mut job, run, |_| nodes())?;
        Ok(job.1.expect("the work is done once it has a result"))
    }
}
