// The part of `shuffle` that gives each student of a class a problem.

import { randomInt } from "node:crypto";
import { assign } from "../homework/assignment.ts";
import { readRoster } from "../homework/roster.ts";
import type { Game } from "../homework/tasks.ts";
import { type Command, EXIT, type Flags, optionsOf, Refusal } from "./command.ts";
import { fileText } from "./input.ts";
import { fieldsIn, ID_COLUMN } from "./marking.ts";
import { localeOf } from "./output.ts";

export const TASK: Flags = { task: ["NAME", "solve (default), or trace for a search by hand"] };

const CLASS_LIST: Flags = {
  roster: ["FILE", "A class list. Each student gets a problem, and a link that opens it"],
  ...ID_COLUMN,
  site: ["URL", "The address of your embed.html, or of any page of yours that has such a figure"],
  ...TASK,
  expansions: ["RANGE", "Keeps only problems on which the search expands so many nodes, such as 10-20"],
};

const NUMBERED: Flags = {
  count: ["N", "How many, if there is no class list"],
  key: ["", "Add a right answer to each"],
};

/** The page that comes with the package, beside the folder of this script. */
const OWN_PAGE = new URL("../embed.html", import.meta.url).href;

/** Extends a game's `shuffle`. `draws` are its flags that say how a problem is drawn, and `search` are those of a trace. */
export function withClass(game: Game, plain: Command | undefined, draws: Flags, search: Flags): Command {
  const flags = {
    ...draws,
    seed: ["N", "The same seed gives the same problems"],
    ...NUMBERED,
    ...plain?.flags,
    ...CLASS_LIST,
    ...search,
  } satisfies Flags;
  return {
    summary: plain?.summary ?? "Makes positions in which to find the winning move",
    usage: plain?.usage ?? `--game ${game}`,
    flags,
    async run(inputs, given) {
      const isOwnFlag = (flag: string) => flag in flags && !(plain && flag in plain.flags);
      if (plain && !Object.keys(given).some(isOwnFlag)) return plain.run(inputs, given);
      if (inputs.length > 0) throw new Refusal("shuffle takes only options, such as --roster FILE.");
      const {
        seed = randomInt(2 ** 31),
        count = 1,
        idColumn,
        site = OWN_PAGE,
        expansions,
      } = optionsOf<
        { seed?: number; count?: number } & Record<"idColumn" | "site" | "expansions", string | undefined>
      >(flags, given);
      if (!URL.canParse(site))
        throw new Refusal("--site must be a whole address, such as https://example.org/minorant/embed.html.");
      if (!(Number.isInteger(count) && count > 0 && count <= 10_000))
        throw new Refusal("--count must be from 1 to 10,000.");
      if (!(Number.isSafeInteger(seed) && seed >= 0))
        throw new Refusal("--seed must be a whole number, 0 or more.");
      if (given.roster && given.count) throw new Refusal("Choose one of --roster and --count.");

      const roster =
        typeof given.roster === "string" ? readRoster(await fileText(given.roster), idColumn) : undefined;
      const students = roster?.students ?? Array.from({ length: count }, (_, i) => ({ id: i + 1 }));
      const shuffle = optionsOf<object>(draws, given);
      const rows = assign(students, {
        game,
        seed,
        fields: fieldsIn(given),
        shuffle,
        expansions,
        site,
        language: localeOf(given),
        withSolutions: "key" in given,
      });
      const notes = [
        given.seed === undefined && `The seed is ${seed}.`,
        site === OWN_PAGE &&
          "The links open on this computer only. Give --site, with the address of a page that your students can reach.",
      ];
      return {
        rows: rows.map((cells) => ({
          name: "",
          source: [],
          outcome: { cells, json: cells, text: "", exit: EXIT.yes },
        })),
        isBatch: true,
        isCsv: true,
        separator: roster?.separator,
        summary: notes.filter(Boolean).join("\n"),
      };
    },
  };
}
