// Chooses the column of the answers. Where the heads leave any doubt, it asks.
import { refusal } from "../../www/engine/errors.ts";
import { type Role, roleOf, simplified } from "./heads.ts";
import type { Table } from "./table.ts";

export type Wanted = "id" | "answer";

export const columnsWith = ({ heads }: Table, ...roles: Role[]) =>
  heads.flatMap((head, column) => (roles.includes(roleOf(head)) ? column : []));

/** The error that asks which column is meant. `candidates` are the likely ones. */
export function whichColumn({ heads }: Table, wanted: Wanted, candidates: number[], why: string) {
  const quoted = (head = "") => `"${head.trim().slice(0, 60)}"`;
  const example = heads[candidates.at(-1) ?? heads.length - 1]?.trim() ?? "";
  const isPlain =
    /^[\p{L}\p{N} _:?.,-]{1,60}$/u.test(example) &&
    heads.filter((head) => head.trim() === example).length === 1;
  const flag = `--${wanted}-column ${isPlain ? quoted(example) : heads.length && (candidates.at(-1) ?? heads.length - 1) + 1}`;
  const listed = heads.slice(0, 60).map(quoted).join(", ");
  const message = `${why} The columns are: ${listed}. Name one by its head or its number, as in ${flag}.`;
  return refusal(message, { reason: "which-column", wanted, candidates });
}

/** The column that the lecturer has named: by its head, by its number from 1, or by the start of its head. */
export function namedColumn(table: Table, wanted: Wanted, name: string): number {
  const where = (isMeant: (head: string, column: number) => boolean) =>
    table.heads.flatMap((head, column) => (isMeant(head, column) ? column : []));
  const ways = [
    where((_, column) => String(column + 1) === name.trim()),
    where((head) => head.trim() === name.trim()),
    where((head) => simplified(head) === simplified(name)),
    where((head) => simplified(head).startsWith(simplified(name) || "\0")),
  ];
  const found = ways.find((columns) => columns.length > 0) ?? [];
  if (found.length === 1) return found[0] as number;
  throw whichColumn(
    table,
    wanted,
    found,
    `${found.length > 1 ? "Several columns are" : "No column is"} named "${name.slice(0, 60)}".`,
  );
}

const filledCells = ({ rows }: Table, column: number) =>
  rows.map(({ cells }) => cells[column]?.trim() ?? "").filter((cell) => !/^-?$/.test(cell));

/** Whether a column has only small numbers, as it does if it gives the number of moves. */
function holdsCounts(table: Table, column: number): boolean {
  const cells = filledCells(table, column);
  return cells.length > 0 && cells.every((cell) => /^\d{1,3}([.,]\d+)?$/.test(cell));
}

/** The column of our own solution, if the table is a key that we wrote. */
function solutionInKey({ heads }: Table): number | undefined {
  const simple = heads.map(simplified);
  const isKey = simple.includes("solution") && ["length", "link"].some((head) => simple.includes(head));
  return isKey ? simple.indexOf("solution") : undefined;
}

/** The filled columns of a key that we did not write. After the solution, we write none that is about a student. */
function pastedColumns(table: Table, solution: number): number[] {
  const isOurs = (head: string, column: number) =>
    head.trim() !== "" && (column < solution || ["field", "other"].includes(roleOf(head)));
  return table.heads.flatMap((head, column) =>
    column === solution || isOurs(head, column) || filledCells(table, column).length === 0 ? [] : column,
  );
}

export function answerColumn(table: Table, name?: string): number {
  if (name !== undefined) return namedColumn(table, "answer", name);
  const solution = solutionInKey(table);
  const possible = columnsWith(table, "moves", "question", "unknown").filter((column) => column !== solution);
  const written = possible.filter((column) => !holdsCounts(table, column));
  const having = (role: Role) =>
    (written.length > 0 ? written : possible).filter((column) => roleOf(table.heads[column] ?? "") === role);
  const [named, moves, questions, unknown] = [
    columnsWith(table, "answer"),
    having("moves"),
    having("question"),
    having("unknown"),
  ];
  // Under the head "moves", small numbers could also be the tiles of short solutions.
  const shortMoves = columnsWith(table, "moves").filter((column) => column !== solution);
  const isForm = columnsWith(table, "time").length > 0;
  const ask = (candidates: number[], why: string) => {
    // The message gives the last candidate as its example, and the fullest column is the likeliest.
    const filled = (column: number) => filledCells(table, column).length;
    return whichColumn(
      table,
      "answer",
      [...new Set(candidates)].sort((a, b) => filled(a) - filled(b)),
      why,
    );
  };

  // A head that only mentions the answer, such as "Any comments on your answer?", does not rule out an unknown one.
  let candidates: number[] = [];
  if (named.length > 0) candidates = [...named, ...(isForm ? questions : [])];
  else if (moves.length > 0) candidates = [...moves, ...questions];
  else if (questions.length > 0 || (isForm && solution === undefined))
    candidates = [...shortMoves, ...unknown, ...questions];
  if (candidates.length === 1) return candidates[0] as number;
  if (candidates.length > 1) throw ask(candidates, "Several columns could hold the answers.");
  // In a key of ours, the solution is ours too. It is marked only if nothing has been pasted beside it.
  const doubtful = [...unknown, ...(solution === undefined ? [] : pastedColumns(table, solution))];
  if (solution !== undefined && doubtful.length === 0) return solution;
  throw ask(doubtful, "No column is known to hold the answers.");
}
