// Conventions, answers, instances and hand traces.

import assert from "node:assert/strict";
import { test } from "node:test";
import { go, init, phutball, taquin } from "minorant";

await init();

const EASY = "4 1 3/7 2 5/0 8 6";
const NILSSON = [
  "2 8 3/1 6 4/7 0 5",
  {
    goal: "snail",
    algorithm: "a-star",
    heuristic: "misplaced",
    moveOrder: "UDLR",
    ties: "oldest",
    reverse: true,
  },
];

test("the known values of Columbia's graded example, and of the classic A* tree", () => {
  const columbia = (algorithm) => {
    const result = taquin.solve("1 2 5/3 4 0/6 7 8", { goal: "blank-first", moveOrder: "UDLR", algorithm });
    return [result.directions, result.expanded, result.maxDepth, result.status];
  };
  assert.deepEqual(columbia("breadth-first"), ["ULL", 10, 4, "optimal"]);
  assert.deepEqual(columbia("depth-first"), ["ULL", 181_437, 66_125, "found"]);
  const { generated, expanded, directions } = taquin.solve(...NILSSON);
  assert.deepEqual([generated, expanded, directions], [19, 6, "UULDR"]);
  for (const bad of [
    { moveOrder: "UUDL" },
    { ties: "first" },
    { reverse: "yes" },
    { duplicates: 1 },
    { goalTest: "" },
  ])
    assert.throws(() => taquin.solve(EASY, bad), { code: "malformed" });
});

test("an answer is read however it is written", () => {
  const [board, { goal }] = NILSSON;
  for (const answer of [
    ...[
      "UULDR",
      "u u l d r",
      "U2LDR",
      "2U1L1D1R",
      "U, U, L, D, R.",
      "↑↑←↓→",
      "NNWSE",
      "HHGBD",
      "UpUpLeftDownRight",
    ],
    ...["['Up', 'Up', 'Left', 'Down', 'Right']", "path_to_goal: ['Up', 'Up', 'Left', 'Down', 'Right']"],
    ...[
      "haut haut gauche bas droite",
      "Up -> Up → Left -> Down -> Right",
      "1. up\n2. up\n3. left\n4. down\n5. right",
    ],
    ...[
      "6 8 2 1 8",
      "68218",
      "6 → 8 → 2 → 1 → 8",
      "Slide 6, then 8, 2, 1 and 8",
      ["Up", "Up", "Left", "Down", "Right"],
      [6, 8, 2, 1, 8],
    ],
  ]) {
    const { verdict, length, optimum, step } = taquin.check(board, answer, { goal });
    assert.deepEqual([verdict, length, optimum, step], ["optimal", 5, 5, null], String(answer));
  }
  assert.equal(taquin.check("1 2 3/4 5 6/0 7 8", "DD").verdict, "optimal");
  for (const [answer, message] of [
    ["UUX", /"uux"/],
    ["up sideways", /"sideways"/],
    ["up 2", /mixes/],
    [7, /text/],
  ])
    assert.throws(() => taquin.check(EASY, answer), { code: "malformed", message });
  assert.throws(() => taquin.check(EASY, "U99999999999999999999"), { code: "too-large" });
});

test("every notation reads back what it writes, and is recognised when another is named", () => {
  const OTHER = { blank: "tile", tile: "blank", number: "cell", cell: "number" };
  for (let seed = 0; seed < 40; seed++) {
    const board = taquin.shuffle({
      size: ["3x3", "4x4", "2x5", "10x10"][seed % 4],
      distance: 2 + (seed % 9),
      seed,
    });
    const { moves } = taquin.solve(board);
    for (const [notation, other] of Object.entries(OTHER)) {
      const answer = taquin.write(board, moves, { notation });
      assert.equal(taquin.check(board, answer, { notation }).verdict, "optimal", answer);
      const { verdict, solvesAs } = taquin.check(board, answer, { notation: other });
      assert.ok(verdict === "optimal" || solvesAs === notation, `${board}: ${answer}`);
    }
  }
});

