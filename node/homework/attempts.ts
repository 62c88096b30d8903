// Chooses which of a student's answers counts.
import { refusal } from "../../www/engine/errors.ts";
import { columnsWith } from "./columns.ts";
import { simplified } from "./heads.ts";
import type { MarkedRow } from "./marks.ts";
import type { Table } from "./table.ts";
import { timeOf } from "./times.ts";

export const ATTEMPTS = ["last", "first", "best"] as const;
export type Attempt = (typeof ATTEMPTS)[number];

/** The rows in the order in which they were handed in: by their attempt's number, or their time, or else as in the file. */
function inOrder(table: Table, rows: MarkedRow[]): MarkedRow[] {
  if (rows.length < 2) return rows;
  const sortedBy = (column: number, read: (cell: string) => number) => {
    const rank = ({ cells }: MarkedRow) => read(cells[column] ?? "");
    return rows.some((row) => Number.isNaN(rank(row)))
      ? undefined
      : [...rows].sort((a, b) => rank(a) - rank(b));
  };
  const byTime = (column: number) => {
    const [one, other] = [true, false].map((isDayFirst) =>
      sortedBy(column, (cell) => timeOf(cell, isDayFirst)),
    );
    // Countries differ on whether the day comes first, so dates are used only if that makes no difference.
    return one && other?.some((row, i) => row !== one[i]) ? undefined : (one ?? other);
  };
  const orders = [
    ...columnsWith(table, "attempt").map((column) =>
      sortedBy(column, (cell) => Number(cell.trim() || Number.NaN)),
    ),
    ...columnsWith(table, "time").map(byTime),
  ];
  return orders.find(Boolean) ?? rows;
}

/** Some platforms write a row for each question. The answer to the next question must not count as a later attempt. */
export function requireOneQuestion({ heads }: Table, students: Iterable<MarkedRow[]>): void {
  const column = heads.findIndex((head) => /^question( id| number| no)?$/.test(simplified(head)));
  for (const rows of column < 0 ? [] : students)
    if (new Set(rows.map(({ cells }) => cells[column]?.trim())).size > 1)
      throw refusal("The table has rows for several questions. Keep only those of the one to mark.", {
        reason: "several-questions",
      });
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
