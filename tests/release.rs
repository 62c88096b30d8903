//! The crate's public items as released in 5a33ffe. Add to this file, and never change what is in it: while it
//! compiles, so do the programs that were written against that release.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use minorant::{Code, go, phutball, taquin, threats};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Compiles only if each type has each trait.
macro_rules! implement {
    ($($bound:path),+ => $($item:ty),+) => {{
        fn check<T: Send + Sync $(+ $bound)+>() {}
        $(check::<$item>();)+
    }};
}

/// Compiles only if each variant has these fields and no others.
macro_rules! variants {
    ($item:ty: $($variant:ident $({ $($field:ident: $type:ty),+ })?),+) => {{
        type Item = $item;
        $(let _ = |$($($field: $type),+)?| Item::$variant $({ $($field),+ })?;)+
    }};
}

/// Compiles only if each field is public, with this type.
macro_rules! fields {
    ($item:ty { $($field:ident: $type:ty),+ }) => {
        $(let _: fn($item) -> $type = |item| item.$field;)+
    };
}

#[test]
fn the_taquin_keeps_its_items() -> Result<(), taquin::Error> {
    use taquin::*;
    implement!(Copy, Eq, Hash, Debug, Display, FromStr<Err = Error> => Board, Size);
    implement!(Copy, Eq, Debug, Default, FromStr<Err = Error> => Goal);
    implement!(Copy, Eq, Debug, Default, Serialize, DeserializeOwned => Algorithm, Heuristic);
    implement!(Copy, Eq, Debug, Serialize => Status, Limit, Code);
    implement!(Clone, PartialEq, Debug, Default => Options);
    implement!(Clone, PartialEq, Debug, Serialize => Report, Iteration);
    implement!(Clone, Eq, Serialize, std::error::Error => Error, ReadError);
    variants!(Code: Malformed, Unsolvable, IllegalMove, TooLarge);
    variants!(Goal: BlankLast, BlankFirst, Snail);
    variants!(Algorithm: Auto, IdaStar, AStar, BreadthFirst, Greedy, Quick);
    variants!(Heuristic: None, Misplaced, Manhattan, LinearConflict, PatternDatabase);
    variants!(Limit: Nodes, Memory);
    variants!(Error:
        NotASize { text: String }, SizeTooSmall { columns: usize, rows: usize },
        SizeTooLarge { columns: usize, rows: usize }, TileCount { size: String, expected: usize, found: usize },
        DuplicateTile { tile: usize, missing: usize }, NoSuchCell { cell: usize, largest: usize },
        TileOutOfRange { tile: usize, largest: usize, missing: usize }, UnknownGoal { text: String },
        NotBesideBlank { cell: usize, blank: usize }, BadGoal { cause: Box<Error> },
        GoalSize { goal: String, board: String }, TooManyMoves { limit: usize }, BadWeight { limit: u32 },
        Unsolvable { swaps: usize, steps: usize, reaches: Vec<&'static str> });
    variants!(ReadError:
        TextTooLong { kilobytes: usize }, NoTiles, NotATile { word: String }, NotSquare { found: usize },
        RaggedRow { row: usize, found: usize, other: usize, expected: usize },
        SizeMismatch { first: usize, second: usize, columns: usize, rows: usize },
        AmbiguousSize { one: String, other: String }, UnmatchedBracket { bracket: char },
        OutsideBrackets { word: String }, SeveralValues { line: String });
    fields!(Options {
        goal: Goal, algorithm: Algorithm, heuristic: Option<Heuristic>, weight: Option<f64>, max_nodes: Option<u64>
    });
    fields!(Report {
        status: Status, moves: Vec<usize>, length: Option<usize>, lower_bound: u32, generated: u64, expanded: u64,
        iterations: Vec<Iteration>, stopped_by: Option<Limit>
    });
    fields!(Iteration { bound: f64, generated: u64, expanded: u64 });
    let _ = |status| match status {
        Status::Optimal | Status::Found | Status::Stopped => (),
    };
    let _: [fn(ReadError) -> Error; 2] = [Error::Read, Error::from];
    let _: fn(&Error) -> Code = Error::code;

    let size = Size::new(3_usize, 2_usize)?;
    assert_eq!([size.columns(), size.rows(), size.cells()], [3_usize, 2, 6]);
    let board = Board::new(size, &[1_usize, 2, 3, 4, 0, 5])?;
    let goal = Goal::Custom(board.play(5_usize)?).board(board.size())?;
    assert_eq!(
        (goal.tiles(), goal.blank(), board.reaches(&goal)),
        (&[1_u8, 2, 3, 4, 5, 0][..], 5_usize, true)
    );
    assert_eq!(board.moves().collect::<Vec<usize>>(), [1, 3, 5]);
    assert_eq!(estimate(&board, &Goal::default(), Heuristic::default())?, 1_u32);
    assert_eq!(solve(&board, &Options::default())?.moves, [5]);
    assert!(random_walk(&goal, 9_usize, 1_u64)?.reaches(&random_board(&goal, 1_u64)));
    Ok(())
}

#[test]
fn threat_search_keeps_its_items() -> Result<(), threats::LimitsError> {
    use threats::*;
    implement!(Copy, Eq, Debug, Default, Display, FromStr<Err = LimitsError> => Limits);
    implement!(Copy, Eq, Debug, Serialize => Verdict, Stop);
    implement!(Clone, Debug, Default => Options, Report, Verdict);
    implement!(Clone, Debug, Serialize => Report, Attempt, Proof, ProofNode, Defence);
    implement!(Clone, Eq, Serialize, std::error::Error => LimitsError);
    variants!(Stop: Nodes, Memory, Depth);
    variants!(LimitsError:
        MissingLimit { order: usize }, NotALimit { order: usize, text: String }, OrderTooHigh { limit: usize });
    fields!(Options {
        limits: Option<Limits>, narrow: bool, selection: bool, bound: bool, zones: bool, table: bool,
        alpha_beta: Option<usize>, max_nodes: u64, check: bool
    });
    fields!(Report {
        verdict: Verdict, stop: Option<Stop>, order: Option<u32>, r#move: Option<String>, length: Option<u32>,
        nodes: u64, orders: Vec<Attempt>, proof: Option<Proof>, checked: Option<bool>
    });
    fields!(Attempt { order: u32, limits: String, verdict: Verdict, depth: u32, nodes: u64 });
    // These can be built and matched whole, so they can gain nothing.
    let _ = |verdict| match verdict {
        Verdict::Win | Verdict::NoWin | Verdict::Stopped => (),
    };
    let _ = |r#move: String, answer: Option<u32>, order: u32, length: u32, threat: Option<u32>| {
        let defences = vec![Defence { r#move: r#move.clone(), answer }];
        Proof { nodes: vec![ProofNode { r#move, order, length, threat, zone: Default::default(), defences }] }
    };
    let _: fn(&LimitsError) -> Code = LimitsError::code;

    assert_eq!("inf,2,1,0".parse::<Limits>()?.to_string(), "∞,2,1");
    Ok(())
}

#[test]
fn phutball_keeps_its_items() -> Result<(), Box<dyn std::error::Error>> {
    use phutball::*;
    implement!(Clone, Eq, Hash, Debug, Display, FromStr<Err = Error> => Position);
    implement!(Copy, Eq, Hash, Debug, Display, Serialize => Side);
    implement!(Clone, Eq, Serialize, std::error::Error => Error);
    variants!(Error:
        PositionTooLong { limit: usize }, NotAPitch { text: String }, PitchTooSmall { size: String },
        PitchTooLarge { size: String }, NoSide, NoBall, SeveralBalls, UnexpectedWord { text: String },
        NotAPoint { text: String }, ColumnI { point: String }, OffBoard { point: String, size: String },
        ManOnBall { point: String }, RepeatedMan { point: String }, DiagramSymbol { line: usize, text: String },
        DiagramRow { line: usize, expected: usize, found: usize }, Finished { winner: Side },
        DiagramNumber { line: usize, expected: usize, found: usize }, GameOver { winner: Side },
        MoveOffBoard { point: String, size: String }, Occupied { point: String },
        NotFromBall { point: String, ball: String }, IllegalHop { from: String, to: String },
        HopAfterEnd { point: String }, TooManyJumps { limit: usize });
    let _ = |side| match side {
        Side::Up | Side::Down => (),
    };
    let _: fn(&Error) -> Code = Error::code;

    let position = Position::start("5x5")?;
    assert_eq!((position.bound(), position.winner()), (1_u32, None::<Side>));
    assert_eq!(position.play("C4")?.moves()?.last(), Some(&String::from("C3-C5")));
    let proof = search(&position, &threats::Options::default())?.proof.ok_or("no win")?;
    assert!(check(&position, &proof, "inf,inf".parse()?));
    Ok(())
}

#[test]
fn go_keeps_its_items() -> Result<(), Box<dyn std::error::Error>> {
    use go::*;
    implement!(Clone, Eq, Hash, Debug => Position);
    implement!(Clone, Eq, Serialize, std::error::Error => Error);
    variants!(Error:
        SgfTooLong { limit: usize }, SgfTooDeep { limit: usize }, SgfTooManyPoints { limit: usize }, NotSgf,
        SgfUnclosed { text: String }, SgfSyntax { line: usize, text: String }, SgfValue { text: String }, NotGo,
        GobanTooSmall { columns: usize, rows: usize }, GobanTooLarge { columns: usize, rows: usize },
        NotAnIntersection { text: String }, OffTheGoban { text: String, columns: usize, rows: usize },
        NoLiberties { point: String }, NoTarget, EmptyTarget { point: String }, TargetCaptured,
        StoneInTheWay { point: String, number: Option<usize> }, Suicide { point: String, number: Option<usize> },
        Ko { point: String, number: Option<usize> });
    let _: fn(&Error) -> Code = Error::code;

    let position = Position::new("(;SZ[9]AB[cf][dg][eg]AW[df])", "D4")?;
    assert_eq!(position.bound(), 1_u32);
    let proof = capture(&position, &threats::Options::default()).proof.ok_or("no capture")?;
    assert!(check(&position, &proof, "inf,inf".parse()?));
    Ok(())
}
