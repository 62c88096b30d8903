// The command, as a lecturer runs it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { graph, grid, init, taquin } from "minorant";
import { CLI, file, piped, rowsOf, run } from "./cli.js";

await init();

const EASY = "4 1 3/7 2 5/0 8 6";

test("solve takes an argument, a file or standard input, and --json is the API's result", () => {
  const expected = taquin.solve(EASY, { algorithm: "a-star", moveOrder: "UDLR", reverse: true });
  const flags = ["solve", "--json", "--algorithm", "a-star", "--move-order", "UDLR", "--reverse"];
  const grid = `3\r\n${EASY.replaceAll("/", "\r\n")}`;
  for (const { stdout, stderr, status } of [
    run(...flags, EASY),
    run(...flags, ...EASY.split(" ")),
    run(...flags, file("board.txt", Buffer.from(`\ufeff${grid}`, "utf16le"))),
    piped(grid, ...flags),
  ])
    assert.deepEqual([JSON.parse(stdout), stderr, status], [expected, "", 0]);
});

test("one bad line is reported, and spoils no other", () => {
  const { stdout, stderr, status } = piped(`# boards\n${EASY}\n2 1/3 0\n123456708\n`, "solve", "--csv");
  assert.deepEqual(
    rowsOf(stdout).map(({ length, error }) => length || error.slice(0, 24)),
    ["6", "This board is unsolvable", "1"],
  );
  assert.match(stderr, /^minorant: line 3: This board is unsolvable[^\n]*\n$/);
  assert.equal(status, 2);
});

test("the exit code says what came of it", () => {
  const NET = "(;SZ[9]AB[cf][dg][eg]AW[df])";
  for (const [args, status, output] of [
    [["--help"], 0, /solve.*shuffle.*check.*trace.*audit.*search.*capture/s],
    [["check", "--help"], 0, /--notation/],
    [[], 2, /Name a command/],
    [["sovle"], 2, /no command "sovle"/],
    [["solve", "--fast", EASY], 2, /--fast/],
    [["solve", "boards.txt"], 2, /no file boards.txt/],
    [["solve", EASY, "--max-nodes", "many"], 2, /maxNodes must be/],
    [["solve", EASY, "--max-nodes", "2"], 3, /Stopped/],
    [["check", EASY, "UURDRD"], 0, /^optimal/],
    [["check", EASY, "DDLULU"], 1, /Move 1 is illegal.*tiles’ directions, it would reach/],
    [["trace", EASY], 0, /^\| step \| node/],
    [["trace", EASY, "--against", file("mine.txt", `${EASY}\n4 1 3/7 2 5/8 0 6`)], 1, /at step 2/],
    [["audit", "manhattan"], 0, /Admissible: yes/],
    [["audit", file("h.js", "const h = (tiles) => tiles[0];")], 1, /Admissible: no/],
    [["audit", file("h.mjs", "export const h = () => { throw 1 };")], 2, /h threw 1/],
    [["audit", file("h.csv", `${EASY},6`)], 3, /not refuted/],
    [["search", "7x7 up ball D4"], 0, /Win with D5, at order 2/],
    [["search", "7x7 up ball D4", "--limits", "1,1"], 1, /No win/],
    [["capture", file("net.sgf", NET), "--target", "D4"], 0, /Win with/],
    [
      ["figure", `<script src="x.js"></script>\n<minorant-go position='${NET}' target=D4 asked="search">`],
      0,
      /^<svg.*Black wins/s,
    ],
    [["figure", '<minorant-taquin board="2 1/3 0">'], 2, /unsolvable/],
    [["figure", '<minorant-taquin bord="1 2/3 0">'], 2, /no attribute "bord"/],
    [["figure", "<minorant-taquin>", "--picture", "proof"], 2, /shows no proof. It has: board/],
    [["figure", "<p>embed.html#minorant=1&amp;element=phutball </p>"], 0, /^<svg/],
    [["figure", '<iframe srcdoc="<minorant-taquin size=&quot;2x2&quot;>"></iframe>'], 0, /^<svg/],
    [["figure", "a board"], 2, /neither a tag/],
    [["capture", NET], 2, /target is missing/],
  ]) {
    const { stdout, stderr, ...result } = run(...args);
    assert.equal(result.status, status, `${args}: ${stderr}`);
    assert.match(status === 2 ? stderr : stdout, output);
  }
});

test("one command makes 120 instances with their key, and one marks them", () => {
  const { stdout } = run(
    ..."shuffle --size 3x3 --distance 20 --count 120 --seed 1 --goal snail --key --csv".split(" "),
  );
  const key = rowsOf(stdout);
  assert.equal(new Set(key.map(({ board }) => board)).size, 120);
  const answers = key.map(({ id, solution }) => `${id},${solution}`).reverse();
  const marks = run(
    "check",
    file("answers.csv", `id,answer\n${answers.join("\n")}`),
    "--key",
    file("key.csv", stdout),
    "--csv",
  );
  assert.deepEqual(
    rowsOf(marks.stdout).map(({ verdict, optimum }) => verdict + optimum),
    Array(120).fill("optimal20"),
  );
  assert.equal(marks.status, 0);
});

