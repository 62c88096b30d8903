//! The Taquin done the slow, obvious way. It shares no code with the crate.

use std::collections::{HashMap, VecDeque};

use minorant::taquin::{Board, Size};

pub type Tiles = Vec<u8>;

pub fn board(size: Size, tiles: &[u8]) -> Board {
    Board::new(size, &tiles.iter().map(|&tile| tile.into()).collect::<Vec<_>>()).unwrap()
}

/// Each move with its result, the blank going up, left, right, down.
pub fn successors(columns: usize, tiles: &[u8]) -> Vec<(usize, Tiles)> {
    let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
    let beside = |&cell: &usize| {
        (cell % columns).abs_diff(blank % columns) + (cell / columns).abs_diff(blank / columns) == 1
    };
    let slide = |cell| {
        let mut next = tiles.to_vec();
        next.swap(cell, blank);
        (cell, next)
    };
    (0..tiles.len()).filter(beside).map(slide).collect()
}

/// The distance of every position that reaches the goal, by breadth-first search.
pub fn distances(goal: &Board) -> HashMap<Tiles, usize> {
    let mut distances = HashMap::from([(goal.tiles().to_vec(), 0)]);
    let mut queue = VecDeque::from([(goal.tiles().to_vec(), 0)]);
    while let Some((tiles, distance)) = queue.pop_front() {
        for (_, next) in successors(goal.size().columns(), &tiles) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

fn home(goal: &Board, tile: u8) -> (usize, usize) {
    let cell = goal.tiles().iter().position(|&other| other == tile).unwrap();
    (cell % goal.size().columns(), cell / goal.size().columns())
}

pub fn misplaced(tiles: &[u8], goal: &Board) -> usize {
    tiles.iter().zip(goal.tiles()).filter(|&(&tile, &wanted)| tile != 0 && tile != wanted).count()
}

pub fn manhattan(tiles: &[u8], goal: &Board) -> usize {
    let columns = goal.size().columns();
    let distance = |(cell, &tile): (usize, &u8)| {
        let (column, row) = home(goal, tile);
        column.abs_diff(cell % columns) + row.abs_diff(cell / columns)
    };
    tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0).map(distance).sum()
}

/// Tries every subset of a line's tiles as the ones that stay.
pub fn linear_conflict(tiles: &[u8], goal: &Board) -> usize {
    let (columns, rows) = (goal.size().columns(), goal.size().rows());
    let leavers = |homes: Vec<usize>| {
        let kept = |set: usize| {
            homes.iter().enumerate().filter(move |(i, _)| set >> i & 1 == 1).map(|(_, home)| home)
        };
        let sorted = (0..1 << homes.len()).filter(|&set| kept(set).is_sorted());
        homes.len() - sorted.map(|set| kept(set).count()).max().unwrap()
    };
    let homes = |cells: Vec<usize>| {
        cells.into_iter().filter(|&cell| tiles[cell] != 0).map(|cell| home(goal, tiles[cell]))
    };
    let in_row = |y| {
        homes((0..columns).map(|x| y * columns + x).collect()).filter(|it| it.1 == y).map(|it| it.0).collect()
    };
    let in_column = |x| {
        homes((0..rows).map(|y| y * columns + x).collect()).filter(|it| it.0 == x).map(|it| it.1).collect()
    };
    manhattan(tiles, goal)
        + 2 * (0..rows).map(in_row).chain((0..columns).map(in_column)).map(leavers).sum::<usize>()
}

#[derive(Debug, Default, PartialEq)]
pub struct Run {
    pub moves: Vec<usize>,
    pub generated: u64,
    pub expanded: u64,
}

/// Recursive IDA*, with h worked out afresh at each node.
pub fn ida_star(start: &Board, goal: &Board, h: &dyn Fn(&[u8]) -> usize) -> Run {
    fn search(
        run: &mut Run,
        tiles: &[u8],
        parent: &[u8],
        bound: usize,
        goal: &Board,
        h: &dyn Fn(&[u8]) -> usize,
    ) -> Result<(), usize> {
        let f = run.moves.len() + h(tiles);
        if f > bound {
            return Err(f);
        }
        if tiles == goal.tiles() {
            return Ok(());
        }
        run.expanded += 1;
        let mut next_bound = usize::MAX;
        for (cell, child) in
            successors(goal.size().columns(), tiles).into_iter().filter(|(_, child)| child != parent)
        {
            run.generated += 1;
            run.moves.push(cell);
            let Err(f) = search(run, &child, tiles, bound, goal, h) else { return Ok(()) };
            next_bound = next_bound.min(f);
            run.moves.pop();
        }
        Err(next_bound)
    }
    let (mut run, mut bound) = (Run { generated: 1, ..Run::default() }, h(start.tiles()));
    while let Err(next_bound) = search(&mut run, start.tiles(), &[], bound, goal, h) {
        bound = next_bound;
    }
    run
}

/// Best-first search with the open list in a vector. `g_weight` is 1 for A* and 0 for greedy search.
pub fn best_first(start: &Board, goal: &Board, g_weight: usize, h: &dyn Fn(&[u8]) -> usize) -> Run {
    let mut run = Run { generated: 1, ..Run::default() };
    let mut best = HashMap::from([(start.tiles().to_vec(), 0)]);
    let mut open = vec![(h(start.tiles()), start.tiles().to_vec(), Tiles::new(), Vec::new())];
    loop {
        let first = (0..open.len()).min_by_key(|&i| (g_weight * open[i].3.len() + open[i].0, open[i].0));
        let (_, tiles, parent, moves) = open.remove(first.unwrap());
        if tiles == goal.tiles() {
            return Run { moves, ..run };
        }
        run.expanded += 1;
        for (cell, child) in
            successors(goal.size().columns(), &tiles).into_iter().filter(|(_, child)| *child != parent)
        {
            run.generated += 1;
            let g = moves.len() + 1;
            if best.get(&child).is_none_or(|&known| g_weight * g < g_weight * known) {
                best.insert(child.clone(), g);
                open.retain(|node| node.1 != child);
                open.push((h(&child), child, tiles.clone(), [&moves[..], &[cell]].concat()));
            }
        }
    }
}

/// A course's choices, by their names in the API.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub order: &'static str,
    pub ties: &'static str,
    pub reverse: bool,
    pub is_tree: bool,
    pub tests_early: bool,
}

