import assert from "node:assert/strict";
import { test } from "node:test";
import { go, init } from "minorant";

await init();

const SETUP = "AB[cf][dg][eg]AW[df]";
const LADDER = `(;SZ[9]${SETUP})`;
const capture = (sgf, options) =>
  go.capture(sgf, { target: "D4", limits: "inf,inf", check: true, ...options });

test("a ladder is an order-1 proof, and stones in its way break it", () => {
  const { verdict, order } = capture(LADDER, { limits: undefined });
  assert.deepEqual([verdict, order], ["win", 1]);
  assert.equal(capture(`(;SZ[9]${SETUP};AW[gc:hd][bh])`, { limits: [1, 9] }).verdict, "no-win");
});

test("a ko in the record binds the attacker until a pass", () => {
  const ko = "(;SZ[5]AB[ba][ab][bc][cb]AW[ca][db][cc];W[bb]";
  assert.equal(capture(`${ko})`, { target: "B4", limits: [1] }).verdict, "no-win");
  assert.equal(capture(`${ko};B[];W[tt])`, { target: "B4", limits: [1] }).move, "C4");
});

test("a capture names its caveat, and a clean one is preferred", () => {
  const ko = go.capture("(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb])", { target: "B4", limits: [1] });
  assert.deepEqual([ko.move, ko.caveat], ["C4", "ko"]);
  const [sgf, target] = ["(;SZ[5]AB[aa][da][cb][db][ac]AW[ca][ab][bb])", "C5"];
  const results = [{ limits: [1] }, { widening: "orders" }, {}].map((options) =>
    go.capture(sgf, { ...options, target }),
  );
  assert.deepEqual(
    results.map(({ move, caveat }) => [move, caveat]),
    [
      ["B5", "snapback"],
      ["B5", "snapback"],
      ["B3", null],
    ],
  );
});

test("a chain with two eyes is alive at once, whatever the limits", () => {
  for (const limits of [undefined, "inf,inf,inf,inf,inf"]) {
    const { verdict, alive, nodes } = go.capture("(;SZ[9]AW[ba][da][ab:db]AB[ea:ec][ac:dc])", {
      target: "B9",
      limits,
    });
    assert.deepEqual([verdict, alive, nodes], ["no-win", true, 0]);
  }
  assert.equal(capture(LADDER).alive, false);
});

test("SGF is read as programs save it", () => {
  for (const sgf of [
    `\uFEFF(;GM[1]FF[4]CA[UTF-8]AP[CGoban:3]\r\nSZ[9]KM[6.50]C[a \\] (; é 碁 \\\\]\r\n${SETUP})\r\n`,
    "From: a (friend)\n(;FF[3]SiZe[9]AddBlack[cf] \n[dg:eg]AddWhite[df]AE[])",
    "(;SZ[9]AB[aa];AE[aa];B[cf];W[df](;B[dg];W[tt](;B[];W[];B[eg])(;B[aa]))(;B[bb]))(;SZ[5])",
    `(;SZ[9:9]${SETUP}${"(;B[];W[]".repeat(900)}${")".repeat(901)}`,
  ]) {
    assert.deepEqual(capture(sgf), capture(LADDER), sgf.slice(0, 60));
  }
});

test("`move` searches after so many moves of the main line", () => {
  const problem = `(;SZ[9]${SETUP}(;B[de];W[ef])(;B[ef]))`;
  assert.deepEqual(capture(problem, { move: 0 }), capture(LADDER));
  assert.deepEqual(capture(problem, { move: 2 }), capture(problem));
  assert.equal(capture(problem, { move: 1 }).order, 0);
  assert.throws(() => capture(problem, { move: 3 }), { code: "malformed", message: /no move 3/ });
  assert.throws(() => capture(problem, { move: -1 }), { code: "malformed", message: /move/ });
});

test("bad input names its cause", () => {
  for (const [sgf, target, code, message] of [
    ["hello", "D4", "malformed", /not SGF/],
    ["(;SZ[9]AB[aa", "D4", "malformed", /closing "\]"/],
    ["(;SZ[9]\n;B;W[aa])", "D4", "malformed", /line 2/],
    ["(;SZ[9]AB[a])", "D4", "malformed", /AB\[a\]/],
    ["(;SZ[9]AB[jj])", "D4", "malformed", /off the 9x9/],
    ["(;GM[2])", "D4", "malformed", /not a game of Go/],
    ["(;AB[aa]AW[ab][ba])", "A19", "malformed", /A19 has no liberties/],
    [LADDER, "A1", "malformed", /A1 is empty/],
    [LADDER, undefined, "malformed", /target is missing/],
    ["(;B[aa];W[aa])", "A19", "illegal-move", /Move 2.*occupied/],
    ["(;SZ[21])", "D4", "too-large", /21x21/],
    [`(;C[${"x".repeat(1 << 20)}])`, "D4", "too-large", /too large/],
    ["(;".repeat(100_000), "D4", "too-large", /too deep/],
    [`(${";".repeat(500_000)})`, "D4", "too-large", /too deep/],
    [`(;TR${"[aa:ZZ]".repeat(100_000)})`, "D4", "too-large", /compressed/],
  ]) {
    assert.throws(() => go.capture(sgf, { target }), { code, message });
  }
});

test("files that bend the standard load, as in other Go programs", () => {
  const LADDER = "SZ[9]AB[cf][dg][eg]AW[df]";
  const read = (sgf) => go.capture(sgf, { target: "D4" });
  for (const sgf of [
    `(;FF[4]GM[1]GM[1]${LADDER})`,
    `(;SZ[9]AB[cf][cf]AB[eg:dg]AW[df]C[a]C[b]KM[6,5]HA[x])`,
    `(${LADDER})`,
    `From: (Black[3d])\n(GM[1]${LADDER}(;B[];W[])(;B[aa]))`,
    `(;${LADDER}`,
    `(;${LADDER}(;B[tt]\n`,
    "(;FF[4]SiZe[ 9 ]AddBlack[cf][dg][eg]aw[df])",
  ])
    assert.deepEqual(read(sgf), read(`(;${LADDER})`), sgf);
  assert.throws(() => read(`(;GM[4]${LADDER})`), /not a game of Go/);
  assert.throws(() => read(`(;${LADDER};B`), /malformed on line 1, at "B"/);
});

test("a recorded suicide or ko is played as it stands", () => {
  const same = (record, setup, target) =>
    assert.deepEqual(
      go.capture(record, { target, limits: [1, 1] }),
      go.capture(setup, { target, limits: [1, 1] }),
    );
  const suicide = "(;SZ[5]AB[ca][ab][bb]AW[aa][ee];W[ba])";
  same(suicide, "(;SZ[5]AB[ca][ab][bb]AW[ee])", "E1");
  assert.throws(() => go.capture(suicide, { target: "A5" }), /empty/);
  const ko = "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc]";
  same(`${ko};B[cb];W[bb];B[];W[])`, `${ko})`, "B4");
  assert.equal(go.capture(`${ko};B[cb];W[bb])`, { target: "B4", limits: [1] }).verdict, "no-win");
});
