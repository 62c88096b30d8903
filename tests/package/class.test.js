// From a class list to a gradebook, by the command.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Papa from "papaparse";
import { EXPORTS, GRADES, ROSTER, STUDENTS, submissions } from "../class.js";
import { cwd, file, piped, rowsOf, run } from "./cli.js";

const BOARD = "1 2 3/4 0 6/7 5 8";
const OTHER = "1 2 3/4 5 6/7 0 8";
const words = (text) => text.split(" ");
const roster = file("roster.csv", ROSTER);

const made = run(
  ...words("shuffle --size 3x3 --distance 14 --seed 1 --key --site https://example.org/embed.html --roster"),
  roster,
);
const key = file("key.csv", made.stdout);

test("each student on the list gets a board of their own, under their own id, with a link that opens it", () => {
  const rows = rowsOf(made.stdout);
  assert.deepEqual(
    rows.map(({ id }) => id),
    STUDENTS.map(({ number }) => number),
  );
  assert.equal(new Set(rows.map(({ board }) => board)).size, 60);
  assert.equal(new URLSearchParams(new URL(rows[9].link).hash).get("board"), rows[9].board);
  assert.match(run("figure", rows[9].link).stdout, /^<svg/);
});

for (const [platform, exportOf] of Object.entries(EXPORTS)) {
  test(`a class of 60 is marked from ${platform}'s export as it is`, () => {
    const answers = file(
      `${platform}.csv`,
      exportOf(submissions(rowsOf(made.stdout).map(({ solution }) => solution))),
    );
    const { stdout, stderr } = run(
      "check",
      answers,
      "--key",
      key,
      "--points",
      "10",
      "--gradebook",
      "--lang",
      "en",
    );
    assert.deepEqual(
      rowsOf(stdout).map(({ verdict, points }) => `${verdict} ${points}`),
      GRADES,
      stderr,
    );
    assert.match(stderr, new RegExp(`Absent \\(2\\): ${STUDENTS[0].number}; ${STUDENTS[1].number}\n`));
    assert.match(
      stderr,
      new RegExp(`more than once \\(1\\): ${STUDENTS[7].number}, rows \\d+, \\d+, of which row \\d+ counts`),
    );
    assert.match(stderr, /Not in the key \(1\)/);
  });
}

for (const [task, flags, right] of [
  ["a trace on a board", "--size 3x3 --distance 14 --task trace --expansions 15-22 --ties any", "same"],
  ["a path on a graph", "--game graph", "optimal"],
  ["a trace on a graph", "--game graph --task trace --preset berkeley", "same"],
  ["a path on a map", "--game grid --neighbours 4", "optimal"],
  ["a move at Phutball", "--game phutball", "win"],
]) {
  test(`${task} is set and marked too`, () => {
    const set = run("shuffle", "--roster", roster, "--seed", "3", "--key", ...words(flags));
    const rows = rowsOf(set.stdout);
    assert.equal(rows.length, 60, set.stderr);
    if (flags.includes("expansions"))
      assert.ok(rows.every(({ expansions }) => expansions >= 15 && expansions <= 22));
    const answers = rows.map(({ id, solution }, i) => ({ student: id, answer: i > 0 ? solution : "" }));
    const marks = run(
      "check",
      file("answers.csv", Papa.unparse(answers)),
      "--key",
      file("set.csv", set.stdout),
      "--csv",
    );
    assert.deepEqual(
      rowsOf(marks.stdout).map(({ verdict, points }) => verdict + points),
      ["no-answer0", ...Array(59).fill(`${right}1`)],
      marks.stderr,
    );
  });
}

const verdictsOf = (table, ...flags) => {
  const { stdout, stderr, status } = piped(table, "check", "--json", ...flags);
  return stdout ? JSON.parse(stdout).map(({ verdict, error }) => verdict ?? error) : `${status} ${stderr}`;
};

