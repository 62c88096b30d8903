import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { init, taquin } from "minorant";

await init();

const BOARD = "1 2 3/4 5 6/0 7 8";
const CODES = ["malformed", "unsolvable", "illegal-move", "too-large"];

const WRONG_TYPES = [true, {}, () => {}, Symbol("s")];
const NOT_NAMES = [...WRONG_TYPES, [], 7, Number.NaN, "", "nonsense", "\ud800", "x".repeat(100_000)];
const NOT_COUNTS = [...WRONG_TYPES, [], "nonsense", Number.NaN, -1, 1.5, -Infinity];
const NOT_OPTIONS = [null, 7, "4x4", [], () => {}, { maxnodes: 1 }];
const NOT_BOARDS = [...NOT_NAMES, null, undefined, []];

const ARGUMENTS = {
  "play's board": [(value) => taquin.play(value, 7), NOT_BOARDS],
  // 2 ** 32 + 7 would be the legal move 7 if it were cut to 32 bits.
  "play's cell": [
    (value) => taquin.play(BOARD, value),
    [...NOT_COUNTS, null, undefined, 7.5, 263, 2 ** 32 + 7],
  ],
  "manhattan's board": [(value) => taquin.manhattan(value), NOT_BOARDS],
  "manhattan's options": [(value) => taquin.manhattan(BOARD, value), NOT_OPTIONS],
  "estimate's board": [(value) => taquin.estimate(value), NOT_BOARDS],
  "estimate's options": [(value) => taquin.estimate(BOARD, value), NOT_OPTIONS],
  "estimate's goal": [(goal) => taquin.estimate(BOARD, { goal }), [...NOT_NAMES, "1 2/3 0"]],
  "estimate's heuristic": [(heuristic) => taquin.estimate(BOARD, { heuristic }), NOT_NAMES],
  "shuffle's options": [(value) => taquin.shuffle(value), NOT_OPTIONS],
  "shuffle's size": [
    (size) => taquin.shuffle({ size }),
    [...NOT_NAMES.filter((v) => v !== 7), "1x4", "11x11", "260x4"],
  ],
  "shuffle's moves": [(moves) => taquin.shuffle({ moves }), [...NOT_COUNTS, 2 ** 32, 1e300, Infinity]],
  "shuffle's seed": [(seed) => taquin.shuffle({ seed }), [...NOT_COUNTS, 1e300, Infinity]],
  "shuffle's goal": [(goal) => taquin.shuffle({ goal }), NOT_NAMES],
  "solve's board": [(value) => taquin.solve(value), NOT_BOARDS],
  "solve's options": [(value) => taquin.solve(BOARD, value), NOT_OPTIONS],
  "solve's goal": [(goal) => taquin.solve(BOARD, { goal }), [...NOT_NAMES, "1 2/3 0"]],
  "solve's algorithm": [(algorithm) => taquin.solve(BOARD, { algorithm }), NOT_NAMES],
  "solve's heuristic": [(heuristic) => taquin.solve(BOARD, { heuristic }), NOT_NAMES],
  "solve's maxNodes": [(maxNodes) => taquin.solve(BOARD, { maxNodes }), NOT_COUNTS],
};

const assertUsable = () => assert.deepEqual(taquin.solve(BOARD).moves, [7, 8]);

for (const [name, [call, values]] of Object.entries(ARGUMENTS)) {
  test(`${name} refuses bad values, and the module stays usable`, () => {
    for (const value of values) {
      const isClear = (error) =>
        error instanceof Error && CODES.includes(error.code) && error.message.length < 500;
      assert.throws(() => call(value), isClear, inspect(value, { maxStringLength: 20 }));
      assertUsable();
    }
  });
}

test("each kind of bad input has its code, and a message that names the cause", () => {
  assert.throws(() => taquin.solve("1 2 3/4 5 5/7 8 0"), { code: "malformed", message: /5/ });
  assert.throws(() => taquin.solve("2 8 3/1 6 4/7 0 5"), { code: "unsolvable", message: /snail/ });
  assert.throws(() => taquin.play(BOARD, 2), { code: "illegal-move", message: /2/ });
  assert.throws(() => taquin.solve(BOARD + " ".repeat(70_000)), { code: "too-large" });
  assert.throws(() => taquin.solve(BOARD, { maxnodes: 1 }), {
    code: "malformed",
    message: /maxnodes.*maxNodes/,
  });
});

// An exception that unwinds through wasm leaks its stack frames, which shows only after many calls.
test("thousands of errors do not wear the module out", () => {
  for (let i = 0; i < 20_000; i++)
    assert.throws(() => taquin.solve(BOARD, { maxNodes: -1 }), { code: "malformed" });
  assertUsable();
});
