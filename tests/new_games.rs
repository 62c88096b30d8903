//! Games that give only their rules, against the definition written out; and the test for those that add zones.

#[path = "naive/cases.rs"]
mod cases;
#[path = "../examples/three_in_a_row.rs"]
mod three_in_a_row;

use std::collections::HashMap;
use std::rc::Rc;

use cases::cases;
use minorant::threats::{
    End, Event, Limits, Nonconformity, Options, Point, Points, Rules, Selection, Verdict, Zones, check,
    conformance, search,
};
use proptest::prelude::*;
use three_in_a_row::Board;

/// The definition. Finite limits make it end, even where play goes round in circles.
fn wins<G: Rules>(position: &G, limits: &[u32], known: &mut HashMap<(G, Vec<u32>), bool>) -> bool {
    let key = (position.clone(), limits.to_vec());
    if let Some(&answer) = known.get(&key) {
        return answer;
    }
    let answer = position.moves().any(|(_, next)| match next.end() {
        Some(end) => end == End::Lost && limits[0] > 0,
        None => (1..limits.len()).filter(|&order| limits[order] > 0).any(|order| {
            let mut fewer = limits.to_vec();
            fewer[order] -= 1;
            wins(&next.pass(), &limits[..order], known)
                && next.moves().all(|(_, after)| {
                    after.end().map_or_else(|| wins(&after, &fewer, known), |end| end == End::Won)
                })
        }),
    });
    known.insert(key, answer);
    answer
}

fn vector(limits: &[u32]) -> Limits {
    format!("{limits:?}").parse().unwrap()
}

/// Searches, holds the result to the definition, and returns whether it is a win and whether a position repeated.
fn agrees<G: Rules>(position: &G, limits: &[u32], asked: Limits) -> (bool, bool) {
    let (mut options, mut repeated) = (Options::default(), false);
    options.limits = Some(asked);
    let report = search(position, &options, |event| repeated |= event == Event::Repeated);
    let expected = wins(position, limits, &mut HashMap::new());
    assert_eq!(report.verdict, if expected { Verdict::Win } else { Verdict::NoWin });
    assert!(report.proof.is_none_or(|proof| check(position, &proof, asked)));
    (expected, repeated)
}

fn boards() -> impl Strategy<Value = Board> {
    let mark =
        |board: Board, pick: prop::sample::Index| pick.get(&board.moves().collect::<Vec<_>>()).1.clone();
    let played = prop::collection::vec(any::<prop::sample::Index>(), 0..11);
    played
        .prop_map(move |picks| picks.into_iter().fold(Board::default(), mark))
        .prop_filter("over", |board| board.end().is_none() && board.pass().end().is_none())
}

#[test]
fn the_example_runs() {
    three_in_a_row::main().unwrap();
}

#[test]
fn three_in_a_row_is_searched_by_its_rules_alone() {
    let mut verdicts = [0; 2];
    for (board, limits) in
        cases((boards(), prop::sample::select(vec![vec![1, 1], vec![1, 3], vec![1, 2, 1]])), 300)
    {
        verdicts[usize::from(agrees(&board, &limits, vector(&limits)).0)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 30), "{verdicts:?}");
}

#[test]
fn a_draw_is_a_defence() {
    let mut options = Options::default();
    options.alpha_beta = Some(2);
    // The attacker can make a threat, but the defender then fills the board.
    let draws = |board: &Board| {
        let is_parried = |next: &Board| next.moves().all(|(_, after)| after.end() == Some(End::Drawn));
        let wins_at_once = |board: &Board| wins(board, &[1], &mut HashMap::new());
        !wins_at_once(board) && board.moves().any(|(_, next)| is_parried(&next) && wins_at_once(&next.pass()))
    };
    let drawn: Vec<_> =
        cases(boards(), 20_000).filter(|board| board.moves().count() == 2 && draws(board)).collect();
    assert!(!drawn.is_empty());
    for board in drawn {
        assert_eq!(agrees(&board, &[1, 1], vector(&[1, 1])), (false, false));
        assert_eq!(search(&board, &options, ()).verdict, Verdict::NoWin);
    }
}

const PLACES: usize = 20;

/// A token that each side moves along its own arrows. The attacker wins on place 0, and can get there at once if
/// the defender passes, so every move of his is a threat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Chase {
    /// The attacker's from each place, then the defender's.
    arrows: Rc<Vec<Vec<usize>>>,
    place: usize,
    side: usize,
    has_passed: bool,
}

impl Rules for Chase {
    type Move = usize;

    fn end(&self) -> Option<End> {
        (self.place == 0).then_some(if self.side == 0 { End::Won } else { End::Lost })
    }

    fn moves(&self) -> impl Iterator<Item = (usize, Self)> {
        let arrows = if self.has_passed { &[0][..] } else { &self.arrows[self.side * PLACES + self.place] };
        arrows
            .iter()
            .enumerate()
            .map(|(arrow, &place)| (arrow, Self { place, has_passed: false, ..self.pass() }))
    }

    fn pass(&self) -> Self {
        Self { side: 1 - self.side, has_passed: true, ..self.clone() }
    }
}

/// Such games are full of cycles. Remembering a failure that is owed to one loses wins, and deepening must end.
#[test]
fn repetition_proves_nothing_and_hides_nothing() {
    // Moves are short, and go either way, which makes many cycles on the long way to place 0.
    let steps = prop::collection::vec(
        prop::collection::vec(prop::sample::select(vec![-3, -2, -1, 1, 2]), 1..3),
        2 * PLACES,
    );
    let arrow = |from: usize, step: isize| (from % PLACES).saturating_add_signed(step).min(PLACES - 1);
    let arrows = steps.prop_map(|steps| {
        steps
            .iter()
            .enumerate()
            .map(|(from, steps)| steps.iter().map(|&step| arrow(from, step)).collect())
            .collect::<Vec<_>>()
    });
    let mut with_cycles = [0; 2];
    for arrows in cases(arrows, 300).map(Rc::new) {
        for place in 1..PLACES {
            let game = Chase { arrows: arrows.clone(), place, side: 0, has_passed: false };
            // No line of a shortest win is longer than there are places.
            let (wins, repeated) = agrees(&game, &[1, PLACES as u32], "inf,inf".parse().unwrap());
            with_cycles[usize::from(wins)] += usize::from(repeated);
        }
    }
    assert!(with_cycles.iter().all(|&count| count >= 20), "{with_cycles:?}");
}

fn point(cell: i32) -> Point {
    Point::at(cell as usize % 4, 1 + cell as usize / 4).unwrap()
}

/// Tempting, and wrong: a mark outside the attacker's line can be the defender's third.
impl Zones for Board {
    fn vacancies(&self) -> Points {
        self.moves().map(|(cell, _)| point(cell)).collect()
    }

    fn placement(&self, &cell: &i32) -> Option<Point> {
        Some(point(cell))
    }

    fn reads(&self, &cell: &i32) -> Points {
        point(cell).into()
    }

    fn reads_to_defend(&self, _: &Points) -> Points {
        Points::default()
    }
}

impl Selection for Board {}

#[test]
fn the_conformance_test_finds_zones_that_are_too_small() {
    let faults: Vec<_> =
        cases(boards(), 200).filter_map(|board| conformance(&board, vector(&[1, 2])).err()).collect();
    assert!(faults.contains(&Nonconformity::Verdict("zones")), "{faults:?}");
    assert!(faults.iter().all(|fault| fault.to_string().contains("zones")));
}
