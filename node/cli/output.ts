// Prints a command's results as text, JSON or CSV.
import { realpathSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Cell } from "#core";
import { separatorFor } from "../../www/formats/separator.ts";
import { internal } from "../api/index.ts";
import { sheetOf } from "../homework/sheet.ts";
import { EXIT, type FlagValues, type Output, Refusal, type Results } from "./command.ts";
import { isFile } from "./input.ts";

/** Removes control characters, so that the text of a student's file cannot send commands to the terminal. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n]/gu, " ");

export const localeOf = ({ lang }: FlagValues) => (String(lang).toLowerCase().startsWith("fr") ? "fr" : "en");

export const isCsv = ({ csv, output }: FlagValues) => Boolean(csv) || /\.csv$/i.test(String(output));

/** Fails if --output names a file that the command reads, since a key or a class's answers would be lost. */
export function requireNotAnInput({ output, ...flags }: FlagValues, inputs: string[]): void {
  if (typeof output !== "string" || !isFile(output)) return;
  const files = [...inputs, ...Object.values(flags).map(String)].filter(isFile);
  if (files.some((file) => realpathSync(file) === realpathSync(output)))
    throw new Refusal(`${output} is an input, and --output would overwrite it. Give another name.`);
}

/** Writes the pieces of a text to the file that --output names, or else to the standard output. It fails if it cannot. */
export async function write(pieces: Iterable<string>, { output }: FlagValues = {}): Promise<void> {
  try {
    if (typeof output === "string") await writeFile(output, pieces);
    else await pipeline(Readable.from(pieces), process.stdout);
  } catch (error) {
    // A program that reads our output, such as `head`, may close the pipe before the end.
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "EPIPE") throw new Refusal(`The output could not be written: ${message}`);
  }
}

/** A list as JSON, an item at a time, since the whole of a long trace would not fit in one string. */
export function* jsonList(items: unknown[]): Generator<string> {
  yield "[";
  for (const [i, item] of items.entries()) yield `${i > 0 ? "," : ""}${JSON.stringify(item)}`;
  yield "]\n";
}

/** Prints the results, and returns the most serious of their exit codes. */
export async function print(results: Output, given: FlagValues): Promise<number> {
  if (typeof results === "string" || Symbol.iterator in results) {
    await write(typeof results === "string" ? [results] : results, given);
    return EXIT.yes;
  }
  const { rows, isBatch, summary } = results;
  if (!isBatch && rows[0]?.problem) throw new Refusal(printable(rows[0].problem));
  await write([results.text ?? textOf(results, given)], given);
  for (const { name, problem } of rows)
    if (problem) process.stderr.write(printable(`minorant: ${name}: ${problem}\n`));
  if (summary) process.stderr.write(printable(`${summary}\n`));
  const exits = rows.map(({ outcome }) => outcome?.exit ?? EXIT.badInput);
  return [EXIT.badInput, EXIT.stopped, EXIT.no].find((exit) => exits.includes(exit)) ?? EXIT.yes;
}

function textOf(results: Results, given: FlagValues): string {
  const { rows, table, separator } = results;
  const asCsv = (cells: Cell[][]) =>
    internal.tableCsv(cells, given.lang || separator !== ";" ? separatorFor(localeOf(given)) : separator);
  if (table) return given.json ? `${JSON.stringify(recordsOf(table))}\n` : asCsv(table);
  if (given.json) return asJson(results);
  if (!(isCsv(given) || results.isCsv)) return asText(results);
  return asCsv(
    sheetOf(rows.map(({ source, outcome, problem }) => ({ source, cells: outcome?.cells, error: problem }))),
  );
}

const recordsOf = ([heads = [], ...rows]: Cell[][]) =>
  rows.map((cells) => Object.fromEntries(heads.map((head, i) => [head, cells[i] ?? null])));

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
