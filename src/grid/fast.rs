//! Best-first graph search on a map, for speed only. It does what [`crate::search`] does, node for node, but it
//! finds a cell's node in an array instead of a hash table, and it reports no events.

use super::trip::Trip;
use crate::budget::{Budget, Limit};
use crate::route::{Detail, Watch};
use crate::search::{Duplicates, GoalTest, OpenList, Options, Path, Problem};
use crate::task::pause_every;

const EXPANSIONS_PER_SLICE: usize = 1 << 14;

#[derive(Clone, Copy)]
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

/// The nodes that have been kept, and the open list.
struct Nodes<'a> {
    trip: &'a Trip<'a>,
    options: Options,
    all: Vec<Node>,
    open: OpenList,
    /// For each cell, the g that a path must be under to replace the node that it has.
    to_beat: Vec<f64>,
}

impl Nodes<'_> {
    #[inline]
    fn keep(&mut self, node: Node) {
        let Self { trip, options, .. } = self;
        let Node { cell, depth, g, .. } = node;
        let h = if options.algorithm.uses_h() { trip.h(&cell) } else { 0.0 };
        self.open.push(self.all.len() as u32, options.f(g, h, depth), h, || trip.name(&cell));
        self.to_beat[cell as usize] = if options.algorithm.uses_g() { g } else { 0.0 };
        self.all.push(node);
    }

    /// Takes the best node off the open list. One that a cheaper path has replaced is passed over.
    fn take_best(&mut self) -> Option<u32> {
        let replaces = self.options.algorithm.uses_g();
        let is_current = |node: &Node| !replaces || node.g == self.to_beat[node.cell as usize];
        std::iter::from_fn(|| Some(self.open.pop()?.0)).find(|&index| is_current(&self.all[index as usize]))
    }

    fn path_to(&self, index: u32) -> Path<u32> {
        let ancestry =
            std::iter::successors(Some(index), |&at| (at != 0).then(|| self.all[at as usize].parent));
        let mut states: Vec<u32> = ancestry.map(|at| self.all[at as usize].cell).collect();
        states.reverse();
        Path { states, cost: self.all[index as usize].g }
    }
}

pub(super) async fn search(
    trip: &Trip<'_>,
    watch: &mut Watch<'_, Trip<'_>>,
    budget: &Budget,
) -> Option<Path<u32>> {
    let (options, to_beat) = (watch.options, vec![f64::INFINITY; trip.cell_count()]);
    let mut nodes = Nodes { trip, options, all: Vec::new(), open: OpenList::new(options.ties()), to_beat };
    budget.spend().await;
    watch.tally.generated = 1;
    watch.count_at(0, 1);
    nodes.keep(Node { cell: trip.start(), parent: 0, depth: 0, g: 0.0 });

    loop {
        let index = nodes.take_best()?;
        if trip.is_goal(&nodes.all[index as usize].cell) {
            return Some(nodes.path_to(index));
        } else if !expand(index, &mut nodes, watch) {
            budget.stop(Limit::Nodes).await
        }
        pause_every(EXPANSIONS_PER_SLICE, watch.tally.expanded as usize).await;
    }
}

/// Generates a node's children, and says whether the budget was enough for them all.
fn expand(index: u32, nodes: &mut Nodes, watch: &mut Watch<'_, Trip<'_>>) -> bool {
    let (Node { cell, depth, g, .. }, trip) = (nodes.all[index as usize], nodes.trip);
    let keeps_order = watch.detail == Detail::Order;
    watch.tally.expanded += 1;
    watch.order.extend(keeps_order.then_some(cell));

    let allowed = nodes.options.max_nodes.unwrap_or(u64::MAX) - watch.tally.generated;
    let mut children = 0;
    trip.successors(&cell).for_each(|(cell, cost)| {
        children += 1;
        if g + cost < nodes.to_beat[cell as usize] && children <= allowed {
            nodes.keep(Node { cell, parent: index, depth: depth + 1, g: g + cost });
            watch.tally.max_depth = watch.tally.max_depth.max(depth as usize + 1);
            watch.states.extend(keeps_order.then_some(cell));
        }
    });
    watch.tally.generated += children.min(allowed);
    watch.count_at(depth + 1, children.min(allowed));
    children <= allowed
}