test("a French spreadsheet comes back French, with its text as text and its bad rows named", () => {
  const sheet = [
    "TP 1;;;",
    "Étudiant;Plateau;Réponse;Note",
    `Zoé;${EASY};"haut; haut\ndroite bas droite bas";12,5`,
    `=1+1;${EASY};UUU;@home`,
    `Léa;1 2 3;UU;`,
    `Max;${EASY};"UURD;`,
    ";;;",
    `Noé;${EASY};7 4 1 2 5 6;`,
  ];
  const { stdout, stderr, status } = run(
    "check",
    "--csv",
    file("classe.csv", Buffer.from(sheet.join("\r\n"), "latin1")),
  );
  assert.ok(stdout.startsWith('\ufeff"Étudiant";'));
  const rows = rowsOf(stdout, ";");
  assert.deepEqual(
    rows.map((row) => [row.Étudiant, row.verdict, row.step]),
    [
      ["Zoé", "optimal", ""],
      ["'=1+1", "illegal", "3"],
      ["Léa", "", ""],
      ["Max", "unfinished", ""],
      ["Noé", "optimal", ""],
    ],
  );
  assert.deepEqual([rows[0].Note, rows[1].Note, status], ["12,5", "'@home", 2]);
  assert.match(stderr, /row 5 \(Léa\): A list of length 3/);
});

test("a terminal is shown progress", {
  skip: process.platform === "win32",
}, () => {
  const python = (code) => execFileSync("python3", ["-c", code], { encoding: "utf8" });
  const long = ["node", CLI, "solve", "--max-seconds", "0.5", taquin.shuffle({ size: "6x6", seed: 1 })];
  assert.match(python(`import pty; pty.spawn(${JSON.stringify(long)})`), /\r[\d,]+ nodes.*Stopped/s);
});

const GRAPH = "S -> A 1; S -> G 5; A -- G 2.5; h: S=3, A=2; start: S; goal: G";
const MAP = "S..#/.#../...G";

test("graphs and maps come inline, from a file or from standard input, and --json is the API's result", () => {
  const json = (input, ...args) => JSON.parse(piped(input, ...args, "--json").stdout);
  assert.deepEqual(
    json(GRAPH, "solve", "--algorithm", "greedy"),
    graph.solve(GRAPH, { algorithm: "greedy" }),
  );
  assert.deepEqual(json("", "audit", file("graph.txt", GRAPH)), graph.audit(GRAPH));
  assert.deepEqual(json("", "trace", MAP, "--goal", "2,2"), grid.trace(MAP, { goal: [2, 2] }));
  assert.deepEqual(json("", "shuffle", "--game", "grid", "--seed", "3"), { map: grid.shuffle({ seed: 3 }) });
});

test("the command tells a graph or a map from a board only when that is certain", () => {
  const map = file("a.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
  const scenarios = file("a.scen", "version 1\n0\ta.map\t3\t1\t0\t0\t2\t0\t2\n");
  const answers = file("paths.csv", "id,answer\n1,S A G\n2,S G\n");
  for (const [args, status, pattern] of [
    [["solve", GRAPH, "--start", "G", "--goal", "S"], 1, /^No path/],
    [["solve", GRAPH, "--start", "G", "--goal", "S", "--undirected"], 0, /^Cost 3.5, optimal: G A S/],
    [["solve", GRAPH, "--algorithm", "depth-first", "--depth-limit", "0"], 3, /depth limit of 0/],
    [["solve", "S -> A 1\nA -> G -2"], 2, /Line 2: .* negative/],
    [["solve", file("edges.csv", "1,2,4\n2,3,1\n"), "--start", "1", "--goal", "3"], 0, /^Cost 5/],
    [["solve", "digraph { S -> G; S [start=true]; G [goal=true] }"], 0, /^Cost 1/],
    [["solve", "S.#/.SG"], 2, /second "S"/],
    [["solve", "0 0/1 0", "--start", "0,0", "--goal", "1,1"], 0, /^Cost 2/],
    [["solve", "0 0/1 0", "--game", "grid"], 2, /map has no start/],
    [["solve", map, "--scenarios", scenarios], 0, /^\(0,0\) to \(2,0\): optimal, cost 2; published 2/],
    [["solve", MAP, "--reverse"], 2, /--reverse is not an option for a map/],
    [["solve", file("titled.txt", `start -> goal\n${EASY}\n${EASY}\n`)], 0, /^line 2: 6 moves/],
    [["solve", EASY, "--algorithm", "iterative-deepening", "--depth-limit", "5"], 3, /^Stopped/],
    [["check", GRAPH, answers], 1, /optimal\. .*longer\. /s],
    [["trace", GRAPH], 0, /^\| step \| node \| state \| parent \| g .*\| 2 \| 2 \| A \| 1 \| 1 /s],
    [["trace", MAP], 0, /\| 0 \| 3\.828 \| 3\.828 \|/],
    [["trace", MAP, "--against", "(0,0) (0,1)"], 1, /The search takes \(1,0\)/],
    [["figure", GRAPH, "--goal", "A", "--panels", "search", "--step", "1", "--show", "tree"], 0, /^<svg/],
    [["figure", MAP, "--start", "1,0", "--cut-corners"], 0, /^<svg/],
    [["audit", "manhattan", "--neighbours", "8"], 1, /^Not admissible/],
    [["shuffle", "--exercise", "too-high", "--seed", "7"], 0, /^S -- A 3\n/],
  ]) {
    const done = run(...args);
    assert.match(done.stdout + done.stderr, pattern);
    assert.equal(done.status, status, args.join(" "));
  }
});
