// Answers and traces as students write them: each is read rightly, or is refused with its cause.

import assert from "node:assert/strict";
import { test } from "node:test";
import { go, graph, grid, init, phutball, taquin } from "minorant";

await init();

const PATH = ["1 2 3/4 0 6/7 5 8", "1 2 3/4 5 6/7 0 8", "1 2 3/4 5 6/7 8 0"];
const [BOARD] = PATH;
const asGrid = (board) => board.replaceAll("/", "\n");
const asRows = (board) => `[[${board.replaceAll(" ", ", ").replaceAll("/", "], [")}]]`;
const asList = (board) => `(${board.replace(/\D/g, ", ")})`;
const packed = (board) => board.replace(/\D/g, "");

/** The verdict of each text, or its error, beside the text, so that a failure shows them all. */
function assertAll(texts, mark, expected) {
  const outcome = (text) => {
    try {
      return mark(text).verdict;
    } catch (error) {
      return error.code === "malformed" && expected === "refused" ? expected : error.message;
    }
  };
  assert.deepEqual(
    texts.map((text) => [text, outcome(text)]).filter(([, verdict]) => verdict !== expected),
    [],
  );
}

const check = (answer) => taquin.check(BOARD, answer);

test("a right answer is optimal, however it is written", () => {
  const answers = [
    ...[PATH, PATH.slice(1)].flatMap((boards) => [
      ...[" -> ", "\n", "; ", ", ", " → ", " | ", " "].map((between) => boards.join(between)),
      boards.map(asGrid).join("\n\n"),
      boards.map((board, i) => `Step ${i}:\n${asGrid(board)}`).join("\n"),
      `[${boards.map(asRows).join(", ")}]`,
      `[${boards.map(asList).join(",\n ")}]`,
      boards.map(packed).join(" "),
      boards.map((board) => `<p>${board.replaceAll("/", "<br>")}</p>`).join(""),
    ]),
    ...["[None, 'Down', 'Right']", '[null, "D", "R"]', "['', 'D', 'R']", "Start -> Down -> Right -> Goal"],
    ...[
      "5U 8L",
      "5U8L",
      "5↑ 8←",
      "5 up, 8 left",
      "U5 L8",
      "[(5, 'U'), (8, 'L')]",
      "5D 8R",
      "5 haut 8 gauche",
    ],
    ...[
      "Step 1: Down\nStep 2: Right",
      "Move 5 Up\nMove 8 Left",
      "Move 1: Down\nMove 2: Right",
      "Move 1 Down\nMove 2 Right",
    ],
    ...[
      "Step 1: Move tile 5 up\nStep 2: Move tile 8 left",
      "Étape 1 : bas\nÉtape 2 : droite",
      "0. Down 1. Right",
      "1) 5 2) 8",
    ],
    ...[
      "DR (2 moves)",
      "2 moves: DR",
      "D, R in 2 steps",
      "Down Right, length = 2",
      "BD (2 coups)",
      "5 8 (2 moves)",
    ],
    ...[
      "<p>DR</p>",
      '<p dir="ltr"><b>D</b>&nbsp;-&gt;&nbsp;R<br></p>',
      "<ol><li>Down</li><li>Right</li></ol>",
    ],
    ...[
      "[Direction.DOWN, Direction.RIGHT]",
      "Move the blank down, then right.",
      "My answer for board 3: DR",
      "SE",
      "se",
      "down → right",
    ],
  ];
  const across = (between) =>
    [0, 1, 2].map((row) => PATH.map((board) => board.split("/")[row]).join(between)).join("\n");
  answers.push(across("   "), across(" -> "), across(" | "), [BOARD, PATH[2], ...PATH].join("\n"));
  answers.push(
    `Board: ${BOARD}\nMoves: DR`,
    `${asGrid(BOARD)}\nSolution: down, right`,
    `Start: ${BOARD}\nGoal: ${PATH[2]}\nMoves: DR (2 moves)`,
    `DR\n${asGrid(PATH[2])}`,
    "en bas, à droite",
    [`Initial state: ${BOARD}`, ...PATH, `Goal: ${PATH[2]}`].join("\n"),
    `${BOARD} -> ${PATH[1]} -> goal`,
    "Move tile up\nMove tile left",
  );
  assertAll(answers, check, "optimal");
  assert.equal(taquin.check("0 1 2/4 5 3/7 8 6", "1.2.3.6").verdict, "optimal");
  assert.equal(taquin.check(BOARD, "blank down, blank right", { notation: "tile" }).verdict, "optimal");
});

