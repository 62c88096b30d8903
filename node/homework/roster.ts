// Reads a class list.
import { refusal } from "../../www/engine/errors.ts";
import { namedColumn, whichColumn } from "./columns.ts";
import { roleOf } from "./heads.ts";
import { countsRows, type Identity, identitiesOf, idIn, requireUnique } from "./students.ts";
import { readTable, type Table } from "./table.ts";

export interface Roster {
  separator: string;
  /** For each student: `id`, then the other columns that name them, which help to find their answer later. */
  students: Record<string, string>[];
}

/** A list with no header has one student on each line. */
function tableOf(text: string, idColumn: string | undefined): Table {
  const table = readTable(text, [idColumn]);
  if (idColumn !== undefined || identitiesOf(table).length > 0) return table;
  const lines = text.split(/\r\n?|\n/).map((line, i) => ({ number: i + 1, cells: [line.trim()] }));
  const rows = lines.filter(({ cells }) => cells[0]);
  // "Curie, Marie" is one name, but a line with more in it is a row of a table.
  const isList = rows.every(({ cells: [line = ""] }) => /^[^,;\t]*$|^[^,;\t\d@]*,[^,;\t\d@]*$/.test(line));
  return isList ? { separator: ",", heads: ["id"], rows } : table;
}

function identityIn(table: Table, idColumn: string | undefined): Identity {
  if (idColumn !== undefined) return { role: "student", columns: [namedColumn(table, "id", idColumn)] };
  const complete = identitiesOf(table).filter((identity) => table.rows.every((row) => idIn(row, identity)));
  // A student knows their own number or address, but not their place on a list.
  const chosen =
    complete.find((identity) => identity.role !== "name" && !countsRows(table, identity)) ?? complete[0];
  if (chosen) return chosen;
  throw whichColumn(table, "id", [], "No column is known to hold an id for every student.");
}

export function readRoster(text: string, idColumn?: string): Roster {
  const table = tableOf(text, idColumn);
  if (table.rows.length === 0) throw refusal("The class list has no student.", { reason: "no-students" });
  const identity = identityIn(table, idColumn);
  requireUnique(table, identity);
  const bad = table.rows.find((row) => row.problem ?? !idIn(row, identity));
  if (bad) {
    const message = `Row ${bad.number} of the class list cannot be used. ${bad.problem?.message ?? "It has no id."}`;
    throw refusal(message, { reason: "bad-student", row: bad.number });
  }
  const others = identitiesOf(table).filter(
    (other) => String(other.columns) !== String(identity.columns) && !countsRows(table, other),
  );
  const headOf = (head = "") => (roleOf(head) === "id" ? "roster id" : head.trim());
  const students = table.rows.map((row) => {
    const named = others.flatMap(({ columns }) =>
      columns.map((column) => [headOf(table.heads[column]), row.cells[column]?.trim()]),
    );
    return { id: idIn(row, identity), ...Object.fromEntries(named) };
  });
  return { separator: table.separator, students };
}
