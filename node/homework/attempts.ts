// Chooses which of a student's answers counts.
import { refusal } from "../../www/engine/errors.ts";
import { columnsWith } from "./columns.ts";
import type { MarkedRow } from "./marks.ts";
import type { Table } from "./table.ts";

export const ATTEMPTS = ["last", "first", "best"] as const;
export type Attempt = (typeof ATTEMPTS)[number];

/** Only a date that begins with its year is read, since 01/02 means different days in different countries. */
function timeOf(cell = ""): number {
  const [, date, time = "", half = ""] =
    /^\s*(\d{4}[-/]\d\d?[-/]\d\d?)[ T](\d\d?:\d\d(?::\d\d)?)\s*([AP]M)?/i.exec(cell) ?? [];
  return date ? Date.parse(`${date.replaceAll("-", "/")} ${time} ${half} UTC`) : Number.NaN;
}

/** The rows in the order in which they were handed in: by their attempt's number, or their time, or else as in the file. */
function inOrder(table: Table, rows: MarkedRow[]): MarkedRow[] {
  const ranks = [
    ...columnsWith(table, "attempt").map(
      (column) => (row: MarkedRow) => Number(row.cells[column]?.trim() || Number.NaN),
    ),
    ...columnsWith(table, "time").map((column) => (row: MarkedRow) => timeOf(row.cells[column])),
  ];
  const rank = ranks.find((each) => rows.every((row) => !Number.isNaN(each(row))));
  return rank ? [...rows].sort((a, b) => rank(a) - rank(b)) : rows;
}

export function readAttempt(text = "last"): Attempt {
  if (ATTEMPTS.includes(text as Attempt)) return text as Attempt;
  throw refusal(`The attempt that counts must be one of ${ATTEMPTS.join(", ")}.`, {
    reason: "not-an-attempt",
  });
}

/** An empty answer never takes the place of a real one. `full` is the most points that there are. */
export function counted(table: Table, rows: MarkedRow[], attempt: Attempt, full: number): MarkedRow {
  const answered = rows.filter((row) => row.mark?.result.verdict !== "no-answer");
  const ordered = inOrder(table, answered.length > 0 ? answered : rows);
  if (attempt !== "best") return ordered.at(attempt === "last" ? -1 : 0) as MarkedRow;
  // A row without points might be the best, unless another has them all. It then counts, for the lecturer to mark.
  const merit = ({ points }: MarkedRow) => (points === full ? Infinity : (points ?? Number.MAX_VALUE));
  return ordered.reduce((best, row) => (merit(row) >= merit(best) ? row : best));
}
