// Runs a student's file of JavaScript, and takes a function from it.
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { Refusal } from "./command.ts";

export const isCode = (file: string) => /\.[cm]?js$/i.test(file);

/** A class is a function too, but it is a helper such as a heap, and never the search. */
const isPlainFunction = (value: unknown) => typeof value === "function" && !/^class\b/.test(String(value));

/**
 * The function with this name. A file that has imports or exports is imported as a module, and its only function will do too.
 * Any other is run as a script, as the lab would run it.
 */
export async function functionIn(
  file: string,
  text: string,
  name: string,
): Promise<(...args: never[]) => unknown> {
  const filename = resolve(file);
  const isModule = /^\s*(import\s|export\b|(module\.)?exports\b)/m.test(text);
  let found: unknown;
  try {
    if (isModule) {
      const exported = await import(pathToFileURL(filename).href);
      const values = [...Object.values(exported), ...Object.values(exported.default ?? {})];
      const functions = [...new Set(values)].filter(isPlainFunction);
      found =
        exported[name] ??
        exported.default?.[name] ??
        (functions.length === 1 ? functions[0] : exported.default);
    } else {
      const code = `${text}\n;return typeof ${name} === "function" && ${name}`;
      found = compileFunction(code, ["require"], { filename })(createRequire(filename));
    }
  } catch (error) {
    const line = /^:(\d+)/.exec(String((error as Error | null)?.stack).split(basename(file))[1] ?? "")?.[1];
    throw new Refusal(`${file} cannot be run: ${error}${line ? `, on line ${line}` : ""}`);
  }
  if (!isPlainFunction(found))
    throw new Refusal(`${file} ${isModule ? "exports" : "defines"} no function named ${name}.`);
  return found as () => unknown;
}
