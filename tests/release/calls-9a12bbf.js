// The calls that 9a12bbf added: conventions, traces, marking, audits, exercises and functions as options.

import { digest, each, pick } from "./results.js";

const EASY = "4 1 3/7 2 5/0 8 6";
const TIED = "0 2 3/1 5 6/4 7 8";
const WINDING = "1 2 3/7 0 5/8 4 6";
const NILSSON = "2 8 3/1 6 4/7 0 5";
const NET = "(;SZ[9]AB[cf][dg][eg]AW[df])";
const ALGORITHMS = ["a-star", "ida-star", "breadth-first", "depth-first", "greedy"];
const NOTATIONS = ["blank", "tile", "number", "cell"];
const CONVENTIONS = [
  {},
  { moveOrder: "RDLU" },
  { ties: "oldest" },
  { ties: "newest" },
  { reverse: true },
  { duplicates: "keep" },
  { goalTest: "generation" },
  { weight: 1.35, heuristic: "misplaced" },
  { moveOrder: "UDLR", ties: "newest", reverse: true, duplicates: "keep", goalTest: "generation" },
];

const misplaced = (tiles, goal) => tiles.filter((tile, cell) => tile && tile !== goal[cell]).length;
const countsBlank = (tiles, goal) => tiles.filter((tile, cell) => tile !== goal[cell]).length;
const fractional = (tiles, goal, columns) => misplaced(tiles, goal) / columns;
const inconsistent = (tiles, goal) => (tiles[4] === 0 ? 0 : misplaced(tiles, goal));
const negative = () => -1;
const throwing = () => {
  throw new Error("oops");
};
const everyMove = (_position, _order, legal) => legal;
const noMove = () => [];
const offBoard = () => ["Z99"];

// A later release may add fields to a result, so the ones that this release had are named.
const SOLUTION = ["status", "length", "lowerBound", "generated", "expanded", "maxDepth"];
const NODE = ["node", "board", "g", "h", "f"];
const solution = (result) => [
  ...SOLUTION.map((field) => result[field]),
  digest([
    result.directions,
    result.moves,
    result.iterations.map((it) => [it.bound, it.generated, it.expanded]),
  ]),
];
const traceRows = (rows) =>
  digest(
    rows.map((row) => [
      ...[...NODE, "step", "move", "parent", "bound"].map((field) => row[field]),
      row.open.map((node) => NODE.map((field) => node[field])),
    ]),
  );

const searches = [
  ...each([WINDING, "4 5 0/1 2 3"], ALGORITHMS, CONVENTIONS).map(([board, algorithm, conventions]) => [
    "taquin.solve",
    [board, { algorithm, ...conventions, maxNodes: 20_000 }],
    solution,
  ]),
  ...["breadth-first", "depth-first"].map((algorithm) => [
    "taquin.solve",
    ["1 2 5/3 4 0/6 7 8", { algorithm, goal: "blank-first", moveOrder: "UDLR" }],
    solution,
  ]),
  ...each(["a-star", "ida-star", "greedy"], [countsBlank, fractional, inconsistent]).map(
    ([algorithm, heuristic]) => ["taquin.solve", ["4 5 0/1 2 3", { algorithm, heuristic }], solution],
  ),
  ["taquin.solve", [WINDING, { heuristic: misplaced }], ["status", "length"]],
  [
    "taquin.solve",
    ["1 2 3 4/5 6 0 8/9 10 7 12/13 14 11 15", { algorithm: "a-star", heuristic: misplaced }],
    solution,
  ],
  ["taquin.solve", [WINDING, { algorithm: "quick" }], ["status"]],
  ["taquin.estimate", [WINDING, { heuristic: fractional, goal: "snail" }]],
];

