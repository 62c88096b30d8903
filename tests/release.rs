//! The crate's public items as released in 5a33ffe, and then those that 9a12bbf added. Add to this file, and never
//! change what is in it: while it compiles, so do the programs that were written against those releases.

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

/// Compiles only if each variant exists, and has at least these fields.
macro_rules! open_variants {
    ($item:ty: $($variant:ident { $($field:ident: $type:ty),* }),+) => {{
        type Item = $item;
        $(let _ = |item: Item| if let Item::$variant { $($field,)* .. } = item { $(let _: $type = $field;)* };)+
    }};
}

#[test]
fn shortest_paths_keep_the_items_of_9a12bbf() {
    use minorant::search::*;
    implement!(Copy, Eq, Debug, Default, Serialize, DeserializeOwned => Ties, Duplicates, GoalTest);
    implement!(Copy, Eq, Debug, Default => Conventions);
    implement!(Copy, Eq, Debug => Fate);
    implement!(Copy, PartialEq, Debug => Event<u8>);
    implement!(Clone, PartialEq, Debug => Path<u8>);
    variants!(Ties: LeastH, Oldest, Newest);
    variants!(Duplicates: Drop, Keep);
    variants!(GoalTest: Expansion, Generation);
    variants!(Fate: Kept, CutOff);
    variants!(Event<u8>: Expanded, Backtracked, Solved);
    open_variants!(Event<u8>:
        Started { h: f64, f: f64, bound: Option<f64> }, Selected { node: u32, f: f64 },
        Generated { state: u8, g: f64, h: f64, f: f64, fate: Fate });
    fields!(Conventions { ties: Ties, reverse: bool, duplicates: Duplicates, goal_test: GoalTest });
    fields!(Path<u8> { states: Vec<u8>, cost: f64 });
    let _: [fn(u32) -> Fate; 2] = [Fate::Duplicate, Fate::Replaces];

    struct CountToThree;
    impl Problem for CountToThree {
        type State = u8;
        fn start(&self) -> u8 {
            0
        }
        fn successors(&self, state: &u8) -> impl Iterator<Item = (u8, f64)> {
            std::iter::once((state + 1, 0.5))
        }
        fn is_goal(&self, state: &u8) -> bool {
            *state == 3
        }
        fn h(&self, _: &u8) -> f64 {
            0.0
        }
    }
    struct Deaf;
    impl<E> minorant::Observer<E> for Deaf {
        fn observe(&mut self, _: impl FnOnce() -> E) {}
    }
    // IDA* asks no more of a state than `Problem` does.
    fn by_ida_star<P: Problem>(problem: &P) -> Option<Path<P::State>> {
        ida_star(problem, Some(Deaf))
    }
    fn by_a_star<P: Problem<State: Hash>>(problem: &P) -> Option<Path<P::State>> {
        a_star(problem, |_: Event<P::State>| {})
    }
    for path in [a_star(&CountToThree, ()), by_a_star(&CountToThree), by_ida_star(&CountToThree)] {
        assert_eq!(path.map(|path| (path.states, path.cost)), Some((vec![0, 1, 2, 3], 1.5)));
    }
}

#[test]
fn the_taquin_keeps_the_items_of_9a12bbf() -> Result<(), taquin::Error> {
    use taquin::*;
    implement!(Copy, Eq, Debug, Default, FromStr<Err = Error> => MoveOrder);
    variants!(Algorithm: DepthFirst);
    variants!(Limit: Time);
    variants!(Error: NotAMoveOrder { text: String }, TooLargeForPatterns { limit: usize });
    variants!(ReadError: NoBlank { row: usize });
    fields!(Options {
        move_order: MoveOrder, conventions: minorant::search::Conventions, max_seconds: Option<f64>
    });
    fields!(Report { directions: String, max_depth: usize });

    assert_eq!(solve_with(&"1 2/0 3".parse()?, &Options::default(), |_: &Board| 0.0)?.directions, "R");
    Ok(())
}

