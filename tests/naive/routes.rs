//! Every search of a graph, written as plainly as can be: whole numbers, lists of whole paths, and recursion.

use minorant::search::{Algorithm, Duplicates, GoalTest, Ties};

pub struct Graph {
    pub names: Vec<String>,
    /// For each node, its successors in order, each with the cost of the move.
    pub successors: Vec<Vec<(usize, i64)>>,
    pub h: Vec<i64>,
    pub start: usize,
    pub goals: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub algorithm: Algorithm,
    pub ties: Ties,
    pub duplicates: Duplicates,
    pub goal_test: GoalTest,
    pub depth_limit: Option<usize>,
    /// The weight on h, in halves.
    pub halves: i64,
    pub max_nodes: u64,
}

#[derive(Debug, Default, PartialEq)]
pub struct Run {
    pub path: Vec<usize>,
    pub cost: Option<i64>,
    pub order: Vec<usize>,
    pub generated: u64,
    pub is_stopped: bool,
}

#[derive(Clone)]
struct Node {
    path: Vec<usize>,
    g: i64,
    age: i64,
}

impl Node {
    fn state(&self) -> usize {
        self.path[self.path.len() - 1]
    }
}

/// Bellman and Ford's algorithm.
pub fn distances(graph: &Graph) -> Vec<Option<i64>> {
    let mut distances: Vec<_> =
        (0..graph.h.len()).map(|node| graph.goals.contains(&node).then_some(0)).collect();
    for _ in 0..graph.h.len() {
        for (from, moves) in graph.successors.iter().enumerate() {
            let through = moves.iter().filter_map(|&(to, cost)| Some(distances[to]? + cost));
            distances[from] = through.chain(distances[from]).min();
        }
    }
    distances
}

pub fn search(graph: &Graph, rules: Rules) -> Run {
    let mut run = Run { generated: 1, ..Run::default() };
    let start = Node { path: vec![graph.start], g: 0, age: 0 };
    let found = match rules.algorithm {
        Algorithm::IdaStar | Algorithm::IterativeDeepening => deepen(graph, rules, &start, &mut run),
        _ => with_a_list(graph, rules, start, &mut run),
    };
    if let Some(goal) = found {
        (run.path, run.cost, run.is_stopped) = (goal.path, Some(goal.g), false);
    }
    run
}

fn with_a_list(graph: &Graph, rules: Rules, start: Node, run: &mut Run) -> Option<Node> {
    use Algorithm::*;
    let mut best_g = vec![None; graph.h.len()];
    best_g[graph.start] = Some(0);
    let mut open = vec![start];
    while !open.is_empty() {
        let key = |node: &Node| {
            let h = if rules.algorithm == UniformCost { 0 } else { graph.h[node.state()] };
            let f = if rules.algorithm == Greedy { h } else { 2 * node.g + rules.halves * h };
            let name = graph.names[node.state()].clone();
            match rules.ties {
                Ties::LeastH => (f, h, String::new(), node.age),
                Ties::Newest => (f, 0, String::new(), -node.age),
                Ties::Name => (f, 0, name, node.age),
                _ => (f, 0, String::new(), node.age),
            }
        };
        let is_in_order = matches!(rules.algorithm, BreadthFirst | DepthFirst);
        let node =
            open.remove(if is_in_order { 0 } else { (0..open.len()).min_by_key(|&at| key(&open[at]))? });
        if rules.duplicates == Duplicates::Closed && run.order.contains(&node.state()) {
            continue;
        } else if graph.goals.contains(&node.state()) {
            return Some(node);
        }
        let is_at_limit = rules.algorithm == DepthFirst && rules.depth_limit == Some(node.path.len() - 1);
        run.order.extend((!is_at_limit).then_some(node.state()));

        let mut place = 0;
        for &(state, cost) in &graph.successors[node.state()] {
            let g = node.g + cost;
            let is_kept = match rules.duplicates {
                Duplicates::Drop => {
                    best_g[state].is_none_or(|old| g < old && matches!(rules.algorithm, AStar | UniformCost))
                }
                Duplicates::Path => !node.path.contains(&state),
                _ => true,
            };
            if is_at_limit {
                run.is_stopped |= is_kept;
                continue;
            } else if run.generated == rules.max_nodes {
                run.is_stopped = true;
                return None;
            }
            run.generated += 1;
            if is_kept {
                let child = Node { path: [&node.path[..], &[state]].concat(), g, age: run.generated as i64 };
                if rules.goal_test == GoalTest::Generation && graph.goals.contains(&state) {
                    return Some(child);
                }
                best_g[state] = Some(g);
                open.retain(|old| rules.duplicates != Duplicates::Drop || old.state() != state);
                open.insert(if rules.algorithm == DepthFirst { place } else { open.len() }, child);
                place += 1;
            }
        }
    }
    None
}