test("a key's own solution is never marked in place of what was pasted beside it", () => {
  const beside = (head) => `id,board,goal,length,solution,${head}\n1,${BOARD},blank-last,2,DR,UU\n`;
  for (const head of ["Response 1", "answer", "moves", "What are your moves?"])
    assert.deepEqual(verdictsOf(beside(head)), ["illegal"], head);
  for (const head of ["Q1", "", "Response 1,Response 2", "Attempt", "Submitted", "Student"])
    assert.match(verdictsOf(beside(head)), /^2 .*The columns are: "id", "board".*--answer-column/, head);
  assert.deepEqual(verdictsOf(beside("Q1"), "--answer-column", "q1"), ["illegal"]);
  assert.deepEqual(verdictsOf(beside(""), "--answer-column", "6"), ["illegal"]);
});

test("a column of counts or of comments is never taken for the answers", () => {
  const marked = (heads, cells) => verdictsOf(`board,${heads}\n${BOARD},${cells}`);
  for (const heads of ["Solve your puzzle,Number of moves", "Sequence,Moves", "Q1,How many moves?"])
    assert.match(marked(heads, "DR,2"), new RegExp(`^2 .*--answer-column "${heads.split(",")[0]}"`), heads);
  assert.match(marked("Sequence,Any comments on your answer?", "DR,-"), /--answer-column "Sequence"/);
  assert.deepEqual(marked("Your solution,Number of moves", "DR,2"), ["optimal"]);
  assert.match(marked("Moves,Any comments on your answer?", "58,Easy"), /^2 .*Several columns/);
  assert.deepEqual(marked("moves", "58"), ["optimal"]);
});

test("the last attempt is found by its time, however a platform writes that", () => {
  for (const [earlier, later] of [
    ["2025/03/05 9:00:00 a.m. GMT-5", "2025/03/05 1:00:00 p.m. GMT-5"],
    ["2025/10/26 2:40:00 AM UTC+2", "2025/10/26 2:10:00 AM UTC+1"],
    ["2025-03-05 12:30:00 AM", "2025-03-05T01:00:00Z"],
    ["28 February 2025  10:05 PM", "5 March 2025  10:05 AM"],
    ["mardi 28 janvier 2025, 22:05", "lundi 3 février 2025, 09:00"],
    ["05/03/2025 09:00:00", "06/03/2025 08:00:00"],
    ["2/28/25 9:00", "3/1/25 8:00"],
  ]) {
    const table = `Timestamp,Student,board,answer\n"${later}",ann,${BOARD},DR\n"${earlier}",ann,${BOARD},UU`;
    assert.equal(rowsOf(piped(table, "check", "--gradebook").stdout)[0].verdict, "optimal", later);
  }
});

test("a student who may have written a row is not absent", () => {
  const namesakes = file(
    "namesakes.csv",
    `id,name,board\n7,Jo Li,${BOARD}\n8,Jo Li,${OTHER}\n9,Al Bo,${BOARD}`,
  );
  const { stdout, stderr } = piped(
    "name,answer\nJo Li,DR\nAl Bo,DR",
    "check",
    "--key",
    namesakes,
    "--gradebook",
  );
  assert.deepEqual(
    rowsOf(stdout).map(({ verdict, points }) => verdict + points),
    ["unread", "unread", "optimal1"],
  );
  assert.match(stderr, /either of two students of the key, "7" and "8"/);
  assert.doesNotMatch(stderr, /Absent/);
});

test("someone else's answer is not given to a student of the same name", () => {
  const names = file("names.csv", `id,name,board\n101,Jo Li,${BOARD}\n102,Al Bo,${OTHER}`);
  const [own, other, outsider] = verdictsOf(
    "student,name,answer\n101,Jo Li,DR\n102,Al Bo,R\n999,Jo Li,UU",
    "--key",
    names,
  );
  assert.deepEqual([own, other], ["optimal", "optimal"]);
  assert.match(outsider, /has the name of "101" in the key, but another number/);
});

test("the answer to another question is no later attempt, and a lecturer's own column of tasks is left alone", () => {
  const rows = (...cells) => cells.map((each) => `ann,${BOARD},${each}`).join("\n");
  assert.match(verdictsOf(`id,board,Question ID,Answer\n${rows("1,DR", "2,2")}`), /^2 .*several questions/);
  assert.deepEqual(verdictsOf(`id,board,task,answer\n${rows("HW1,DR")}`), ["optimal"]);
});

