//! Our IDA* with Manhattan distance beside the `pathfinding` crate's, natively, on the same seeded boards.

use std::time::Instant;

use minorant::taquin::{Algorithm, Board, Error, Goal, Heuristic, Options, estimate, random_walk, solve};
use pathfinding::prelude::idastar;

/// A fair node for a generic search: four bits a cell, with the blank's cell and an incremental h.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    tiles: u64,
    blank: usize,
    h: u32,
}

fn distance(a: usize, b: usize) -> u32 {
    ((a % 4).abs_diff(b % 4) + (a / 4).abs_diff(b / 4)) as u32
}

fn successors(&Node { tiles, blank, h }: &Node) -> impl Iterator<Item = (Node, u32)> + use<> {
    let beside = [blank.wrapping_sub(4), blank.wrapping_sub(1), blank + 1, blank + 4];
    beside.into_iter().filter(move |&from| from < 16 && distance(from, blank) == 1).map(move |from| {
        let tile = tiles >> (4 * from) & 15;
        let h = h + distance(blank, tile as usize) - distance(from, tile as usize);
        (Node { tiles: tiles ^ tile << (4 * from) ^ tile << (4 * blank), blank: from, h }, 1)
    })
}

fn theirs(board: &Board) -> Result<Option<usize>, Error> {
    let tiles = board.tiles().iter().rev().fold(0, |word, &tile| word << 4 | u64::from(tile));
    let start =
        Node { tiles, blank: board.blank(), h: estimate(board, &Goal::BlankFirst, Heuristic::Manhattan)? };
    Ok(idastar(&start, successors, |node| node.h, |node| node.h == 0).map(|(_, cost)| cost as usize))
}

fn main() -> Result<(), Error> {
    let goal = Goal::BlankFirst.board("4x4".parse()?)?;
    let mut options = Options::default();
    (options.goal, options.algorithm) = (Goal::BlankFirst, Algorithm::IdaStar);
    let (mut our_time, mut their_time, mut nodes) = (0.0, 0.0, 0);
    for seed in 1..=30 {
        let board = random_walk(&goal, 80, seed)?;
        let start = Instant::now();
        let report = solve(&board, &options)?;
        let between = Instant::now();
        assert_eq!(theirs(&board)?, report.length, "{board}");
        their_time += between.elapsed().as_secs_f64();
        our_time += (between - start).as_secs_f64();
        nodes += report.generated;
    }
    println!(
        "30 walks of 80 moves, {nodes} nodes: ours {our_time:.2} s, pathfinding {their_time:.2} s, ratio {:.3}",
        our_time / their_time
    );
    Ok(())
}
