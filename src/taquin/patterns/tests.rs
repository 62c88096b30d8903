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
        for pattern in &Plan::new(&goal, largest).build().patterns {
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
    for (side, largest) in [(4, 5), (4, 6), (4, 7), (5, 5), (5, 6), (8, 3)] {
        let standard = Goal::BlankLast.board(format!("{side}x{side}").parse().unwrap()).unwrap();
        for goal in (0..60).map(|seed| random_board(&standard, seed)).chain([standard]) {
            let groups = super::partition::partition(&goal, largest);
            assert!(groups.iter().all(|group| group.count_ones() as usize <= largest));
            assert_eq!(
                groups.iter().map(|group| group.count_ones() as usize).sum::<usize>(),
                side * side - 1
            );
            assert_eq!(
                groups.iter().fold(1 << goal.blank(), |all, group| all | group).count_ones() as usize,
                side * side
            );
        }
    }
}
