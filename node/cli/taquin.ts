// The Taquin's commands: `solve`, `shuffle`, `trace` and `audit`.

import type { Cell } from "#core";
import { internal, taquin } from "../api/index.ts";
import type { Fields } from "../homework/heads.ts";
import { withClass } from "./assignment.ts";
import { batchOf, runBatch } from "./batch.ts";
import { functionIn, isCode } from "./code.ts";
import {
  ALGORITHMS,
  BUDGET,
  CONVENTIONS,
  type Command,
  EXIT,
  type Flags,
  formatCount,
  optionsOf,
  Refusal,
  type Results,
  singleResult,
  TRACE_BUDGET,
} from "./command.ts";
import { isFile, textOf, traceText } from "./input.ts";
import { isCsv, jsonList, localeOf } from "./output.ts";

const GOAL: Flags = { goal: ["GOAL", "blank-last (default), blank-first, snail, a board, or its file"] };
export const NOTATION: Flags = {
  notation: ["NAME", "blank (default) or tile directions, tile number, or cell"],
};

export const SEARCH: Flags = {
  ...GOAL,
  algorithm: ["NAME", ALGORITHMS],
  heuristic: ["NAME", "none, misplaced, manhattan, linear-conflict or pattern-database"],
  weight: ["N", "The w of f = g + w x h"],
  "move-order": ["ULRD", "The blank's directions, in order"],
  reverse: ["", "Also generate the move straight back"],
  ...CONVENTIONS,
};

/** A board that was not quoted arrives as a word for each tile. */
const joinTiles = (inputs: string[]) =>
  inputs.length > 2 && inputs.every((word) => /^\w\w?(\/\w\w?)?$/.test(word) && !isFile(word))
    ? [inputs.join(" ")]
    : inputs;

/** A board and its goal. A goal in the board's own text overrides the row's, which overrides that of --goal. */
export function problemOf(fields: { board?: string; goal?: string }, goalFlag: string | undefined) {
  const { board, goal } = taquin.read(fields.board ?? "");
  return { board, goal: goal ?? (fields.goal?.trim() || goalFlag || "blank-last") };
}

export const solve: Command = {
  summary: "Solves Taquin boards: optimally, unless an algorithm is named",
  usage: "[BOARD...]",
  flags: { ...SEARCH, ...BUDGET, ...NOTATION },
  async run(inputs, given) {
    const options = optionsOf<taquin.SolveOptions>({ ...SEARCH, ...BUDGET }, given);
    return runBatch(await batchOf(joinTiles(inputs), "board", taquin.read), (fields, onProgress) => {
      const { board, goal } = problemOf(fields, options.goal);
      const json = taquin.solve(board, { ...options, goal, onProgress });
      const { status, length, lowerBound, generated, expanded, maxDepth } = json;
      const solution = taquin.write(board, json.moves, optionsOf(NOTATION, given));
      const found = `${length} ${length === 1 ? "move" : "moves"}, ${status === "optimal" ? status : "not proved shortest"}: ${solution}`;
      return {
        json,
        exit: status === "stopped" ? EXIT.stopped : EXIT.yes,
        text: `${status === "stopped" ? `Stopped: at least ${lowerBound} moves` : found} (${formatCount(generated)} generated, ${formatCount(expanded)} expanded)`,
        cells: {
          board,
          status,
          length,
          solution,
          lower_bound: lowerBound,
          generated,
          expanded,
          max_depth: maxDepth,
        },
      };
    });
  },
};

const DRAW: Flags = {
  size: ["CxR", "Columns x rows, 4x4 by default"],
  distance: ["N", "The exact length of a shortest solution"],
  moves: ["N", "Or so many random moves from the goal"],
};
const SHUFFLE: Flags = { ...GOAL, ...DRAW, seed: ["N", "The same seed gives the same boards"] };

const numbered: Command = {
  summary: "Makes different Taquin boards, and their key",
  usage: "",
  flags: {
    ...SHUFFLE,
    count: ["N", "How many"],
    key: ["", "Add each board's length and a shortest solution"],
    ...NOTATION,
  },
  async run(inputs, given) {
    if (inputs.length > 0) throw new Refusal("shuffle takes only options, such as --size 3x3.");
    const options = optionsOf<taquin.ShuffleOptions>(SHUFFLE, given);
    const { goal = "blank-last" } = options;
    const { count: wanted = 1 } = optionsOf<{ count?: number }>({ count: ["N", ""] }, given);
    const rows = taquin
      .shuffles(wanted, options)
      .map((board, i) => ({ name: "", source: [], fields: { board, id: `${i + 1}` } }));
    return runBatch({ rows, isBatch: "count" in given }, ({ board = "", id }, onProgress) => {
      const found = given.key ? taquin.solve(board, { goal, onProgress }) : undefined;
      const key = found && {
        length: found.length,
        solution: taquin.write(board, found.moves, optionsOf(NOTATION, given)),
      };
      const cells = { id: Number(id), board, goal, ...key };
      return {
        json: cells,
        cells,
        exit: found?.status === "stopped" ? EXIT.stopped : EXIT.yes,
        text: key ? `${board}  # ${key.length} ${key.solution}` : board,
      };
    });
  },
};