const traces = [
  ...each(ALGORITHMS, CONVENTIONS).map(([algorithm, conventions]) => [
    "taquin.trace",
    [WINDING, { algorithm, ...conventions, maxNodes: 200 }],
    traceRows,
  ]),
  [
    "taquin.trace",
    [NILSSON, { goal: "snail", heuristic: "misplaced", moveOrder: "UDLR", reverse: true }],
    traceRows,
  ],
  ["taquin.trace", ["1 2/3 0"], traceRows],
  ["taquin.trace", [WINDING, { heuristic: fractional, maxNodes: 60 }], traceRows],
  ["taquin.trace", [WINDING, { heuristic: "pattern-database" }], traceRows],
  // Each of these is also written out by `writeTrace`, in every format. The last has open lists that are cut short.
  ...[
    { weight: 1.35 },
    { algorithm: "ida-star" },
    { algorithm: "depth-first", maxNodes: 30 },
    { algorithm: "breadth-first", maxNodes: 400 },
  ].map((options) => [
    "taquin.trace",
    [EASY, { goal: options.maxNodes > 100 ? "1 2 3/4 5 6/0 7 8" : undefined, ...options }],
    (rows, { taquin }) =>
      [{}, { format: "csv" }, { format: "csv", locale: "fr" }].map((format) =>
        digest(taquin.writeTrace(rows, format)),
      ),
  ]),
  ["taquin.writeTrace", [[]]],
];

/** The boards that A* expands from EASY, and then the goal. */
const PATH = [
  EASY,
  "4 1 3/0 2 5/7 8 6",
  "0 1 3/4 2 5/7 8 6",
  "1 0 3/4 2 5/7 8 6",
  "1 2 3/4 0 5/7 8 6",
  "1 2 3/4 5 0/7 8 6",
  "1 2 3/4 5 6/7 8 0",
];
const SIDESTEP = "4 1 3/7 2 5/8 0 6";
const grid = (board) => board.replaceAll("/", "\n");
const short = PATH.slice(0, 3);
const WAYS_TO_WRITE = [
  ...["\n", "\r\n", " -> ", " => ", " → "].map((between) => short.join(between)),
  short.map(grid).join("\n\n"),
  short.map((board, i) => `Step ${i + 1}\n${grid(board)}`).join("\n"),
  short.map((board, i) => `${i + 1}. ${board}`).join("\n"),
  short.map((board) => `- ${board}`).join("\n"),
  short.map((board, g) => `${board}  g=${g} h=${6 - g} f=6`).join("\n"),
  short.map((board) => `${board} (f = 6)`).join("\n"),
  short.map((board) => board.replace(/\D/g, "")).join("\n"),
  short.map((board) => `[${board.replace(/\D/g, ", ")}]`).join("\n"),
  `| step | board |\n|---|---|\n${short.map((board, i) => `| ${i + 1} | ${board} |`).join("\n")}`,
  ...[",", ";", "\t"].map((between) => short.map((board, i) => [i + 1, board, 6].join(between)).join("\n")),
  short.map((board, i) => `${i + 1},"${board}"`).join("\n"),
];

const markedTraces = [
  ...[PATH, PATH.slice(0, -1), [...PATH, EASY], [], [SIDESTEP], [EASY, PATH[3]], [EASY, PATH[1], EASY]].map(
    (boards) => [EASY, boards],
  ),
  ...WAYS_TO_WRITE.map((text) => [EASY, text]),
  ...each(ALGORITHMS, [SIDESTEP, PATH[3]]).map(([algorithm, board]) => [EASY, [EASY, board], { algorithm }]),
  ...each(
    ["least-h", "oldest", "newest"],
    ["1 2 3/0 7 5/8 4 6", "1 2 3/7 5 0/8 4 6", "1 2 3/7 4 5/8 0 6"],
  ).map(([ties, board]) => [WINDING, [WINDING, board], { ties }]),
  [EASY, [EASY, PATH[1], SIDESTEP], { algorithm: "ida-star" }],
  [EASY, [EASY, SIDESTEP], { algorithm: "ida-star", moveOrder: "RULD" }],
  [EASY, PATH, { goalTest: "generation" }],
  [EASY, [...PATH.slice(0, -1), SIDESTEP], { goalTest: "generation" }],
  [EASY, PATH, { maxNodes: 5 }],
  [EASY, `${EASY}\n1 2/3 0`],
  ["1 2 3/0 4 5", "1 2 3 0 4 5\n1 2 3 4 0 5"],
  [TIED, [TIED, "2 0 3/1 5 6/4 7 8"], { heuristic: fractional }],
].map((args) => ["taquin.checkTrace", args]);

