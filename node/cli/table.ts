// A spreadsheet, as Excel saves it in English or in French.
import Papa from "papaparse";

/** The heads that a column may have, the likeliest first, with no accent or capital. */
const HEADS: Record<string, string[]> = {
  id: ["id", "student", "etudiant", "eleve", "name", "nom"],
  board: ["board", "plateau", "taquin", "puzzle", "start", "depart", "grille", "instance"],
  goal: ["goal", "but"],
  answer: ["answer", "reponse", "response", "moves", "coups", "solution"],
  notation: ["notation"],
  position: ["position"],
  sgf: ["sgf"],
  target: ["target", "cible"],
};

/** The heads may be this far down, under a title. */
const TITLE_ROWS = 10;

export interface Item {
  name: string;
  /** Every cell of its row, under its head. */
  source: [head: string, cell: string][];
  /** The cells that mean something here, by their names in `HEADS`. */
  fields: Partial<Record<string, string>>;
  problem?: string;
}

const plain = (head: string) => head.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();

function columnsOf(heads: string[]): [field: string, column: number][] {
  return Object.entries(HEADS).flatMap(([field, names]) => {
    const column = names.map((name) => heads.map(plain).indexOf(name)).find((index) => index >= 0);
    return column === undefined ? [] : [[field, column]];
  });
}

/** The rows, below the first that names a `wanted` column, if any does. */
export function readTable(file: string, wanted: string): { items: Item[]; delimiter: string } | undefined {
  const text = file.replace(/\r\n?/g, "\n").replace(/^sep=.\n/, "");
  for (const delimiter of [";", "\t", ","]) {
    const top = Papa.parse<string[]>(text, { delimiter, preview: TITLE_ROWS }).data;
    const at = top.findIndex((row) => columnsOf(row).some(([field]) => field === wanted));
    const heads = top[at];
    if (!heads || (heads.length === 1 && delimiter !== ",")) continue;
    const columns = columnsOf(heads);
    const items = records(text, delimiter).flatMap((cells, i): Item[] => {
      if (i <= at || cells.every((cell) => !cell.trim())) return [];
      const fields = Object.fromEntries(columns.map(([field, column]) => [field, cells[column] ?? ""]));
      const name = `row ${i + 1}${fields.id ? ` (${fields.id})` : ""}`;
      // Cells beyond the last head stay with the last one, so that nothing is lost.
      const spare = cells.slice(heads.length).filter((cell) => cell.trim());
      const source = heads.map((head, column): [string, string] => [
        head,
        [cells[column] ?? "", ...(column === heads.length - 1 ? spare : [])].join(delimiter),
      ]);
      const problem = "The row has more cells than the table has columns. Is a quotation mark missing?";
      return [{ name, source, fields, ...(spare.length > 0 && { problem }) }];
    });
    return { items, delimiter };
  }
  return undefined;
}

/** A quotation mark that is left open would swallow the rows below. Its line is then read alone. */
function records(text: string, delimiter: string): string[][] {
  const all: string[][] = [];
  for (let rest = text; rest; ) {
    let read = 0;
    const step = ({ data, errors, meta }: Papa.ParseStepResult<string[]>, parser: Papa.Parser) => {
      if (errors.length > 0) return parser.abort();
      all.push(data);
      read = meta.cursor;
    };
    Papa.parse<string[]>(rest, { delimiter, newline: "\n", step });
    const [line = ""] = rest.slice(read).split("\n", 1);
    if (line) all.push(Papa.parse<string[]>(line, { delimiter }).data[0] ?? []);
    rest = rest.slice(read + line.length + 1);
  }
  return all;
}
