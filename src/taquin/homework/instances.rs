//! Different boards for a class, all as hard as each other.
//!
//! Lecturers store seeds. So what a seed gives depends on distances alone, and never on how a search finds them.

use super::HomeworkError;
use crate::random::Random;
use crate::taquin::distances::Distances;
use crate::taquin::{Board, Goal, Options, random_walk, solve};

const MAX_BOARDS: usize = 10_000;
const MAX_DISTANCE: usize = 64;
/// So many of the boards nearest to the goal are listed. Further out, they are too many to run short.
const LISTED: usize = 70_000;
/// The walks that one board may take, and the repeats in a row after which there are taken to be no more.
const MAX_WALKS: u64 = 100;
const MAX_REPEATS: usize = 1000;

/// The first different boards that `draw` gives, from a seed onwards.
pub(crate) fn distinct<E: From<HomeworkError>>(
    wanted: usize,
    first: u64,
    mut draw: impl FnMut(u64) -> Result<Option<Board>, E>,
) -> Result<Vec<Board>, E> {
    if wanted > MAX_BOARDS {
        return Err(HomeworkError::TooManyBoards { limit: MAX_BOARDS }.into());
    }
    let (mut boards, mut repeats, mut seed) = (Vec::new(), 0, first);
    while boards.len() < wanted {
        match draw(seed)? {
            Some(board) if !boards.contains(&board) => {
                boards.push(board);
                repeats = 0;
            }
            Some(_) if repeats < MAX_REPEATS => repeats += 1,
            _ => return Err(HomeworkError::BoardsNotFound { found: boards.len(), wanted }.into()),
        }
        seed += 1;
    }
    Ok(boards)
}

/// Different boards whose shortest solutions have exactly `distance` moves.
pub(crate) fn at_distance(
    goal: &Board,
    distance: usize,
    seed: u64,
    wanted: usize,
) -> Result<Vec<Board>, HomeworkError> {
    let all = Distances::all(goal);
    if all.is_none() && distance > MAX_DISTANCE {
        return Err(HomeworkError::DistanceTooGreat { limit: MAX_DISTANCE });
    }
    let known = all.clone().unwrap_or_else(|| Distances::nearest(goal, LISTED).into());
    // The furthest boards of a partial list are not all there.
    if all.is_none() && distance >= known.distance(known.len() - 1) {
        return distinct(wanted, seed, |seed| Ok(climb(goal, distance, seed)));
    }
    let mut layer: Vec<usize> = (0..known.len()).filter(|&index| known.distance(index) == distance).collect();
    if layer.len() < wanted.max(1) {
        let size = goal.size().to_string();
        return Err(HomeworkError::TooFewBoards { size, distance, exist: layer.len(), wanted });
    }
    // Seeds go round one fixed order, so those that follow each other never give the same board.
    Random::new(0).shuffle(&mut layer);
    distinct(wanted, seed, |seed| Ok(Some(known.board(layer[(seed % layer.len() as u64) as usize]))))
}

/// Walks at random, and then moves away from the goal until it is far enough. A walk that will not do is drawn again.
fn climb(goal: &Board, wanted: usize, seed: u64) -> Option<Board> {
    let options = Options { goal: Goal::Custom(*goal), ..Options::default() };
    let distance_of = |board: &Board| solve(board, &options).ok()?.length;
    let (mut random, mut length) = (Random::new(seed), wanted);
    for _ in 0..MAX_WALKS {
        let mut board = random_walk(goal, length, random.seed()).ok()?;
        let mut distance = distance_of(&board)?;
        'climb: while distance < wanted {
            let mut moves: Vec<usize> = board.moves().collect();
            random.shuffle(&mut moves);
            for next in moves.into_iter().map(|cell| board.slid(cell)) {
                if distance_of(&next)? > distance {
                    (board, distance) = (next, distance + 1);
                    continue 'climb;
                }
            }
            break;
        }
        if distance == wanted {
            return Some(board);
        }
        length = if distance < wanted { length + (wanted - distance) * 2 } else { length - 2 };
    }
    None
}
