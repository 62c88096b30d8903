//! Graphs and maps as people write them.

use minorant::Code;
use minorant::graph::Graph;
use minorant::grid::{Map, read_scenarios};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn graph(text: &str) -> String {
    text.parse::<Graph>()
        .map_or_else(|error| error.to_string(), |graph| graph.to_string().replace('\n', "; "))
}

fn map(text: &str) -> String {
    text.parse::<Map>().map_or_else(|error| error.to_string(), |map| map.to_string())
}

const ONE_WAY: [&str; 14] = [
    "S -> A 1; A -> G 2.5; h: S=3, A=2; start: S; goal: G",
    "\u{feff}# My graph\r\n\r\nStart: S\r\nGOALS = [G]\r\nS->A\r\nA → G: 2,5  // the last road\r\nh(S) = 3, h(A) = 2\r\n",
    "S -> A -> G (2.5)\nh: S 3, A 2\nstart: S\ngoal: G",
    "A <- S; A -> G [cost=2.5]; h: {S: 3, A: 2,0}; start: 'S'; goal: “G”",
    r#"{"directed": true, "edges": [["S", "A"], ["A", "G", 2.5]], "h": {"S": 3, "A": 2}, "start": "S", "goals": ["G"]}"#,
    "{ directed: true, edges: [{from: 'S', to: 'A'}, {source: 'A', target: 'G', weight: 2.5}], h: {S:3, A:2}, start: 'S', goal: 'G', }",
    "# Roads\nroads = {\n  'S': {'A': 1},  # near\n  'A': {'G': 2.5},\n}\n\nh = {'S': 3, 'A': 2}\nstart = 'S'; goal = 'G'\n",
    "graph = {'S': {'A'}, 'A': [('G', 2.5)], 'G': []}\nheuristic = {'S': 3, 'A': 2}\nstart = 'S'\ngoal = 'G'",
    "graph = {'S': {'A': {}}, 'A': {'G': {'weight': 2.5}}, 'G': {}}\nh = {'S': 3, 'A': 2}\nstart = 'S'\ngoal = 'G'",
    "graph = {'S': set(['A']), 'A': list([('G', 2.5)]), 'G': set()}\nh = dict(S=3, A=2)\nstart = 'S'\ngoal = 'G'",
    "roads = dict(\n  S=dict(A=1),\n  A=dict(G=2.5))\nh = dict({'S': 3, 'A': 2})\nstart = 'S'\ngoal = 'G'",
    "digraph {\n S -> A; A -> G [label=\"2.5\"]\n S [h=3, start=true]; A [h=2]; G [shape=doublecircle]\n}",
    "// Roads\nstrict digraph roads { start=S; goal=G; rankdir=LR; S -> A; subgraph { edge [weight=2.5]; A -> G } S [h=3] A [h=2] }",
    "/* Roads */ graph { edge [dir=forward]; S -- A; A -- G [cost=2.5]; S [h=3]; A [h=2]; graph [start=S, goal=G] }",
];

#[test]
fn every_form_of_a_graph_gives_the_same_graph() {
    for text in ONE_WAY {
        assert_eq!(graph(text), graph(ONE_WAY[0]), "{text}");
    }
    assert_eq!(graph(ONE_WAY[0]), ONE_WAY[0]);
}

