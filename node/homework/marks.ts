// Marks the answers of a whole class.
import type { Cell } from "#core";
import { isCoreError, packError, refusal } from "../../www/engine/errors.ts";
import { counted, readAttempt, requireOneQuestion } from "./attempts.ts";
import { answerColumn, namedColumn } from "./columns.ts";
import { type Field, type Fields, simplified } from "./heads.ts";
import { readScale, type Scale } from "./points.ts";
import { type Identity, identitiesOf, idIn, join, requireUnique } from "./students.ts";
import { columnOf, fieldsOf, type Row, readTable, type Table } from "./table.ts";
import { type Budget, GAMES, type Mark, mark } from "./tasks.ts";

export interface MarkOptions extends Budget {
  /** The text of a table that gives each student's problem. Without it, the answers' own rows do, or else `fields`. */
  key?: string | undefined;
  /** What holds for every row that does not say otherwise. */
  fields?: Fields;
  idColumn?: string | undefined;
  answerColumn?: string | undefined;
  points?: string | undefined;
  attempt?: string | undefined;
  onRow?(done: number, all: number): void;
}

/** A row that could not be read has a `problem`, and no mark. */
export interface MarkedRow extends Row {
  /** Who it is from, as the row says. */
  id: string;
  /** Their row in the key. */
  student?: Row | undefined;
  fields?: Fields;
  mark?: Mark;
  points?: number | undefined;
  /** Whether it is the student's attempt that counts. */
  counts?: boolean;
}

export interface Marks {
  table: Table;
  /** The columns that were used. */
  columns: { id: number[]; answer: number };
  rows: MarkedRow[];
  /** The ids in the key that no row has. */
  absent: string[];
  /** The students who answered more than once, with the numbers of their rows. */
  repeated: { id: string; rows: number[]; counted: number }[];
  /** The rows whose ids the key does not have. */
  strangers: MarkedRow[];
  /** Whether there are points to show: a scale was given, or the key was made from a roster. */
  hasPoints: boolean;
  /** A header, then a row for each student, with the attempt that counts. */
  gradebook: Cell[][];
}

const problemFields = Object.values(GAMES).map(({ field }) => field) as Field[];
const hasProblems = (table: Table) => problemFields.some((field) => columnOf(table, field) !== undefined);

function readKey(text: string) {
  const table = readTable(text);
  const identities = identitiesOf(table);
  if (!hasProblems(table) || !identities[0])
    throw refusal("The key must have a column named id, and one named board, graph, map or position.", {
      reason: "not-a-key",
    });
  requireUnique(table, identities[0]);
  return {
    table,
    identities,
    fields: fieldsOf(table),
    idOf: (row: Row) => idIn(row, identities[0] as Identity),
  };
}

type Key = ReturnType<typeof readKey>;

