// Writes the API's type declarations. They must stand alone: a user has neither `#core` nor, perhaps, the DOM's types.

import { readFileSync, rmSync } from "node:fs";
import { run } from "./shell.ts";

/** The declaration files that node/api/index.ts needs, by name. */
export function declareTypes(): Record<string, string> {
  rmSync("build/types", { recursive: true, force: true });
  run("tsc", ["--project", "node/api/tsconfig.json"]);
  const files = new Map([["index.d.ts", ""]]);
  // The loop also visits the files that it adds.
  for (const name of files.keys()) {
    const text = readFileSync(`build/types/node/api/${name}`, "utf8").replaceAll('.ts";', '.js";');
    for (const [, imported] of text.matchAll(/from "\.\/(.+)\.js"/g))
      if (!files.has(`${imported}.d.ts`)) files.set(`${imported}.d.ts`, "");
    files.set(name, text.replaceAll('"#core"', '"./core.js"'));
  }
  return { ...Object.fromEntries(files), "core.d.ts": coreTypesUsedBy([...files.values()].join("")) };
}

/** The core's interfaces and type aliases that a text names, with those that they name in turn. */
function coreTypesUsedBy(text: string): string {
  // Each declaration starts at the left margin, with its comment if it has one.
  const declarations = readFileSync("build/wasm/minorant.d.ts", "utf8").split(
    /(?<!\*\/\n)^(?=export |\/\*\*)/m,
  );
  const byName = new Map(declarations.map((it) => [/^export (?:interface|type) (\w+)/m.exec(it)?.[1], it]));
  const used = new Set([text]);
  for (const user of used)
    for (const [word] of user.replace(/\/\*.*?\*\//gs, "").matchAll(/\w+/g))
      used.add(byName.get(word) ?? text);
  used.delete(text);
  return `// The API's types are built from these. They are not themselves part of the API.\n\n${[...used].join("")}`;
}
