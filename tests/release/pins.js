// The releases: what each added to the promises, and the values that record.js recorded for it.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CALLS as CALLS_5A33FFE } from "./calls-5a33ffe.js";
import { CALLS as CALLS_9A12BBF } from "./calls-9a12bbf.js";
import { COMMANDS, FILES } from "./commands-9a12bbf.js";
import { LINKS_5A33FFE, LINKS_9A12BBF } from "./links.js";
import { commandName, outputOf } from "./results.js";

export const RELEASES = {
  "5a33ffe": { calls: CALLS_5A33FFE, links: LINKS_5A33FFE, commands: [] },
  "9a12bbf": { calls: CALLS_9A12BBF, links: LINKS_9A12BBF, commands: COMMANDS },
};

export const fileOf = (release) => new URL(`${release}.jsonl`, import.meta.url);

/** What a release gave, by the name of each call, command and link. */
export function pinsOf(release) {
  const lines = readFileSync(fileOf(release), "utf8").trim().split("\n");
  return new Map(lines.map((line) => JSON.parse(line)));
}

/** Runs the commands, two at a time, in a folder that holds their files. */
export async function outputsOf(cli, commands) {
  const folder = mkdtempSync(join(tmpdir(), "minorant-"));
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
  const outputs = [];
  for (let i = 0; i < commands.length; i += 2)
    outputs.push(...(await Promise.all(commands.slice(i, i + 2).map((it) => outputOf(cli, folder, it)))));
  rmSync(folder, { recursive: true });
  return commands.map((command, i) => [commandName(command), outputs[i]]);
}