test("a wrong answer gets its verdict, and its first illegal move", () => {
  const judged = (...args) => Object.values(taquin.check(...args)).slice(0, 4);
  const right = taquin.solve(EASY).directions;
  assert.deepEqual(judged(EASY, `RL${right}`), ["longer", 8, 6, null]);
  assert.deepEqual(judged(EASY, `${right}U`), ["unfinished", 7, 6, null]);
  assert.deepEqual(judged(EASY, ""), ["no-answer", 0, 6, null]);
  assert.deepEqual(judged(EASY, "UUUR"), ["illegal", 4, 6, 3]);
  assert.deepEqual(judged(EASY, "7 0"), ["illegal", 2, 6, 2]);
  const far = taquin.shuffle({ size: "6x6", seed: 1 });
  const quick = taquin.solve(far, { algorithm: "quick" });
  assert.deepEqual(judged(far, quick.directions, { maxNodes: 1000 }), ["unproved", quick.length, null, null]);
});

test("boards at an exact distance are all different, and too few are counted", () => {
  for (const [size, distance, count] of [
    ["3x3", 20, 120],
    ["4x4", 6, 107],
    ["4x4", 24, 30],
    ["5x5", 20, 5],
    ["4x4", 50, 1],
  ]) {
    const boards = taquin.shuffles(count, { size, distance, seed: 7 });
    assert.equal(new Set(boards).size, count);
    assert.equal(boards[0], taquin.shuffle({ size, distance, seed: 7 }));
    for (const board of boards) assert.equal(taquin.solve(board).length, distance);
  }
  const seeded = Array.from({ length: 120 }, (_, seed) => taquin.shuffle({ size: "3x3", distance: 9, seed }));
  assert.equal(new Set(seeded).size, 120);
  assert.throws(() => taquin.shuffles(3, { size: "3x3", distance: 31 }), /has 2 boards/);
  assert.throws(() => taquin.shuffles(108, { distance: 6 }), /has 107 boards/);
  assert.throws(() => taquin.shuffle({ size: "3x3", distance: 32 }), /has 0 boards/);
  assert.throws(() => taquin.shuffles(13, { size: "2x2" }), /Only 12/);
  assert.throws(() => taquin.shuffle({ distance: 80 }), { code: "too-large" });
  assert.throws(() => taquin.shuffle({ distance: 8, moves: 8 }), { code: "malformed" });
});

test("a seed's board at a distance never changes", () => {
  const boards = [
    ["3x3", 20],
    ["4x4", 10],
    ["4x4", 30],
  ].map(([size, distance]) => taquin.shuffle({ size, distance, seed: 1 }));
  assert.deepEqual(boards, [
    "0 5 4/3 8 6/2 1 7",
    "0 2 3 4/1 6 7 8/5 9 10 15/13 14 12 11",
    "9 1 7 2/5 6 11 4/13 14 8 3/10 15 12 0",
  ]);
});

test("a trace has a row for each expansion, and the next node heads the open list", () => {
  for (const algorithm of ["a-star", "breadth-first", "greedy", "ida-star", "depth-first"]) {
    for (const more of [
      {},
      { ties: "newest", reverse: true, moveOrder: "DRLU" },
      { duplicates: "keep", goalTest: "generation" },
    ]) {
      const options = { algorithm, ...more, maxNodes: 300 };
      const rows = taquin.trace(EASY, options);
      assert.equal(rows.length, taquin.solve(EASY, options).expanded);
      for (const [i, { board, h, open }] of rows.slice(0, -1).entries()) {
        assert.equal(h, algorithm.endsWith("first") ? 0 : taquin.manhattan(board));
        assert.equal(open[0]?.node, algorithm === "ida-star" ? undefined : rows[i + 1].node);
      }
    }
  }
  const rows = taquin.trace(...NILSSON);
  assert.match(
    taquin.writeTrace(rows),
    /^\| 1 \| 1 \| 2 8 3\/1 6 4\/7 0 5 \| {2}\| {2}\| 0 \| 4 \| 4 \| #2 2 8 3\/1 0 4\/7 6 5 \(f 4\), #3/m,
  );
  assert.match(taquin.writeTrace(rows, { format: "csv", locale: "fr" }), /^"step";"node";/);
  assert.throws(() => taquin.trace("8 6 7/2 5 4/3 0 1", { algorithm: "breadth-first" }), {
    code: "too-large",
  });
});

