//! Different boards for a class, all as hard as each other.
//!
//! Lecturers store seeds. So what a seed gives depends on distances alone, and never on how a search finds them.

use super::error::HomeworkError;
use crate::random::Random;
use crate::taquin::distances::Distances;
use crate::taquin::solver::Solver;
use crate::taquin::{Board, Goal, Options, random_board, random_walk};
use crate::task::{finish, pause};

const MAX_BOARDS: usize = 10_000;
const MAX_DISTANCE: usize = 64;
/// So many of the boards nearest to the goal are listed. Further out, each distance has so many boards that random
/// walks find plenty of different ones.
const LISTED: usize = 70_000;
/// The most random walks that are tried to find one board.
const MAX_WALKS: u64 = 100;
/// After drawing so many known boards in a row, we conclude that there are no others.
const MAX_REPEATS: usize = 1000;

/// How far from the goal a shuffled board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shuffle {
    /// Every board that can reach the goal is equally likely.
    Uniform,
    /// So many random moves are played from the goal.
    Moves(usize),
    /// A shortest solution has exactly so many moves. Beyond nine cells, at most 64.
    Distance(usize),
}

/// So many different boards that can reach the goal, at most 10,000. A seed gives the same on every platform.
pub fn shuffles(
    goal: &Board,
    shuffle: Shuffle,
    seed: u64,
    count: usize,
) -> Result<Vec<Board>, HomeworkError> {
    finish(draw_boards(*goal, shuffle, seed, count))
}

/// Does the work of [`shuffles`], with [pauses](crate::task).
pub(crate) async fn draw_boards(
    goal: Board,
    shuffle: Shuffle,
    seed: u64,
    count: usize,
) -> Result<Vec<Board>, HomeworkError> {
    let goal = &goal;
    match shuffle {
        Shuffle::Uniform => distinct(count, seed, async |seed| Ok(Some(random_board(goal, seed)))).await,
        Shuffle::Moves(moves) => {
            distinct(count, seed, async |seed| Ok(Some(random_walk(goal, moves, seed)?))).await
        }
        Shuffle::Distance(distance) => at_distance(goal, distance, seed, count).await,
    }
}

/// The first different boards that `draw` gives, from a seed onwards.
async fn distinct(
    wanted: usize,
    first: u64,
    mut draw: impl AsyncFnMut(u64) -> Result<Option<Board>, HomeworkError>,
) -> Result<Vec<Board>, HomeworkError> {
    if wanted > MAX_BOARDS {
        return Err(HomeworkError::TooManyBoards { limit: MAX_BOARDS });
    }
    let (mut boards, mut repeats, mut seed) = (Vec::new(), 0, first);
    while boards.len() < wanted {
        pause().await;
        match draw(seed).await? {
            Some(board) if !boards.contains(&board) => {
                boards.push(board);
                repeats = 0;
            }
            Some(_) if repeats < MAX_REPEATS => repeats += 1,
            _ => return Err(HomeworkError::BoardsNotFound { found: boards.len(), wanted }),
        }
        seed = seed.wrapping_add(1);
    }
    Ok(boards)
}

/// Different boards whose shortest solutions have exactly `distance` moves.
async fn at_distance(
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
    // A partial list stops part of the way through its greatest distance, so it cannot serve for that one.
    if all.is_none() && distance >= known.distance(known.len() - 1) {
        return distinct(wanted, seed, async |seed| Ok(climb(goal, distance, seed).await)).await;
    }
    let mut layer: Vec<usize> = (0..known.len()).filter(|&index| known.distance(index) == distance).collect();
    if layer.len() < wanted.max(1) {
        let size = goal.size().to_string();
        return Err(HomeworkError::TooFewBoards { size, distance, exist: layer.len(), wanted });
    }
    // A seed is an index into one fixed order of these boards, so consecutive seeds never give the same board.
    Random::new(0).shuffle(&mut layer);
    distinct(wanted, seed, async |seed| Ok(Some(known.board(layer[(seed % layer.len() as u64) as usize]))))
        .await
}

/// Walks at random, and then moves away from the goal until it is far enough. A walk that will not do is drawn again.
async fn climb(goal: &Board, wanted: usize, seed: u64) -> Option<Board> {
    let options = Options { goal: Goal::Custom(*goal), ..Options::default() };
    let distance_of = async |board: &Board| Solver::new(board, &options, None).ok()?.solve().await.length;
    let (mut random, mut length) = (Random::new(seed), wanted);
    for _ in 0..MAX_WALKS {
        let mut board = random_walk(goal, length, random.seed()).ok()?;
        let mut distance = distance_of(&board).await?;
        'climb: while distance < wanted {
            let mut moves: Vec<usize> = board.moves().collect();
            random.shuffle(&mut moves);
            for next in moves.into_iter().map(|cell| board.slid(cell)) {
                if distance_of(&next).await? > distance {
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
