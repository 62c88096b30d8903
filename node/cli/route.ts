// The commands that are the same for graphs and for maps: `solve`, `check` and `trace`.
import { internal } from "../api/index.ts";
import type { Check, Solution, TraceCheck, TraceNode, TraceRow } from "../api/route.ts";
import type { Fields } from "../homework/heads.ts";
import { TASK } from "./assignment.ts";
import { type Item, runBatch } from "./batch.ts";
import {
  ALGORITHMS,
  BUDGET,
  CONVENTIONS,
  type Command,
  EXIT,
  type Flags,
  type FlagValues,
  formatCount,
  type Outcome,
  Refusal,
  singleResult,
  TRACE_BUDGET,
} from "./command.ts";
import { textOf, traceText } from "./input.ts";
import { CLASS, fieldsIn, isSheet, outcomeOf as markOutcome, markSheet } from "./marking.ts";
import { isCsv, jsonList, localeOf } from "./output.ts";

export const ROUTE_SEARCH: Flags = {
  algorithm: ["NAME", ALGORITHMS],
  weight: ["N", "The w of f = g + w x h"],
  ...CONVENTIONS,
};

/** What the commands need to know of a game. */
interface RouteGame<Place, Options> {
  noun: string;
  /** The flags that say which problem it is, and those that say how to search it. */
  problem: Flags;
  search: Flags;
  optionsOf(flags: Flags, given: FlagValues): Options;
  /** The problem as a row of a key has it, with its start and its goal written in. */
  fieldsOf(text: string, options: Options): Fields;
  nameOf(place: Place): string;
  /** A number as a table of the search shows it, if that is not in full. */
  round?(value: number): number;
  api: {
    solve(text: string, options: Options): Solution<Place> & { order?: Place[] };
    check(text: string, path: string, options: Options): Check;
    trace(text: string, options: Options): TraceRow<Place>[];
    checkTrace(text: string, expanded: string, options: Options): TraceCheck<Place>;
  };
}

export function onlyText([input, extra]: string[], noun: string): Promise<string> {
  if (extra !== undefined) throw new Refusal(`Give one ${noun}, in a file or in quotes.`);
  return textOf(input);
}

/** What `shuffle` prints of the text that it has made. */
export function shuffled(inputs: string[], noun: string, text: string) {
  if (inputs.length > 0) throw new Refusal("shuffle takes only options, such as --seed 1.");
  return singleResult({ exit: EXIT.yes, json: { [noun]: text }, cells: { [noun]: text }, text });
}

export function outcomeOf<Place>(
  json: Solution<Place> & { order?: Place[] },
  nameOf: (place: Place) => string,
): Outcome {
  const { status, cost, optimum, generated, expanded, message } = json;
  const [path, order] = [json.path, json.order].map((places) => places?.map(nameOf).join(" "));
  const found = `Cost ${Number(cost?.toPrecision(10))}, ${status === "optimal" ? status : "not optimal"}: ${path}`;
  const lines = [
    `${status === "stopped" ? "Stopped" : status === "no-path" ? "No path" : found} (${formatCount(generated)} generated, ${formatCount(expanded)} expanded)`,
    // A search that was stopped may have gone round a cycle a million times.
    status !== "stopped" && order && `Expanded: ${order}`,
    message,
  ];
  return {
    json,
    exit: status === "stopped" ? EXIT.stopped : status === "no-path" ? EXIT.no : EXIT.yes,
    text: lines.filter(Boolean).join("\n"),
    cells: {
      status,
      cost,
      optimum,
      path,
      ...(order !== undefined && { order }),
      generated,
      expanded,
      message,
    },
  };
}

export function routeCommands<Place, Options>(
  game: RouteGame<Place, Options>,
): Record<"solve" | "check" | "trace", Command> {
  const { noun, problem, search, optionsOf, nameOf, api, round = Number } = game;
  const INPUT = noun.toUpperCase();
  const traceFlags = { ...problem, ...search, ...TRACE_BUDGET };
  return {
    solve: {
      summary: `Searches ${noun}s, by A* unless another algorithm is named`,
      usage: `[${INPUT}...]`,
      flags: { ...problem, ...search, ...BUDGET },
      async run(inputs, given) {
        const options = optionsOf(this.flags, given);
        const rows: Item<string>[] = [];
        for (const input of inputs.length > 0 ? inputs : ["-"])
          rows.push({ name: input.slice(0, 60), source: [], fields: await textOf(input) });
        return runBatch({ rows, isBatch: rows.length > 1 }, (text) =>
          outcomeOf(api.solve(text, options), nameOf),
        );
      },
    },
    check: {
      summary: `Marks a path on a ${noun}, or a spreadsheet of paths or traces`,
      usage: `${INPUT} [PATH | TABLE]`,
      flags: { ...problem, ...CLASS, ...TASK, ...search },
      async run([input = "-", ...rest], given) {
        if (input === "-" && (rest[0] ?? "-") === "-") throw new Refusal(`Give a ${noun} and a path.`);
        const text = await textOf(input);
        const answer = rest.length > 1 ? rest.join(" ") : await textOf(rest[0]);
        const options = optionsOf(problem, given);
        if (isSheet(answer, given))
          return markSheet(
            answer,
            { ...fieldsIn({ ...given, goal: undefined }), ...game.fieldsOf(text, options) },
            given,
          );
        const result = api.check(text, answer, options);
        return singleResult(markOutcome({ result, cells: { ...result } }));
      },
    },
    trace: {
      summary: `Writes the search of a ${noun} as a Markdown table, or checks a student's`,
      usage: `[${INPUT}]`,
      flags: {
        ...traceFlags,
        against: ["FILE", "What a student expanded, in order"],
        markdown: ["", "Write Markdown, as by default"],
      },
      async run(inputs, given) {
        const [text, options] = [await onlyText(inputs, noun), optionsOf(traceFlags, given)];
        if (typeof given.against === "string") {
          const json = api.checkTrace(text, await traceText(given.against), options);
          const [expected, wrong] = [json.expected, json.given].map((place) =>
            place === null ? null : nameOf(place),
          );
          return singleResult({
            json,
            cells: { ...json, expected, given: wrong },
            text:
              expected && expected !== wrong
                ? `${json.message}\nThe search takes ${expected}.`
                : json.message,
            exit: json.step ? EXIT.no : EXIT.yes,
          });
        }
        const rows = api.trace(text, options);
        if (given.json) return jsonList(rows);
        const style = { format: isCsv(given) ? "csv" : "markdown", locale: localeOf(given) } as const;
        const rounded = ({ g, h, f }: TraceNode<Place>) => ({ g: round(g), h: round(h), f: round(f) });
        const shown = rows.map((row) => ({
          ...row,
          ...rounded(row),
          bound: row.bound && round(row.bound),
          open: row.open.map((node) => ({ ...node, ...rounded(node) })),
        }));
        return internal.writeCells(
          internal.traceCells<TraceNode<Place>>(shown, "state", ({ state }) => nameOf(state)),
          style,
        );
      },
    },
  };
}
