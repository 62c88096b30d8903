// Sets up Python environments, and builds and checks the Python package.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileEquals } from "./hash.ts";
import { aptInstall, findProgram, run, succeeds } from "./shell.ts";

const PIP = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"];

/** Makes an empty virtual environment, and returns its interpreter. */
export function newEnvironment(folder: string): string {
  const canMakeOne = (program?: string) => program && succeeds(program, ["-c", "import ensurepip"]);
  const find = () => ["python3", "python"].map(findProgram).find(canMakeOne);
  const system = find() ?? (aptInstall("python3-venv") ? find() : undefined);
  if (!system) throw new Error("This needs Python 3.11 or later, with its venv module.");
  run(system, ["-m", "venv", "--clear", folder]);
  return interpreterIn(folder);
}

const interpreterIn = (folder: string) =>
  resolve(folder, process.platform === "win32" ? "Scripts/python" : "bin/python");

/** The interpreter of an environment that has the pinned packages. They are installed first if need be. */
export function environment(folder: string, requirements: string): string {
  const [pins, stamp] = [readFileSync(requirements, "utf8"), join(folder, "installed.txt")];
  if (!fileEquals(stamp, pins)) {
    run(newEnvironment(folder), [...PIP, "--requirement", requirements]);
    writeFileSync(stamp, pins);
  }
  return interpreterIn(folder);
}

/** The environment of the tools that build and test the package. */
export const packageTools = () => environment("build/python", "python/requirements.txt");

/** Builds the wheel with one of Cargo's profiles, and returns its path. */
export function buildWheel(profile: "quick" | "python"): string {
  const folder = `build/wheels/${profile}`;
  rmSync(folder, { recursive: true, force: true });
  const flags = ["--quiet", "--manifest-path", "python/Cargo.toml", "--profile", profile, "--out", folder];
  run(packageTools(), ["-m", "maturin", "build", ...flags]);
  return resolve(folder, readdirSync(folder)[0] ?? "");
}

export function installWheel(python: string, wheel: string): void {
  run(python, [...PIP, "--no-deps", "--force-reinstall", wheel]);
}

/** Runs ruff and mypy on the source, and pytest on the built package. */
export function checkPython(): void {
  const python = packageTools();
  const tool = (command: string) => {
    console.log(`\n$ ${command}`);
    run(python, ["-B", "-m", ...command.split(" ")]);
  };
  const pythonFiles = "--no-cache --config python/pyproject.toml python bench examples/jupyter";
  tool(`ruff check ${pythonFiles}`);
  tool(`ruff format --check ${pythonFiles}`);
  tool(
    "mypy --config-file python/pyproject.toml --cache-dir build/mypy python/minorant bench/python_package.py",
  );
  installWheel(python, buildWheel("quick"));
  tool("pytest --quiet -p no:cacheprovider python/tests");
}