test("a student's trace is read in any form, and its first difference is explained", () => {
  const [board, options] = NILSSON;
  const rows = taquin.trace(board, options);
  const boards = rows.map((row) => row.board);
  const judged = (list, more) => taquin.checkTrace(board, list, { ...options, ...more });
  for (const list of [
    boards,
    [...boards, "1 2 3/8 0 4/7 6 5"],
    boards.map((each) => each.replace(/\D/g, "")).join(" -> "),
    rows.map(({ board, g, h }, i) => `${i + 1}. ${board} (g=${g}, h=${h})`),
    boards.map((each, i) => `Step ${i + 1}\n${each.replaceAll("/", "\n")}\n`),
    taquin.writeTrace(rows),
    taquin.writeTrace(rows, { format: "csv" }),
  ])
    assert.equal(judged(list).verdict, "same", String(list));
  for (const [list, step, message, more] of [
    [boards.slice(1), 1, /the start/],
    [boards.with(1, "2 8 3/1 6 4/0 7 5"), 2, /f = 6, but this one has f = 4/],
    [boards.with(2, boards[3]), 3, /Both have f = 5, and ties go to the oldest/],
    [boards.with(2, board), 3, /expanded already/],
    [boards.with(1, boards[4]), 2, /not been generated/],
    [boards.slice(0, 3), 4, /search goes on/],
    [[...boards, "1 2 3/8 0 4/7 6 5", board], 8, /found the goal/],
    [[board, boards[1], "2 0 3/1 8 4/7 6 5"], 3, /over the bound/, { algorithm: "ida-star" }],
  ]) {
    assert.equal(judged(list, more).step, step);
    assert.match(judged(list, more).message, message);
  }
  assert.throws(() => judged([board, "1 2 3/4 5"]), /Board 2 of the trace/);
});

test("a start and a goal are read together", () => {
  const [board, goal] = [NILSSON[0], "1 2 3/8 0 4/7 6 5"];
  for (const text of [
    `start = ${board}\ngoal = ${goal}`,
    "goal_state = [[1,2,3],[8,0,4],[7,6,5]]\ninitial_state = [[2,8,3],[1,6,4],[7,0,5]]",
    '{"start": [2,8,3,1,6,4,7,0,5], "goal": [1,2,3,8,0,4,7,6,5]}',
    "int start[3][3] = {{2,8,3},{1,6,4},{7,0,5}}; int goal[3][3] = {{1,2,3},{8,0,4},{7,6,5}};",
    "État initial :\n2 8 3\n1 6 4\n7   5\n\nÉtat final :\n1 2 3\n8   4\n7 6 5",
    "start([2,8,3,1,6,4,7,0,5]).\ngoal([1,2,3,8,0,4,7,6,5]).",
    "283164705 goal: 123804765",
  ])
    assert.deepEqual(taquin.read(text), { board, goal }, text);
  assert.deepEqual(taquin.read(`goal = ${goal}`), { board: goal, goal: null });
  assert.throws(() => taquin.read(`start = ${board}\ngoal = 1 1/2 0`), /The goal cannot be read/);
});

test("the exercises come with their answers", () => {
  for (let seed = 1; seed < 6; seed++) {
    const of = (kind) => taquin.exercise({ kind, seed });
    assert.equal(of("estimate").answer, taquin.manhattan(of("estimate").board));
    assert.equal(
      of("ida-star").answer,
      taquin.solve(of("ida-star").board, { algorithm: "ida-star" }).iterations[1].bound,
    );
    assert.equal(taquin.check(of("solve").board, of("solve").directions).optimum, of("solve").answer);
    const { board, open, answer, expanded } = of("a-star");
    assert.equal(open[answer - 1].board, taquin.trace(board)[expanded].board);
    const { position, move } = phutball.exercise({ seed });
    assert.equal(phutball.search(position, { limits: "inf,inf", widening: "orders" }).move, move);
  }
  assert.match(go.exercise().move, /^[A-T]\d+$/);
});
