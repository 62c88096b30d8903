// Tells which game an input belongs to, so that one command can serve boards, graphs and maps.

import { taquin } from "../api/index.ts";
import { attempt, tableWith } from "./batch.ts";
import { isCode } from "./code.ts";
import { type Command, type Flags, type FlagValues, Refusal } from "./command.ts";
import { textOf } from "./input.ts";
import { isSheet } from "./marking.ts";

export const GAME: Flags = {
  game: ["NAME", "taquin, graph, grid or (for shuffle) phutball, where the input does not show which"],
};

const NOUNS = { taquin: "this input", graph: "a graph", grid: "a map", phutball: "Phutball" };
type Game = keyof typeof NOUNS;
type Games = Record<Exclude<Game, "phutball">, Command> & { phutball?: Command };

/** A game is told from so much of the start of a text. */
const SAMPLE = 1 << 16;

/** No board has any of these. */
const GRAPH_SIGNS = [
  // An edge between names, as in S -> A.
  /(^|;) *(\p{L}[\p{L}\d_']*|"[^"\n]+") *(->|--|<->?|→) *["\p{L}]/mu,
  // A start that is one node.
  /(^|;) *start *: *(["\p{L}][^;\n]*|\d{1,3} *)(;|\r?$)/imu,
  // DOT, or a dictionary that is named graph.
  /^\s*(strict +)?(di)?graph\b[^{\n]*\s*\{/im,
  // An object with edges, or a dictionary of dictionaries.
  /[{,]\s*["']?edges["']?\s*:|\{\s*["']?\w+["']?\s*:\s*\{/,
  // The header of an edge list.
  /^"?(from|source)"?\s*[,;\t ]\s*"?(to|target)\b/im,
];

function isMap(text: string): boolean {
  if (/^\s*type \w+\s+(height|width) /.test(text)) return true;
  if (!/^[\s\d.#@%XW█■|+_·□SGABEP,;/[\]"'-]+$/.test(text)) return false;
  return (
    (text.includes("S") && text.includes("G")) ||
    (!/\d/.test(text) && /[#@%█■]/.test(text) && /[\n/]/.test(text.trim()))
  );
}

/** Whether a text is a figure, a board, or a list or a table of boards. */
function isBoardOrFigure(text: string): boolean {
  const isBoard = (part: string) => attempt(() => taquin.read(part)).problem === undefined;
  const isTable = attempt(() => tableWith(text, "board") ?? isSheet(text, {})).outcome;
  const lines = text.split(/[\r\n]/).filter((line) => /^\s*[^\s#]/.test(line));
  const isList = 2 * lines.filter(isBoard).length >= Math.max(lines.length, 1);
  return /<minorant-|minorant=/i.test(text) || isBoard(text) || isList || Boolean(isTable);
}

/** A graph or a map is recognised only when that is certain. Everything else is the Taquin's, to accept or refuse. */
async function gameOf(games: Games, [input]: string[], given: FlagValues): Promise<Game> {
  if (given.game !== undefined) {
    if (Object.hasOwn(games, String(given.game))) return given.game as Game;
    throw new Refusal(`--game must be one of ${Object.keys(games).join(", ")}.`);
  }
  // A key says for itself which game each student has.
  if (typeof given.key === "string") return "taquin";
  const hasOwnFlag = (game: keyof Omit<Games, "phutball">, other: typeof game) =>
    Object.keys(given).some(
      (flag) => flag in games[game].flags && !(flag in games[other].flags || flag in games.taquin.flags),
    );
  if (hasOwnFlag("graph", "grid")) return "graph";
  if (hasOwnFlag("grid", "graph")) return "grid";
  // `shuffle` has no input, and a heuristic's code may say anything.
  if (!games.taquin.usage || isCode(input ?? "")) return "taquin";

  // An input that cannot be read is refused by the command itself.
  const text = (await textOf(input).catch(() => "")).slice(0, SAMPLE);
  let game: Game | undefined;
  if (/\.map$/i.test(input ?? "") || isMap(text)) game = "grid";
  else if (/\.(dot|gv)$/i.test(input ?? "") || GRAPH_SIGNS.some((sign) => sign.test(text))) game = "graph";
  // The Taquin has no --start, and only a map's is two numbers.
  if (given.start !== undefined)
    return game ?? (/^\W*\d+\W+\d+\W*$/.test(String(given.start)) ? "grid" : "graph");
  return game && !isBoardOrFigure(text) ? game : "taquin";
}

/** One command that hands its input to that of the right game. */
export function byGame(summary: string, games: Games): Command {
  const { taquin } = games;
  const flags: Flags = Object.assign(
    {},
    ...Object.values(games)
      .map((game) => game.flags)
      .reverse(),
  );
  return {
    summary,
    usage: taquin.usage,
    flags: { ...flags, ...GAME },
    games,
    async run(inputs, given) {
      const game = await gameOf(games, inputs, given);
      const command = games[game] as Command;
      const stray = Object.keys(given).find((flag) => flag in flags && !(flag in command.flags));
      if (stray) throw new Refusal(`--${stray} is not an option for ${NOUNS[game]}. See --help, and --game.`);
      return command.run(inputs, given);
    },
  };
}
