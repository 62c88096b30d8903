//! Best-first graph search on a map, for speed only. It does what [`crate::search`] does, node for node, but it
//! finds a cell's node in an array instead of a hash table, and it reports no events.

use super::trip::Trip;
use crate::budget::Budget;
use crate::route::{Detail, Places, Watch};
use crate::search::{Duplicates, GoalTest, OpenList, Options, Path, Problem};

struct Node {
    cell: u32,
    parent: u32,
    depth: u32,
    g: f64,
}

/// Whether [`search`] can stand in for the plain search.
pub(super) fn can_run(options: &Options, detail: Detail) -> bool {
    options.algorithm.is_best_first()
        && options.conventions.duplicates == Duplicates::Drop
        && options.conventions.goal_test == GoalTest::Expansion
        && options.depth_limit.is_none()
        && detail != Detail::Steps
}

pub(super) async fn search(
    trip: &Trip<'_>,
    watch: &mut Watch<'_, Trip<'_>>,
    budget: &Budget,
) -> Option<Path<u32>> {
    let (options, keeps_order) = (watch.options, watch.detail == Detail::Order);
    let mut nodes: Vec<Node> = Vec::new();
    let mut open = OpenList::new(options.ties());
    // For each cell, its latest node, and the g that a path must be under to replace that node.
    let mut latest = vec![0; trip.place_count()];
    let mut to_beat = vec![f64::INFINITY; trip.place_count()];
    let mut children = vec![Node { cell: trip.start(), parent: 0, depth: 0, g: 0.0 }];

    loop {
        for child in children.drain(..) {
            budget.spend().await;
            watch.tally.generated += 1;
            watch.count_at(child.depth);
            let Node { cell, depth, g, .. } = child;
            if g >= to_beat[cell as usize] {
                continue;
            }
            to_beat[cell as usize] = if options.algorithm.uses_g() { g } else { 0.0 };
            latest[cell as usize] = nodes.len() as u32;
            let h = if options.algorithm.uses_h() { trip.h(&cell) } else { 0.0 };
            open.push(nodes.len() as u32, options.f(g, h, depth), h, || trip.name(&cell));
            nodes.push(child);
            watch.tally.max_depth = watch.tally.max_depth.max(depth as usize);
            watch.states.extend(keeps_order.then_some(cell));
        }

        let is_latest = |&(index, _): &(u32, f64)| latest[nodes[index as usize].cell as usize] == index;
        let (index, _) = std::iter::from_fn(|| open.pop()).find(is_latest)?;
        let Node { cell, depth, g, .. } = nodes[index as usize];
        if trip.is_goal(&cell) {
            let ancestry =
                std::iter::successors(Some(index), |&at| (at != 0).then(|| nodes[at as usize].parent));
            let mut states: Vec<u32> = ancestry.map(|at| nodes[at as usize].cell).collect();
            states.reverse();
            return Some(Path { states, cost: g });
        }
        watch.tally.expanded += 1;
        watch.order.extend(keeps_order.then_some(cell));
        let child = |(cell, cost)| Node { cell, parent: index, depth: depth + 1, g: g + cost };
        trip.successors(&cell).for_each(|step| children.push(child(step)));
    }
}