test("an answer with a word that is not accounted for gets no verdict", () => {
  const answers = [
    "None",
    "none",
    "no",
    "NO",
    "I don't know",
    "see attached",
    "Done",
    "DR or RD",
    "DR?",
    "DR (3 moves)",
  ];
  answers.push(
    "<s>UU</s> DR",
    "Down None Right",
    "7U 8L",
    "Down 3 Right",
    "not UU: DR",
    PATH[2],
    PATH.toReversed().join(" -> "),
  );
  answers.push(`${BOARD} DR`, `${BOARD} -> D -> R -> ${PATH[2]}`, `${BOARD}\n${PATH[1]}\nDown, then right`);
  answers.push(
    "Down (D), Right (R)",
    "DR (down, right)",
    "[(1,1),(2,1),(2,2)]",
    "5 8 (2)",
    "1 2 3\n4 5 6\n7 8",
  );
  answers.push("DR (U=up, D=down, L=left, R=right)", "DR = Down Right", "Down Right\nDR", "R : DR", "d) DR");
  answers.push("2: 5 8", "[1] 5 8", "[u'Down', u'Right']", "5 up, 3 left");
  assertAll([...answers, `${BOARD} -> 1 2 3/4 5 6/7 0`], check, "refused");
});

test("a wrong answer in any of those forms is wrong at its own step", () => {
  for (const [answer, step] of [
    ["5U 7L", 2],
    [`${BOARD} -> ${PATH[2]}`, 1],
    [[...PATH, BOARD].join("\n"), 3],
    ["Step 1: Down\nStep 2: Down", 2],
    [`Board: ${BOARD}\nMoves: DD`, 2],
    [`${BOARD} g=0, h=2\n${PATH[2]} g=1, h=0`, 1],
    ["<D><D>", 2],
    ["D => D", 2],
    [`LLLLL\n${PATH[2]}`, 2],
    ["5\n3", 2],
  ])
    assert.deepEqual([check(answer).verdict, check(answer).step], ["illegal", step], answer);
  assertAll(["5U", "Move 5 Up", `${BOARD}, ${PATH[1]}`, "<p>UD</p>"], check, "unfinished");
});

test("the mark says how a doubtful answer was read", () => {
  assert.match(taquin.check(PATH[1], "D").message, /^Right.*D was read as French/);
  assert.doesNotMatch(check("D").message, /French/);
  assert.match(check("5U 8L").message, /tiles’ directions. Each number was read as the tile/);
  assert.match(check(PATH.join("\n")).message, /successive boards/);
});

const GRAPH = "S -> A 1; S -> B 1; A -> G 2; B -> G 3; h: S=2, A=1, B=1; start: S; goal: G";

test("an empty answer is no answer, in every game", () => {
  const marks = [
    check,
    (it) => graph.check(GRAPH, it),
    (it) => grid.check("S.G", it),
    (it) => phutball.check("5x5 up ball C3", it),
  ];
  for (const mark of marks) assertAll(["", " ", "-", "—", "<p><br></p>", "N/A", "[]"], mark, "no-answer");
  assert.equal(taquin.check(PATH[2], "").verdict, "optimal");
});

