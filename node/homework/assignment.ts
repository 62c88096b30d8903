// Gives each student a problem of their own.
import type { Cell } from "#core";
import { isCoreError, refusal } from "../../www/engine/errors.ts";
import { addressOf } from "../../www/formats/link.ts";
import { graph, grid, phutball, taquin } from "../api/index.ts";
import type { Field, Fields } from "./heads.ts";
import { GAMES, type Game, problemFigure, problemOf } from "./tasks.ts";

/** No more problems are drawn in the search for those that suit. */
const MAX_DRAWN = 10_000;
/** A trace that is marked may generate so many nodes. */
const TRACED_NODES = 10_000;

export interface Assignment {
  game: Game;
  seed: number;
  /** What every student's row says: the task, and the options of its search. */
  fields: Fields;
  /** The options of the game's `shuffle`, but for the seed. */
  shuffle: object;
  /** The least and the most nodes that the search of a problem may expand, as in `10-20`. */
  expansions?: string | undefined;
  /** The page on which a link opens its problem. */
  site: string;
  /** The language of that page, if it is not English. */
  language?: string | undefined;
  /** Whether to add a right answer to each row. */
  withSolutions: boolean;
}

function* boards({ shuffle, seed, fields }: Assignment, wanted: number): Generator<string> {
  const draw = (count: number) => taquin.shuffles(count, { ...shuffle, seed, goal: fields.goal });
  // A longer list begins with the same boards, so each round yields only its new ones.
  for (
    let [done, count] = [0, wanted];
    done < count;
    [done, count] = [count, Math.min(2 * count, MAX_DRAWN)]
  ) {
    try {
      yield* draw(count).slice(done);
    } catch (error) {
      const exist = isCoreError(error) ? Number(error.detail.exist ?? error.detail.found) : Number.NaN;
      if (done === 0 || Number.isNaN(exist)) throw error;
      return yield* draw(exist).slice(done);
    }
  }
}

function* problems(assignment: Assignment, wanted: number): Generator<string> {
  const { game, shuffle, fields } = assignment;
  if (game === "taquin") return yield* boards(assignment, wanted);
  for (let seed = assignment.seed; seed < assignment.seed + MAX_DRAWN; seed++) {
    if (game === "graph") yield graph.shuffle({ ...shuffle, seed }).replaceAll("\n", "; ");
    else if (game === "grid") yield grid.shuffle({ size: "12x8", ...shuffle, seed });
    else {
      const { position, move } = phutball.exercise({ seed, limits: fields.limits });
      if (move === null) throw refusal("These limits allow no win.", { reason: "no-win-to-set" });
      yield position;
    }
  }
}

function readRange(text: string): [least: number, most: number] {
  const [, least, most = least] = /^\s*(\d+)\s*(?:(?:-|–|\.\.|to)\s*(\d+))?\s*$/.exec(text) ?? [];
  if (Number(least) <= Number(most)) return [Number(least), Number(most)];
  throw refusal("The expansions must be a range, such as 10-20.", { reason: "not-a-range" });
}

/** The options of the search that a student traces. Their own order among ties may expand a few nodes more or fewer. */
function searchOf(fields: Fields) {
  const { text, options } = problemOf(
    { ...fields, ties: fields.ties === "any" ? undefined : fields.ties },
    true,
  );
  return [text, { algorithm: "a-star", ...options, maxNodes: TRACED_NODES }] as const;
}

function solutionOf(game: Game, fields: Fields): Record<string, Cell> {
  const { text, options } = problemOf(fields);
  if (game === "phutball")
    return { solution: phutball.search(text, { ...options, widening: "orders" }).move };
  if (fields.task === "trace") {
    const states = { taquin, graph, grid }[game]
      .trace(...searchOf(fields))
      .map((row) => ("board" in row ? row.board : row.state));
    return { solution: states.join(" -> ") };
  }
  if (game !== "taquin") {
    const { cost, path } = { graph, grid }[game].solve(text, { ...options, algorithm: "uniform-cost" });
    return { cost, solution: path.join(" -> ") };
  }
  const { length, moves } = taquin.solve(text, options);
  return {
    length,
    solution: taquin.write(text, moves, { notation: fields.notation as taquin.Notation | undefined }),
  };
}

const headOf = (field: string) => field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** A row for each student, with their problem and a link that opens it. The rows are also the key that marks them. */
export function assign(students: Record<string, Cell>[], assignment: Assignment): Record<string, Cell>[] {
  const { game, expansions, site } = assignment;
  const isTrace = assignment.fields.task === "trace";
  if (game === "phutball" && (isTrace || expansions !== undefined))
    throw refusal("At Phutball, the only task is to find the winning move.", { reason: "not-a-task" });
  const [least, most] = expansions === undefined ? [0, Infinity] : readRange(expansions);
  const usual = {
    ...{ taquin: { goal: "blank-last" }, phutball: { limits: "inf,inf" }, graph: {}, grid: {} }[game],
    ...assignment.fields,
  };

  const [rows, seen, counts] = [[] as Record<string, Cell>[], new Set<string>(), [] as number[]];
  for (const text of students.length > 0 ? problems(assignment, students.length) : []) {
    const fields: Fields = { [GAMES[game].field as Field]: text, ...usual };
    const search =
      game !== "phutball" && (isTrace || expansions !== undefined)
        ? { taquin, graph, grid }[game].solve(...searchOf(fields))
        : undefined;
    if (search) counts.push(search.expanded);
    if (
      seen.has(text) ||
      (search && (search.status === "stopped" || search.expanded < least || search.expanded > most))
    )
      continue;
    seen.add(text);
    const { element, attributes } = problemFigure(fields);
    const lang = assignment.language?.startsWith("fr") && { lang: "fr" };
    rows.push({
      ...students[rows.length],
      ...Object.fromEntries(Object.entries(fields).map(([field, cell]) => [headOf(field), cell])),
      ...(search && { expansions: search.expanded }),
      ...(assignment.withSolutions && solutionOf(game, fields)),
      link: addressOf(site, { element, attributes: { ...attributes, ...lang } }),
    });
    if (rows.length === students.length) break;
  }
  if (rows.length === students.length) return rows;
  const detail = {
    found: rows.length,
    wanted: students.length,
    least: Math.min(...counts),
    most: Math.max(...counts),
  };
  const range =
    counts.length > 0 ? ` Those that were tried take from ${detail.least} to ${detail.most} expansions.` : "";
  throw refusal(`Only ${detail.found} problems suit, of the ${detail.wanted} wanted.${range}`, {
    reason: "too-few-problems",
    ...detail,
  });
}
