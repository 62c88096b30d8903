// Runs the command in a folder of its own.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import Papa from "papaparse";

export const CLI = resolve("pkg/cli.js");
export const cwd = mkdtempSync(join(tmpdir(), "minorant "));
after(() => rmSync(cwd, { recursive: true }));

export const piped = (input, ...args) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, input, encoding: "utf8", maxBuffer: 2 ** 28 });
export const run = (...args) => piped("", ...args);
export const rowsOf = (text, delimiter = ",") =>
  Papa.parse(text, { header: true, skipEmptyLines: true, delimiter }).data;

export function file(name, content) {
  writeFileSync(join(cwd, name), content);
  return name;
}