#[test]
fn every_form_of_an_edge_list_gives_the_same_graph() {
    for text in [
        "S A 1\nA G 2.5",
        "S,A,1\nA,G,2.5\n",
        "S;A;1\r\n;;\r\nA;G;2,5\r\n",
        "Roads of the county\n\nFrom\tTo\tKm\nS\tA\t1\nA\tG\t2.5\n",
        "sep=;\nWeight;Source;Target;Note\n1;S;A;paved\n2,5;A;G;\n",
        "source,target,minutes\n\"S\",\"A\",\n A , G , 2.5",
        "Town 1;Town 2;Distance\nS;A;1\nA;G;2,5",
        "u v w\nS A 1\nA G 2.5",
        "3\n2\nS A 1\nA G 2.5",
        "3 2\nS A 1\nA G 2.5",
        "S-A 1\nA-G 2.5",
        "S - A; A <-> G 2.5",
        "[('S', 'A', 1), ('A', 'G', 2.5)]",
    ] {
        assert_eq!(graph(text), "S -- A 1; A -- G 2.5", "{text}");
    }
    assert_eq!(
        graph("from,to\nNew York,Boston\nstart: \"New York\""),
        "\"New York\" -- Boston 1; start: \"New York\""
    );
    assert_eq!(
        graph("{edges: [['None', 'A', null]], start: 'None', goal: null}"),
        "None -- A 1; start: None"
    );
    assert_eq!(graph("s-a 2\na-g 1\nstart s\ngoal g"), "s -- a 2; a -- g 1; start: s; goal: g");
    assert_eq!(
        graph("S -> A 3, A->G,S -- G 9; start S; Goal A G"),
        "S -> A 3; A -> G 1; S -- G 9; start: S; goal: A, G"
    );
    assert_eq!(graph("start A\nA goal"), "start -- A 1; A -- goal 1");
    assert_eq!(graph("{0: [1, 2], 1: [2]}"), "0 -> 1 1; 0 -> 2 1; 1 -> 2 1");
    assert_eq!(graph("1 -> 2; h: 1=3,2=0; at: 1=0 -1.5"), "1 -> 2 1; h: 1=3, 2=0; at: 1=0 -1.5");
    assert_eq!(graph("nodes: S, G; start: S"), "nodes: S, G; start: S");
}

#[test]
fn a_bad_graph_is_refused_with_its_cause_and_line() {
    for (text, message) in [
        ("S -> A 1\nA -> G -2", "Line 2: The cost from A to G is negative"),
        ("S,A,1\n\nA,G,far", "Line 3: The cost from A to G must be a number"),
        ("S -> A nan", "Line 1: The cost from S to A must be a number"),
        ("S -> A\nstart: X", "Line 2: The start, X, is not a node"),
        ("goal: g\nS -> G", "Line 1: The goal, g, is not a node"),
        ("S -> A\n\nh: S=1, B=2", "Line 3: There is an h for B"),
        ("S -> A; h: S=1, A", "Line 1: The h of A must be a number"),
        ("S -> A; h: S=1, S=2", "Line 1: The h of S is given twice"),
        ("S -> A; start: S, A", "Line 1: The graph has two starts"),
        ("S -> A\nNew York -> A 3", "Line 2: \"New York -> A 3\" is not understood"),
        ("1 -> 2 3, 2 -> 3 4", "Line 1: \"1 -> 2 3, 2 -> 3 4\" is not understood"),
        ("S A 1\nA B 2\nB G", "Line 3: \"B G\" is not an edge"),
        ("My graph\nS A 1", "Line 1: \"My graph\" is not an edge"),
        ("S -> A\n\"S -> A", "Line 2: A quotation mark is never closed"),
        ("{'S': {'A': 1}\n'A': {}}", "Line 2: This is not a dictionary"),
        ("{'S': {'A': -1}}", "The cost from S to A is negative"),
        ("{edges: [['S', 'A']], gaol: 'A'}", "\"gaol\" does not have the form"),
        ("digraph {\n S -> Évry\n}", "Line 2: This DOT cannot be read"),
        ("digraph {\n S -> A\n A -> {B C}\n}", "Line 3: This DOT cannot be read: \"A -> {B C}\""),
        ("digraph {\n S -> A [weight=]\n}", "Line 2: This DOT cannot be read"),
        ("digraph {\n S -> A [label=S]\n\n S -> G\n S -> A [weight=-1]\n}", "Line 5: The cost from S to A"),
        ("digraph {\n S -> A\n subgraph {\n A [h=far]\n }\n}", "Line 4: The h of A"),
        ("digraph {\n S -> A\n start=X\n}", "Line 3: The start, X, is not a node"),
        ("{\n'S': {'A': 1}, # 'near'\n'A': {'S': 1,\n'G': -1}}", "Line 4: The cost from A to G is negative"),
        ("g = {'S': ['A']}\nh = {\n'S': 1,\n'B': None}", "Line 4: The h of B"),
        ("g = {'S': ['A']}\n\nstart = 'X'", "Line 3: The start, X, is not a node"),
        ("[\n['S', 'A', 1],\n['A'],\n]", "Line 3: \"edges\" does not have the form"),
        ("{'S': ['A']}\n}", "Line 2: This is not a dictionary"),
        (" \n", "The graph has no node"),
    ] {
        assert!(graph(text).starts_with(message), "{text}: {}", graph(text));
    }
    assert!("[".repeat(100_000).parse::<Graph>().is_err());
    assert!(format!("graph {}", "{".repeat(100_000)).parse::<Graph>().is_err());
    assert_eq!(" ".repeat(17 << 20).parse::<Graph>().unwrap_err().code(), Code::TooLarge);
}

