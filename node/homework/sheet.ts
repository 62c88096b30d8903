// Lays results out as a table: the columns that came in, and then those that were found.
import type { Cell } from "#core";

export interface SheetRow {
  /** Each head of the input, with this row's cell. */
  source: [head: string, cell: string][];
  cells: Record<string, Cell> | undefined;
  error: string | null | undefined;
}

export function sheetOf(rows: SheetRow[]): Cell[][] {
  const inputHeads = rows.find(({ source }) => source.length > 0)?.source.map(([head]) => head) ?? [];
  const keys = [...new Set(rows.flatMap(({ cells }) => Object.keys(cells ?? {})))];
  const errors = rows.some(({ error }) => error) ? ["error"] : [];
  const records = rows.map(({ source, cells, error }) => [
    ...inputHeads.map((_, i) => source[i]?.[1]),
    ...keys.map((key) => cells?.[key]),
    ...errors.map(() => error),
  ]);
  const heads = [...keys, ...errors].map((key) => (inputHeads.includes(key) ? `${key} (minorant)` : key));
  return [[...inputHeads, ...heads], ...records];
}

export const sourceOf = (heads: string[], cells: string[]) =>
  heads.map((head, i): [string, string] => [head, cells[i] ?? ""]);
