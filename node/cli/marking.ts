// The `check` command, which marks one answer or those of a whole class.
import { internal, taquin } from "../api/index.ts";
import { BUDGET, type Command, EXIT, optionsOf, Refusal } from "./command.ts";
import { type Batch, runBatch, textOf } from "./input.ts";
import { GOAL, NOTATION, problemOf } from "./taquin.ts";

const FLAGS = { ...GOAL, ...NOTATION, ...BUDGET };

export const check: Command = {
  summary: "Marks an answer, or a spreadsheet with the columns board and answer",
  usage: "BOARD ANSWER | [TABLE]",
  flags: { ...FLAGS, key: ["FILE", "A table that gives the board of each id"] },
  async run(inputs, given) {
    const options = optionsOf<taquin.CheckOptions>(FLAGS, given);
    const key =
      typeof given.key === "string" ? internal.tableRead(await textOf(given.key), "board")?.rows : undefined;
    if (given.key && !key) throw new Refusal(`${given.key} has no column named board.`);
    return runBatch(await answersIn(inputs), (fields, onProgress) => {
      const keyRow = key?.find((item) => item.fields.id?.trim() === fields.id?.trim() && fields.id);
      if (key && !keyRow) throw new Refusal(`The key has no id "${fields.id ?? ""}".`);
      const { board, goal } = problemOf(keyRow?.fields ?? fields, options.goal);
      const notation =
        (fields.notation?.trim().toLowerCase() as taquin.Notation) || options.notation || "blank";
      const json = taquin.check(board, fields.answer ?? "", { ...options, goal, notation, onProgress });
      const { verdict, length, optimum, step, message } = json;
      const exit = verdict === "optimal" ? EXIT.yes : verdict === "unproved" ? EXIT.stopped : EXIT.no;
      return {
        json,
        exit,
        text: `${verdict}. ${message}`,
        cells: { verdict, length, optimum, step, message },
      };
    });
  },
};

async function answersIn([first, ...rest]: string[]): Promise<Batch> {
  const text = await textOf(first);
  const table = rest.length === 0 && internal.tableRead(text, "answer");
  if (table) return { ...table, isBatch: true };
  if (rest.length === 0 && (text !== first || process.stdin.isTTY))
    throw new Refusal("Give a board and an answer, or a table that has the columns board and answer.");
  const answer = rest.length > 1 ? rest.join(" ") : await textOf(rest[0]);
  return { isBatch: false, rows: [{ name: "", source: [], fields: { board: text, answer } }] };
}
