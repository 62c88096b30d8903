//! The rules, the notation and the bound, against naive ones.

#[path = "naive/phutball.rs"]
mod naive;

use minorant::Code;
use minorant::phutball::{Error, Position, Side};
use minorant::threats::Limits;
use naive::{games, seeded};
use proptest::prelude::*;

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn assert_refused(result: Result<Position, Error>, code: Code, cause: &str) {
    let error = result.unwrap_err();
    assert!(error.code() == code && error.to_string().contains(cause), "{error:?} should name {cause}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn moves_match_the_naive_rules(game in prop_oneof![games(6, 7, 14), games(19, 19, 50)]) {
        let (start, mut expected) = (game.position(), Vec::new());
        for (text, next) in game.moves() {
            let after = start.play(&text).unwrap();
            prop_assert_eq!(&after, &next.position());
            prop_assert_eq!(after.winner().is_some(), next.won().is_some());
            expected.push(text);
        }
        let mut moves = start.moves().unwrap();
        moves.sort();
        expected.sort();
        prop_assert_eq!(moves, expected);
        prop_assert_eq!(position(&start.to_string()), start);
    }

    #[test]
    fn the_bound_never_overestimates(game in games(6, 9, 12)) {
        let h = game.position().bound();
        prop_assert!(h == 0 || !game.wins_unopposed((h - 1).min(2)));
    }

    #[test]
    fn the_bound_is_the_cheapest_route(game in prop_oneof![games(6, 9, 12), games(19, 19, 12), games(19, 19, 120)]) {
        prop_assert_eq!(game.position().bound(), game.cheapest_route());
    }

    #[test]
    fn no_text_panics(text in "(5x5|19x19|up|down|ball|men|[A-Ja-z][0-9]{1,3}|[-.@XO|é×0-9]| |\n){0,30}") {
        if let Ok(read) = text.parse::<Position>() {
            prop_assert_eq!(position(&read.to_string()), read);
        }
        _ = position("19x19 up ball T18 men T19 S18").play(&text);
    }
}

#[test]
fn the_bound_counts_the_men_to_add() {
    let cases = [
        ("5x5 up ball C3", 1),
        ("9x9 down ball E5", 2),
        ("15x19 up ball H10", 5),
        ("5x5 up ball C3 men C4", 0),
    ];
    for (text, h) in cases {
        assert_eq!(position(text).bound(), h, "{text}");
    }
}

#[test]
fn the_goal_is_judged_when_the_move_ends() {
    let start = position("7x9 up ball B3 men B2 C1 D2 D4 D5 D6 D7 D8 D9");
    let winner = |text| start.play(text).unwrap().winner();
    assert_eq!(winner("B3-B1"), Some(Side::Down));
    assert_eq!(winner("B3-B1-D1-D3"), None);
    assert_eq!(winner("b3-b1-d1-d3-d10"), Some(Side::Up));
}

#[test]
fn loose_text_and_diagrams_are_read() {
    for text in [
        "  5X6 DOWN, Ball c3, men: b2,  D6 ",
        "5 x 6 down\nball C3\nmen D6 B2",
        "down\n...X.\n.....\n.....\n..O..\n.X...\n.....",
        "  A B C D E\r\n +---------+\r\n6|. . . O .|6\r\n5|. . . . .|\r\n4|. . . . .|\r\n3|. . @ . .|\r\n2|. O . . .|\r\n1|+ + + + +|\r\nDown to move",
    ] {
        assert_eq!(position(text).to_string(), "5x6 down ball C3 men B2 D6", "{text}");
    }
}

#[test]
fn bad_positions_name_their_cause() {
    for (text, cause) in [
        ("", "not a size"),
        ("4x9 up ball B2", "4x9"),
        ("9x9 ball E5", "side"),
        ("9x9 left ball E5", "left"),
        ("9x9 up", "ball is missing"),
        ("9x9 up ball I5", "column I"),
        ("9x9 up ball E5 men K1", "K1 is off"),
        ("9x9 up ball E5 men E10", "E10 is off"),
        ("9x9 up ball E5 men e5", "on the ball"),
        ("9x9 up ball E5 men E6 E6", "E6 is given twice"),
        ("9x9 up ball E5 E6", "E6"),
        (".....\n....\n..@..\n.....\n.....", "Line 2"),
        (".....\n..?..\n..@..\n.....\n.....", "?"),
        (".....\n..@..\n..@..\n.....\n.....", "more than one ball"),
        ("1.....\n2.....\n3..@..\n4.....\n5.....", "bottom"),
    ] {
        assert_refused(text.parse(), Code::Malformed, cause);
    }
    assert_refused("20x19 up ball A2".parse(), Code::TooLarge, "20x19");
    assert_refused(" ".repeat(100_000).parse(), Code::TooLarge, "limit");
}

#[test]
fn illegal_moves_name_their_cause() {
    let start = position("5x5 up ball B4 men A5 B5 C4 C5");
    for (text, cause) in [
        ("B4", "B4 is occupied"),
        ("C3-C5", "not C3"),
        ("B4-B2", "B4-B2"),
        ("B4-E4", "B4-E4"),
        ("B4-B4", "B4-B4"),
        ("B4-D4-B4", "D4-B4"),
        ("B4-B6-D4", "left the board"),
        ("F3", "F3 is off"),
    ] {
        assert_refused(start.play(text), Code::IllegalMove, cause);
    }
    assert_refused(start.play("B4-"), Code::Malformed, "not a point");
    assert_refused(start.play("B4-B6").unwrap().play("A1"), Code::IllegalMove, "Up has won");
}

#[test]
fn limit_vectors_are_read() {
    let read =
        |text: &str| text.parse::<Limits>().map(|limits| limits.to_string()).map_err(|error| error.code());
    assert_eq!(read("(∞, INF, 0)"), Ok("∞,∞".into()));
    assert_eq!(read("[1 0 2]"), Ok("1,0,2".into()));
    for text in ["", "1,,2", "1,-1", "1.5", "two"] {
        assert_eq!(read(text), Err(Code::Malformed), "{text}");
    }
    assert_eq!(read(&"1 ".repeat(17)), Err(Code::TooLarge));
}
