// The `check` command, which marks one answer or those of a whole class.
import { unpackError } from "../../www/engine/errors.ts";
import { FIELDS, type Fields, roleOf } from "../homework/heads.ts";
import { cellsOf, type MarkOptions, type Marks, markClass } from "../homework/marks.ts";
import { sourceOf } from "../homework/sheet.ts";
import { readTable } from "../homework/table.ts";
import { type Mark, mark } from "../homework/tasks.ts";
import {
  BUDGET,
  type Command,
  EXIT,
  type Flags,
  type FlagValues,
  formatCount,
  type Outcome,
  optionName,
  optionsOf,
  Refusal,
  type Results,
  singleResult,
} from "./command.ts";
import { fileText, textOf } from "./input.ts";
import { progress } from "./progress.ts";

export const ID_COLUMN: Flags = {
  "id-column": ["HEAD", "The column of the students' ids, by its head or its number"],
};

export const CLASS: Flags = {
  ...ID_COLUMN,
  "answer-column": ["HEAD", "The column of the answers"],
  points: ["SCALE", "The full mark, such as 10, or points by verdict, such as optimal=10,longer=4"],
  attempt: ["NAME", "Which of a student's answers counts: last (default), first or best"],
  gradebook: ["", "Write one row for each student, with the points that count"],
};

/** The fields of a row that these flags give. */
export function fieldsIn(given: FlagValues): Fields {
  const entries = Object.entries(given).flatMap(([flag, value]) =>
    value === undefined ? [] : [[optionName(flag), String(value)] as const],
  );
  return Object.fromEntries(entries.filter(([name]) => name in FIELDS));
}

/** Whether a text is a table of answers, and not one answer. */
export function isSheet(text: string, given: FlagValues): boolean {
  if (["key", ...Object.keys(CLASS)].some((flag) => flag in given)) return true;
  const { heads, rows } = readTable(text.slice(0, 1 << 16));
  const roles = heads.map(roleOf);
  const namesStudents = roles.some((role) =>
    ["id", "student", "email", "name", "time", "field"].includes(role),
  );
  return (
    rows.length > 0 &&
    (roles.includes("answer") || (heads.length > 1 && namesStudents) || roles.includes("moves"))
  );
}

export function outcomeOf({ result, cells }: Mark): Outcome {
  const { verdict, message } = result;
  const exit = ["optimal", "same", "win"].includes(verdict)
    ? EXIT.yes
    : verdict === "unproved"
      ? EXIT.stopped
      : EXIT.no;
  return { json: result, exit, text: `${verdict}. ${message}`, cells };
}

/** Marks a table of answers. `fields` hold for every row that does not say otherwise. */
export async function markSheet(text: string, fields: Fields, given: FlagValues): Promise<Results> {
  const marks = markClass(text, {
    ...optionsOf<MarkOptions>({ ...CLASS, ...BUDGET }, given),
    key: typeof given.key === "string" ? await fileText(given.key) : undefined,
    fields,
    onRow: (done, all) => progress(`${done + 1} of ${all}`),
  });
  progress("");
  const rows = marks.rows.map((row) => {
    const outcome = row.mark && outcomeOf(row.mark);
    const points = marks.hasPoints ? { points: row.points ?? null, counts: row.counts ?? false } : {};
    return {
      name: row.id ? `row ${row.number} (${row.id})` : `row ${row.number}`,
      source: sourceOf(marks.table.heads, row.cells),
      problem: row.problem && unpackError(row.problem).message,
      outcome: outcome && { ...outcome, json: { ...outcome.json, ...points }, cells: cellsOf(row, marks) },
    };
  });
  const summary =
    "key" in given || marks.hasPoints || marks.repeated.length > 0 ? summaryOf(marks) : undefined;
  return {
    rows,
    isBatch: true,
    separator: marks.table.separator,
    summary,
    table: given.gradebook ? marks.gradebook : undefined,
  };
}

function summaryOf({ table, columns, rows, absent, repeated, strangers }: Marks): string {
  const named = (chosen: number[]) =>
    chosen.map((column) => `"${table.heads[column]?.trim()}"`).join(" and ");
  const tally = new Map<string, number>();
  for (const verdict of rows.map((row) => row.mark?.result.verdict ?? "unread"))
    tally.set(verdict, (tally.get(verdict) ?? 0) + 1);
  const list = (title: string, items: string[]) =>
    items.length > 0 && `${title} (${items.length}): ${items.join("; ")}`;
  const lines = [
    `The answers are in the column ${named([columns.answer])}${columns.id.length > 0 ? `, and the ids in ${named(columns.id)}` : ""}.`,
    `Rows (${formatCount(rows.length)}): ${Array.from(tally, ([verdict, count]) => `${formatCount(count)} ${verdict}`).join(", ")}`,
    list("Absent", absent),
    list(
      "Answered more than once",
      repeated.map(
        ({ id, rows, counted }) => `${id}, rows ${rows.join(", ")}, of which row ${counted} counts`,
      ),
    ),
    list(
      "Not in the key",
      strangers.map(({ id, number }) => `${id || "no id"}, row ${number}`),
    ),
  ];
  return lines.filter(Boolean).join("\n");
}

/** `check` for the Taquin, and for any game whose problems are in a key or in the table itself. */
export function checkCommand(flags: Flags): Command {
  return {
    summary: "Marks an answer, or a spreadsheet of them, such as a learning platform's export",
    usage: "BOARD ANSWER | [TABLE]",
    flags: { key: ["FILE", "A table that gives the problem of each id"], ...CLASS, ...flags, ...BUDGET },
    async run([first, ...rest], given) {
      const [text, fields] = [await textOf(first), fieldsIn(given)];
      if (rest.length === 0 && isSheet(text, given)) return markSheet(text, fields, given);
      if (rest.length === 0 && (text !== first || process.stdin.isTTY))
        throw new Refusal("Give a board and an answer, or a table that has the columns board and answer.");
      const answer = rest.length > 1 ? rest.join(" ") : await textOf(rest[0]);
      const problem = { ...fields, [/\bball\b/i.test(text) ? "position" : "board"]: text };
      if (answer !== rest[0] && rest.length === 1 && isSheet(answer, given))
        return markSheet(answer, problem, given);
      const onProgress = (nodes: number) => progress(`${formatCount(nodes)} nodes`);
      const outcome = outcomeOf(mark(problem, answer, { ...optionsOf<object>(BUDGET, given), onProgress }));
      progress("");
      return singleResult(outcome);
    },
  };
}
