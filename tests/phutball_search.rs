//! Threat search and its checker, against the naive definition.

#[path = "naive/cases.rs"]
mod cases;
#[path = "naive/phutball.rs"]
mod naive;

use cases::cases;
use minorant::phutball::{Move, Position, check, exercise, search};
use minorant::threats::{self, Limits, Method, Options, Points, Report, Stop, Verdict, Widening, Zones};
use naive::{Definition, games, seeded};
use proptest::prelude::*;

fn vector(limits: &[u32]) -> Limits {
    format!("{limits:?}").parse().unwrap()
}

/// Searches with the checker on.
fn run(position: &Position, adjust: impl FnOnce(&mut Options)) -> Report {
    let mut options = Options::default();
    options.check = true;
    adjust(&mut options);
    let report = search(position, &options).unwrap();
    assert_ne!(report.checked, Some(false), "{position}");
    report
}

const LIMITS: &[&[u32]] =
    &[&[1], &[0, 1], &[1, 1], &[1, 2], &[2, 3], &[1, 0, 2], &[1, 1, 1], &[1, 2, 1], &[1, 1, 0, 1]];

#[test]
fn every_reference_row_gives_its_verdict_and_move() {
    for row in include_str!("phutball.tsv").lines().filter(|row| !row.starts_with('#')) {
        let fields: Vec<_> = row.split('\t').collect();
        let report =
            run(&fields[0].parse().unwrap(), |options| options.limits = Some(fields[1].parse().unwrap()));
        assert_eq!(report.verdict, if fields[2] == "win" { Verdict::Win } else { Verdict::NoWin }, "{row}");
        let holds = |proof| {
            threats::check(&fields[0].parse::<Position>().unwrap(), proof, fields[1].parse().unwrap())
        };
        assert!(report.proof.as_ref().is_none_or(holds), "{row}");
        assert!(
            report.r#move.is_none_or(|played| fields[3].split(' ').any(|known| known == played)),
            "{row}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_set_of_switches_equals_the_definition(game in games(5, 7, 7), limits in prop::sample::select(LIMITS)) {
        let mut definition = Definition::default();
        let wins = definition.wins(&game, limits);
        for switches in 0..64 {
            let [selection, bound, zones, table, narrow] = [1, 2, 4, 8, 16].map(|bit| switches & bit != 0);
            let report = run(&game.position(), |options| {
                (options.selection, options.bound, options.zones, options.table) = (selection, bound, zones, table);
                (options.narrow, options.limits) = (narrow, Some(vector(limits)));
                options.widening = if switches < 32 { Widening::Gradual } else { Widening::Orders };
            });
            // Keeping to the path may miss a win, but only above order 1.
            if !(narrow && wins && limits.len() > 2) {
                prop_assert_eq!(report.verdict, if wins { Verdict::Win } else { Verdict::NoWin }, "switches {}", switches);
            }
            if let Some(played) = report.r#move {
                let (_, next) = game.moves().into_iter().find(|(text, _)| *text == played).unwrap();
                prop_assert!(definition.wins_after(&next, limits));
                prop_assert!(threats::check(&game.position(), &report.proof.unwrap(), vector(limits)));
            }
        }
    }

    #[test]
    fn infinite_limits_prove_at_least_as_much(game in games(5, 8, 9)) {
        let report = run(&game.position(), |options| options.limits = Some("inf,inf".parse().unwrap()));
        match report.length {
            Some(length) => {
                // Deepening makes an order-1 proof as short as can be.
                let mut definition = Definition::default();
                prop_assert!(length > 4 || definition.wins(&game, &[1, length - 1]));
                prop_assert!(length == 1 || !definition.wins(&game, &[1, (length - 2).min(3)]));
            }
            None => prop_assert!(report.verdict == Verdict::NoWin && !Definition::default().wins(&game, &[1, 4])),
        }
    }

    #[test]
    fn alpha_beta_equals_minimax(game in games(5, 6, 6), depth in 1..=2usize) {
        let report = run(&game.position(), |options| options.alpha_beta = Some(depth));
        prop_assert_eq!(report.verdict, if game.minimax(depth) { Verdict::Win } else { Verdict::NoWin });
    }
}