#[test]
fn threat_search_keeps_the_items_of_9a12bbf() {
    use threats::*;
    implement!(Copy, Eq, Debug => End, Widening);
    implement!(Copy, Eq, Debug, Serialize => Method);
    implement!(Clone, Debug, Serialize => Trial);
    implement!(Clone, Eq, Debug, Serialize => Event);
    implement!(Clone, Eq, std::error::Error => Nonconformity);
    implement!(Default => Widening, Points);
    implement!(Copy, Eq, Hash, Debug, Display, Serialize => Point);
    implement!(Clone, Eq, Hash, Debug, Serialize, From<Point>, FromIterator<Point> => Points);
    implement!(DoubleEndedIterator<Item = Point> => Points);
    implement!(Rules<Move = phutball::Move>, Zones, Selection => phutball::Position);
    implement!(Rules<Move = go::Move>, Zones, Selection => go::Position);
    implement!(Copy, Eq, Debug, Display => go::Move);
    variants!(Widening: Gradual, Orders);
    variants!(Method: Full, Narrow, Opening, ProofNumbers);
    variants!(Stop: Time);
    variants!(go::Move: Pass);
    variants!(go::Error: NoSuchMove { number: usize, last: usize });
    variants!(Event: Repeated, Exhausted);
    open_variants!(Event:
        Widened { order: u8, limits: Limits }, Deepened { depth: u8 }, Narrowed { depth: u8 }, Cut { h: u8 },
        Bounded { h: u8 }, TooDeep { depth: u8 }, Remembered { wins: bool }, Tried { played: String, order: u8 },
        Finished { played: String, wins: bool }, Passed { limits: Limits }, Checked { is_threat: bool },
        Defended { played: String, limits: Limits }, Answered { wins: bool }, Proved { order: u8 });
    fields!(Options { widening: Widening, max_seconds: Option<f64> });
    fields!(Report { caveat: Option<&'static str>, hopeless: bool, trials: Vec<Trial> });
    fields!(Trial {
        limits: String, method: Method, avoids: Option<&'static str>, verdict: Verdict, depth: u32, nodes: u64
    });
    fields!(ProofNode { zone: Points });
    let _ = |end| match end {
        End::Won | End::Lost | End::Drawn => (),
    };
    let _: [fn(&'static str) -> Nonconformity; 2] = [Nonconformity::Verdict, Nonconformity::Proof];
    let _: fn(std::rc::Rc<[Point]>) -> phutball::Move = phutball::Move::Jump;
    let _ = |point: Point| (phutball::Move::Place(point), go::Move::Place(point));
    let _: fn(usize, usize) -> Option<Point> = Point::at;
    let _: [fn(Point) -> i32; 2] = [Point::column, Point::row];
    let _: fn(&Points, Point) -> bool = Points::has;
    let _ = |a: &mut Points, b: &Points| *a |= &(&(&*a | b) - &(&*a & b));

    /// A game that is won at the first move. It implements only what the traits require.
    #[derive(Clone, PartialEq, Eq, Hash)]
    struct Race(bool);
    impl Rules for Race {
        type Move = char;
        fn end(&self) -> Option<End> {
            self.0.then_some(End::Lost)
        }
        fn moves(&self) -> impl Iterator<Item = (char, Self)> {
            std::iter::once(('x', Self(true)))
        }
        fn pass(&self) -> Self {
            self.clone()
        }
    }
    impl Selection for Race {}
    impl Zones for Race {
        fn vacancies(&self) -> Points {
            Points::default()
        }
        fn placement(&self, _: &char) -> Option<Point> {
            None
        }
        fn reads(&self, _: &char) -> Points {
            Points::default()
        }
        fn reads_to_defend(&self, _: &Points) -> Points {
            Points::default()
        }
    }
    let (race, options, points) = (Race(false), Options::default(), Points::default());
    let _: (u8, bool, u64) = (race.lower_bound(1_u8), Race::narrows(1_u8), race.local_hash());
    let _: Option<Option<(char, Race)>> = race.attacks(1_u8, true, false).next();
    let _: [Option<(char, Race)>; 2] = [race.find_move("x"), race.defences(&points).next()];
    assert!(race.agrees(&race, &points));

    fn by_rules_alone<G: Rules>(position: &G, limits: Limits) -> bool {
        let report = search(position, &Options::default(), ());
        report.proof.is_some_and(|proof| check(position, &proof, limits))
    }
    let limits: Limits = "1".parse().unwrap();
    assert!(by_rules_alone(&race, limits));
    assert_eq!(search_with_aids(&race, &options, |_: Event| {}).verdict, Verdict::Win);
    assert_eq!(conformance(&race, limits), Ok(Verdict::Win));
}