const ANSWERS = [
  ...[
    "UURDRD",
    "u u r d r d",
    "U2RDRD",
    "['Up', 'Up', 'Right', 'Down', 'Right', 'Down']",
    "NNESES",
    "↑↑→↓→↓",
  ],
  ...[
    "haut haut droite bas droite bas",
    "DDLULU",
    "7 4 1 2 5 6",
    "741256",
    "3 0 1 4 5 8",
    [7, 4, 1, 2, 5, 6],
  ],
  ...["RLUURDRD", "UUR", "UUU", "7 5", "banana?"],
];
const homework = [
  ...ANSWERS.map((answer) => ["taquin.check", [EASY, answer]]),
  ...each(["DDLULU", "3 0 1 4 5 8"], NOTATIONS.slice(1)).map(([answer, notation]) => [
    "taquin.check",
    [EASY, answer, { notation }],
  ]),
  ["taquin.check", [EASY, "RLRLUURDRD", { maxNodes: 0 }], ["verdict", "length", "step"]],
  ["taquin.check", [NILSSON, "UULDR", { goal: "snail" }]],
  ...NOTATIONS.map((notation) => ["taquin.write", [EASY, [3, 0, 1, 4, 5, 8], { notation }]]),
  ...[
    "start = [1, 2, 0, 3]\ngoal = [1, 2, 3, 0]",
    '{"goal": [[0, 1], [2, 3]], "start": [[1, 0], [2, 3]]}',
    "Départ :\n1 2\n0 3\nBut :\n1 2\n3 0",
    "3\n    1  3\n 4  2  5\n 7  8  6",
    "   0  1  2\n0  1  2  3\n1  4  0  5",
    "1-2-3-4-5-6-7-0-8",
    "1,00;2,00\n3,00;0,00",
  ].map((text) => ["taquin.read", [text]]),
  ...each(["3x3", "4x4", "3x2", "10x10"], [{}, { moves: 9 }, { distance: 9 }]).map(([size, options]) => [
    "taquin.shuffles",
    [3, { size, seed: 5, ...options }],
    digest,
  ]),
  ...each(["blank-last", "snail"], [0, 20, 30]).map(([goal, distance]) => [
    "taquin.shuffle",
    [{ size: "3x3", goal, distance, seed: 2 }],
  ]),
  ["taquin.shuffle", [{ distance: 30, seed: 1 }]],
];

const VERDICTS = [
  "boards",
  "admissible",
  "consistent",
  "zeroAtGoal",
  "overestimates",
  "dominates",
  "dominatedBy",
];
const witness = (it) => it && pick(it, ["board", "h", "distance"]);
const audit = (result) => ({
  ...pick(result, VERDICTS),
  witnesses: [result.counterexample, ...(result.inconsistency ?? [])].map(witness),
  score: result.score && pick(result.score, ["mean", "manhattanMean", "boards", "nodes", "manhattanNodes"]),
});
const audits = [
  ["linear-conflict"],
  ["misplaced", { size: "3x2", goal: "snail" }],
  [countsBlank],
  [inconsistent, { size: "3x2" }],
  [fractional, { size: "2x3" }],
  [countsBlank, { size: "4x4" }],
  ...[
    `${EASY},7`,
    `sep=;\r\nboard;h\r\n${EASY};6,5\r\n;\r\n`,
    `h\tname\tboard\n6\tZoé\t${EASY}\n1\t\t${PATH[1]}`,
    `4,1,3,7,2,5,0,8,6,1e1\n"[1, 2, 3, 4, 5, 6, 7, 8, 0]",0.0`,
    `board,distance\n${EASY},6`,
    `${EASY},6\n${EASY},5`,
    `${EASY},-1`,
  ].map((csv) => [{ csv }]),
].map((args) => ["taquin.audit", args, audit]);

