// The runs of the command whose output and exit code 9a12bbf fixed for ever.

import { each, pick } from "./results.js";

const EASY = "4 1 3/7 2 5/0 8 6";
const NET = "(;SZ[9]AB[cf][dg][eg]AW[df])";
const FRENCH_SHEET = [
  "TP 1;;;",
  "Étudiant;Plateau;Réponse;Note",
  `Zoé;${EASY};"haut; haut\ndroite bas droite bas";12,5`,
  `=1+1;${EASY};UUU;@home`,
  "Léa;1 2 3;UU;",
  `Max;${EASY};"UURD;`,
  ";;;",
  `Noé;${EASY};7 4 1 2 5 6;"a ""b""";c`,
].join("\r\n");

/** The files in the folder where the commands run. */
export const FILES = {
  "board.txt": Buffer.from(`\ufeff3\r\n${EASY.replaceAll("/", "\r\n")}`, "utf16le"),
  "boards.txt": `# boards\n${EASY}\n2 1/3 0\n123456708\n`,
  "boards.tsv": `name\tboard\tgoal\nAnn\t${EASY}\t\nBo\t2 8 3/1 6 4/7 0 5\tsnail\n`,
  "classe.csv": Buffer.from(FRENCH_SHEET, "latin1"),
  "key.csv": `id,board\n1,${EASY}\n2,1 2/0 3\n`,
  "answers.csv": "\ufeffsep=,\nid,answer,notation\n2,L,tile\n1,RLUURDRD,\n",
  "trace.txt": `${EASY}\n4 1 3/7 2 5/8 0 6\n`,
  "h.csv": `board,h\n${EASY},6\n1 2 3/4 5 6/7 8 0,0\n`,
  "h.js": "const h = (tiles) => tiles[0];",
  "h.mjs": "export const h = () => 0;",
  "net.sgf": NET,
  "records.csv": `sgf,target\n${NET},D4\n`,
};

const inEveryFormat = (...commands) =>
  each(commands, [[], ["--json"], ["--csv"]]).map(([args, format]) => ({ args: [...args, ...format] }));

/** The move that a threat search finds and the nodes that it takes may change. */
const withoutMoveOrNodes = (text) =>
  text
    .replace(/(with |"win",")[A-T]\d+/g, "$1…")
    .replace(/[\d,]+ nodes/g, "… nodes")
    .replace(/(?<="(?:no-)?win",[^,]*,\d*,)\d+/g, "…");
const verdictIn = (json) => pick(JSON.parse(json), ["verdict", "order"]);

export const COMMANDS = [
  ...inEveryFormat(
    ["solve", "--algorithm", "a-star", "--ties", "oldest", "--reverse", "--notation", "number", "board.txt"],
    ["solve", "--algorithm", "ida-star", "--move-order", "RDLU", "boards.txt", "boards.tsv"],
    // Five moves from the goal, the shortest solution is unique.
    "shuffle --size 3x3 --distance 5 --count 3 --seed 1 --goal snail --key".split(" "),
    ["check", EASY, "DDLULU"],
    ["check", "classe.csv"],
    ["trace", EASY, "--weight", "1.5"],
    ["trace", EASY, "--against", "trace.txt"],
    ["audit", "h.js", "--size", "3x2"],
  ),
  ...[
    [
      "solve",
      "--algorithm",
      "depth-first",
      "--duplicates",
      "keep",
      "--goal-test",
      "generation",
      "--max-nodes",
      "9",
      EASY,
    ],
    ["shuffle", "--moves", "9", "--seed", "3"],
    ["check", "answers.csv", "--key", "key.csv", "--csv", "--lang", "fr"],
    ["check", ...EASY.replaceAll(" ", "").split(" "), "U", "U", "R", "D", "R", "D"],
    [
      "trace",
      EASY,
      "--algorithm",
      "ida-star",
      "--heuristic",
      "misplaced",
      "--weight",
      "0.9",
      "--csv",
      "--lang",
      "fr",
    ],
    ["audit", "misplaced", "--size", "2x2"],
    ["audit", "h.csv"],
    ["audit", "h.mjs", "--size", "2x2"],
    [],
    ["sovle"],
    ["solve", "--fast", EASY],
    ["solve", "missing.txt"],
    ["solve", "--json", "--csv", EASY],
    ["capture", NET],
    ["figure", '<minorant-taquin board="2 1/3 0">'],
  ].map((args) => ({ args })),
  { args: ["solve"], input: "1 2 3\n4 5 6\n0 7 8\n", promised: (text) => text.split(" (")[0] },
  ...[
    ["search", "5x5 up ball C3", "--limits", "1,1", "--check"],
    ["search", "7x7 up ball D4", "--limits", "1,1", "--moves", "path", "--widening", "orders", "--csv"],
    ["search", "9x9 up ball E5", "--max-nodes", "1"],
    ["capture", "net.sgf", "--target", "D4", "--move", "0"],
    ["capture", "records.csv", "--csv"],
  ].map((args) => ({ args, promised: withoutMoveOrNodes })),
  { args: ["search", "5x5", "up", "ball", "C3", "--json"], promised: verdictIn },
  { args: ["capture", "net.sgf", "--target", "D4", "--limits", "1", "--json"], promised: verdictIn },
  // The wording of the help and the look of a figure may change.
  { args: ["check", "--help"], promised: (text) => text.includes("--notation") },
  { args: ["figure", `<minorant-taquin board="${EASY}">`], promised: (text) => text.slice(0, 4) },
  {
    args: [
      "figure",
      "#minorant=1&element=phutball&position=5x5+up+ball+C3&asked=search",
      "--picture",
      "proof",
      "--json",
    ],
    promised: (json) =>
      JSON.parse(json).map(({ kind, caption, svg }) => [kind, typeof caption, svg.slice(0, 4)]),
  },
];