test("a path is read with its name, its numbering and its cost", () => {
  const mark = (path) => graph.check(GRAPH, path);
  assertAll(
    [
      "<p>S -&gt; A -&gt; G</p>",
      "Path: S, A, G",
      "S A G (cost 3)",
      "1. S\n2. A\n3. G",
      "A* path: S A G",
      "S-A, A-G",
      "S, A, G (3)",
      "S → A → G = 3",
      "S A G, g=3",
      "[('S', 'A'), ('A', 'G')]",
      "Chemin : S A G, coût = 3,0",
    ],
    mark,
    "optimal",
  );
  assertAll(["S A G (cost 4)", "S A G or so", "G <- A <- S", "a) S A G"], mark, "refused");
  const numbered = (path) => graph.check("1 -> 2; 2 -> 3; 3 -> 2; start: 1; goal: 3", path);
  assertAll(
    ["1-2-3 = 2", "1 2 3 (2)", "([1, 2, 3], 2)", "(1, 2, 3)", "1. 1\n2. 2\n3. 3"],
    numbered,
    "optimal",
  );
  assert.equal(graph.check("S -> A; A -> A; A -> G; start: S; goal: G", "S A A G").verdict, "longer");
  assertAll(["1-2 = 3"], numbered, "refused");
  assertAll(["S A, g=1"], mark, "unfinished");
  assertAll(["S-A, B-G", "S A A"], mark, "illegal");
});

test("a move at Phutball wins only if that is proved", () => {
  const mark = (move, options) => phutball.check("5x5 up ball C3", move, options).verdict;
  assert.deepEqual(
    ["c4.", "A1", "C3", "C3 -> C5", "Z9"].map((move) => mark(move)),
    ["win", "no-win", "illegal", "illegal", "illegal"],
  );
  assertAll(["Answer: C4", "1. C4", "(C4)"], (move) => ({ verdict: mark(move) }), "win");
  assert.equal(mark("C4", { maxNodes: 1 }), "unproved");
  assert.throws(() => mark("C4 then C3-C5"), { code: "malformed" });
});

const START = "5 2 3/1 0 4/7 8 6";
const ROWS = taquin.trace(START);
const written = (write, between = "\n") => ROWS.map(write).join(between);
const checkTrace = (text) => taquin.checkTrace(START, text);

test("a right trace is the search's, however it is written", () => {
  const traces = [
    ...["; ", ";", ", ", ",", " ", " | "].flatMap((between) =>
      [String, packed, asList].map((form) => written(({ board }) => form(board), between)),
    ),
    written(({ board, g, h, f }) => `${board} (g=${g}, h=${h}, f=${f})`, "; "),
    written(({ board, node, f }) => `#${node} ${board} (f ${f})`),
    written(({ board, node, f }) => `#${node} ${board} (f ${f})`, ", "),
    written(({ board, step, g }) => `Expanding node ${step} at depth ${g}\n${asGrid(board)}\n`),
    written(({ board, g, h, f }) => `f(n) = g + h = ${g} + ${h} = ${f}\n${asGrid(board)}`),
    written(({ board, g, h }) => `${asGrid(board)}\ng: ${g}, h: ${h}\n-----`),
    written(({ board, f }) => asGrid(board).replace("\n", `   f=${f}\n`)),
    written(
      ({ board, step, open }) =>
        `Step ${step}: ${board} (Down)\nOpen: ${open.map((it) => it.board).join(", ")}`,
    ),
    `A* by hand, 2026\nf;Board\n${written(({ board, f }) => `${f};${board}`)}`,
    `[${written(({ board }) => asRows(board), ",\n")}]`,
    written(({ board, g, h }) => JSON.stringify({ state: board.split(/\D/).map(Number), g, h })),
    written(({ board, g, h }, i) => `${board} g(n${i})=${g}, h(n${i})=${h} open size=4`),
    `Initial state: ${START}\n${written(({ board }) => board)}\n${PATH[2]}\nGoal: ${PATH[2]}`,
  ];
  assertAll(traces, checkTrace, "same");
  assertAll(
    [
      `${START}; 5 2 3/1 4 0/7 8`,
      `1,${START},${ROWS[1].board}`,
      "board,f\n5 2 3/1 0 4/7 8 6,six",
      `Closed: ${START}`,
    ],
    checkTrace,
    "refused",
  );
});

