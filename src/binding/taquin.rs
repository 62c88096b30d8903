//! Reads the options of the Taquin's functions.

use super::route::{conventions, depth_limit};
use super::{Argument, Failure, Fault, Fields, Value};
use crate::search::Conventions;
use crate::search::page::TraceCheck;
use crate::taquin::homework::{self, HomeworkError, Notation, Shuffle};
use crate::taquin::page::{self, Checker, Estimate};
use crate::taquin::{Board, Goal, Options, Size};

/// A student may hand in a whole table of ours, in which each of thousands of rows lists a hundred boards.
pub const MAX_TRACE_TEXT: u32 = 1 << 26;

/// The options of a search, whose heuristic may be a function.
pub struct Question<V: Value> {
    /// All the options but such a function.
    pub options: Options,
    /// The heuristic, if one is given.
    pub estimate: Option<Estimate>,
    /// What has gone wrong in the function.
    pub fault: Fault<V>,
}

impl<V: Value> Question<V> {
    /// Fails if an option has a bad value.
    pub fn read(options: impl Into<V>) -> Result<Self, Failure<V>> {
        Self::in_fields(&Fields::new(options)?)
    }

    fn in_fields(fields: &Fields<V>) -> Result<Self, Failure<V>> {
        let fault = Fault::default();
        let function =
            fields.function("heuristic")?.map(|function| Estimate::Function(fault.heuristic(function)));
        let options = Options {
            goal: fields.get("goal", Argument::parse)?.unwrap_or_default(),
            algorithm: fields.get("algorithm", Argument::choice)?.unwrap_or_default(),
            heuristic: if function.is_some() { None } else { fields.get("heuristic", Argument::choice)? },
            weight: fields.get("weight", Argument::number)?,
            move_order: fields.get("moveOrder", Argument::parse)?.unwrap_or_default(),
            conventions: conventions(fields, Conventions::default())?,
            depth_limit: depth_limit(fields)?,
            max_nodes: fields.get("maxNodes", Argument::budget)?,
            max_seconds: fields.get("maxSeconds", Argument::seconds)?,
        };
        Ok(Self { estimate: function.or(options.heuristic.map(Estimate::BuiltIn)), options, fault })
    }

    /// The heuristic and the goal, for boards of this size.
    pub fn at_size(&self, size: Size) -> Result<(Estimate, Board), Failure<V>> {
        Ok((Estimate::for_size(self.estimate.clone(), size)?, self.options.goal.board(size)?))
    }

    /// The heuristic's value on a board.
    pub fn estimate(&self, board: &Board) -> Result<f64, Failure<V>> {
        let (estimate, goal) = self.at_size(board.size())?;
        self.fault.after(estimate.for_goal(&goal)(board))
    }
}

/// The size on which to audit a heuristic.
pub fn audited_size<V: Value>(fields: &Fields<V>) -> Result<Size, Failure<V>> {
    Ok(fields.get("size", Argument::parse)?.unwrap_or(Size::THREE))
}

/// The work of drawing different boards, from a seed onwards: at a distance from the goal, so many moves from it, or else uniform over
/// the solvable ones.
pub fn shuffles<V: Value>(
    count: V,
    seed: V,
    fields: &Fields<V>,
) -> Result<impl Future<Output = Result<Vec<Board>, HomeworkError>> + use<V>, Failure<V>> {
    let count = Argument::<V>::new("count", count).index()?;
    let goal = match (
        fields.get("goal", Argument::parse)?.unwrap_or_default(),
        fields.get("size", Argument::parse)?,
    ) {
        (goal, Some(size)) => Goal::board(&goal, size)?,
        (Goal::Custom(board), None) => board,
        (goal, None) => goal.board(Size::new(4, 4)?)?,
    };
    let seed = Argument::<V>::new("seed", seed).count()?;
    let shuffle = match (fields.get("moves", Argument::index)?, fields.get("distance", Argument::index)?) {
        (Some(_), Some(_)) => return Err(HomeworkError::MovesAndDistance.into()),
        (Some(moves), None) => Shuffle::Moves(moves),
        (None, Some(distance)) => Shuffle::Distance(distance),
        (None, None) => Shuffle::Uniform,
    };
    Ok(homework::draw_boards(goal, shuffle, seed, count))
}

/// Moves, given as cells, in a notation.
pub fn write<V: Value>(board: &Board, moves: Vec<V>, notation: V) -> Result<String, Failure<V>> {
    let cells = moves.into_iter().map(|cell| Argument::<V>::new("Each move", cell).index());
    let cells = cells.collect::<Result<Vec<_>, _>>()?;
    Ok(Argument::<V>::new("notation", notation).choice::<Notation>()?.write(board, &cells)?)
}

/// Starts the job that marks an answer.
pub fn checker<V: Value>(board: &Board, answer: V, options: V) -> Result<Checker, Failure<V>> {
    let given = Question::<V>::read(options.clone())?.options;
    let notation = Fields::<V>::new(options)?.get("notation", Argument::choice)?.unwrap_or_default();
    Ok(Checker::new(board, &Argument::<V>::new("answer", answer).text()?, notation, &given)?)
}

/// The work of marking a trace, and what has gone wrong in the heuristic, if that is a function.
#[allow(clippy::type_complexity, reason = "a type that holds `impl` cannot be given a name")]
pub fn check_trace<V: Value>(
    board: Board,
    trace: V,
    options: V,
) -> Result<(impl Future<Output = Result<TraceCheck<String>, HomeworkError>> + use<V>, Fault<V>), Failure<V>>
{
    let mut fields = Fields::<V>::new(options)?;
    let any_ties = fields.take_any_ties()?;
    let Question { options, estimate, fault } = Question::in_fields(&fields)?;
    let trace = Argument::<V>::new("trace", trace).text_within(MAX_TRACE_TEXT)?;
    Ok((page::check_trace(board, &trace, (options, any_ties), estimate)?, fault))
}

/// The exercise that the option `seed` gives.
pub fn exercise<V: Value>(options: V) -> Result<homework::Exercise, Failure<V>> {
    let fields = Fields::<V>::new(options.clone())?;
    let kind = fields.get("kind", Argument::choice)?.unwrap_or_default();
    let seed = fields.get("seed", Argument::count)?.unwrap_or_default();
    Ok(homework::exercise(kind, seed, &Question::<V>::read(options)?.options)?)
}
