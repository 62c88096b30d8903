// Arguments, files and standard input, as the rows that a command works through.
import { readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { decode } from "../../www/formats/encoding.ts";
import { count, type Outcome, Refusal, type Results } from "./command.ts";
import { progress } from "./progress.ts";
import { type Item, readTable } from "./table.ts";

const MAX_MEGABYTES = 32;

export function isFile(name: string): boolean {
  try {
    return !statSync(name).isDirectory();
  } catch {
    return false;
  }
}

/** The text of a file or of standard input, or else the argument itself. */
export async function textOf(argument = "-"): Promise<string> {
  if (argument === "-") {
    if (process.stdin.isTTY) throw new Refusal("Give an input, or pipe one in. See --help.");
    return decode(await buffer(process.stdin));
  }
  if (!isFile(argument)) {
    if (/^[^\s(]*[^\s(.]\.[a-z]{2,4}$/i.test(argument)) throw new Refusal(`There is no file ${argument}.`);
    return argument;
  }
  if (statSync(argument).size > MAX_MEGABYTES << 20)
    throw new Refusal(`${argument} is too large: the limit is ${MAX_MEGABYTES} MB.`);
  const bytes = readFileSync(argument);
  if (bytes.toString("latin1", 0, 4) === "PK\x03\x04")
    throw new Refusal(`${argument} is a workbook or an archive. Save it as CSV.`);
  return decode(bytes);
}

export interface Batch {
  items: Item[];
  isBatch: boolean;
  delimiter?: string | undefined;
}

/** Each input is one `subject`, a table with a column of them, or a list. `read` throws unless a text is one. */
export async function batchOf(
  inputs: string[],
  subject: string,
  read: (text: string) => unknown,
): Promise<Batch> {
  const batch: Batch = { items: [], isBatch: inputs.length > 1 };
  const reads = (text: string) => attempt(() => read(text)).problem === undefined;
  const item = (name: string, text: string): Item => ({ name, source: [], fields: { [subject]: text } });
  for (const input of inputs.length > 0 ? inputs : ["-"]) {
    const text = await textOf(input);
    const isOne = reads(text);
    const table = isOne ? undefined : readTable(text, subject);
    const lines = text
      .split(/\r\n?|\n/)
      .map((line, i) => item(`line ${i + 1}`, line))
      .filter(({ fields }) => /^\s*[^\s#]/.test(fields[subject] ?? ""));
    const isList =
      !isOne &&
      lines.length > 1 &&
      2 * lines.filter(({ fields }) => reads(fields[subject] ?? "")).length >= lines.length;
    batch.items = batch.items.concat(table?.items ?? (isList ? lines : item(input.slice(0, 60), text)));
    batch.isBatch ||= !!table || isList;
    batch.delimiter ??= table?.delimiter;
  }
  return batch;
}

function attempt<T>(work: () => T): { outcome?: T; problem?: string } {
  try {
    return { outcome: work() };
  } catch (error) {
    if (error instanceof Error && "code" in error) return { problem: error.message };
    throw error;
  }
}

/** Works on each item. One that is refused spoils no other. */
export function each(
  { items, ...batch }: Batch,
  work: (fields: Item["fields"], onProgress: (nodes: number) => void) => Outcome,
): Results {
  const rows = items.map(({ fields, ...item }, i) => {
    const place = items.length > 1 ? `${i + 1} of ${items.length}` : "";
    progress(place);
    const onProgress = (nodes: number) => progress(`${place} ${count(nodes)} nodes`.trim());
    return item.problem ? item : { ...item, ...attempt(() => work(fields, onProgress)) };
  });
  progress("");
  return { ...batch, rows };
}
