// Runs the calls and commands of a release, and reduces each result to what the release promises.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";

/** Every way to take one value from each list. */
export const each = (first, ...others) =>
  first ? first.flatMap((value) => each(...others).map((rest) => [value, ...rest])) : [[]];

export const pick = (object, fields) => Object.fromEntries(fields.map((field) => [field, object[field]]));

/** A long result is pinned by its start and its hash. To see the rest, run the same call on the release. */
export function digest(value) {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  if (text.length <= 400) return value;
  return `${text.slice(0, 60)}… ${createHash("sha256").update(text).digest("hex").slice(0, 16)}`;
}

const withFunctions = (_, value) => (typeof value === "function" ? `function ${value.name}` : value);

export const nameOf = ([name, args]) => `${name}(${JSON.stringify(args, withFunctions).slice(1, -1)})`;

/**
 * What a call gives, or the code of its error. A call is a function's name, its arguments and, unless the whole result
 * is promised, the fields that are or a function that extracts them.
 */
export function resultOf(api, [name, args, promised = (result) => result]) {
  const [game, method] = name.split(".");
  try {
    const result = api[game][method](...args);
    return Array.isArray(promised) ? pick(result, promised) : promised(result, api);
  } catch (error) {
    // An error with no code is a crash, which nothing promises.
    if (!error.code) throw error;
    return { code: error.code };
  }
}

/** The name and type of each function that the module exports. */
export const exportsOf = (api) =>
  Object.fromEntries([
    ["init", typeof api.init],
    ...["taquin", "phutball", "go"].flatMap((game) =>
      Object.entries(api[game]).map(([name, value]) => [`${game}.${name}`, typeof value]),
    ),
  ]);

export const commandName = ({ args, input }) =>
  `minorant ${args.join(" ")}${input ? ` < ${JSON.stringify(input)}` : ""}`;

/** The exit code and output of the command at the path `cli`, when it is run in the folder `cwd`. */
export function outputOf(cli, cwd, { args, input = "", promised = (text) => text }) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [cli, ...args], { cwd }, (_, stdout) =>
      resolve({ exit: child.exitCode, output: digest(stdout && promised(stdout)) }),
    );
    child.stdin.end(input);
  });
}
