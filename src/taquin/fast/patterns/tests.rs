//! Each table against a plain search of its abstract puzzle.

use std::collections::{HashMap, VecDeque};

use super::Plan;
use crate::taquin::{Board, Goal, random_board};

/// The board with the tiles outside the group unlabelled.
fn abstracted(board: &Board, group: &[u8]) -> Vec<u8> {
    board
        .tiles()
        .iter()
        .map(|tile| if *tile == 0 || group.contains(tile) { *tile } else { u8::MAX })
        .collect()
}

/// The fewest moves of the group's tiles from each abstract position to the goal.
fn distances(goal: &Board, group: &[u8]) -> HashMap<Vec<u8>, u8> {
    let mut distances = HashMap::new();
    let mut queue = VecDeque::from([(abstracted(goal, group), goal.blank(), 0)]);
    while let Some((tiles, blank, distance)) = queue.pop_front() {
        if distances.contains_key(&tiles) {
            continue;
        }
        for cell in goal.size().neighbours(blank) {
            let mut next = tiles.clone();
            next.swap(cell, blank);
            if tiles[cell] == u8::MAX {
                queue.push_front((next, cell, distance));
            } else {
                queue.push_back((next, cell, distance + 1));
            }
        }
        distances.insert(tiles, distance);
    }
    distances
}

#[test]
fn tables_hold_the_abstract_distances() {
    for (size, goal, largest) in [
        ("3x3", Goal::Snail, 4),
        ("3x3", Goal::BlankLast, 6),
        ("4x3", Goal::Snail, 5),
        ("2x5", Goal::BlankFirst, 7),
        ("5x5", Goal::BlankLast, 2),
    ] {
        let goal = goal.board(size.parse().unwrap()).unwrap();
        for pattern in &Plan::new(&goal, &goal, largest).build().patterns {
            let expected = distances(&goal, &pattern.tiles);
            for board in (0..300).map(|seed| random_board(&goal, seed)) {
                assert_eq!(
                    pattern.entry(&board).distance,
                    expected[&abstracted(&board, &pattern.tiles)],
                    "{board}"
                );
            }
        }
    }
}

/// A tile counted twice would let h overestimate.
#[test]
fn a_partition_has_each_tile_once() {
    for (size, largest) in
        [("4x4", 5), ("4x4", 6), ("4x4", 7), ("5x4", 6), ("4x5", 6), ("5x5", 5), ("5x5", 6), ("8x8", 3)]
    {
        let standard = Goal::BlankLast.board(size.parse().unwrap()).unwrap();
        let cells = standard.size().cells() as u32;
        for (goal, seed) in (0..60).map(|seed| random_board(&standard, seed)).chain([standard]).zip(100..) {
            for groups in super::partition::partitions(&random_board(&goal, seed), &goal, largest) {
                assert!(groups.iter().all(|group| (1..=largest).contains(&(group.count_ones() as usize))));
                assert_eq!(groups.iter().map(|group| group.count_ones()).sum::<u32>(), cells - 1);
                assert_eq!(
                    groups.iter().fold(1 << goal.blank(), |all, group| all | group).count_ones(),
                    cells
                );
            }
        }
    }
}

#[test]
fn the_lone_tile_is_the_corner_nearest_home() {
    let goal = Goal::BlankFirst.board("4x4".parse().unwrap()).unwrap();
    let lone = |start: &str| -> Vec<u32> {
        let partitions = super::partition::partitions(&start.parse().unwrap(), &goal, 7);
        partitions.iter().map(|groups| groups[2].trailing_zeros()).collect()
    };
    assert_eq!(lone("0 4 8 12/1 5 9 13/2 6 10 14/3 7 11 15"), [15, 15]);
    assert_eq!(lone("15 11 7 3/14 10 6 2/13 9 5 1/12 8 4 0"), [12, 3]);
}
