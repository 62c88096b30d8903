//! The computer's move.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use crate::budget::Budget;
use crate::phutball::jumps::Jumps;
use crate::phutball::{Move, Position, Side};
use crate::task::{Job, pause};
use crate::threats::{Limits, Log, Options, ProofNumberSearch, Shared, Win, widen};

const DEFAULT_NODES: u64 = 600_000;
const SLICE_NODES: u64 = 1024;
/// The jumps that are weighed, those towards the goal first.
const MAX_JUMPS: usize = 300;

/// Why the computer chose its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Motive {
    /// It has proved that the move wins.
    Win,
    /// The opponent threatened to win, and it finds no such win after this move.
    Parry,
    /// It knows of no win for either side, and plays by the bound.
    Bound,
    /// Every move that it tried loses, and this one lasts longest.
    Resist,
}

/// The computer's move, once it has chosen.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(rename = "PhutballChoice", missing_as_null)]
pub struct Choice {
    /// Null while it thinks.
    pub r#move: Option<String>,
    pub motive: Motive,
    /// The order of its win, or of the opponent's that it parries or resists.
    pub order: Option<u32>,
    pub nodes: u64,
}

/// The job that chooses a move.
pub(crate) struct Player {
    job: Job<Choice>,
    budget: Rc<Budget>,
}

impl Player {
    /// The position must be unfinished.
    pub fn new(position: &Position, max_nodes: Option<u64>) -> Self {
        let (position, max_nodes) = (position.clone(), max_nodes.unwrap_or(DEFAULT_NODES));
        let budget = Rc::new(Budget::new(max_nodes, None, SLICE_NODES));
        let own = budget.clone();
        let job =
            Job::new(
                async move { Thinker(Shared::new(Options::default(), &own, None)).choose(position).await },
            );
        Self { job, budget }
    }

    pub fn run(&mut self) -> bool {
        self.job.run()
    }

    pub fn choice(&self) -> Choice {
        let nodes = self.budget.nodes();
        self.job.result().cloned().unwrap_or(Choice {
            r#move: None,
            motive: Motive::Bound,
            order: None,
            nodes,
        })
    }
}

/// Its searches share one table.
struct Thinker<'a>(Shared<'a, Position>);

impl Thinker<'_> {
    /// Looks for a win by the side to move, with a third of the nodes that are left.
    async fn prove(&mut self, position: &Position, limits: Option<Limits>) -> Option<Rc<Win<Position>>> {
        self.0.options.limits = limits;
        let (budget, log) = (self.0.budget, Log::default());
        let search = budget.run(widen::<_, ProofNumberSearch>(&self.0, position, &log, None));
        Box::pin(budget.within((budget.max_nodes.get() - budget.nodes()) / 3, search)).await.ok()?.ok()?
    }

    fn play(&self, played: Option<&Move>, motive: Motive, order: Option<u8>) -> Choice {
        Choice {
            r#move: played.map(Move::to_string),
            motive,
            order: order.map(u32::from),
            nodes: self.0.budget.nodes(),
        }
    }

    async fn choose(mut self, position: Position) -> Choice {
        if let Some(win) = self.prove(&position, None).await {
            return self.play(Some(&win.played), Motive::Win, Some(win.needs.top()));
        }
        let threat = self.prove(&position.pass(), None).await;
        let order = threat.as_ref().map(|threat| threat.needs.top());
        let limits = Limits::lambda(order.unwrap_or(0).max(2));

        let candidates = rank(&position).await;
        // The opponent's longest win so far, its order, and the move that allows it.
        let mut longest = (0, order, candidates.first().map(|(_, played, _)| played));
        for (_, played, next) in &candidates {
            let loss = match (next.winner(), played, &threat) {
                (Some(winner), ..) if winner == position.side => {
                    return self.play(Some(played), Motive::Win, Some(0));
                }
                (Some(_), ..) => continue,
                (_, &Move::Place(point), Some(threat)) if !threat.support.has(point) => Some(threat.clone()),
                _ => self.prove(next, Some(limits)).await,
            };
            match loss {
                Some(loss) if loss.length > longest.0 => {
                    longest = (loss.length, Some(loss.needs.top()), Some(played))
                }
                Some(_) => {}
                None => {
                    return self.play(Some(played), order.map_or(Motive::Bound, |_| Motive::Parry), order);
                }
            }
        }
        self.play(longest.2, Motive::Resist, longest.1)
    }
}

/// The moves with their scores and positions, best first.
async fn rank(position: &Position) -> Vec<(i32, Move, Position)> {
    let (mut jumps, mut vacant) = (Jumps::new(position), position.vacant());
    let mut ranked: Vec<(i32, Move, Position)> = Vec::new();
    loop {
        let jump = if ranked.len() < MAX_JUMPS { jumps.next() } else { None };
        let (played, next) = match jump {
            Some(next) => (jumps.last_move(), next),
            None => match vacant.next() {
                Some(point) => (Move::Place(point), position.place(point)),
                None => return ranked,
            },
        };
        let score = score(position, &played, &next);
        ranked.insert(ranked.partition_point(|other| other.0 >= score), (score, played, next));
        if ranked.len().is_multiple_of(32) {
            pause().await;
        }
    }
}

/// The mover's lead by the bound; then the ground that a jump gains, or a man's nearness to the ball.
fn score(position: &Position, played: &Move, next: &Position) -> i32 {
    if let Some(winner) = next.winner() {
        return if winner == position.side { i32::MAX } else { i32::MIN };
    }
    let (ball, forward) = (position.ball, if position.side == Side::Up { 1 } else { -1 });
    let tie_break = match played {
        Move::Jump(_) => (next.ball.row() - ball.row()) * forward - 4,
        Move::Place(man) => -(man.row() - ball.row() - forward).abs() - (man.column() - ball.column()).abs(),
    };
    100 * (next.bound() as i32 - next.pass().bound() as i32) + tie_break
}
