//! Describes a position, or a jump in progress, for the page to draw.
//!
//! Points are text, such as `H10`. The ball may be on row 0, or on the row above the top one.

use serde::Serialize;

use crate::phutball::jumps::Jumps;
use crate::phutball::position::direction;
use crate::phutball::{Error, Move, Position, Side};
use crate::points::{Point, Points};

/// The most jump chains that are followed to draw the path set. That takes a millisecond or two.
const PATH_CHAINS: usize = 20_000;

/// The parts of a position that can be read off without any search.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PhutballParts", missing_as_null))]
pub struct Parts {
    columns: u8,
    rows: u8,
    side: Side,
    ball: Point,
    men: Points,
    winner: Option<Side>,
}

impl Parts {
    /// Describes a position.
    pub fn new(position: &Position) -> Self {
        let Position { men, ball, columns, rows, side } = position.clone();
        Self { columns, rows, side, ball, men, winner: position.winner() }
    }
}

/// A position, ready to draw.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PhutballView", missing_as_null))]
pub struct View {
    /// The canonical text.
    position: String,
    #[serde(flatten)]
    #[cfg_attr(feature = "wasm", tsify(type = "PhutballParts"))]
    parts: Parts,
    /// The path set. Like the route, it is empty once the game is over.
    path: Points,
    /// False if there were too many chains to follow, so that `path` may lack points.
    path_complete: bool,
    /// The bound h, for the side to move.
    bound: u32,
    /// The bound's route: the ball's point, then each landing point.
    route: Vec<Point>,
    /// The points that the route crosses and that hold no man. Each costs one.
    gaps: Points,
}

impl View {
    /// Describes a position.
    pub fn new(position: &Position) -> Self {
        let winner = position.winner();
        let mut jumps = Jumps::new(position);
        let path_complete = winner.is_some() || jumps.nth(PATH_CHAINS).is_none();
        let route = if winner.is_some() { Vec::new() } else { position.cheapest_route() };
        let mut crossed = Points::default();
        for hop in route.windows(2) {
            let (right, up) = direction(hop[0], hop[1]);
            crossed.insert(Point::new(hop[0].column() + right, hop[0].row() + up));
            crossed.insert(Point::new(hop[1].column() - right, hop[1].row() - up));
        }
        Self {
            position: position.to_string(),
            parts: Parts::new(position),
            path: &jumps.path & &position.vacant(),
            path_complete,
            bound: if winner.is_some() { 0 } else { position.bound() },
            route,
            gaps: &crossed - &position.men,
        }
    }
}

/// A jump that is being built hop by hop.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "PhutballChain", missing_as_null))]
pub struct Chain {
    /// The canonical text of the move if it ended here; null before the first hop, when it may not end.
    r#move: Option<String>,
    /// Where the ball is now.
    ball: Point,
    /// The men crossed so far.
    removed: Points,
    /// Where the next hop may land. With none, the move can only end.
    landings: Points,
    /// Who wins if the move ends here.
    winner: Option<Side>,
}

impl Chain {
    /// `text` is the chain so far: `H10`, then `H10-H12`, and so on.
    pub fn new(start: &Position, text: &str) -> Result<Self, Error> {
        if let Some(winner) = start.winner() {
            return Err(Error::GameOver { winner });
        }
        let points = start.read_chain(text).map_err(Error::in_move)?;
        let now = start.after_hops(&points)?;
        let ways = now.side.directions().iter().filter(|_| now.on_board(now.ball));
        let landings = ways.filter_map(|&way| now.landing(way)).collect();
        Ok(Self {
            r#move: (points.len() > 1).then(|| Move::Jump(points.into()).to_string()),
            ball: now.ball,
            removed: &start.men - &now.men,
            landings,
            winner: now.winner(),
        })
    }
}
