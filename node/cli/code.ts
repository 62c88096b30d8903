// Runs a student's file of JavaScript, and takes a function from it.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { Refusal } from "./command.ts";

export const isCode = (file: string) => /\.[cm]?js$/i.test(file);

/**
 * The function with this name. A file that has exports is imported as a module, and its only function will do too.
 * Any other is run as a script, as the lab would run it.
 */
export async function functionIn(
  file: string,
  text: string,
  name: string,
): Promise<(...args: never[]) => unknown> {
  const filename = resolve(file);
  let found: unknown;
  try {
    if (/^\s*(export\b|(module\.)?exports\b)/m.test(text)) {
      const exported = await import(pathToFileURL(filename).href);
      const values = [...Object.values(exported), ...Object.values(exported.default ?? {})];
      const functions = [...new Set(values)].filter((value) => typeof value === "function");
      found =
        exported[name] ??
        exported.default?.[name] ??
        (functions.length === 1 ? functions[0] : exported.default);
    } else {
      const code = `${text}\n;return typeof ${name} === "function" && ${name}`;
      found = compileFunction(code, ["require"], { filename })(createRequire(filename));
    }
  } catch (error) {
    throw new Refusal(`${file} cannot be run: ${error}`);
  }
  if (typeof found !== "function") throw new Refusal(`${file} defines no function named ${name}.`);
  return found as () => unknown;
}
