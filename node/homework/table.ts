// Reads a spreadsheet that was saved as CSV, whatever its separator, and whatever stands above its header.
import { type Problem, packError, refusal } from "../../www/engine/errors.ts";
import { internal } from "../api/index.ts";
import { FIELDS, type Field, type Fields, roleOf, simplified } from "./heads.ts";

/** A title and notes may come above the header, but it is looked for among no more rows than this. */
const ROWS_TRIED = 20;
const ALL_ROWS = 2 ** 31;
/** Moodle and Canvas add these rows, which are not students. */
const NOT_STUDENTS =
  /^(overall average|group average|moyenne (globale|generale)|points possibles?|student test|test student)$/;

export interface Row {
  /** The number that a spreadsheet shows beside it. */
  number: number;
  cells: string[];
  /** Why the row cannot be used. */
  problem?: Problem | undefined;
}

export interface Table {
  separator: string;
  heads: string[];
  rows: Row[];
}

const isFilled = (cell: string) => cell.trim() !== "";

/**
 * The table in a text. Its header is the row that has the most heads that we know, or that are among `named`. If none has
 * any, it is the row with the most cells. A table with no header has its columns' numbers for heads.
 */
export function readTable(text: string, named: (string | undefined)[] = []): Table {
  const wanted = named.flatMap((head) => (head ? simplified(head) : []));
  const isKnown = (head: string) =>
    wanted.includes(simplified(head)) || !["unknown", "question", "other"].includes(roleOf(head));
  // Commas come last, as they also appear inside cells, in boards and in French decimals.
  const tried = [";", "\t", ","].flatMap((separator) =>
    internal.tableRows(text, separator, ROWS_TRIED).map(([number, heads]) => {
      const [known, filled] = [heads.filter(isKnown).length, heads.filter(isFilled).length];
      return {
        separator,
        number,
        heads,
        score: known > 0 ? 1000 * known + Math.min(filled, 2) : Math.min(filled, 999),
      };
    }),
  );
  const header = tried.reduce(
    (best, row) => (row.score > best.score ? row : best),
    tried[0] as (typeof tried)[0],
  );
  if (!header) return { separator: ",", heads: [], rows: [] };

  // No head is an address or a long number, so a row that has one is a student's, and the table has no header.
  const isHeaded =
    header.heads.some(isKnown) || !header.heads.some((cell) => /\S@\S|^\s*\d{3,}\s*$/.test(cell));
  const heads = isHeaded ? header.heads : header.heads.map((_, column) => String(column + 1));
  const isData = ([number, cells]: [number, string[]]) =>
    number >= header.number + Number(isHeaded) &&
    cells.some(isFilled) &&
    String(cells) !== String(heads) &&
    !NOT_STUDENTS.test(simplified(cells.find(isFilled) ?? ""));
  // With one column, a comma or a semicolon is part of the cell.
  const separator = heads.length > 1 ? header.separator : "\t";
  const rows = internal.tableRows(text, separator, ALL_ROWS).filter(isData);
  return {
    separator: heads.length > 1 ? separator : ",",
    heads,
    rows: rows.map(([number, cells]) => rowOf(number, cells, heads.length, separator)),
  };
}

/** Cells beyond the last head are added to the last cell, so that nothing is lost. */
function rowOf(number: number, given: string[], width: number, separator: string): Row {
  const cells = Array.from({ length: width }, (_, i) => given[i] ?? "");
  const extra = given.slice(width).filter(isFilled);
  if (extra.length === 0) return { number, cells };
  cells[width - 1] = [cells[width - 1], ...extra].join(separator);
  const message = "The row has more cells than the table has columns. Is a quotation mark missing?";
  return { number, cells, problem: packError(refusal(message, { reason: "extra-cells" })) };
}

/** The column of a field, if the table has one. Two with the same head are refused. */
export function columnOf({ heads }: Table, field: Field): number | undefined {
  const simple = heads.map(simplified);
  const head = FIELDS[field].find((name) => simple.includes(name));
  if (head === undefined) return undefined;
  if (simple.indexOf(head) === simple.lastIndexOf(head)) return simple.indexOf(head);
  throw refusal(`The table has two columns named "${head}". Remove one.`, { reason: "two-columns", head });
}

/** A lecturer may have a column of their own named "task", which holds something like "HW1". */
const isOurTask = (cell: string) => /^(solve|trace)$/i.test(cell.trim());

/** A function that gives the filled cells of a row, by the names of their fields. */
export function fieldsOf(table: Table): (row: Row) => Fields {
  const columns = (Object.keys(FIELDS) as Field[]).map((field) => [field, columnOf(table, field)] as const);
  const present = columns.filter(([, column]) => column !== undefined);
  return ({ cells }) =>
    Object.fromEntries(
      present
        .map(([field, column]) => [field, cells[column as number] ?? ""])
        .filter(
          ([field, cell]) => isFilled(cell as string) && (field !== "task" || isOurTask(cell as string)),
        ),
    );
}
