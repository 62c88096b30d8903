//! A search's events, turned into the tree that they grow, so that any step can be drawn at once.

use serde::Serialize;
use tsify::Tsify;

use crate::search::{Event, Fate, Rank, Ties};
use crate::taquin::Board;
use crate::taquin::direction::Direction;

/// What happens at a step. [`Event`] and [`Fate`] say more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "StepKind")]
pub(crate) enum Kind {
    Started,
    /// IDA* starts again, with a higher bound.
    Restarted,
    Selected,
    Expanded,
    Kept,
    CutOff,
    Duplicate,
    Replaces,
    Backtracked,
    Solved,
}

/// A node of the tree. Other nodes and steps are named by their index in the recording.
#[derive(Clone, Serialize, Tsify)]
#[tsify(rename = "TreeNode", missing_as_null)]
pub(crate) struct Node {
    /// Its place among the generated nodes. The start is 1 in every iteration.
    number: u64,
    parent: Option<usize>,
    #[serde(serialize_with = "tiles", rename = "tiles")]
    #[tsify(type = "number[]")]
    board: Board,
    /// The tile that slid to make it.
    tile: usize,
    /// The way that the blank went.
    direction: Option<char>,
    pub g: u32,
    h: f64,
    f: f64,
    /// Of the nodes on an open list, the one of least rank is taken first.
    pub rank: usize,
    /// The step that generates it.
    pub made: usize,
    /// The step that takes it off the open list or, in IDA*, expands it.
    pub closed: Option<usize>,
    /// The step that cuts it off, drops it or replaces it.
    pub dropped: Option<usize>,
}

fn tiles<S: serde::Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    board.tiles().serialize(serializer)
}

/// An event, and how the search stands after it.
#[derive(Clone, Copy, Serialize, Tsify)]
#[tsify(rename = "TreeStep", missing_as_null)]
pub(crate) struct Step {
    #[tsify(type = "StepKind")]
    pub kind: Kind,
    pub node: usize,
    /// For a board met again, the earlier node that has it.
    other: Option<usize>,
    iteration: u32,
    /// The start node of this iteration.
    root: usize,
    bound: Option<f64>,
    /// The least f cut off so far in this iteration.
    next: Option<f64>,
    pub generated: u64,
    expanded: u64,
}

/// The first steps of a search, and the nodes that they make.
#[derive(Clone, Serialize, Tsify)]
pub(crate) struct Recording {
    #[tsify(type = "TreeNode[]")]
    pub nodes: Vec<Node>,
    #[tsify(type = "TreeStep[]")]
    pub steps: Vec<Step>,
    #[serde(skip)]
    start: Board,
    /// The node whose moves are being tried.
    #[serde(skip)]
    expanding: usize,
}

impl Step {
    const BEFORE_THE_FIRST: Self = Self {
        kind: Kind::Started,
        node: 0,
        other: None,
        iteration: 0,
        root: 0,
        bound: None,
        next: None,
        generated: 1,
        expanded: 0,
    };
}

impl Recording {
    pub fn new(start: &Board) -> Self {
        Self { nodes: Vec::new(), steps: Vec::new(), start: *start, expanding: 0 }
    }

    #[cold]
    pub fn add(&mut self, event: Event<usize>) {
        let now = self.steps.len();
        let mut step = Step { other: None, ..*self.steps.last().unwrap_or(&Step::BEFORE_THE_FIRST) };
        step.kind = match event {
            Event::Started { h, f, bound } => {
                step.node = self.make(None, self.start, 1, h, f);
                step = Step { iteration: step.iteration + 1, root: step.node, bound, next: None, ..step };
                if now == 0 { Kind::Started } else { Kind::Restarted }
            }
            Event::Selected { node, .. } => {
                step.node = node as usize;
                self.nodes[step.node].closed = Some(now);
                Kind::Selected
            }
            Event::Expanded => {
                self.expanding = step.node;
                self.nodes[step.node].closed.get_or_insert(now);
                step.expanded += 1;
                Kind::Expanded
            }
            Event::Generated { state: blank, h, f, fate, .. } => {
                let board = self.nodes[self.expanding].board.slid(blank);
                step.generated += 1;
                step.node = self.make(Some(self.expanding), board, step.generated, h, f);
                self.settle(&mut step, fate)
            }
            Event::Backtracked => {
                step.node = self.expanding;
                self.expanding = self.nodes[step.node].parent.unwrap_or(step.root);
                Kind::Backtracked
            }
            Event::Solved => Kind::Solved,
        };
        self.steps.push(step);
    }

    fn make(&mut self, parent: Option<usize>, board: Board, number: u64, h: f64, f: f64) -> usize {
        let above = parent.map(|parent| &self.nodes[parent]);
        let (g, tile) = above.map_or((0, 0), |above| (above.g + 1, board.tile(above.board.blank())));
        let direction = above.map(|above| Direction::between(above.board.blank(), board.blank()).letter());
        let made = self.steps.len();
        self.nodes.push(Node {
            number,
            parent,
            board,
            tile,
            direction,
            g,
            h,
            f,
            rank: 0,
            made,
            closed: None,
            dropped: None,
        });
        self.nodes.len() - 1
    }

    /// Notes what becomes of the node that `step` has just made.
    fn settle(&mut self, step: &mut Step, fate: Fate) -> Kind {
        let (kind, dropped) = match fate {
            Fate::Kept => return Kind::Kept,
            Fate::CutOff => {
                step.next = step.next.into_iter().chain([self.nodes[step.node].f]).reduce(f64::min);
                (Kind::CutOff, step.node)
            }
            Fate::Duplicate(of) => {
                step.other = Some(of as usize);
                (Kind::Duplicate, step.node)
            }
            Fate::Replaces(node) => {
                step.other = Some(node as usize);
                (Kind::Replaces, node as usize)
            }
        };
        self.nodes[dropped].dropped = Some(self.steps.len());
        kind
    }

    /// A copy in which the nodes have their ranks.
    pub fn ranked(&self, ties: Ties) -> Self {
        let mut order: Vec<Rank> =
            self.nodes.iter().zip(0..).map(|(node, index)| Rank::new(node.f, node.h, index, ties)).collect();
        order.sort_unstable();
        let mut ranked = self.clone();
        for (rank, Rank { index, .. }) in order.into_iter().enumerate() {
            ranked.nodes[index as usize].rank = rank;
        }
        ranked
    }
}