test("a column that may only count the rows is not joined to the key", () => {
  const two = ["--key", file("two.csv", `id,board\n1,${BOARD}\n2,${OTHER}\n`)];
  for (const table of [
    "ID,Student,Answer\n1,2,R\n2,1,DR",
    "ID,Student,Answer\n1,Bo,R\n2,Ann,DR",
    "ID,Timestamp,Answer\n1,,R\n2,,DR",
  ])
    assert.match(verdictsOf(table, ...two), /^2 .*--id-column/, table);
  assert.deepEqual(verdictsOf("ID,Student,Answer\n1,2,R\n2,1,DR", ...two, "--id-column", "Student"), [
    "optimal",
    "optimal",
  ]);
  // Each answer solves the board of its id, which it would not if the ids only counted the rows.
  assert.deepEqual(verdictsOf("id,email,answer\n1,a@u.fr,DR\n2,b@u.fr,R", ...two), ["optimal", "optimal"]);
  assert.deepEqual(verdictsOf("id,name,answer\n1,Ann,DR\n2,Bo,R", ...two), ["optimal", "optimal"]);
});

test("a key with one id twice is refused, and a row that names two students is not marked", () => {
  const twice = file("twice.csv", `id,board\nann,${BOARD}\nAnn ,${OTHER}\n`);
  assert.match(verdictsOf("id,answer\nann,DR", "--key", twice), /^2 .*"Ann" is there twice, on rows 2 and 3/);
  const [first, ...others] = rowsOf(made.stdout).slice(0, 4);
  const lines = [
    [first.id, others[0]["Email address"], first.solution],
    ...others.map((it) => [it.id, it["Email address"], it.solution]),
  ];
  const [mixed, ...rest] = verdictsOf(Papa.unparse([["Student", "Email", "Answer"], ...lines]), "--key", key);
  assert.match(mixed, /either of two students/);
  assert.deepEqual(rest, Array(3).fill("optimal"));
});

test("an id is found after a spreadsheet has rewritten it, and a lecturer's own cell comes back as it was", () => {
  const keyed = ["--key", file("zeros.csv", `id,board\n001,${BOARD}\n-1,${OTHER}\n`), "--csv"];
  const rows = rowsOf(piped("id,answer,bonus\n1,DR,-1\n-1,R,-", "check", ...keyed).stdout);
  assert.deepEqual(
    rows.map(({ verdict, bonus }) => verdict + bonus),
    ["optimal-1", "optimal-"],
  );
});

test("the lecturer sets the points, and which attempt counts", () => {
  const table = `id,board,answer\n${["DR", "DUDR", "UU", ""].map((answer) => `ann,${BOARD},${answer}`).join("\n")}`;
  const points = (attempt) =>
    rowsOf(
      piped(table, ...words(`check --gradebook --points optimal=4,longer=3,illegal=-1 --attempt ${attempt}`))
        .stdout,
    )[0].points;
  assert.deepEqual(["first", "last", "best"].map(points), ["4", "-1", "4"]);
  assert.match(verdictsOf(table, "--points", "best=3"), /The verdicts are optimal/);
});

test("a class list may be names alone, and one with a student twice is refused", () => {
  const idsOf = (text, ...flags) => {
    const { stdout, stderr } = run("shuffle", "--roster", file("list.txt", text), ...flags);
    return stdout ? rowsOf(stdout).map(({ id }) => id) : stderr;
  };
  assert.deepEqual(idsOf("Arbre, Zoé\n\nBois, Noé\n"), ["Arbre, Zoé", "Bois, Noé"]);
  assert.deepEqual(idsOf('AI 101\nStudent,ID,SIS User ID\nPoints Possible,,\n"Arbre, Zoé",812,z1\n'), [
    "812",
  ]);
  assert.deepEqual(idsOf("Étudiants\nZoé\nNoé"), ["Zoé", "Noé"]);
  assert.deepEqual(idsOf("Arbre,Zoé,z@u.fr\nBois,Noé,n@u.fr", "--id-column", "3"), ["z@u.fr", "n@u.fr"]);
  assert.match(idsOf("name\nAnn\nann"), /twice/);
  assert.match(idsOf("a,b\n1,2"), /--id-column/);
});