#[test]
fn both_checkers_equal_a_brute_force_replay() {
    let limits = [1, 1, 1];
    let (mut proofs, mut rejected) = (0, 0);
    for (game, picks) in cases((games(5, 7, 6), any::<[prop::sample::Index; 6]>()), 60) {
        let Some(proof) = run(&game.position(), |options| options.limits = Some(vector(&limits))).proof
        else {
            continue;
        };
        assert!(game.follows(&proof, 0, &limits));
        proofs += 1;
        let altered = picks.iter().enumerate().map(|(kind, pick)| {
            let mut altered = proof.clone();
            let node = &mut altered.nodes[pick.index(proof.nodes.len().min(4))];
            match kind {
                0 => drop(node.defences.pop()),
                1 => node.defences.retain(|defence| defence.r#move.contains('-')),
                2 => node.defences.iter_mut().for_each(|defence| defence.answer = node.threat),
                3 => node.r#move = pick.get(&game.moves()).0.clone(),
                4 => node.order = pick.index(3) as u32,
                _ => node.threat = None,
            }
            (game.clone(), altered)
        });
        // A proof also has to be judged rightly where it was not found.
        let elsewhere = game.moves().into_iter().filter(|(_, next)| next.won().is_none()).step_by(5);
        for (game, proof) in altered.chain(elsewhere.map(|(_, next)| (next.pass(), proof.clone()))) {
            let (start, valid) = (game.position(), game.follows(&proof, 0, &limits));
            assert_eq!(
                [check, threats::check].map(|it| it(&start, &proof, vector(&limits))),
                [valid; 2],
                "{start}"
            );
            rejected += usize::from(!valid);
        }
    }
    assert!(proofs >= 20 && rejected >= 40, "{proofs} proofs, {rejected} rejected");
}

#[test]
fn the_aids_conform() {
    let mut wins = 0;
    for (game, limits) in cases((games(5, 7, 7), prop::sample::select(LIMITS)), 60) {
        let start = game.position();
        wins += usize::from(
            threats::conformance(&start, vector(limits)).unwrap_or_else(|fault| panic!("{start}: {fault}"))
                == Verdict::Win,
        );
    }
    assert!((10..=50).contains(&wins), "{wins}");
}

#[test]
fn the_checker_rejects_mutilated_proofs() {
    let (start, limits) = ("7x7 up ball D4".parse().unwrap(), vector(&[1, 2, 1]));
    let proof = run(&start, |options| options.limits = Some(limits)).proof.unwrap();
    assert!(check(&start, &proof, limits));
    assert!(!check(&start, &proof, vector(&[1, 1, 1])));
    for kind in 0..7 {
        let mut altered = proof.clone();
        let root = &mut altered.nodes[0];
        match kind {
            0 => root.defences.retain(|defence| !defence.r#move.contains('-')),
            1 => root.defences.retain(|defence| defence.r#move.contains('-')),
            2 => root.defences[0].answer = None,
            3 => root.defences[0].answer = Some(0),
            4 => root.threat = Some(u32::MAX),
            5 => root.order = 1,
            _ => altered.nodes.clear(),
        }
        assert!(!check(&start, &altered, limits), "kind {kind}");
    }
}

#[test]
fn widening_reports_each_order() {
    for widening in [Widening::Gradual, Widening::Orders] {
        let report = run(&"9x9 up ball E5".parse().unwrap(), |options| options.widening = widening);
        assert_eq!((report.order, report.length, report.checked), (Some(2), Some(6), Some(true)));
        let orders: Vec<_> = report.orders.iter().map(|attempt| (attempt.order, attempt.verdict)).collect();
        assert_eq!(orders, [(1, Verdict::NoWin), (2, Verdict::Win)]);
        assert_eq!(report.orders.iter().map(|attempt| attempt.nodes).sum::<u64>(), report.nodes);
    }
}

#[test]
fn widening_leaves_an_order_whose_lines_never_end() {
    let text = "15x19 down ball M7 men H8 J8 J6 J3 K4 L7 M10 M8 M1 N7 N2 O12 O10 O8 O7 O1 P11 P9 P1";
    for widening in [Widening::Gradual, Widening::Orders] {
        assert_eq!(run(&text.parse().unwrap(), |options| options.widening = widening).verdict, Verdict::Win);
    }
}

#[test]
fn wider_limits_do_not_hide_a_win() {
    for (text, nodes) in [
        ("9x9 up ball A5", 100_000),
        ("11x11 up ball F6 men F7 E7", 200_000),
        ("11x11 up ball F6 men F7 D6", 1_000_000),
    ] {
        for limits in [None, Some("inf,inf,inf,inf"), Some("inf,inf,inf,inf,inf")] {
            let report = run(&text.parse().unwrap(), |options| {
                (options.limits, options.max_nodes) = (limits.map(|text| text.parse().unwrap()), nodes)
            });
            assert_eq!(report.verdict, Verdict::Win, "{text} within {limits:?}");
        }
    }
}

#[test]
fn no_method_starves_another_and_every_node_is_reported() {
    let nodes = 400_000;
    let report = run(&"11x11 up ball F6".parse().unwrap(), |options| {
        (options.limits, options.max_nodes) = (Some("inf,inf,inf,inf".parse().unwrap()), nodes)
    });
    for method in [Method::Full, Method::ProofNumbers] {
        let spent = report.trials.iter().filter(|trial| trial.method == method).map(|trial| trial.nodes);
        assert!(spent.sum::<u64>() >= nodes / 20, "{method:?}: {:?}", report.trials);
    }
    assert_eq!(report.trials.iter().map(|trial| trial.nodes).sum::<u64>(), nodes);
    assert_eq!(report.orders.iter().map(|attempt| attempt.nodes).collect::<Vec<_>>(), [nodes]);
}

#[test]
fn the_empty_eleven_by_eleven_is_won_at_order_three() {
    let position = "11x11 up ball F6".parse().unwrap();
    let report = run(&position, |options| options.max_nodes = 20_000_000);
    assert_eq!((report.r#move.as_deref(), report.order), (Some("F7"), Some(3)));
    assert!(check(&position, &report.proof.unwrap(), "inf,inf,inf,inf".parse().unwrap()));
}

#[test]
fn a_win_in_one_move_is_preferred_even_where_order_one_is_not_allowed() {
    let report =
        run(&"7x7 up ball D4 men D5 D6 C5".parse().unwrap(), |it| it.limits = Some(vector(&[1, 0, 2])));
    assert_eq!((report.order, report.length), (Some(0), Some(1)));
}

#[test]
fn keeping_to_the_path_can_miss_a_win() {
    let start = "7x9 up ball G6 men E5 E7 D9".parse().unwrap();
    let report =
        |narrow| run(&start, |options| (options.limits, options.narrow) = (Some(vector(&[1, 1, 1])), narrow));
    assert_eq!(report(false).r#move.as_deref(), Some("E8"));
    assert_eq!(report(true).verdict, Verdict::NoWin);
}

#[test]
fn a_spent_budget_is_never_a_verdict() {
    let start = "7x7 up ball D4".parse().unwrap();
    let needed = run(&start, |_| {}).nodes;
    assert_eq!(run(&start, |options| options.max_nodes = needed).verdict, Verdict::Win);
    for budget in [0, 1, needed - 1] {
        let report = run(&start, |options| options.max_nodes = budget);
        assert_eq!(
            (report.verdict, report.stop, report.nodes),
            (Verdict::Stopped, Some(Stop::Nodes), budget)
        );
    }
}

#[test]
fn spent_time_is_never_a_verdict() {
    let start = "15x19 up ball H10".parse().unwrap();
    for alpha_beta in [None, Some(9)] {
        let report = run(&start, |it| {
            (it.max_nodes, it.max_seconds, it.alpha_beta) = (u64::MAX, Some(0.02), alpha_beta)
        });
        assert_eq!((report.verdict, report.stop), (Verdict::Stopped, Some(Stop::Time)));
    }
}

/// Without the man on A5 the ball could jump there, so a proof for this board depends on him.
#[test]
fn men_that_bar_a_jump_are_read() {
    let position: Position = "5x9 up ball C5 men B5 A5".parse().unwrap();
    let reads = position.reads_to_defend(&Points::default());
    assert!(!"5x9 up ball C5 men B5".parse::<Position>().unwrap().agrees(&position, &reads));
}

#[test]
fn a_chooser_can_miss_a_win_and_never_invents_one() {
    let position: Position = "5x5 up ball C3".parse().unwrap();
    let mut options = Options::default();
    options.limits = Some(vector(&[1, 1]));
    let with_only = |is_chosen: fn(&Move) -> bool| {
        let chooser = |position: &Position, _| {
            threats::Rules::moves(position).map(|(played, _)| played).filter(is_chosen).collect()
        };
        threats::search_with_chooser(&position, &options, chooser, ())
    };
    assert!(threats::check(&position, &with_only(|_| true).proof.unwrap(), vector(&[1, 1])));
    assert_eq!(with_only(|played| matches!(played, Move::Jump(_))).verdict, Verdict::NoWin);
}

#[test]
fn an_exercise_comes_with_a_proof_unless_the_limits_allow_none() {
    let found = exercise(1, None);
    assert!(check(&found.position, &found.report.proof.unwrap(), "inf,inf".parse().unwrap()));
    assert_eq!(exercise(1, Some(vector(&[0]))).report.verdict, Verdict::NoWin);
}