/// The moves, the nodes generated and expanded, and the greatest depth kept. None if it takes over `most` nodes.
/// `algorithm` is `ida-star`, `a-star`, `greedy`, `breadth-first` or `depth-first`.
pub fn as_taught(
    start: &Board,
    goal: &Board,
    algorithm: &str,
    course: Course,
    most: u64,
) -> Option<(Run, usize)> {
    type Path = Vec<Tiles>;
    let blank = |tiles: &Tiles| tiles.iter().position(|&tile| tile == 0).unwrap();
    let h =
        |path: &Path| if algorithm.ends_with("first") { 0 } else { manhattan(path.last().unwrap(), goal) };
    let f = |path: &Path| h(path) + if algorithm == "greedy" { 0 } else { path.len() - 1 };
    let children = |path: &Path| -> Vec<Path> {
        let tiles = path.last().unwrap();
        let mut next = successors(goal.size().columns(), tiles);
        let letter = |cell: usize| match cell as isize - blank(tiles) as isize {
            -1 => 'L',
            1 => 'R',
            ..=0 => 'U',
            _ => 'D',
        };
        next.sort_by_key(|&(cell, _)| course.order.find(letter(cell)));
        next.retain(|(_, child)| course.reverse || path.iter().nth_back(1) != Some(child));
        next.into_iter().map(|(_, child)| [&path[..], &[child]].concat()).collect()
    };
    let is_goal = |path: &Path| path.last().unwrap() == goal.tiles();
    let root = vec![start.tiles().to_vec()];
    let (mut generated, mut expanded, mut deepest) = (1, 0, 0);
    let mut open = vec![root.clone()];
    let mut best = HashMap::from([(root[0].clone(), 0)]);
    let mut bound = f(&root);

    let solution = 'search: loop {
        if generated > most {
            return None;
        } else if open.is_empty() {
            (open, bound) = (vec![root.clone()], bound + 2);
        }
        let next = (0..open.len()).min_by_key(|&i| match (algorithm, course.ties) {
            ("ida-star" | "depth-first", _) => (0, usize::MAX - i),
            (_, "newest") => (f(&open[i]), usize::MAX - i),
            (_, "oldest") => (f(&open[i]), 0),
            _ => (f(&open[i]), h(&open[i])),
        });
        let path = open.remove(next.unwrap());
        if algorithm == "ida-star" {
            // It makes a child only when it comes to it.
            generated += u64::from(path.len() > 1);
            if f(&path) > bound {
                continue;
            }
            deepest = deepest.max(path.len() - 1);
        }
        if is_goal(&path) {
            break path;
        }
        expanded += 1;
        let bottom = open.len();
        for child in children(&path) {
            if algorithm != "ida-star" {
                generated += 1;
                let (tiles, g) = (child.last().unwrap(), child.len() - 1);
                let may_replace = matches!(algorithm, "a-star" | "breadth-first");
                if !course.is_tree && best.get(tiles).is_some_and(|&known| !may_replace || known <= g) {
                    continue;
                } else if !course.is_tree && best.insert(tiles.clone(), g).is_some() {
                    open.retain(|other| other.last() != Some(tiles));
                }
                deepest = deepest.max(g);
                if course.tests_early && is_goal(&child) {
                    break 'search child;
                }
            }
            open.insert(
                if matches!(algorithm, "ida-star" | "depth-first") { bottom } else { open.len() },
                child,
            );
        }
    };
    (generated <= most)
        .then(|| (Run { moves: solution[1..].iter().map(blank).collect(), generated, expanded }, deepest))
}
