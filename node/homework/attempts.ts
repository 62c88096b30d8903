// Chooses which of a student's answers counts.
import { refusal } from "../../www/engine/errors.ts";
import { columnsWith } from "./columns.ts";
import { simplified } from "./heads.ts";
import type { MarkedRow } from "./marks.ts";
import type { Table } from "./table.ts";

export const ATTEMPTS = ["last", "first", "best"] as const;
export type Attempt = (typeof ATTEMPTS)[number];

/** The months in English and in French, by the letters that tell them apart. */
const MONTHS = [
  "jan",
  "fe",
  "mar",
  "apr|avr",
  "may|mai",
  "jun|juin",
  "jul|juil",
  "aug|ao",
  "sep",
  "oct",
  "nov",
  "de",
];
const TIME =
  /^(.+?)[ ,T]+(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:([ap])\.? ?m\.?)?\s*(?:Z|UTC|GMT|[A-Z]{2,3}T)?\s*(?:([+-])(\d\d?):?(\d\d)?)?$/i;

/** A date's year, its month from 1 and its day. `isDayFirst` says what 01/02/2026 means. */
function dateOf(text: string, isDayFirst: boolean): number[] {
  // The name of a weekday may come first, and "mardi" begins as March does.
  const simple = simplified(text).replace(/^\w+(day|di|che) /, "");
  const [a = Number.NaN, b = Number.NaN, c = Number.NaN] = simple.match(/\d+/g)?.map(Number) ?? [];
  const month = 1 + MONTHS.findIndex((start) => new RegExp(`\\b(${start})`).test(simple));
  if (month > 0) return [b, month, a];
  return a > 31 ? [a, b, c] : isDayFirst ? [c, b, a] : [c, a, b];
}

/** The moment that a cell gives, or NaN unless all of it is understood. */
function timeOf(cell: string, isDayFirst: boolean): number {
  const [, date = "", hour, minute, second = 0, half, sign, hoursAhead = 0, minutesAhead = 0] =
    TIME.exec(cell.trim()) ?? [];
  const [year = 0, month = 0, day] = dateOf(date, isDayFirst);
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const ahead = (sign === "-" ? -1 : 1) * (60 * Number(hoursAhead) + Number(minutesAhead));
  return month > 12
    ? Number.NaN
    : Date.UTC(year, month - 1, day, hours, Number(minute) - ahead, Number(second));
}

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
