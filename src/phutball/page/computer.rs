//! Chooses the computer's move.
//!
//! It plays a win if it can prove one. Otherwise it ranks its moves by the bound, and plays the first after which it
//! finds no win for the opponent.

use std::rc::Rc;

use serde::Serialize;

use crate::budget::Budget;
use crate::phutball::jumps::Jumps;
use crate::phutball::{Error, Move, Position, Side};
use crate::task::{Job, pause};
use crate::threats::fast::gradual::widen;
use crate::threats::{Limits, Log, Options, Shared, Win};

const DEFAULT_NODES: u64 = 600_000;
const SLICE_NODES: u64 = 1024;
/// At most this many jumps are considered, those towards the goal first.
const MAX_JUMPS: usize = 300;

/// Why the computer chose its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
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
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PhutballChoice", missing_as_null))]
pub struct Choice {
    /// It is absent until the job is done.
    r#move: Option<String>,
    motive: Motive,
    /// The order of its win, or of the opponent's that it parries or resists.
    order: Option<u32>,
    nodes: u64,
}

/// The job that chooses a move.
pub struct ReplyJob {
    job: Job<Choice>,
    budget: Rc<Budget>,
}

impl ReplyJob {
    /// Starts to choose a move. A finished game is refused.
    pub fn new(position: &Position, max_nodes: Option<u64>) -> Result<Self, Error> {
        let position = position.unfinished()?.clone();
        let budget = Rc::new(Budget::new(max_nodes.unwrap_or(DEFAULT_NODES), None, SLICE_NODES));
        let own = budget.clone();
        let work =
            async move { Searcher(Shared::new(Options::default(), &own, None)).choose(position).await };
        Ok(Self { job: Job::new(work), budget })
    }

    /// Works for one slice, and says whether the job is done.
    pub fn run(&mut self) -> bool {
        self.job.run()
    }

    /// The choice, or only the nodes spent so far.
    pub fn report(&self) -> Choice {
        let nodes = self.budget.nodes();
        self.job.result().cloned().unwrap_or(Choice {
            r#move: None,
            motive: Motive::Bound,
            order: None,
            nodes,
        })
    }
}

/// Runs all the searches for one choice, so that they share a transposition table.
struct Searcher<'a>(Shared<'a, Position>);

impl Searcher<'_> {
    /// Looks for a win by the side to move, with a third of the nodes that are left.
    async fn prove(&mut self, position: &Position, limits: Option<Limits>) -> Option<Rc<Win<Position>>> {
        self.0.options.limits = limits;
        let (budget, log) = (self.0.budget, Log::default());
        let search = budget.run(widen::<_, Position>(&self.0, position, &log, None));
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
            return self.play(Some(&win.played), Motive::Win, Some(win.needs.highest_order()));
        }
        let threat = self.prove(&position.pass(), None).await;
        let order = threat.as_ref().map(|threat| threat.needs.highest_order());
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
                // A man outside the threat's zone leaves the threat standing, so it needs no search.
                (_, &Move::Place(point), Some(threat)) if !threat.support.has(point) => Some(threat.clone()),
                _ => self.prove(next, Some(limits)).await,
            };
            match loss {
                Some(loss) if loss.length > longest.0 => {
                    longest = (loss.length, Some(loss.needs.highest_order()), Some(played))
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

/// Lists the moves, best first, each with its score and the position that it leads to.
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

/// Scores a move by how much lower it leaves the mover's bound than the opponent's. Ties are broken by the rows that
/// a jump gains, or by how near a new man is to the point ahead of the ball.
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