const taquinExercise = ({ open, directions, ...rest }) => ({
  ...pick(rest, ["kind", "board", "answer"]),
  ...(open && { expanded: rest.expanded, open: digest(open.map((it) => [it.board, it.g, it.h, it.f])) }),
  ...(directions && { directions }),
});
const exercises = [
  ...each(
    ["estimate", "a-star", "ida-star", "solve"],
    [
      ...[undefined, 0, 2, 3, 999999999999999].map((seed) => ({ seed })),
      { seed: 7, goal: "snail", heuristic: "misplaced" },
      { seed: 8, heuristic: "linear-conflict", weight: 1.5 },
    ],
  ).map(([kind, options]) => ["taquin.exercise", [{ kind, ...options }], taquinExercise]),
  ...each(
    ["phutball", "go"],
    [
      ...[undefined, 0, 11, 12, 4294967295, 2 ** 40].map((seed) => ({ seed })),
      { seed: 3, limits: [1, 1] },
      { seed: 4, limits: "1" },
    ],
  ).map(([game, options]) => [
    `${game}.exercise`,
    [options],
    ({ position, move }) => ({ position, isWon: move !== null }),
  ]),
];

const threats = [
  ...each(["jumps", "path", "pass", "ball", "men", "side", "winner"], ["7x9 down ball D5 men D6 C7 E4"]).map(
    ([name, position]) => [`phutball.${name}`, [position]],
  ),
  ["phutball.winner", ["5x5 down ball C5"]],
  ...[{ moves: everyMove }, { moves: noMove }, { moves: "path" }, { widening: "orders", check: true }].map(
    (options) => [
      "phutball.search",
      ["5x5 up ball C3", { limits: "1,1", maxSeconds: 60, ...options }],
      ["verdict", "among"],
    ],
  ),
  ...[
    [`${NET.slice(0, -1)};B[aa];W[ef];B[ba];W[de])`, { target: "D4", move: 0 }],
    ["(;SZ[7]AB[cf][ae][be][ce]AW[cg][dg][af][bf][df])", { target: "B2", limits: "inf,inf" }],
    ["(;SZ[5]AW[ba][da][ab:db])", { target: "B5" }],
  ].map((args) => ["go.capture", args, ["verdict", "caveat", "alive"]]),
];

const errors = [
  ...[
    { moveOrder: "UU" },
    { ties: "any order" },
    { reverse: 1 },
    { colour: 1 },
    { maxSeconds: -1 },
    { onProgress: 1 },
  ].map((options) => ["taquin.solve", [EASY, options]]),
  ...[negative, throwing].map((heuristic) => ["taquin.solve", [EASY, { algorithm: "a-star", heuristic }]]),
  ["taquin.trace", ["8 6 7/2 5 4/3 0 1", { algorithm: "breadth-first" }]],
  ["taquin.trace", [EASY, { algorithm: "auto" }]],
  ["taquin.trace", ["2 1/3 0"]],
  ["taquin.writeTrace", [[], { format: "pdf" }]],
  ["taquin.check", ["2 1/3 0", "U"]],
  ["taquin.check", [EASY, "U200000"]],
  ["taquin.write", [EASY, [0]]],
  ["taquin.write", [EASY, "UU"]],
  ["taquin.read", ["1 2 3"]],
  ["taquin.shuffle", [{ size: "11x11" }]],
  ["taquin.shuffle", [{ size: "3x3", distance: 32 }]],
  ["taquin.shuffle", [{ moves: 3, distance: 3 }]],
  ["taquin.shuffles", [13, { size: "2x2" }]],
  ["taquin.shuffles", [10_001]],
  ["taquin.audit", ["euclid"]],
  ["taquin.audit", [throwing]],
  ["taquin.exercise", [{ kind: "essay" }]],
  ["taquin.exercise", [{ seed: -1 }]],
  ["phutball.exercise", [{ seed: 1.5 }]],
  ["go.exercise", [{ limits: "x" }]],
  ["phutball.search", ["7x7 up ball D4", { moves: offBoard }]],
  ["go.capture", [NET, { target: "D4", move: 3 }]],
];

export const CALLS = [searches, traces, markedTraces, homework, audits, exercises, threats, errors].flat();
