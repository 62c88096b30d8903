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

export function answerColumn(table: Table, name?: string): number {
  if (name !== undefined) return namedColumn(table, "answer", name);
  const simple = table.heads.map(simplified);
  const [named, questions, unknown] = [
    columnsWith(table, "answer"),
    columnsWith(table, "question"),
    columnsWith(table, "unknown"),
  ];
  const moves = columnsWith(table, "moves");
  // In a key of ours, the solution is ours too. It is marked only if nothing has been pasted beside it.
  const isKey = simple.includes("solution") && ["length", "link"].some((head) => simple.includes(head));
  const hasUnheaded = table.heads.some(
    (head, i) => !head.trim() && table.rows.some(({ cells }) => cells[i]?.trim()),
  );
  const isDoubtful = isKey && (unknown.length > 0 || hasUnheaded);
  const own = moves.filter((column) => !(isKey && simple[column] === "solution"));
  const isForm = columnsWith(table, "time").length > 0;

  const tiers = [
    [...named, ...questions.filter(() => isForm)],
    [...own, ...questions],
    isForm ? unknown : [],
    isDoubtful ? [] : moves,
  ];
  const candidates = tiers.find((columns) => columns.length > 0) ?? [];
  if (candidates.length === 1) return candidates[0] as number;
  const why =
    candidates.length > 1
      ? "Several columns could hold the answers."
      : "No column is known to hold the answers.";
  throw whichColumn(table, "answer", candidates.length > 0 ? candidates : unknown, why);
}