test("trace and figure give one for each board of a table", () => {
  const boards = file(
    "boards.csv",
    run(...words("shuffle --size 3x3 --distance 4 --count 3 --seed 1 --csv")).stdout,
  );
  assert.equal(run("trace", boards).stdout.match(/\| step \|/g).length, 3);
  assert.equal(new Set(rowsOf(run("trace", boards, "--csv").stdout).map(({ input }) => input)).size, 3);
  assert.equal(run("figure", boards).stdout.match(/<svg/g).length, 3);
});

test("files of boards, of goals and of values are read with their titles, numbers and last lines", () => {
  const lengths = (text, ...flags) =>
    [JSON.parse(run("solve", file("in.txt", text), "--json", ...flags).stdout)]
      .flat()
      .map(({ length }) => length);
  assert.deepEqual(lengths("1 2 3\n4 0 6\n7 5 8\nEND\n"), [2]);
  assert.deepEqual(lengths(`1. ${BOARD}`), [2]);
  for (const [one, two] of [
    ["1. ", "2. "],
    ["1) ", "2) "],
    ["1 ", "2 "],
    ["#1 ", "#2 "],
    ["Board 1: ", "Board 2: "],
  ])
    assert.deepEqual(lengths(`Homework\n${one}${BOARD}\n${two}${OTHER}\nEND`), [2, 1], one);
  assert.deepEqual(lengths([BOARD, OTHER].join("\n\n").replaceAll("/", "\n")), [2, 1]);
  assert.deepEqual(lengths(BOARD, "--goal", file("goal.txt", "1 2 3\n4 5 6\n7 0 8\n")), [1]);
  for (const above of ["My heuristic", "# Lab 2, by Ann", "Lab 2,\n,"])
    assert.match(
      run("audit", file("h.csv", `${above}\nboard,h\n${OTHER},5\n`)).stdout,
      /^Admissible: no/,
      above,
    );
});

test("SGF in Shift JIS is read by its name, and otherwise refused", () => {
  const saved = (name) =>
    file("go.sgf", Buffer.from(`(;${name}SZ[9]AB[cf][dg][eg]AW[df]C[\x89\xc2\x94\x5c]AW[de][dd])`, "latin1"));
  const capture = (name) => run("capture", saved(name), "--target", "D4", "--limits", "inf,inf");
  assert.match(capture("CA[cp932]").stdout, /^No win/);
  assert.match(capture("").stderr, /name its encoding/);
});

test("each game of an SGF file is judged", () => {
  const games = file("games.sgf", "(;SZ[9]C[a ) b]AB[cf][dg][eg]AW[df])\n(;SZ[9]AW[df])\n");
  assert.deepEqual(
    JSON.parse(run(...words(`capture ${games} --target D4 --limits inf,inf --json`)).stdout).map(
      ({ verdict }) => verdict,
    ),
    ["win", "no-win"],
  );
});

test("a file that is missing, too large or cannot be written is an error", () => {
  for (const name of ["mine", "mine.trace", "my traces/one.txt"])
    assert.match(run("trace", BOARD, "--against", name).stderr, /There is no file/, name);
  assert.match(piped("1 2/3 0\n".repeat(5e6), "solve").stderr, /standard input is too large/);
  run("solve", BOARD, "--output", "out.csv");
  assert.equal(rowsOf(readFileSync(join(cwd, "out.csv"), "utf8"))[0].length, "2");
  assert.match(run("check", "out.csv", "--key", key, "--output", key).stderr, /is an input/);
  assert.equal(readFileSync(join(cwd, key), "utf8"), made.stdout);
  if (existsSync("/dev/full")) assert.equal(run("shuffle", "--output", "/dev/full").status, 2);
});

test("a class list or a graph that was copied as a block of code is read as it is without the marks", () => {
  const fenced = (text) => `\`\`\`csv\n${text}\n\`\`\`\n`;
  const ids = (text) => run(...words("shuffle --seed 1 --size 3x3 --roster"), file("list.csv", text)).stdout;
  assert.equal(ids(fenced(ROSTER)), ids(ROSTER));
  const edges = file("edges.csv", fenced("from,to,cost\nS,A,1.5\nA,G,2"));
  assert.equal(
    JSON.parse(run("solve", edges, ...words("--game graph --start S --goal G --json")).stdout).cost,
    3.5,
  );
});
