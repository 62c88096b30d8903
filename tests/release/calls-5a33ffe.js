// The calls whose results 5a33ffe fixed for ever: seeds, texts, verdicts, lengths and textbook counts.

import { each } from "./results.js";

const GOALS = ["blank-last", "blank-first", "snail"];
const HEURISTICS = ["none", "misplaced", "manhattan", "linear-conflict", "pattern-database"];
const BOARDS = [
  "4 1 3/7 2 5/8 0 6",
  "3 2 1/4 0 5/8 7 6",
  "4 5 0/1 2 3",
  "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12",
];

const BOARD_TEXTS = [
  ...[
    "1 2; 3 0",
    "1,2\n3,0",
    "1 2 3 | 4 5 0",
    "1 2 3, 4 5 0",
    "1 2 3 4 5 6 7 8 0",
    "123456780",
    "123 456 78_",
  ],
  ...["123456789abcdef0", "0x123456789ABCDEF0", "start = (1, 2, 3, 0)", '{"board": [[1, 2], [3, null]]}'],
  ...["[1 2; 3 0]", "np.array([1, 2, 3, 4, 5, 0]).reshape(2, 3)", "int b[2][3] = {1, 2, 3, 4, 5, 0};"],
  ...[
    "3x2\n1 2 3 4 5 0",
    "1\t2\n3\t",
    "1;2\r\n3;",
    "| 1 | 2 |\n|---|---|\n| 3 | |",
    "\uFEFF# A board\n1 2\n3 x",
  ],
];
const POSITION_TEXTS = [
  ...["15x19 up ball H10 men H11 J13", "5X5  UP, ball c3 men b4, d2", "7x9 down ball D5"],
  ".....\n.X...\n..@..\n...X.\n.....",
];
const POSITIONS = [
  ...["5x5 up ball C3", "7x7 up ball D4", "7x9 up ball D5 men D6 C7", "7x9 up ball G6 men E5 E7 D9"],
  ...["5x9 up ball E4 men B4 D4 E5 B6 E6 B7 A8", "7x9 down ball D4 men D3 C2", "7x9 up ball D6"],
];
const RECORDS = [
  ["(;SZ[9]AB[cf][dg][eg]AW[df])", "D4"],
  ["(;SZ[9]AB[bf][bg][ch][dh]AW[cg][gc])", "C3"],
  ["(;SZ[7]AB[ae:ce][cf]AW[af][bf][cg][dg][df]MA[bf])", "B2"],
  ["(;SZ[5]AB[ba][ab][bc][cb]AW[ca][db][cc];W[bb])", "B4"],
  ["(;SZ[9]AB[de][ed][ff]AW[ee]TR[ee](;B[fe];W[ef])(;B[ef]))", "E4"],
  ["(;FF[3]SiZe[9:7];B[cd];W[dd];B[de];W[];B[ee])", "D4"],
];

export const CALLS = [
  ...each(["2x2", "3x3", "4x4", "5x3", "8x8"], GOALS, [undefined, 30], [1, 2 ** 40]).map(
    ([size, goal, moves, seed]) => ["taquin.shuffle", [{ size, goal, moves, seed }]],
  ),
  ...BOARD_TEXTS.flatMap((text) => [1, 2, 7, 14].map((cell) => ["taquin.play", [text, cell]])),
  ...each(BOARDS, GOALS).map(([board, goal]) => ["taquin.manhattan", [board, { goal }]]),
  ...each(BOARDS, HEURISTICS).map(([board, heuristic]) => ["taquin.estimate", [board, { heuristic }]]),
  ...BOARDS.map((board) => ["taquin.solve", [board], ["status", "length", "lowerBound"]]),
  ...each(BOARDS, ["ida-star", "a-star", "breadth-first", "greedy"], HEURISTICS, [1, 1.5]).map(
    ([board, algorithm, heuristic, weight]) => [
      "taquin.solve",
      [board, { algorithm, heuristic, weight, maxNodes: 50_000 }],
    ],
  ),
  ...POSITION_TEXTS.map((text) => ["phutball.play", [text, "A1"]]),
  ...POSITIONS.flatMap((position) => ["moves", "bound"].map((name) => [`phutball.${name}`, [position]])),
  ...each(POSITIONS, ["1", "1,1", [1, 1, 1], "1,2,1", "inf,inf,0"], ["all", "path"]).map(
    ([position, limits, moves]) => ["phutball.search", [position, { limits, moves }], ["verdict"]],
  ),
  ...each(RECORDS, ["1", "inf,inf,0", "1,9,1"]).map(([[sgf, target], limits]) => [
    "go.capture",
    [sgf, { target, limits }],
    ["verdict"],
  ]),
  ["phutball.search", ["7x7 up ball D4"], ["verdict", "order"]],
  ["taquin.solve", ["2 1/3 0"]],
  ["taquin.shuffle", [{ size: "9x9" }]],
  ["phutball.play", ["5x5 up ball C3", "C3"]],
  ["phutball.search", ["5x5 up ball C5"]],
  ["go.capture", ["(;SZ[9]AB[aa", { target: "A9" }]],
];
