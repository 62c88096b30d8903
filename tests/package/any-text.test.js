// Whatever text a user gives, each reader returns a result or an error with a code. None panics.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { go, graph, grid, init, internal, phutball, taquin } from "minorant";

await init();

const BOARD = "4 1 3/7 2 5/0 8 6";
const POSITION = "7x7 up ball D4 men D5 E6";
const SGF = "(;CA[Big5]SZ[9]C[a\\]b]AB[cf][dg:eg]AW[df]TR[df](;B[ef];W[de])(;B[]))";
const BOARDS = [
  BOARD,
  "start = [[1, 2], [0, 3]]\ngoal = np.array([1, 2, 3, 0], dtype=int).reshape(2, 2)",
  "Puzzle 3x2\n|   | A | B | C |\n|---|---|---|---|\n| 1 | 1 | 2 | 3 |\n| 2 | 4 | 5 | |",
  "int b[2][2] = {1-2-3-0}; /* a */ # b",
  "  1  3\n4 2  5\n7 8  6",
  "0x123456789abcdef0",
];
const SHEET = `sep=;\nTP 1\nÉlève;board;h;answer\nZoé;"${BOARD}";6,5;"U\n""R"""\n`;
const GRAPH = "S -> A 1; S -> G 5; A -- G 2.5; h: S=3, A=2; start: S; goal: G";
const GRAPHS = [
  GRAPH,
  'sep=;\nfrom;to;cost\nS;"New York";2,5\nstart: S\ngoal: S',
  "graph = {'S': {'A': 1}, 'A': [('G', 2.5)]}\nh = {'S': 3}\nstart = 'S'\ngoal = 'G'",
  '{"edges": [["S", "G", 2]], "start": "S", "goals": ["G"]}',
  'digraph { S -> G [label="2"]; S [start=true, pos="0,1"]; G [goal=true] }',
];
const MAP = "S..#/.#5./...G";
const MAPS = [MAP, "[['S', 0], [1, 'G']]", "A X\n  B", "type octile\nheight 2\nwidth 2\nmap\n.T\n..\n"];

/** For each reader: texts that it takes, a call to it, and how many texts to try if it is slow. */
const READERS = {
  boards: [BOARDS, (text) => taquin.read(text), 3000],
  goals: [["snail", "blank-first", ...BOARDS], (goal) => taquin.manhattan(BOARD, { goal })],
  sizes: [["3x3", "4 × 2"], (size) => taquin.shuffle({ size, seed: 1 })],
  "move orders": [["ULRD"], (moveOrder) => taquin.solve("1 2/0 3", { algorithm: "a-star", moveOrder })],
  answers: [["U2RD", "['Up', 'haut']", "7 4 1", "↑→"], (text) => taquin.check(BOARD, text, { maxNodes: 1 })],
  traces: [[`1. ${BOARD} (f = 6) -> 413 025 786`], (text) => taquin.checkTrace(BOARD, text)],
  "Phutball positions": [
    [POSITION, "3 .X.\n2 .@.\n1 ...", ".....\n.X...\n..@..\n...X.\n....."],
    (text) => phutball.ball(text),
  ],
  "Phutball moves": [["C3", "D4-D6-F6"], (move) => phutball.play(POSITION, move)],
  limits: [["inf,2,1", "[∞, 1]"], (limits) => phutball.search(POSITION, { limits, maxNodes: 1 })],
  SGF: [[SGF], (sgf) => go.capture(sgf, { target: "D4", maxNodes: 1 })],
  "Go targets": [["D4"], (target) => go.capture(SGF, { target, maxNodes: 1 })],
  "lab files": [[`${BOARD},6`, SHEET.replace("TP 1\n", "")], (csv) => taquin.audit({ csv }), 60],
  graphs: [GRAPHS, (text) => graph.solve(text), 2000],
  "paths on a graph": [["S -> A -> G", "['S', 'G']", "sag"], (path) => graph.check(GRAPH, path)],
  "traces on a graph": [["S, A"], (text) => graph.checkTrace(GRAPH, text)],
  maps: [MAPS, (text) => grid.solve(text, { start: [0, 0], goal: [1, 1] }), 2000],
  "paths on a map": [["(0, 0) (1, 0)"], (path) => grid.check(MAP, path)],
  "traces on a map": [["[[0, 0], [1, 0]]"], (text) => grid.checkTrace(MAP, text)],
  scenarios: [["version 1\n0\ta.map\t4\t3\t0\t0\t3\t2\t4.41\n"], (text) => grid.scenarios(text)],
  tables: [[SHEET], (text) => internal.tableRows(text, ",", 1000)],
  "SGF's encoding": [[SGF], (text) => internal.goEncoding(Buffer.from(text, "latin1"))],
};

/** Any Unicode, or a long run of one letter, which moves what follows to any offset. */
const noise = fc.oneof(
  fc.string({ unit: "binary", maxLength: 4 }),
  fc.string({ unit: fc.constantFrom(..."é€😀İß１\ufeff\ud800 \t\n\"',;:/|-=#()[]{}\\0x19"), maxLength: 4 }),
  fc.nat(70).map((length) => `${"a".repeat(length)}éa`),
);

/** One of the samples with a few pieces replaced by noise, which gets further into a reader than noise alone. */
function damaged(samples) {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), noise), { minLength: 1, maxLength: 4 });
  return fc.tuple(fc.constantFrom("", ...samples), edits).map(([sample, edits]) => {
    const characters = [...sample];
    for (const [at, length, text] of edits) characters.splice(at % (characters.length + 1), length, text);
    return characters.join("");
  });
}

for (const [name, [samples, read, numRuns = 500]] of Object.entries(READERS)) {
  test(`the reader of ${name} takes any text`, () => {
    const readsOrRefuses = (text) => {
      try {
        read(text);
      } catch (error) {
        if (!error.code) throw error;
      }
    };
    fc.assert(fc.property(damaged(samples), readsOrRefuses), { seed: 1, numRuns });
  });
}

test("a board is never cut inside a character", () => {
  assert.throws(() => taquin.read(`${"a".repeat(63)}éa`), { code: "malformed" });
});
