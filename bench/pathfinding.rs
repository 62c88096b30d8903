//! Our IDA* with Manhattan distance beside the `pathfinding` crate's, natively, on the same seeded boards.
//!
//! `search::ida_star` is the like for like comparison: it is generic too, is given the same nodes, and also looks for
//! each child along its path. The Taquin has no need of that check, so the search is timed without it as well.

use std::time::Instant;

use minorant::search::{self, Duplicates, Problem, ida_star};
use minorant::taquin::{Algorithm, Error, Goal, Heuristic, Options, estimate, random_walk, solve};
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

/// The problem that starts at this node.
impl Problem for Node {
    type State = Self;

    fn start(&self) -> Self {
        *self
    }

    fn successors(&self, node: &Self) -> impl Iterator<Item = (Self, f64)> {
        successors(node).map(|(child, cost)| (child, cost.into()))
    }

    fn is_goal(&self, node: &Self) -> bool {
        node.h == 0
    }

    fn h(&self, node: &Self) -> f64 {
        node.h.into()
    }
}

fn timed<T>(seconds: &mut f64, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *seconds += start.elapsed().as_secs_f64();
    result
}

fn main() -> Result<(), Error> {
    let goal = Goal::BlankFirst.board("4x4".parse()?)?;
    let mut options = Options::default();
    (options.goal, options.algorithm) = (Goal::BlankFirst, Algorithm::IdaStar);
    let (mut theirs, mut generic, mut unchecked, mut in_place, mut nodes) = (0.0, 0.0, 0.0, 0.0, 0);
    let mut keep = search::Options::default();
    (keep.algorithm, keep.conventions.duplicates) = (search::Algorithm::IdaStar, Duplicates::Keep);
    for seed in 1..=30 {
        let board = random_walk(&goal, 80, seed)?;
        let tiles = board.tiles().iter().rev().fold(0, |word, &tile| word << 4 | u64::from(tile));
        let start = Node {
            tiles,
            blank: board.blank(),
            h: estimate(&board, &Goal::BlankFirst, Heuristic::Manhattan)?,
        };
        let report = timed(&mut in_place, || solve(&board, &options))?;
        let ours = timed(&mut generic, || ida_star(&start, ())).map(|path| path.cost as usize);
        let found = timed(&mut theirs, || idastar(&start, successors, |node| node.h, |node| node.h == 0));
        assert_eq!([ours, found.map(|(_, cost)| cost as usize)], [report.length; 2], "{board}");
        assert_eq!(timed(&mut unchecked, || search::solve(&start, &keep, ())).generated, report.generated);
        nodes += report.generated;
    }
    println!("30 walks of 80 moves, {nodes} nodes: pathfinding {theirs:.2} s");
    println!("search::ida_star {generic:.2} s, ratio {:.3}", generic / theirs);
    println!("The same without the check {unchecked:.2} s, ratio {:.3}", unchecked / theirs);
    println!("taquin::solve {in_place:.2} s, ratio {:.3}", in_place / theirs);
    Ok(())
}