test("a trace with the right boards differs at its first wrong number", () => {
  const wrong = checkTrace(written(({ board }) => `${board} g=0 h=99 f=99`));
  assert.deepEqual(
    [wrong.step, wrong.message.split(". ")[1]],
    [1, `The board is right, but its h is ${ROWS[0].h}, not 99.`],
  );
  const table = taquin.writeTrace(ROWS.map((row) => ({ ...row, g: row.step === 3 ? 7 : row.g })));
  assert.match(checkTrace(table).message, /step 3.*its g is/);
  assert.equal(graph.checkTrace(GRAPH, "S (f=2), A (g=1, f=2), B (f=3)").step, 3);
  assert.equal(grid.checkTrace("S../.../..G", "(0,0) f=2.83\n(1,1) g=1.4").verdict, "same");
  for (const head of ["g (cost so far)", "h (Manhattan)", "g+h"])
    assert.equal(checkTrace(`state,${head}\n${written(({ board }) => `${board},99`)}`).step, 1, head);
  assert.equal(checkTrace(written(({ board }) => `State a, f(a) = 99\n${asGrid(board)}`)).step, 1);
  assert.equal(
    grid.checkTrace("S.../..../..../...G", "(0,0)\n(1,1) g=1.41\n(2,2) g=2.82 f=4.23").verdict,
    "same",
  );
  assert.equal(grid.checkTrace("S../.../..G", "(0,0) f=2.83\n(1,1) g=1.2").step, 2);
});

test("numbers with no clear name must be right as g, h or f, or the trace gets no verdict", () => {
  const forms = (hOf) => [
    ...[" | ", ",", "\t"].map((between) =>
      written((row) => [row.board, row.g, hOf(row), row.f].join(between)),
    ),
    written((row) => `${row.step}. ${row.board} (${hOf(row)})`),
    written((row) => `cost ${row.g}, heuristic ${hOf(row)}\n${asGrid(row.board)}\n`),
    written((row) => `${row.board} f = ${row.g} + ${hOf(row)} = ${row.f}`),
    `Étape;État;Coût;Heuristique\n${written((row) => [row.step, row.board, row.g, hOf(row)].join(";"))}`,
  ];
  assertAll(
    forms(({ h }) => h),
    checkTrace,
    "same",
  );
  assertAll(
    forms(({ h, step }) => (step === 3 ? 99 : h)),
    checkTrace,
    "refused",
  );
  // Each number is right as some quantity, but its column is not.
  assert.throws(
    () => checkTrace(written((row) => `${row.board} | ${row.step === 2 ? row.g : row.f}`)),
    /Name each one/,
  );
  const titled = `Heuristic 2\n${written(({ board, g }) => `${board} g=${g}`)}\nTotal: 14 nodes`;
  const stated = `Start:\n${START}\nGoal:\n${PATH[2]}\nTrace:\n${written(({ board }) => board)}`;
  assertAll([titled, stated], checkTrace, "same");
});

test("a trace on a graph may give its numbers without names, and each node as its path", () => {
  const mark = (trace) => graph.checkTrace(GRAPH, trace);
  assertAll(
    ["S(2) A(2) B(2) G(3)", "S 0 2\nA 1 1\nB 1 1", "S, SA, SB, SAG", "Expanded: S A B"],
    mark,
    "same",
  );
  assertAll(
    ["S(2) A(9) B(2)", "S: A(2) B(2)\nA: G(3)", "S G=0\nA G=1\nB G=1", "Expanded: S A B\nPath: S A G"],
    mark,
    "refused",
  );
  assertAll(
    [
      "(S) (A S) (B S)",
      "S, A(S), B(S)",
      "S {A, B}\nA {B, G}",
      "S: A, B\nA: B, G",
      "a) S A B",
      "S A B G\nS-A-G",
    ],
    mark,
    "refused",
  );
  assert.throws(() => mark(`S ${"0 ".repeat(7)}A`), /0 is not a node/);
  assert.equal(mark("S\nS-A\nS-A-G").step, 3);
  // The goal is right, but the search reaches it through A.
  assert.match(mark("S, SA, SB, SBG").message, /step 4.*its g is 3, not 4/);
});

