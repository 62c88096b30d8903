// Prints a command's results as text, JSON or CSV.
import { separatorFor } from "../../www/formats/separator.ts";
import { internal } from "../api/index.ts";
import { EXIT, type FlagValues, Refusal, type Results } from "./command.ts";

/** Removes control characters, so that the text of a student's file cannot send commands to the terminal. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n]/gu, " ");

export const localeOf = ({ lang }: FlagValues) => (String(lang).toLowerCase().startsWith("fr") ? "fr" : "en");

/** Prints the results, and returns the most serious of their exit codes. */
export function print(results: Results | string, given: FlagValues): number {
  if (typeof results === "string") {
    process.stdout.write(results);
    return EXIT.yes;
  }
  const { rows, isBatch } = results;
  if (!isBatch && rows[0]?.problem) throw new Refusal(printable(rows[0].problem));
  process.stdout.write(given.json ? asJson(results) : given.csv ? asCsv(results, given) : asText(results));
  for (const { name, problem } of rows)
    if (problem) process.stderr.write(printable(`minorant: ${name}: ${problem}\n`));
  const exits = rows.map(({ outcome }) => outcome?.exit ?? EXIT.badInput);
  return [EXIT.badInput, EXIT.stopped, EXIT.no].find((exit) => exits.includes(exit)) ?? EXIT.yes;
}

function asText({ rows, isBatch }: Results): string {
  const line = ({ name, outcome }: Results["rows"][number]) =>
    outcome ? `${isBatch && name ? `${name}: ` : ""}${outcome.text}\n` : "";
  return printable(rows.map(line).join(""));
}

function asJson({ rows, isBatch }: Results): string {
  const all = rows.map(({ source, outcome, problem }) => ({
    ...(source.length > 0 && { row: Object.fromEntries(source) }),
    ...(outcome?.json ?? { error: problem }),
  }));
  return `${JSON.stringify(isBatch ? all : all[0])}\n`;
}

/** The columns of the input come first, and then those of the results. */
function asCsv({ rows, separator }: Results, given: FlagValues): string {
  const inputHeaders = rows.find(({ source }) => source.length > 0)?.source.map(([header]) => header) ?? [];
  const keys = [...new Set(rows.flatMap(({ outcome }) => Object.keys(outcome?.cells ?? {})))];
  const errors = rows.some(({ problem }) => problem) ? ["error"] : [];
  const records = rows.map(({ source, outcome, problem }) => [
    ...inputHeaders.map((_, i) => source[i]?.[1]),
    ...keys.map((key) => outcome?.cells[key]),
    ...errors.map(() => problem),
  ]);
  const headers = [
    ...inputHeaders,
    ...[...keys, ...errors].map((key) => (inputHeaders.includes(key) ? `${key} (minorant)` : key)),
  ];
  return internal.tableCsv(
    [headers, ...records],
    given.lang || separator !== ";" ? separatorFor(localeOf(given)) : separator,
  );
}
