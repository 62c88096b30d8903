//! The functions of Phutball and Go.

use minorant::binding::threats;
use minorant::phutball::{Position, page};
use minorant::threats::page::{ExerciseJob, SearchJob};
use minorant::threats::{Limits, Rules};
use minorant::{go, phutball};
use pyo3::prelude::*;

use crate::runner::Runner;
use crate::{Argument, Fault, Fields, Object, Report, Result, report};

fn finish_search((mut job, fault): (SearchJob, Fault), fields: &Fields) -> Result<Report> {
    Runner::new(fields, fault)?.finish(&mut job, SearchJob::run, SearchJob::nodes)?;
    report(&job.report())
}

fn exercise(start: fn(u64, Option<Limits>) -> ExerciseJob, seed: Object, options: Object) -> Result<Report> {
    let limits = Fields::new(options)?.get("limits", threats::limits)?;
    let mut job = start(Argument::new("seed", seed).count()?, limits);
    Runner::default().finish(&mut job, ExerciseJob::run, |_| 0)?;
    report(&job.report())
}

/// A position of Phutball, finished or not.
#[pyclass(frozen)]
pub struct Phutball(Position);

#[pymethods]
impl Phutball {
    #[new]
    fn new(position: Object) -> Result<Self> {
        Ok(Self(Argument::new("position", position).parse()?))
    }

    fn moves(&self) -> Result<Vec<String>> {
        Ok(self.0.moves()?)
    }

    fn path(&self) -> Result<Report> {
        report(&page::path_set(&self.0)?)
    }

    fn play(&self, played: Object) -> Result<String> {
        Ok(self.0.play(&Argument::new("move", played).text()?)?.to_string())
    }

    fn passed(&self) -> String {
        Rules::pass(&self.0).to_string()
    }

    fn bound(&self) -> Result<u32> {
        Ok(page::unfinished(self.0.clone())?.bound())
    }

    fn parts(&self) -> Result<Report> {
        report(&page::Parts::new(&self.0))
    }

    fn check(&self, answer: Object, options: Object) -> Result<Report> {
        report(&Runner::default().wait(threats::phutball_check(
            self.0.clone(),
            answer,
            &Fields::new(options)?,
        )?)??)
    }

    fn search(&self, options: Object) -> Result<Report> {
        let fields = Fields::new(options)?;
        finish_search(threats::phutball_search(self.0.clone(), &fields)?, &fields)
    }
}

#[pyfunction]
pub fn phutball_exercise(seed: Object, options: Object) -> Result<Report> {
    exercise(phutball::page::exercise_job, seed, options)
}

#[pyfunction]
pub fn go_encoding(bytes: &[u8]) -> Result<Option<String>> {
    Ok(go::page::declared_encoding(bytes)?)
}

#[pyfunction]
pub fn go_outline(sgf: Object) -> Result<Report> {
    report(&go::page::outline(&Argument::new("sgf", sgf).text()?)?)
}

#[pyfunction]
pub fn go_read(sgf: Object, options: Object) -> Result<String> {
    Ok(threats::go_position(sgf, &Fields::new(options)?)?)
}

#[pyfunction]
pub fn go_capture(position: &str, options: Object) -> Result<Report> {
    let fields = Fields::new(options)?;
    finish_search(threats::go_search(position, &fields)?, &fields)
}

#[pyfunction]
pub fn go_exercise(seed: Object, options: Object) -> Result<Report> {
    exercise(go::page::exercise_job, seed, options)
}
