// What a student is asked to do with their problem: how their answer is marked, and the figure that shows it.
import type { Cell } from "#core";
import { refusal } from "../../www/engine/errors.ts";
import type { Link } from "../../www/formats/link.ts";
import { graph, grid, internal, phutball, taquin } from "../api/index.ts";
import type { Fields } from "./heads.ts";

export type Game = "taquin" | "graph" | "grid" | "phutball";

export interface Budget {
  maxNodes?: number | undefined;
  maxSeconds?: number | undefined;
  onProgress?: (nodes: number) => void;
}

/** The API's result, and the cells that a mark sheet shows of it. */
export interface Mark {
  result: { verdict: string; message: string };
  cells: Record<string, Cell>;
}

const CONVENTIONS = ["algorithm", "weight", "ties", "duplicates", "goalTest", "depthLimit"] as const;

/** For each game: the field that holds its problem, and those that are its options in a search or in a trace. */
export const GAMES = {
  graph: { field: "graph", rules: ["goal"], search: [...CONVENTIONS, "preset", "successors"] },
  grid: {
    field: "map",
    rules: ["neighbours", "cutCorners", "startCell", "goalCell"],
    search: [...CONVENTIONS, "heuristic"],
  },
  taquin: { field: "board", rules: ["goal"], search: [...CONVENTIONS, "heuristic", "moveOrder", "reverse"] },
  phutball: { field: "position", rules: ["limits"], search: [] },
} as const;

export function gameOf(fields: Fields): Game {
  const games = Object.keys(GAMES) as Game[];
  return games.find((game) => GAMES[game].field in fields) ?? "taquin";
}

function isTrace({ task = "solve" }: Fields): boolean {
  const name = task.trim().toLowerCase();
  if (name === "solve" || name === "trace") return name === "trace";
  throw refusal(`The task must be solve or trace, not "${task.slice(0, 40)}".`, { reason: "not-a-task" });
}

/** A cell as the API takes it. A spreadsheet may have rewritten a number or a truth value in its own language. */
function optionIn(name: string, cell: string): unknown {
  if (name.endsWith("Cell")) return cell.match(/\d+/g)?.map(Number);
  if (["weight", "depthLimit", "neighbours"].includes(name)) return Number(cell.replace(",", "."));
  if (name !== "reverse" && name !== "cutCorners") return cell.trim();
  return /^\s*(true|vrai)\s*$/i.test(cell) ? true : /^\s*(false|faux)\s*$/i.test(cell) ? false : cell;
}

/** The problem's text, and the options that go with it. A goal in a board's own text overrides its row's. */
export function problemOf(fields: Fields, searches = isTrace(fields)): { text: string; options: object } {
  const game = gameOf(fields);
  const { field, rules, search } = GAMES[game];
  const given = [...rules, ...(searches ? search : [])].flatMap((name) => {
    const cell = fields[name];
    return cell === undefined ? [] : [[name.replace(/Cell$/, ""), optionIn(name, cell)]];
  });
  const [text, options] = [fields[field] ?? "", Object.fromEntries(given)];
  if (game !== "taquin") return { text, options };
  const { board, goal } = taquin.read(text);
  return { text: board, options: { ...options, ...(goal && { goal }) } };
}

export function mark(fields: Fields, answer: string, budget: Budget): Mark {
  const [game, { text, options }] = [gameOf(fields), problemOf(fields)];
  if (game === "phutball") {
    const result = phutball.check(text, answer, {
      ...options,
      maxNodes: budget.maxNodes,
      maxSeconds: budget.maxSeconds,
    });
    return { result, cells: { ...result } };
  }
  if (isTrace(fields)) {
    const result = internal.answerIsBlank(answer)
      ? { verdict: "no-answer", step: null, expected: null, given: null, message: "There is no answer." }
      : { taquin, graph, grid }[game].checkTrace(text, answer, options);
    return {
      result,
      cells: { ...result, expected: result.expected?.toString(), given: result.given?.toString() },
    };
  }
  if (game !== "taquin") {
    const result = { graph, grid }[game].check(text, answer, options);
    return { result, cells: { ...result } };
  }
  const notation = fields.notation?.trim().toLowerCase() as taquin.Notation | undefined;
  const result = taquin.check(text, answer, { ...options, ...budget, notation });
  const { verdict, length, optimum, step, message } = result;
  return { result, cells: { verdict, length, optimum, step, message } };
}

/** The figure that shows a student their problem. It has nothing that would solve or mark it for them. */
export function problemFigure(fields: Fields): Link {
  const [game, { text, options }] = [gameOf(fields), problemOf(fields, false)];
  const panels = game === "phutball" ? "board history" : "board";
  return { element: game, attributes: { [GAMES[game].field]: text, ...attributesOf(options), panels } };
}

/** The figure that plays an answer, and marks it again. */
export function replayFigure(fields: Fields, answer: string, { result }: Mark): Link {
  const [game, { text, options }] = [gameOf(fields), problemOf(fields)];
  const shown: Record<Game, Link["attributes"]> = {
    taquin: {
      panels: "check",
      asked: "check",
      attempt: answer,
      ...(fields.notation && { notation: fields.notation.trim().toLowerCase() }),
    },
    graph: { panels: "board controls", path: answer },
    grid: { panels: "board" },
    phutball: { panels: "exercise", limits: "inf,inf", answer: (result as phutball.Check).move ?? "" },
  };
  const traced = { panels: "trace", asked: "traced", trace: answer };
  const attributes = {
    [GAMES[game].field]: text,
    ...(isTrace(fields) ? traced : shown[game]),
    ...attributesOf(options),
  };
  return { element: game, attributes };
}

function attributesOf(options: object): Record<string, string> {
  const entries = Object.entries(options).flatMap(([name, value]): [string, string][] => {
    if (name === "ties" && value === "any") return [["any-ties", ""]];
    const attribute = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return value === false ? [] : [[attribute, value === true ? "" : String(value)]];
  });
  return Object.fromEntries(entries);
}