#[test]
fn every_form_of_a_map_gives_the_same_map() {
    for text in [
        "S..#/.#../...G",
        "\r\n  S..#\r\n  .#..  \r\n  ...G\r\n\r\n",
        "S . . #\n. # . .\n. . . G",
        "A  X\n X  \n   B",
        "S,0,0,1\n0,1,0,0\n0,0,0,G",
        "maze = [\n  ['S', 0, 0, 1],\n  [0, 1, 0, 0],\n  [0, 0, 0, 'G'],\n]",
        r#"["S..#", ".#..", "...G"]"#,
        r##"[["S", " ", " ", "#"], [" ", "#", " ", " "], [" ", " ", " ", "G"]]"##,
    ] {
        assert_eq!(map(text), "S..#/.#../...G", "{text}");
    }
    for text in [
        "0 0 1\n1 0 0",
        "001/100",
        "0.0,0.0,1.0\n1.0,0.0,0.0",
        "[[0. 0. 1.]\n [1. 0. 0.]]",
        "0.0e+00 0.0e+00 1.0e+00\n1.0e+00 0.0e+00 0.0e+00",
        "np.array([[0, 0, 1], [1, 0, 0]])",
        "0;0;1\n1;0;0",
        "type octile\nheight 2\nwidth 3\nmap\n.GT\n@S.\n",
    ] {
        assert_eq!(map(text), "..#/#..", "{text}");
    }
    assert_eq!(map("S  \n   \n  G"), "S../.../..G");
    assert_eq!(map("S19/.5G"), "S.9/.5G");
    assert_eq!(map("  #####\n  #S G#\n  #####"), "#####/#S.G#/#####");
}

#[test]
fn a_bad_map_is_refused_with_its_cause_and_line() {
    for (text, message) in [
        ("S..\n\n..\n..G", "The map is ragged: line 3 has 2 cells, where 3"),
        ("S../..../..G", "The map is ragged: line 2 has 4 cells"),
        ("S..\n.?G", "Line 2 has \"?\""),
        ("0,0\n10,1", "Line 2 has \"10\""),
        ("S..\n.SG", "Line 2 has a second \"S\""),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "The map has 2 rows, but its header says 3"),
        ("type octile\nheight 1\nwidth 99999999999\nmap\n..", "The map"),
        (&".".repeat(5000), "The map is too large"),
        ("", "The map has no cell"),
    ] {
        assert!(map(text).starts_with(message), "{text}: {}", map(text));
    }
    let scenarios = read_scenarios("version 1\n0\tmy map.map\t9\t9\t1\t2\t3\t4\t2.83\n").unwrap();
    assert_eq!((&*scenarios[0].map, scenarios[0].start, scenarios[0].goal), ("my map.map", [1, 2], [3, 4]));
    assert!(read_scenarios("version 1\n0 a.map 9 9 1 2\n").unwrap_err().to_string().starts_with("Line 2"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(23), ..ProptestConfig::default() })]

    /// No text makes a reader panic, and whatever is read is written so that it is read back.
    #[test]
    fn any_text_is_read_or_refused(
        form in 0..ONE_WAY.len(),
        at in 0..120_usize,
        cut in 0..60_usize,
        noise in "([-<>{}\\[\\]():;,='\"#/\\\\ \n0-9SG.]|\\PC){0,12}",
    ) {
        let letters = || ONE_WAY[form].chars();
        let mutated: String = letters().take(at).chain(noise.chars()).chain(letters().skip(at + cut * cut / 40)).collect();
        for text in [&mutated, &noise] {
            if let Ok(read) = text.parse::<Graph>() {
                prop_assert_eq!(graph(&read.to_string()).len(), graph(text).len(), "{}", text);
            }
            if let Ok(read) = text.parse::<Map>() {
                prop_assert_eq!(read.to_string().parse(), Ok(read), "{}", text);
            }
        }
    }
}