export function markClass(text: string, options: MarkOptions): Marks {
  const { fields: usual, maxNodes, maxSeconds, onProgress } = options;
  const [scale, attempt] = [readScale(options.points), readAttempt(options.attempt)];
  const key = options.key === undefined ? undefined : readKey(options.key);
  const table = readTable(text, [options.idColumn, options.answerColumn]);
  if (!key && !hasProblems(table) && !problemFields.some((field) => usual?.[field]))
    throw refusal(
      "The table has no column named board, so it needs the key that gives each student's problem.",
      { reason: "no-key" },
    );
  const answer = answerColumn(table, options.answerColumn);
  const joined = key && join(table, key.table, key.identities, options.idColumn);
  const named =
    options.idColumn === undefined
      ? undefined
      : { role: "student" as const, columns: [namedColumn(table, "id", options.idColumn)] };
  const identity = joined?.identity ?? named ?? identitiesOf(table)[0];
  const ownFields = fieldsOf(table);

  /** The students who may have written a row that cannot be given to any one of them. They may not be absent. */
  const unclear = new Map<Row, MarkedRow>();
  const rows = table.rows.map((row, done): MarkedRow => {
    options.onRow?.(done, table.rows.length);
    const marked: MarkedRow = { ...row, id: identity ? idIn(row, identity) : "" };
    try {
      const { students = [], isSure } = joined?.find(row) ?? {};
      if (key && students.length > 0 && !isSure) {
        for (const student of students) unclear.set(student, marked);
        throw whichStudent(students.map(key.idOf));
      }
      marked.student = students[0];
      if (key && !marked.student)
        throw refusal(`The key has no id "${marked.id.slice(0, 60)}".`, {
          reason: "not-in-key",
          id: marked.id,
        });
      if (row.problem) return marked;
      const { notation } = ownFields(row);
      const own =
        key && marked.student
          ? { ...key.fields(marked.student), ...(notation && { notation }) }
          : ownFields(row);
      marked.fields = { ...usual, ...own };
      marked.mark = mark(marked.fields, row.cells[answer] ?? "", { maxNodes, maxSeconds, onProgress });
      return { ...marked, points: scale[marked.mark.result.verdict] };
    } catch (error) {
      if (!isCoreError(error)) throw error;
      return { ...marked, problem: packError(error) };
    }
  });

  if (joined?.doubt && !solveTheirOwnProblems(rows)) throw joined.doubt;
  const groups = byStudent(rows, key);
  requireOneQuestion(table, groups.values());
  const full = Math.max(...Object.values(scale).map((points) => points ?? 0));
  for (const group of groups.values()) counted(table, group, attempt, full).counts = true;
  const idOf = (row: MarkedRow) => (key && row.student ? key.idOf(row.student) : row.id);
  return {
    table,
    columns: { id: identity?.columns ?? [], answer },
    rows,
    absent:
      key?.table.rows.filter((student) => !groups.has(student) && !unclear.has(student)).map(key.idOf) ?? [],
    repeated: [...groups.values()]
      .filter((group) => group.length > 1)
      .map((group) => ({
        id: idOf(group[0] as MarkedRow),
        rows: group.map(({ number }) => number),
        counted: group.find(({ counts }) => counts)?.number ?? 0,
      })),
    strangers: rows.filter(({ problem }) => problem?.detail.reason === "not-in-key"),
    hasPoints:
      options.points !== undefined || Boolean(key?.table.heads.some((head) => simplified(head) === "link")),
    gradebook: gradebookOf(groups, unclear, key, scale),
  };
}

function whichStudent([first, second]: string[]) {
  if (second === undefined)
    return refusal(`The row has the name of "${first}" in the key, but another number or address.`, {
      reason: "namesake",
      first,
    });
  const message = `The row could be from either of two students of the key, "${first}" and "${second}".`;
  return refusal(message, { reason: "two-students", first, second });
}

/** Whether most rows reach the goal, each of a different problem. Rows that were joined to the wrong ones would not. */
function solveTheirOwnProblems(rows: MarkedRow[]): boolean {
  const solved = rows.filter(({ mark }) =>
    ["optimal", "longer", "same"].includes(mark?.result.verdict ?? ""),
  );
  return 2 * new Set(solved.map(({ fields }) => JSON.stringify(fields))).size > Math.max(rows.length, 2);
}

/** Without a key, two rows are attempts at the same work only if they have the same id and the same problem. */
function byStudent(rows: MarkedRow[], key: Key | undefined): Map<unknown, MarkedRow[]> {
  const groups = new Map<unknown, MarkedRow[]>();
  for (const row of rows) {
    const student = key ? row.student : row.id ? JSON.stringify([row.id.toLowerCase(), row.fields]) : row;
    if (student)
      groups
        .set(student, groups.get(student) ?? [])
        .get(student)
        ?.push(row);
  }
  return groups;
}

function gradebookOf(
  groups: Map<unknown, MarkedRow[]>,
  unclear: Map<Row, MarkedRow>,
  key: Key | undefined,
  scale: Scale,
): Cell[][] {
  const markOf = (group: MarkedRow[] | undefined, otherwise?: MarkedRow) => {
    const row = group?.find(({ counts }) => counts) ?? otherwise;
    return row
      ? [row.mark?.result.verdict ?? "unread", row.points, row.number]
      : ["absent", scale.absent, undefined];
  };
  const heads = ["verdict", "points", "row"];
  if (!key)
    return [["id", ...heads], ...[...groups.values()].map((group) => [group[0]?.id, ...markOf(group)])];
  const columns = [...new Set(key.identities.flatMap((identity) => identity.columns))];
  const identify = (cells: string[]) => columns.map((column) => cells[column]);
  const rows = key.table.rows.map((student) => [
    ...identify(student.cells),
    ...markOf(groups.get(student), unclear.get(student)),
  ]);
  return [[...identify(key.table.heads), ...heads], ...rows];
}

/** The cells that a mark sheet adds to a row. */
export function cellsOf({ mark, points, counts }: MarkedRow, { hasPoints }: Marks): Record<string, Cell> {
  return { ...mark?.cells, ...(hasPoints && { points, counts: counts ?? false }) };
}
