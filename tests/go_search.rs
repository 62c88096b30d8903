//! Captures and their checker, against the naive rules and definition.

#[path = "naive/cases.rs"]
mod cases;
#[path = "naive/go.rs"]
mod naive;

use cases::cases;
use minorant::go::{Position, capture, check};
use minorant::threats::{self, Limits, Options, Proof, Verdict, Widening};
use naive::{Definition, Game};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LIMITS: &[&[u32]] = &[&[1], &[1, 1], &[1, 2], &[1, 3], &[1, 0, 1], &[1, 1, 1], &[1, 2, 1]];

fn vector(limits: &[u32]) -> Limits {
    format!("{limits:?}").parse().unwrap()
}

/// Random play, which leaves crowded boards full of ataris and kos, and its record.
fn games() -> impl Strategy<Value = (Game, String)> {
    let moves = prop::collection::vec(0..900usize, 12..70);
    (5..7usize, moves, 0..900usize).prop_filter_map("no target", |(columns, moves, pick)| {
        let size = columns * 5;
        let mut game = Game { columns, cells: vec![b'.'; size], before: Vec::new(), target: 0 };
        let mut sgf = format!("(;SZ[{columns}:5]");
        for (left, at) in moves.into_iter().enumerate().rev() {
            let name = ["W", "B"][left % 2];
            if let Some(next) = game.play(at % size, name.as_bytes()[0]) {
                sgf += &format!(";{}", game.property(name, at % size));
                game = next;
            } else {
                sgf += &format!(";{name}[]");
                game = game.pass();
            }
        }
        let weak = |&at: &usize| game.cells[at] == b'W' && game.chain(at).1.len() <= 3;
        let mut targets: Vec<_> = (0..size).filter(weak).collect();
        // A chain in atari is of interest only in a ko.
        targets.retain(|&at| game.chain(at).1.len() > 1 || !game.before.is_empty());
        game.target = *targets.get(pick % targets.len().max(1))?;
        Some((game, sgf + ")"))
    })
}

fn position(game: &Game, sgf: &str) -> Position {
    Position::new(sgf, &game.name(game.target)).unwrap()
}

