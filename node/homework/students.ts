// Tells who a row is about, and finds that student in the key.
import { refusal } from "../../www/engine/errors.ts";
import { columnsWith, namedColumn, whichColumn } from "./columns.ts";
import { type Role, roleOf, simplified } from "./heads.ts";
import type { Row, Table } from "./table.ts";

/** A way to tell students apart: one column, or a first name and a last name together. */
export interface Identity {
  role: Role;
  columns: number[];
}

export const idIn = ({ cells }: Row, { columns }: Identity) =>
  columns
    .map((column) => cells[column]?.trim())
    .join(" ")
    .trim();

/** An id without what spreadsheets and students change: case, accents, leading zeros, and the order of a name's words. */
function loosely(id: string): string {
  const number = /^'?0*(\d+?)([.,]0+)?$/.exec(id.replace(/\s/g, ""))?.[1];
  if (number !== undefined || id.includes("@")) return number ?? id.toLowerCase();
  const words = simplified(id).split(" ");
  return /\d/.test(id) ? id.replace(/^'|\s/g, "").toLowerCase() : words.sort().join(" ");
}

/** The table's identities, the surest first. */
export function identitiesOf(table: Table): Identity[] {
  const having = (role: Role) => columnsWith(table, role).map((column) => ({ role, columns: [column] }));
  const [first] = columnsWith(table, "firstName");
  // Beside "Prénom", "Nom" is the last name alone.
  const [last] = columnsWith(table, "lastName", "name");
  const names =
    first !== undefined && last !== undefined
      ? [{ role: "name" as const, columns: [first, last] }]
      : having("name");
  // A form numbers its submissions, and calls that number ID.
  const isNumbered = table.heads.some((head) => /^(start time|heure de debut)$/.test(simplified(head)));
  return [
    ...(isNumbered ? [] : having("id")),
    ...having("student"),
    ...having("login"),
    ...having("email"),
    ...names,
  ];
}

/** Whether the ids are 1, 2, 3 and so on down the file, perhaps with gaps, as they would be if they only counted rows. */
export function countsRows({ rows }: Table, identity: Identity): boolean {
  const numbers = rows.map((row) => Number(idIn(row, identity) || Number.NaN));
  return (
    identity.role === "id" &&
    numbers.every((number, i) => number > (numbers[i - 1] ?? -1) && number <= 2 * rows.length + 10)
  );
}

/** Finds the rows of a key by the values of one of its identities. Two students may have the same name. */
function indexOf(key: Table, identity: Identity): (id: string) => Row[] {
  const [exact, loose] = [String, loosely].map((spelling) => {
    const rows = new Map<string, Row[]>();
    for (const row of key.rows.filter((each) => idIn(each, identity))) {
      const id = spelling(idIn(row, identity));
      if (!rows.has(id)) rows.set(id, []);
      rows.get(id)?.push(row);
    }
    return rows;
  });
  return (id) => exact?.get(id) ?? loose?.get(loosely(id)) ?? [];
}

/** Fails if two rows have the same id, since their problems or their marks would be mixed up. */
export function requireUnique(table: Table, identity: Identity): void {
  const seen = new Map<string, number>();
  for (const row of table.rows) {
    const [id, second] = [idIn(row, identity), row.number];
    const first = seen.get(id.toLowerCase());
    if (id && first !== undefined)
      throw refusal(`The id "${id.slice(0, 60)}" is there twice, on rows ${first} and ${second}.`, {
        reason: "id-twice",
        id,
        first,
        second,
      });
    seen.set(id.toLowerCase(), second);
  }
}

export interface Join {
  /** The identity of the answers by which students are found. */
  identity: Identity;
  /** The rows of the key that this row may be about, and whether it is surely about the first. */
  find(row: Row): { students: Row[]; isSure: boolean };
  /** The error to throw unless the answers themselves show that the ids are right. */
  doubt: Error | undefined;
}

/** Joins the answers to the key by the column that is named or, if all the columns that can be used agree, by those. */
export function join(answers: Table, key: Table, keyIdentities: Identity[], name?: string): Join {
  const indexes = keyIdentities.map((identity) => ({ role: identity.role, find: indexOf(key, identity) }));
  const joinBy = (identity: Identity) => {
    // Of the key's own identities, the one that knows the most of these ids is used.
    const usable = indexes.filter(({ role }, i) => i === 0 || role !== "id");
    const tried = usable.map(({ find }) => {
      const all = (row: Row) => find(idIn(row, identity));
      return { identity, all, found: new Map(answers.rows.flatMap((row) => entryOf(row, all(row)))) };
    });
    return tried.reduce((best, other) => (other.found.size > best.found.size ? other : best));
  };
  const column = name === undefined ? undefined : namedColumn(answers, "id", name);
  const identities =
    column === undefined
      ? identitiesOf(answers)
      : [{ role: roleOf(answers.heads[column] ?? ""), columns: [column] }];
  const joins = identities.map(joinBy);
  const ask = (why: string, doubtful = joins) =>
    whichColumn(
      answers,
      "id",
      doubtful.map(({ identity }) => identity.columns[0] as number),
      why,
    );
  if (!joins[0]) throw ask("No column is known to hold the students' ids.");

  const best = joins.reduce((most, other) => (other.found.size > most.found.size ? other : most));
  const others = joins.filter((other) => other !== best);
  const agrees = ({ found }: typeof best) =>
    2 * [...found].filter(([row, student]) => best.found.get(row) === student).length > found.size;
  const rivals = others.filter(
    (other) => !agrees(other) && other.found.size > 0 && 4 * other.found.size >= best.found.size,
  );
  if (rivals.length > 0)
    throw ask("Several columns could hold the students' ids, and they disagree.", [best, ...rivals]);
  const witnesses = others.filter((other) => agrees(other) && 2 * other.found.size >= best.found.size);
  const isFilled = ({ identity }: typeof best) => answers.rows.some((row) => idIn(row, identity));
  const isForm = columnsWith(answers, "time").length > 0;
  const meant = others.filter((other) => isFilled(other) && (isForm || other.identity.role !== "name"));
  const mayCountRows =
    countsRows(answers, best.identity) &&
    witnesses.length === 0 &&
    (meant.length > 0 || isForm) &&
    name === undefined;
  const surerThanNames = joins.filter(
    ({ identity, found }) => identity.role !== "name" && found.size > 0 && !countsRows(answers, identity),
  );

  return {
    identity: best.identity,
    doubt: mayCountRows
      ? ask("The column of ids may only be counting the rows.", [best, ...meant])
      : undefined,
    find(row) {
      const matches = [best, ...witnesses].filter(({ found }) => found.has(row));
      const students = [...new Set(matches.flatMap(({ found }) => found.get(row) ?? []))];
      // Someone outside the class may have a student's name, but then their number or their address is not the student's.
      const mayBeNamesake =
        matches.every(({ identity }) => identity.role === "name") &&
        surerThanNames.some(({ identity, found }) => idIn(row, identity) && !found.has(row));
      return {
        students: students.length > 0 ? students : best.all(row),
        isSure: students.length === 1 && !mayBeNamesake,
      };
    },
  };
}

/** An id that several students of the key have finds none of them. */
const entryOf = (row: Row, [student, other]: Row[]) => (student && !other ? [[row, student] as const] : []);
