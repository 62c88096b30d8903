// What the lecturers' page asks its worker to do. Everything that goes in and out is plain data.
import { tableCsv } from "#core";
import { type Assignment, assign } from "../../node/homework/assignment.ts";
import { cellsOf, type MarkOptions, markClass } from "../../node/homework/marks.ts";
import { readRoster } from "../../node/homework/roster.ts";
import { sheetOf, sourceOf } from "../../node/homework/sheet.ts";
import { readTable } from "../../node/homework/table.ts";
import { replayFigure } from "../../node/homework/tasks.ts";

const PREVIEWED_ROWS = 3;

/** The heads and the first rows of a file, from which a column can be chosen. */
function preview(text: string) {
  const { heads, rows } = readTable(text);
  return { heads, rows: rows.slice(0, PREVIEWED_ROWS).map(({ cells }) => cells) };
}

function set(roster: string, idColumn: string | undefined, assignment: Assignment, separator: string) {
  const rows = assign(readRoster(roster, idColumn).students, assignment);
  return {
    rows,
    csv: tableCsv(sheetOf(rows.map((cells) => ({ source: [], cells, error: null }))), separator),
  };
}

function mark(answers: string, options: MarkOptions, separator: string) {
  const marks = markClass(answers, options);
  const { table, columns, absent, repeated } = marks;
  const sheet = marks.rows.map((row) => ({
    source: sourceOf(table.heads, row.cells),
    cells: row.mark && cellsOf(row, marks),
    error: row.problem?.message,
  }));
  const rows = marks.rows.map(({ number, id, cells, fields, mark, problem, points, counts, student }) => {
    const answer = cells[columns.answer] ?? "";
    const replay =
      fields && mark && mark.result.verdict !== "no-answer" ? replayFigure(fields, answer, mark) : undefined;
    const isReplaced = !counts && (student !== undefined || !options.key);
    return { number, id, answer, verdict: mark?.result.verdict, problem, points, isReplaced, replay };
  });
  return {
    columns,
    rows,
    absent,
    repeated,
    strangers: marks.strangers.map(({ id, number }) => ({ id, number })),
    csv: tableCsv(sheetOf(sheet), separator),
    gradebook: tableCsv(marks.gradebook, separator),
  };
}

export const work = { preview, set, mark };
export type Work = typeof work;