/// Replays a proof against every defence, with no short cut.
fn holds(game: &Game, proof: &Proof, index: u32, limits: &[u32]) -> bool {
    let node = &proof.nodes[index as usize];
    let order = node.order as usize;
    let Some(next) = game.after(&node.r#move, b'B').filter(|_| limits.get(order) > Some(&0)) else {
        return false;
    };
    let Some(threat) = node.threat.filter(|_| !next.captured()) else { return order == 0 && next.captured() };
    let mut fewer = limits.to_vec();
    fewer[order] -= 1;
    holds(&next.pass(), proof, threat, &limits[..order])
        && (0..next.cells.len()).all(|at| {
            let listed = node.defences.iter().find(|defence| defence.r#move == next.name(at));
            let answer = listed.map_or(threat, |defence| defence.answer.unwrap());
            next.play(at, b'W').is_none_or(|after| holds(&after, proof, answer, &fewer))
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_set_of_switches_equals_the_definition((game, sgf) in games(), limits in prop::sample::select(LIMITS)) {
        let (position, mut definition) = (position(&game, &sgf), Definition::default());
        let wins = definition.wins(&game, limits);
        prop_assert_eq!(position.bound() as usize + 1, game.chain(game.target).1.len());
        prop_assert!(!wins || (position.bound() as usize) < limits.len());
        for switches in 0..32 {
            let mut options = Options::default();
            [options.selection, options.bound, options.zones, options.table] = [1, 2, 4, 8].map(|bit| switches & bit != 0);
            options.widening = if switches < 16 { Widening::Gradual } else { Widening::Orders };
            (options.limits, options.check) = (Some(vector(limits)), true);
            let report = capture(&position, &options);
            prop_assert_eq!(report.verdict, if wins { Verdict::Win } else { Verdict::NoWin }, "switches {}", switches);
            if let Some(played) = report.r#move {
                prop_assert_eq!(report.checked, Some(true));
                prop_assert!(threats::check(&position, &report.proof.unwrap(), vector(limits)));
                prop_assert!(definition.wins_after(&game.after(&played, b'B').unwrap(), limits));
            }
        }
    }
}

#[test]
fn both_checkers_equal_brute_force() {
    let (limits, mut options) = ([1, 4, 2], Options::default());
    options.limits = Some(vector(&limits));
    let (mut proofs, mut rejected) = (0, 0);
    for (game, sgf) in cases(games(), 100) {
        let start = position(&game, &sgf);
        let Some(proof) = capture(&start, &options).proof else { continue };
        assert!(holds(&game, &proof, 0, &limits), "{sgf}");
        proofs += 1;
        for (index, node) in proof.nodes.iter().enumerate().take(6) {
            for defence in 0..node.defences.len() {
                let mut damaged = proof.clone();
                damaged.nodes[index].defences.remove(defence);
                let valid = holds(&game, &damaged, 0, &limits);
                assert_eq!(
                    [check, threats::check].map(|it| it(&start, &damaged, vector(&limits))),
                    [valid; 2],
                    "{sgf}"
                );
                rejected += usize::from(!valid);
            }
        }
    }
    assert!(proofs >= 30 && rejected >= 30, "{proofs} proofs, {rejected} rejected");
}

#[test]
fn a_capture_has_the_least_caveat_that_the_definition_allows() {
    let (limits, mut options) = ([1, 2, 1], Options::default());
    options.limits = Some(vector(&limits));
    let mut caveats = Vec::new();
    for (game, sgf) in cases(games(), 300) {
        let report = capture(&position(&game, &sgf), &options);
        let Some(proof) = report.proof else { continue };
        let wins = |refused| Definition::refusing(refused).wins(&game, &limits);
        let expected = (!wins(&["ko", "snapback"])).then(|| if wins(&["ko"]) { "snapback" } else { "ko" });
        assert_eq!(report.caveat, expected, "{sgf} {}", game.name(game.target));
        assert!(holds(&game, &proof, 0, &limits) && lists_legal_moves(&game, &proof, 0), "{sgf}");
        caveats.push(expected);
    }
    for caveat in [None, Some("ko"), Some("snapback")] {
        assert!(caveats.iter().filter(|&&met| met == caveat).count() >= 3, "{caveat:?}");
    }
}

fn lists_legal_moves(game: &Game, proof: &Proof, index: u32) -> bool {
    let node = &proof.nodes[index as usize];
    let next = game.after(&node.r#move, b'B').unwrap();
    node.threat.is_none_or(|threat| lists_legal_moves(&next.pass(), proof, threat))
        && node.defences.iter().all(|defence| {
            let after = next.after(&defence.r#move, b'W');
            after.is_some_and(|after| lists_legal_moves(&after, proof, defence.answer.unwrap()))
        })
}

/// Boards that are mostly white, so that many chains have eyes.
fn walls() -> impl Strategy<Value = (Game, String)> {
    prop::collection::vec(prop::sample::select(b"WWWWW..B"), 25).prop_filter_map("no liberty", |cells| {
        let target = cells.iter().position(|&cell| cell == b'W')?;
        let game = Game { columns: 5, cells, before: Vec::new(), target };
        let stones = (0..25).filter(|&at| game.cells[at] != b'.');
        let list = |colour| {
            let points: String = stones
                .clone()
                .filter(|&at| game.cells[at] == colour)
                .map(|at| game.property("", at))
                .collect();
            if points.is_empty() { points } else { format!("A{}{points}", colour as char) }
        };
        let sgf = format!("(;SZ[5]{}{})", list(b'B'), list(b'W'));
        stones.clone().all(|at| !game.chain(at).1.is_empty()).then(|| (game.clone(), sgf))
    })
}

#[test]
fn a_chain_is_called_alive_just_when_no_moves_can_capture_it() {
    let mut options = Options::default();
    options.max_nodes = 0;
    let mut met = [0; 2];
    for (game, sgf) in cases(walls(), 200) {
        let Some(falls) = game.falls_unopposed() else { continue };
        let report = capture(&position(&game, &sgf), &options);
        assert_eq!((report.hopeless, report.verdict == Verdict::NoWin), (!falls, !falls), "{sgf}");
        met[usize::from(falls)] += 1;
    }
    assert!(met.iter().all(|&count| count >= 30), "{met:?}");
}

#[test]
fn the_aids_conform() {
    let mut wins = 0;
    for ((game, sgf), limits) in cases((games(), prop::sample::select(LIMITS)), 100) {
        wins += usize::from(
            threats::conformance(&position(&game, &sgf), vector(limits)).expect(&sgf) == Verdict::Win,
        );
    }
    assert!((15..=85).contains(&wins), "{wins}");
}

#[test]
fn an_exercise_is_written_as_sgf_with_its_target_marked() {
    let found = minorant::go::exercise(1, None);
    assert_eq!(found.report.verdict, Verdict::Win);
    let sgf = found.position.to_string();
    assert_eq!(minorant::go::page::to_search(&sgf), Ok(found.position));
}
