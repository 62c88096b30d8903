// Cuts a command's inputs into the problems that they hold, and works through them.
import type { decode } from "../../www/formats/encoding.ts";
import type { Field, Fields } from "../homework/heads.ts";
import { sourceOf } from "../homework/sheet.ts";
import { identitiesOf, idIn } from "../homework/students.ts";
import { columnOf, fieldsOf, readTable } from "../homework/table.ts";
import { formatCount, type Outcome, type Results } from "./command.ts";
import { textOf } from "./input.ts";
import { listIn } from "./list.ts";
import { progress } from "./progress.ts";

/** One input, or one row of a table of inputs. */
export type Item<Given = Fields> = Omit<Results["rows"][number], "outcome"> & { fields: Given };

export interface Batch<Given = Fields> {
  rows: Item<Given>[];
  /** False for a single input, whose result is printed alone and not as a list. */
  isBatch: boolean;
  separator?: string | undefined;
}

/** The rows of a table, if the text is one that has a column for the field. */
export function tableWith(text: string, field: Field): Batch | undefined {
  const table = readTable(text);
  if (columnOf(table, field) === undefined) return undefined;
  const [[identity], fields] = [identitiesOf(table), fieldsOf(table)];
  const rows = table.rows.map((row) => {
    const id = identity && idIn(row, identity);
    const name = id ? `row ${row.number} (${id})` : `row ${row.number}`;
    return {
      name,
      source: sourceOf(table.heads, row.cells),
      fields: fields(row),
      problem: row.problem?.message,
    };
  });
  return { rows, isBatch: true, separator: table.separator };
}

/**
 * Reads inputs that each hold one `field`, such as a board, or a table with a column of them, or a list of them.
 * `read` throws unless a text is a single one.
 */
export async function batchOf(
  inputs: string[],
  field: Field,
  read: (text: string) => unknown,
  decodeFile?: typeof decode,
): Promise<Batch> {
  const batch: Batch = { rows: [], isBatch: inputs.length > 1 };
  const isReadable = (text: string) => attempt(() => read(text)).problem === undefined;
  const item = ([name, text]: [string, string]): Item => ({ name, source: [], fields: { [field]: text } });
  for (const input of inputs.length > 0 ? inputs : ["-"]) {
    const text = await textOf(input, decodeFile);
    const isSingle = isReadable(text);
    const table = isSingle ? undefined : tableWith(text, field);
    const list = isSingle || table ? undefined : listIn(text, isReadable);
    batch.rows = batch.rows.concat(table?.rows ?? (list ?? [[input.slice(0, 60), text]]).map(item));
    batch.isBatch ||= Boolean(table) || (list?.length ?? 0) > 1;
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
export function runBatch<Given>(
  { rows: items, ...batch }: Batch<Given>,
  work: (fields: Given, onProgress: (nodes: number) => void) => Outcome,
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