export const shuffle = withClass("taquin", numbered, DRAW, SEARCH);

const TRACE: Flags = { ...SEARCH, ...TRACE_BUDGET };

/** The traces of several boards, one under another. The first column says whose each row is. */
function inOneTable({ rows }: Results): Cell[][] {
  const tables = rows.map(({ name, outcome }) => {
    const { trace = [] } = (outcome?.json ?? {}) as { trace?: taquin.TraceRow[] };
    return internal
      .traceCells<taquin.TraceNode>(trace, "board", ({ board }) => board)
      .map((cells, i) => [i > 0 ? name : "input", ...cells]);
  });
  const header = tables.find((table) => table.length > 1)?.[0] ?? [];
  return [header, ...tables.flatMap((table) => table.slice(1))];
}

export const trace: Command = {
  summary: "Writes a search, A* by default, as a Markdown table, or checks a student's",
  usage: "[BOARD...]",
  flags: {
    ...TRACE,
    against: ["FILE", "The boards that a student expanded, in order"],
    markdown: ["", "Write Markdown, as by default"],
  },
  async run(inputs, given) {
    const options = optionsOf<taquin.TraceOptions>(TRACE, given);
    const batch = await batchOf(joinTiles(inputs), "board", taquin.read);
    const searchOf = (fields: Fields) => {
      const { board, goal } = problemOf(fields, options.goal);
      return [board, { ...options, goal }] as const;
    };
    if (typeof given.against === "string") {
      if (batch.isBatch)
        throw new Refusal(
          "--against marks one trace, so give one board. For a class, see check --task trace.",
        );
      const [board, search] = searchOf(batch.rows[0]?.fields ?? {});
      const json = taquin.checkTrace(board, await traceText(given.against), search);
      const isOther = json.expected && json.expected !== json.given;
      const text = isOther ? `${json.message}\nThe search takes ${json.expected}.` : json.message;
      return singleResult({ json, cells: { ...json }, text, exit: json.step ? EXIT.no : EXIT.yes });
    }
    const format = { format: isCsv(given) ? "csv" : "markdown", locale: localeOf(given) } as const;
    if (!batch.isBatch) {
      const rows = taquin.trace(...searchOf(batch.rows[0]?.fields ?? {}));
      return given.json ? jsonList(rows) : taquin.writeTrace(rows, format);
    }
    const results = runBatch(batch, (fields) => {
      const rows = taquin.trace(...searchOf(fields));
      return { exit: EXIT.yes, json: { trace: rows }, cells: {}, text: `\n\n${taquin.writeTrace(rows)}` };
    });
    return isCsv(given) ? { ...results, table: inOneTable(results) } : results;
  },
};

const AUDIT: Flags = { ...GOAL, size: ["CxR", "3x3 by default. A larger size is only sampled"] };

export const audit: Command = {
  summary: "Judges a heuristic: a built-in's name, a file of board,h rows, or a .js file, which is run",
  usage: "[HEURISTIC]",
  flags: AUDIT,
  async run([input, extra], given) {
    if (extra) throw new Refusal("audit takes one heuristic.");
    const json = taquin.audit(await heuristicIn(input), optionsOf(AUDIT, given));
    const {
      admissible,
      consistent,
      zeroAtGoal,
      boards,
      overestimates,
      counterexample,
      inconsistency,
      score,
    } = json;
    const yesOrNo = (property: boolean | null) =>
      property === null ? "not refuted" : property ? "yes" : "no";
    const lines = [
      `Admissible: ${yesOrNo(admissible)}. It overestimates on ${formatCount(overestimates)} of ${formatCount(boards)} boards.`,
      counterexample &&
        `  ${counterexample.board}: h = ${counterexample.h}, distance ${counterexample.distance}`,
      `Consistent: ${yesOrNo(consistent)}`,
      ...(inconsistency?.map(({ board, h }) => `  ${board}: h = ${h}`) ?? []),
      `Zero at the goal: ${yesOrNo(zeroAtGoal)}`,
      score &&
        `Dominates: ${json.dominates.join(", ") || "none"}. Dominated by: ${json.dominatedBy.join(", ") || "none"}.`,
      score &&
        `Mean h: ${score.mean.toFixed(2)}. A* nodes: ${score.nodes ?? "too many"}, against Manhattan's ${score.manhattanNodes}.`,
    ];
    return singleResult({
      json,
      exit: admissible === null ? EXIT.stopped : admissible ? EXIT.yes : EXIT.no,
      text: lines.filter(Boolean).join("\n"),
      cells: {
        admissible,
        consistent,
        zero_at_goal: zeroAtGoal,
        boards,
        overestimates,
        counterexample: counterexample?.board,
        mean: score?.mean,
        nodes: score?.nodes,
      },
    });
  },
};

async function heuristicIn(input = "-"): Promise<Parameters<typeof taquin.audit>[0]> {
  const text = await textOf(input);
  if (text === input) return input as taquin.Heuristic;
  return isCode(input) ? ((await functionIn(input, text, "h")) as taquin.HeuristicFunction) : { csv: text };
}