fn deepen(graph: &Graph, rules: Rules, start: &Node, run: &mut Run) -> Option<Node> {
    let by_depth = rules.algorithm == Algorithm::IterativeDeepening;
    let mut bound = if by_depth { 0 } else { rules.halves * graph.h[graph.start] };
    loop {
        let mut next = None;
        let found = descend(graph, rules, start, bound, &mut next, run);
        if found.is_some() || run.is_stopped {
            return found;
        }
        bound = next?;
        let is_over = if by_depth {
            rules.depth_limit.is_some_and(|limit| bound > limit as i64)
        } else {
            run.generated == rules.max_nodes
        };
        if is_over {
            run.is_stopped = true;
            return None;
        }
    }
}

fn descend(
    graph: &Graph,
    rules: Rules,
    node: &Node,
    bound: i64,
    next: &mut Option<i64>,
    run: &mut Run,
) -> Option<Node> {
    let by_depth = rules.algorithm == Algorithm::IterativeDeepening;
    let is_dropped = |state| rules.duplicates != Duplicates::Keep && node.path.contains(&state);
    let moves = &graph.successors[node.state()];
    if graph.goals.contains(&node.state()) {
        return Some(node.clone());
    } else if by_depth && node.path.len() as i64 > bound {
        *next = next.or(moves.iter().any(|&(state, _)| !is_dropped(state)).then_some(bound + 1));
        return None;
    }
    run.order.push(node.state());
    for &(state, cost) in moves {
        run.is_stopped |= run.generated == rules.max_nodes;
        if run.is_stopped {
            return None;
        }
        run.generated += 1;
        let child = Node { path: [&node.path[..], &[state]].concat(), g: node.g + cost, age: 0 };
        let f = 2 * child.g + rules.halves * graph.h[state];
        if is_dropped(state) {
            continue;
        } else if !by_depth && f > bound {
            *next = Some(next.map_or(f, |least| least.min(f)));
        } else if let Some(goal) = descend(graph, rules, &child, bound, next, run) {
            return Some(goal);
        }
    }
    None
}

/// Every combination of algorithm and conventions.
pub fn all_rules(max_nodes: u64) -> impl Iterator<Item = Rules> {
    use Algorithm::*;
    let searches = [
        (AStar, 2, None),
        (AStar, 3, None),
        (UniformCost, 2, None),
        (Greedy, 2, None),
        (BreadthFirst, 2, None),
        (DepthFirst, 2, None),
        (DepthFirst, 2, Some(2)),
        (IterativeDeepening, 2, None),
        (IterativeDeepening, 2, Some(1)),
        (IdaStar, 2, None),
        (IdaStar, 1, None),
    ];
    searches.into_iter().flat_map(move |(algorithm, halves, depth_limit)| {
        (0..32).map(move |choice: usize| Rules {
            algorithm,
            ties: [Ties::LeastH, Ties::Oldest, Ties::Newest, Ties::Name][choice % 4],
            duplicates: [Duplicates::Drop, Duplicates::Closed, Duplicates::Path, Duplicates::Keep]
                [choice / 4 % 4],
            goal_test: [GoalTest::Expansion, GoalTest::Generation][choice / 16],
            depth_limit,
            halves,
            max_nodes,
        })
    })
}

impl Rules {
    pub fn options(self) -> minorant::search::Options {
        let mut options = minorant::search::Options::default();
        (options.algorithm, options.max_nodes) = (self.algorithm, Some(self.max_nodes));
        options.weight = minorant::search::Weight::new(self.halves as f64 / 2.0).unwrap();
        options.depth_limit = self.depth_limit.map(|limit| limit as u32);
        options.conventions.ties = self.ties;
        options.conventions.duplicates = self.duplicates;
        options.conventions.goal_test = self.goal_test;
        options
    }
}
