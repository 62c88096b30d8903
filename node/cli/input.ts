// Turns arguments, files and standard input into the rows that a command works through.
import { readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { SheetRow } from "#core";
import { decode } from "../../www/formats/encoding.ts";
import { internal } from "../api/index.ts";
import { formatCount, type Outcome, Refusal, type Results } from "./command.ts";
import { progress } from "./progress.ts";

const MAX_MEGABYTES = 32;

/** Standard input is kept, since it is looked at once to tell its game, and again to work on it. */
let piped: Promise<Buffer> | undefined;

export function isFile(name: string): boolean {
  try {
    return !statSync(name).isDirectory();
  } catch {
    return false;
  }
}

/** The text of a file or of standard input, or else the argument itself. */
export async function textOf(argument = "-", decodeFile = decode): Promise<string> {
  if (argument === "-") {
    if (process.stdin.isTTY) throw new Refusal("Give an input, or pipe one in. See --help.");
    piped ??= buffer(process.stdin);
    return decodeFile(await piped);
  }
  if (!isFile(argument)) {
    // It looks like the name of a file, and not like a board, a position, a map or SGF.
    if (/^[^\s(]*[^\s(.]\.[a-z]{2,4}$/i.test(argument) && !/^[.#/\dSG]+$/.test(argument))
      throw new Refusal(`There is no file ${argument}.`);
    return argument;
  }
  if (statSync(argument).size > MAX_MEGABYTES << 20)
    throw new Refusal(`${argument} is too large: the limit is ${MAX_MEGABYTES} MB.`);
  const bytes = readFileSync(argument);
  if (bytes.toString("latin1", 0, 4) === "PK\x03\x04")
    throw new Refusal(`${argument} is a workbook or an archive. Save it as CSV.`);
  return decodeFile(bytes);
}

/** One input, or one row of a table of inputs. */
export type Item = Omit<SheetRow, "problem"> & { problem?: string | null };

export interface Batch {
  rows: Item[];
  /** False for a single input, whose result is printed alone and not as a list. */
  isBatch: boolean;
  separator?: string | undefined;
}

/**
 * Reads inputs that each hold one `field`, such as a board, or a table with a column of them, or one on each line.
 * `read` throws unless a text is a single one.
 */
export async function batchOf(
  inputs: string[],
  field: string,
  read: (text: string) => unknown,
  decodeFile = decode,
): Promise<Batch> {
  const batch: Batch = { rows: [], isBatch: inputs.length > 1 };
  const isReadable = (text = "") => attempt(() => read(text)).problem === undefined;
  const item = (name: string, text: string): Item => ({ name, source: [], fields: { [field]: text } });
  for (const input of inputs.length > 0 ? inputs : ["-"]) {
    const text = await textOf(input, decodeFile);
    const isSingle = isReadable(text);
    const table = isSingle ? undefined : internal.tableRead(text, field);
    const lines = text
      .split(/\r\n?|\n/)
      .map((line, i) => item(`line ${i + 1}`, line))
      .filter(({ fields }) => /^\s*[^\s#]/.test(fields[field] ?? ""));
    // It is a list if at least half of its lines can be read, leaving out blank lines and comments.
    const isList =
      !isSingle &&
      lines.length > 1 &&
      2 * lines.filter(({ fields }) => isReadable(fields[field])).length >= lines.length;
    batch.rows = batch.rows.concat(table?.rows ?? (isList ? lines : item(input.slice(0, 60), text)));
    batch.isBatch ||= !!table || isList;
    batch.separator ??= table?.separator;
  }
  return batch;
}

export function attempt<T>(work: () => T): { outcome?: T; problem?: string } {
  try {
    return { outcome: work() };
  } catch (error) {
    if (error instanceof Error && "code" in error) return { problem: error.message };
    throw error;
  }
}

/** Works on each row. If one is refused, its problem is noted and the others go on. */
export function runBatch(
  { rows: items, ...batch }: Batch,
  work: (fields: Item["fields"], onProgress: (nodes: number) => void) => Outcome,
): Results {
  const rows = items.map(({ fields, ...item }, i) => {
    const place = items.length > 1 ? `${i + 1} of ${items.length}` : "";
    progress(place);
    const onProgress = (nodes: number) => progress(`${place} ${formatCount(nodes)} nodes`.trim());
    return item.problem ? item : { ...item, ...attempt(() => work(fields, onProgress)) };
  });
  progress("");
  return { ...batch, rows };
}
