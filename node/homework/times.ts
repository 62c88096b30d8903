// Reads the time of a submission, as learning platforms write it.
import { simplified } from "./heads.ts";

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
const MAX_LENGTH = 100;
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
export function timeOf(cell: string, isDayFirst: boolean): number {
  const [, date = "", hour, minute, second = 0, half, sign, hoursAhead = 0, minutesAhead = 0] =
    TIME.exec(cell.trim().slice(0, MAX_LENGTH)) ?? [];
  const [year = 0, month = 0, day] = dateOf(date, isDayFirst);
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const ahead = (sign === "-" ? -1 : 1) * (60 * Number(hoursAhead) + Number(minutesAhead));
  return month > 12
    ? Number.NaN
    : Date.UTC(year, month - 1, day, hours, Number(minute) - ahead, Number(second));
}