/** A* as a student might write it, which breaks each tie at random. */
function ownTrace(start, h, random) {
  const [open, best, expanded] = [[{ board: start, g: 0 }], new Map([[start, 0]]), []];
  for (;;) {
    const f = ({ board, g }) => g + h(board);
    const least = Math.min(...open.map(f));
    const tied = open.filter((node) => f(node) === least);
    const [node] = open.splice(open.indexOf(tied[random() % tied.length]), 1);
    if (node.board === PATH[2]) return expanded;
    if (node.g > best.get(node.board)) continue;
    expanded.push(node.board);
    const blank = packed(node.board).indexOf("0");
    const cells = [blank - 3, blank + 3, blank % 3 ? blank - 1 : -1, blank % 3 < 2 ? blank + 1 : -1];
    for (const board of cells
      .filter((cell) => cell >= 0 && cell < 9)
      .map((cell) => taquin.play(node.board, cell))) {
      if (node.g + 1 >= (best.get(board) ?? Infinity)) continue;
      best.set(board, node.g + 1);
      open.push({ board, g: node.g + 1 });
    }
  }
}

test("with any order among ties, a right program passes, and one whose h counts the blank does not", () => {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state;
  };
  const withBlank = (board) => {
    const blank = packed(board).indexOf("0");
    return taquin.manhattan(board) + 4 - (blank % 3) - Math.floor(blank / 3);
  };
  const verdicts = (h, ties) =>
    taquin
      .shuffles(20, { size: "3x3", distance: 12, seed: 1 })
      .filter((board) => taquin.checkTrace(board, ownTrace(board, h, random), { ties }).verdict === "same")
      .length;
  assert.equal(verdicts(taquin.manhattan, "any"), 20);
  assert.ok(verdicts(taquin.manhattan, "least-h") < 10);
  assert.ok(verdicts(withBlank, "any") < 5);
});

test("with any order among ties, each of our own orders is right on a graph, and a trace that is cut short is not", () => {
  for (let seed = 0; seed < 200; seed++) {
    const text = graph
      .shuffle({ seed, exercise: seed % 2 ? "order" : "too-high" })
      .replace(/ \d+\n/g, (cost) => ` ${1 + (cost % 2)}\n`);
    const pick = (choices, period) => choices[Math.floor(seed / period) % choices.length];
    const options = {
      algorithm: pick(["a-star", "uniform-cost", "greedy", "breadth-first", "depth-first"], 1),
      duplicates: pick(["drop", "closed", "path"], 5),
      goalTest: pick(["expansion", "generation"], 15),
    };
    const { order } = graph.solve(text, {
      ...options,
      ties: pick(["least-h", "oldest", "newest", "name"], 30),
    });
    const verdictOf = (nodes) => graph.checkTrace(text, nodes, { ...options, ties: "any" }).verdict;
    assert.equal(verdictOf(order), "same", `${JSON.stringify(options)} ${text}`);
    assert.equal(verdictOf([]), "differs");
  }
  assert.throws(() => graph.solve(GRAPH, { ties: "any" }), { code: "malformed" });
});

test("SGF that was decoded wrongly is refused, and a handicap with no stones is warned of", () => {
  const bytes = Buffer.from("(;SZ[9]AB[cf][dg][eg]AW[df]C[\x89\xc2\x94\x5c]AW[de][dd])", "latin1");
  for (const encoding of ["utf8", "latin1"])
    assert.throws(() => go.capture(bytes.toString(encoding), { target: "D4" }), /encoding/);
  const warningOf = (sgf) => go.capture(sgf, { target: "A9", maxNodes: 1 }).warning;
  assert.match(warningOf("(;SZ[9]HA[2];W[aa];B[cc])"), /HA\[2\]/);
  for (const sgf of [
    "(;SZ[9]HA[2]AB[cc][gg];W[aa])",
    "(;SZ[9]HA[2];B[cc];B[gg];W[aa])",
    "(;SZ[9]HA[0];W[aa])",
  ])
    assert.equal(warningOf(sgf), null);
});
