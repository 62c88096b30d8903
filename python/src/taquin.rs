//! The Taquin's functions.

use minorant::binding::taquin::{self, MAX_TRACE_TEXT, audited_size};
use minorant::taquin::page::{self, Checker, Estimate, Solver};
use minorant::taquin::{Board, Goal, Heuristic, Size};
use pyo3::prelude::*;

use crate::runner::Runner;
use crate::{Argument, Fields, Object, Report, Result, expansions, report};

type Question = taquin::Question<Object>;

fn read_board(board: Object) -> Result<Board> {
    Ok(Argument::new("board", board).parse()?)
}

/// The options, and what runs a search with them.
fn read(options: Object) -> Result<(Question, Runner)> {
    let question = Question::read(options.clone())?;
    let runner = Runner::new(&Fields::new(options)?, question.fault.clone())?;
    Ok((question, runner))
}

/// Builds the pattern tables that the heuristic needs, if it needs any, in a way that Ctrl-C can stop.
fn build_tables(question: &Question, size: Size) -> Result<()> {
    let (Estimate::BuiltIn(Heuristic::PatternDatabase), mut goal) = question.at_size(size)? else {
        return Ok(());
    };
    Runner::default().finish(&mut goal, |goal| page::build_tables(goal) >= 1.0, |_| 0)
}

#[pyfunction]
pub fn taquin_shuffles(count: Object, seed: Object, options: Object) -> Result<Report> {
    report(&Runner::default().wait(taquin::shuffles(count, seed, &Fields::new(options)?)?)??)
}

#[pyfunction]
pub fn taquin_play(board: Object, cell: Object) -> Result<String> {
    Ok(read_board(board)?.play(Argument::new("cell", cell).index()?)?.to_string())
}

#[pyfunction]
pub fn taquin_estimate(board: Object, options: Object) -> Result<f64> {
    let (board, question) = (read_board(board)?, Question::read(options)?);
    build_tables(&question, board.size())?;
    Ok(question.estimate(&board)?)
}

#[pyfunction]
pub fn taquin_solve(board: Object, options: Object) -> Result<Report> {
    let (board, (question, runner)) = (read_board(board)?, read(options)?);
    let mut solver = Solver::new(&board, &question.options, question.estimate)?;
    runner.finish(&mut solver, Solver::run, |solver| solver.report().generated)?;
    report(&solver.report())
}

#[pyfunction]
pub fn taquin_read(text: Object) -> Result<Report> {
    report(&page::read_problem(&Argument::new("board", text).text()?)?)
}

#[pyfunction]
pub fn taquin_write(board: Object, moves: Vec<Object>, notation: Object) -> Result<String> {
    Ok(taquin::write(&read_board(board)?, moves, notation)?)
}

#[pyfunction]
pub fn taquin_check(board: Object, answer: Object, options: Object) -> Result<Report> {
    let mut checker = taquin::checker(&read_board(board)?, answer, options.clone())?;
    read(options)?.1.finish(&mut checker, Checker::run, |checker| checker.report().nodes)?;
    report(&checker.report())
}

#[pyfunction]
pub fn taquin_expansions(board: Object, options: Object) -> Result<Report> {
    let (board, (question, runner)) = (read_board(board)?, read(options)?);
    expansions(&runner.wait(page::record_with(&board, &question.options, question.estimate))??)
}

#[pyfunction]
pub fn taquin_check_trace(board: Object, trace: Object, options: Object) -> Result<Report> {
    let (mark, fault) = taquin::check_trace(read_board(board)?, trace, options.clone())?;
    report(&Runner::new(&Fields::new(options)?, fault)?.wait(mark)??)
}

#[pyfunction]
pub fn taquin_exercise(options: Object) -> Result<Report> {
    // An exercise is done by hand, so these are its only heuristics.
    Fields::new(options.clone())?
        .get("heuristic", |it| it.among(&["misplaced", "manhattan", "linear-conflict"]))?;
    report(&taquin::exercise(options)?)
}

#[pyfunction]
pub fn taquin_audit(options: Object) -> Result<Report> {
    let (size, (question, runner)) = (audited_size(&Fields::new(options.clone())?)?, read(options)?);
    build_tables(&question, size)?;
    let (estimate, goal) = question.at_size(size)?;
    report(&runner.wait(page::judge(estimate, goal))?)
}

#[pyfunction]
pub fn taquin_audit_file(text: Object, options: Object) -> Result<Report> {
    let goal: Goal = Fields::new(options)?.get("goal", Argument::parse)?.unwrap_or_default();
    let text = Argument::new("csv", text).text_within(MAX_TRACE_TEXT)?;
    report(&Runner::default().wait(page::audit_file(text, goal.board(Size::new(3, 3)?)?))??)
}
