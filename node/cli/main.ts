// The `minorant` command. docs/command.md is its manual.

import { parseArgs } from "node:util";
import { init } from "../api/index.ts";
import { TASK, withClass } from "./assignment.ts";
import { type Command, EXIT, type Flags, Refusal } from "./command.ts";
import * as figures from "./figure.ts";
import { byGame, GAME } from "./games.ts";
import { graphCommands as graph } from "./graph.ts";
import { gridCommands as grid } from "./grid.ts";
import { textOf } from "./input.ts";
import { judge } from "./judge.ts";
import { checkCommand } from "./marking.ts";
import { print, requireNotAnInput, write } from "./output.ts";
import { progress } from "./progress.ts";
import * as taquin from "./taquin.ts";
import { capture, LIMITS, search } from "./threats.ts";

const COMMANDS: Record<string, Command> = {
  solve: byGame("Solves Taquin boards, graphs or maps", {
    taquin: taquin.solve,
    graph: graph.solve,
    grid: grid.solve,
  }),
  shuffle: byGame("Makes problems from a seed, for one student or for a class", {
    taquin: taquin.shuffle,
    graph: graph.shuffle,
    grid: grid.shuffle,
    phutball: withClass("phutball", undefined, {}, LIMITS),
  }),
  check: byGame("Marks an answer, or a spreadsheet of them", {
    taquin: checkCommand({ ...taquin.NOTATION, ...TASK, ...taquin.SEARCH, ...LIMITS }),
    graph: graph.check,
    grid: grid.check,
  }),
  trace: byGame("Writes a search as a table, or checks a student's", {
    taquin: taquin.trace,
    graph: graph.trace,
    grid: grid.trace,
  }),
  audit: byGame("Judges a heuristic", { taquin: taquin.audit, graph: graph.audit, grid: grid.audit }),
  judge,
  search,
  capture,
  figure: byGame("Draws a figure as SVG", {
    taquin: figures.figure,
    graph: figures.graphFigure,
    grid: figures.gridFigure,
  }),
};

const COMMON: Flags = {
  json: ["", "Write JSON: the API's result, or a list of them"],
  csv: ["", "Write CSV"],
  output: ["FILE", "Write to this file, as CSV if its name ends in .csv"],
  lang: ["LANGUAGE", "With fr, CSV has semicolons for French Excel, and a figure is in French"],
  help: ["", "Show this"],
};

const HELP_FOOTER = `An input is text, a file, or standard input (none, or -). A file may hold many, one a line or in a table.
Exit codes: 0 yes, 1 no (a wrong answer, no path, no win, not admissible), 2 bad input, 3 the budget ended first.`;

const columns = (rows: string[][]) =>
  rows.map(([name = "", text]) => `  ${name.padEnd(24)}${text}`).join("\n");

function help(name: string, command?: Command): string {
  if (!command) {
    const commands = columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]));
    return `Usage: minorant COMMAND [OPTIONS] [INPUT...]\n\n${commands}\n\nminorant COMMAND --help lists its options.\n${HELP_FOOTER}\n`;
  }
  const list = (flags: Flags) =>
    columns(Object.entries(flags).map(([flag, [value, text]]) => [`--${flag} ${value}`, text]));
  const parts = Object.values(command.games ?? { command }).map(
    ({ usage, summary, flags }) =>
      `Usage: minorant ${name} [OPTIONS] ${usage}\n\n${summary}.\n\n${list(flags)}\n\n`,
  );
  return `${parts.join("")}With any input:\n\n${list({ ...(command.games && GAME), ...COMMON })}\n\n${HELP_FOOTER}\n`;
}

async function main([name = "", ...args]: string[]): Promise<number> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (
    ["--help", "-h", "help"].includes(name) ||
    (command && args.some((arg) => arg === "--help" || arg === "-h"))
  ) {
    await write([help(name, command)]);
    return EXIT.yes;
  }
  if (!command)
    throw new Refusal(
      name
        ? `There is no command "${name.slice(0, 40)}". Try minorant --help.`
        : `Name a command.\n\n${help("")}`,
    );
  const options = Object.entries({ ...command.flags, ...COMMON }).map(([flag, [value]]) => [
    flag,
    { type: value ? "string" : "boolean" },
  ]);
  const { values, positionals } = parseArgs({
    args,
    options: Object.fromEntries(options),
    allowPositionals: true,
  });
  const given = values as Record<string, string | boolean | undefined>;
  if (given.json && given.csv) throw new Refusal("Choose one of --json and --csv.");
  requireNotAnInput(given, positionals);
  // A goal may be given as a file, like a board.
  if (typeof given.goal === "string" && given.goal.includes(".")) given.goal = await textOf(given.goal);
  await init();
  return print(await command.run(positionals, given), given);
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  // Whatever is the user's to mend has a code: ours, the core's, or Node's for a flag or a file.
  if (!(error instanceof Error && "code" in error)) throw error;
  progress("");
  process.stderr.write(`minorant: ${error.message}\n`);
  process.exitCode = EXIT.badInput;
}
