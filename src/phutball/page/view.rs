//! What the page draws. Points are text, such as `H10`; the ball may be on row 0 or one above the top row.

use serde::Serialize;
use tsify::Tsify;

use crate::phutball::jumps::Jumps;
use crate::phutball::{Error, Move, Position, Side};
use crate::points::{Point, Points};

/// The chains followed to draw the path set: a millisecond or two.
const PATH_CHAINS: usize = 20_000;

/// What a position is made of, which takes no search to tell.
#[derive(Serialize, Tsify)]
#[tsify(rename = "PhutballParts", missing_as_null)]
pub struct Parts {
    columns: u8,
    rows: u8,
    side: Side,
    #[tsify(type = "string")]
    ball: Point,
    #[tsify(type = "string[]")]
    men: Points,
    winner: Option<Side>,
}

impl Parts {
    pub fn new(position: &Position) -> Self {
        let Position { men, ball, columns, rows, side } = position.clone();
        Self { columns, rows, side, ball, men, winner: position.winner() }
    }
}

/// A position, ready to draw.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "PhutballView", missing_as_null)]
pub struct View {
    /// The canonical text.
    position: String,
    columns: u32,
    rows: u32,
    /// The side to move.
    side: Side,
    #[tsify(type = "string")]
    ball: Point,
    #[tsify(type = "string[]")]
    men: Points,
    /// Set once the game is over; the path set and the route are then empty.
    winner: Option<Side>,
    /// The path set.
    #[tsify(type = "string[]")]
    path: Points,
    /// False if there were too many chains to follow, so that `path` may lack points.
    path_complete: bool,
    /// The bound h, for the side to move.
    bound: u32,
    /// The bound's route: the ball's point, then each landing point.
    #[tsify(type = "string[]")]
    route: Vec<Point>,
    /// The points that the route crosses and that hold no man: what it pays for.
    #[tsify(type = "string[]")]
    gaps: Points,
}

impl View {
    pub fn new(position: &Position) -> Self {
        let winner = position.winner();
        let mut jumps = Jumps::new(position);
        let path_complete = winner.is_some() || jumps.nth(PATH_CHAINS).is_none();
        let route = if winner.is_some() { Vec::new() } else { position.route() };
        let mut crossed = Points::default();
        for hop in route.windows(2) {
            let (right, up) =
                ((hop[1].column() - hop[0].column()).signum(), (hop[1].row() - hop[0].row()).signum());
            crossed.insert(Point::new(hop[0].column() + right, hop[0].row() + up));
            crossed.insert(Point::new(hop[1].column() - right, hop[1].row() - up));
        }
        Self {
            position: position.to_string(),
            columns: position.columns.into(),
            rows: position.rows.into(),
            side: position.side,
            ball: position.ball,
            men: position.men.clone(),
            winner,
            path: &jumps.path & &position.vacant(),
            path_complete,
            bound: if winner.is_some() { 0 } else { position.bound() },
            route,
            gaps: &crossed - &position.men,
        }
    }
}

/// A jump that is being built hop by hop.
#[derive(Serialize, Tsify)]
#[tsify(rename = "PhutballChain", missing_as_null)]
pub struct Chain {
    /// The canonical text of the move if it ended here; null before the first hop, when it may not end.
    r#move: Option<String>,
    /// Where the ball is now.
    #[tsify(type = "string")]
    ball: Point,
    /// The men crossed so far.
    #[tsify(type = "string[]")]
    removed: Points,
    /// Where the next hop may land. With none, the move can only end.
    #[tsify(type = "string[]")]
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
        let now = start.follow(&points)?;
        let mut landings = Points::default();
        if now.on_board(now.ball) {
            now.side
                .directions()
                .iter()
                .filter_map(|&way| now.landing(way))
                .for_each(|point| landings.insert(point));
        }
        Ok(Self {
            r#move: (points.len() > 1).then(|| Move::Jump(points.into()).to_string()),
            ball: now.ball,
            removed: &start.men - &now.men,
            landings,
            winner: now.winner(),
        })
    }
}
