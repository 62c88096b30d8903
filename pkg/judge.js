/*! Minorant | MIT OR Apache-2.0 | Other licences: THIRD-PARTY.txt in the package */

// node/cli/judge-process.ts
import { createContext, Script } from "node:vm";
import { graph, init } from "./index.js";

// node/cli/code.ts
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";

// node/cli/command.ts
var Refusal = class extends Error {
  constructor() {
    super(...arguments);
    this.code = "malformed";
  }
};

// node/cli/code.ts
var isPlainFunction = (value) => typeof value === "function" && !/^class\b/.test(String(value));
async function functionIn(file, text, name) {
  const filename = resolve(file);
  const isModule = /^\s*(import\s|export\b|(module\.)?exports\b)/m.test(text);
  let found;
  try {
    if (isModule) {
      const exported = await import(pathToFileURL(filename).href);
      const values = [...Object.values(exported), ...Object.values(exported.default ?? {})];
      const functions = [...new Set(values)].filter(isPlainFunction);
      found = exported[name] ?? exported.default?.[name] ?? (functions.length === 1 ? functions[0] : exported.default);
    } else {
      const code = `${text}
;return typeof ${name} === "function" && ${name}`;
      found = compileFunction(code, ["require"], { filename })(createRequire(filename));
    }
  } catch (error) {
    const line = /^:(\d+)/.exec(String(error?.stack).split(basename(file))[1] ?? "")?.[1];
    throw new Refusal(`${file} cannot be run: ${error}${line ? `, on line ${line}` : ""}`);
  }
  if (!isPlainFunction(found))
    throw new Refusal(`${file} ${isModule ? "exports" : "defines"} no function named ${name}.`);
  return found;
}

// node/cli/judge-process.ts
var MAX_RUN_MS = 1e3;
function withClock(search) {
  const [context, script] = [createContext(), new Script("run()")];
  return (problem) => {
    context.run = () => search(problem);
    try {
      return script.runInContext(context, { timeout: MAX_RUN_MS, displayErrors: false });
    } catch (error) {
      const isLate = error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      throw isLate ? new DOMException("The search did not return in time.", "TimeoutError") : error;
    }
  };
}
async function judge({ file, text, name, options }) {
  try {
    await init();
    const search = await functionIn(file, text, name);
    return { judgement: graph.judge(withClock(search), options) };
  } catch (error) {
    return { problem: error.message };
  }
}
process.once("message", async (submission) => {
  process.send?.(await judge(submission), () => process.exit());
});
