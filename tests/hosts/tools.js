// Building the examples as their authors would, with the hosts' own tools.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "@playwright/test";
import { environment } from "../../scripts/lib/python.ts";
import { commandLine, findProgram, run } from "../../scripts/lib/shell.ts";

const WINDOWS = process.platform === "win32";

/** Long enough to install a tool on a new machine. */
export const BUILD_TIMEOUT = 300_000;

/** Copies an example to build/examples/, with minorant.js in its folder `scripts`, and returns the copy. */
export function stage(name, scripts) {
  const copy = `build/examples/${name}`;
  rmSync(copy, { recursive: true, force: true });
  cpSync(`examples/${name}`, copy, { recursive: true });
  cpSync("pkg/minorant.js", join(copy, scripts, "minorant.js"));
  return copy;
}

/** The interpreter of the pinned Python environment, which is installed first if need be. */
export const hostPython = () => environment("build/venv", "examples/requirements.txt");

/** Runs a module of that environment. */
export function python(args, env) {
  run(hostPython(), ["-m", ...args], env);
}

/** An environment that has a program: the system's, or else conda-forge's. With neither, the test is skipped, except in CI. */
export function fromConda(name) {
  if (findProgram(name)) return process.env;
  test.skip(!findProgram("micromamba") && !process.env.CI, `Neither ${name} nor micromamba is installed.`);
  const prefix = resolve("build/conda", name);
  if (!existsSync(join(prefix, "bin", name)))
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", name]);
  return JSON.parse(
    runIn(".", "micromamba", [
      "run",
      "--prefix",
      prefix,
      process.execPath,
      "-p",
      "JSON.stringify(process.env)",
    ]),
  );
}

/** Runs a program in a directory, and returns what it prints. */
export function runIn(cwd, command, args, env = process.env) {
  const [program, words] = WINDOWS ? [commandLine([command, ...args]), []] : [command, args];
  return execFileSync(program, words, { cwd, env, encoding: "utf8", stdio: "pipe", shell: WINDOWS }).trim();
}

export function npm(cwd, args, env) {
  return runIn(cwd, "npm", ["--prefer-offline", "--no-audit", "--no-fund", ...args], env);
}
