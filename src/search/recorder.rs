//! Turns the events of a search into a [`Recording`].

use std::hash::Hash;

use super::event::{Event, Fate};
use super::open_list::OpenList;
use super::options::Options;
use super::problem::Problem;
use super::recording::{Recording, Step, StepKind, TreeNode};
use super::solve::solve;

/// Runs a search as [`solve`] does, and keeps every step. Set `max_nodes` unless the problem is small.
pub fn record<P: Problem<State: Hash>>(problem: &P, options: &Options) -> Recording<P::State> {
    let mut recorder = Recorder::new(problem.start(), options);
    solve(problem, options, |event| recorder.add(event));
    recorder.finish(|state| problem.name(state))
}

#[derive(Clone)]
pub(crate) struct Recorder<State> {
    recording: Recording<State>,
    start: State,
    /// The node whose moves are being tried.
    expanding: usize,
}

impl<State: Clone> Recorder<State> {
    pub fn new(start: State, options: &Options) -> Self {
        let (algorithm, ties) = (options.algorithm, options.ties());
        Self {
            recording: Recording { nodes: Vec::new(), steps: Vec::new(), algorithm, ties },
            start,
            expanding: 0,
        }
    }

    pub fn add(&mut self, event: Event<State>) {
        let Recording { nodes, steps, .. } = &mut self.recording;
        let now = steps.len();
        // A step inherits the counts and the bound of the step before it.
        let mut step = Step { other: None, ..steps.last().copied().unwrap_or_default() };
        step.kind = match event {
            Event::Started { h, f, bound } => {
                (step.node, step.root, step.bound, step.next) = (nodes.len(), nodes.len(), bound, None);
                step.iteration += 1;
                step.generated = step.generated.max(1);
                nodes.push(start_node(self.start.clone(), h, f, now));
                if now == 0 { StepKind::Started } else { StepKind::Restarted }
            }
            Event::Selected { node, .. } => {
                step.node = index_of(node, &step);
                nodes[step.node].closed = Some(now);
                StepKind::Selected
            }
            Event::Skipped { node, expanded } => {
                (step.node, step.other) = (index_of(node, &step), Some(index_of(expanded, &step)));
                nodes[step.node].dropped = Some(now);
                StepKind::Skipped
            }
            Event::AtLimit => {
                // It is never expanded, so it does not join the closed list.
                let node = &mut nodes[step.node];
                node.dropped = node.closed.take().or(Some(now));
                StepKind::AtLimit
            }
            Event::Expanded => {
                self.expanding = step.node;
                nodes[step.node].closed.get_or_insert(now);
                step.expanded += 1;
                StepKind::Expanded
            }
            Event::Generated { state, depth, g, h, f, fate } => {
                step.generated += 1;
                step.node = nodes.len();
                let (number, parent) = (step.generated, Some(self.expanding));
                nodes.push(TreeNode { number, parent, depth, g, ..start_node(state, h, f, now) });
                let (kind, dropped) = match fate {
                    Fate::Kept => (StepKind::Kept, None),
                    Fate::CutOff => {
                        step.next = Some(step.next.map_or(f, |next| next.min(f)));
                        (StepKind::CutOff, Some(step.node))
                    }
                    Fate::Duplicate(old) => {
                        step.other = Some(index_of(old, &step));
                        (StepKind::Duplicate, Some(step.node))
                    }
                    Fate::Replaces(old) => {
                        step.other = Some(index_of(old, &step));
                        (StepKind::Replaces, step.other)
                    }
                };
                if let Some(node) = dropped {
                    nodes[node].dropped = Some(now);
                }
                kind
            }
            Event::Backtracked => {
                step.node = self.expanding;
                self.expanding = nodes[step.node].parent.unwrap_or(step.root);
                StepKind::Backtracked
            }
            Event::Solved => StepKind::Solved,
            Event::Exhausted => StepKind::Exhausted,
            Event::CutShort => StepKind::CutShort,
        };
        steps.push(step);
    }

    /// Adds the expansion of the node that was generated after so many others, and gives the index of that step. It
    /// is for a search whose open list we cannot see, so no step takes the node off it.
    pub fn expand(&mut self, number: u32) -> usize {
        let steps = &mut self.recording.steps;
        let (now, last) = (steps.len(), steps.last().copied().unwrap_or_default());
        self.expanding = index_of(number, &last);
        steps.push(Step {
            kind: StepKind::Expanded,
            node: self.expanding,
            other: None,
            expanded: last.expanded + 1,
            ..last
        });
        self.recording.nodes[self.expanding].closed.get_or_insert(now);
        now
    }

    /// The recording. Only now that every node is known can they be ranked.
    pub fn finish(mut self, name: impl Fn(&State) -> String) -> Recording<State> {
        let Recording { nodes, ties, .. } = &mut self.recording;
        let mut list = OpenList::new(*ties);
        for (node, index) in nodes.iter().zip(0..) {
            list.push(index, node.f, node.h, || name(&node.state));
        }
        for (rank, (index, _)) in std::iter::from_fn(|| list.pop()).enumerate() {
            nodes[index as usize].rank = rank;
        }
        self.recording
    }
}

fn start_node<State>(state: State, h: f64, f: f64, made: usize) -> TreeNode<State> {
    let (parent, closed, dropped) = (None, None, None);
    TreeNode {
        number: 1,
        parent,
        state,
        r#move: None,
        depth: 0,
        g: 0.0,
        h,
        f,
        rank: 0,
        made,
        closed,
        dropped,
    }
}

/// The index of the node that an event gives by its number. The events count the start once, but the recording has
/// one start node for each iteration.
fn index_of(number: u32, step: &Step) -> usize {
    if number == 0 { step.root } else { (number + step.iteration - 1) as usize }
}
