// The package as others get it: installed outside the checkout, on a machine without Rust.

import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildWheel, newEnvironment, packageTools } from "../../scripts/lib/python.ts";
import { expect, solveTaquin, taquinIn, test } from "./student.js";
import { BUILD_TIMEOUT, npm, runIn } from "./tools.js";

const hasRust = (directory) => ["cargo", "cargo.exe"].some((name) => existsSync(join(directory, name)));

let scratch;
test.beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "minorant-"));
});
test.afterEach(() => rmSync(scratch, { recursive: true }));

/** The environment of a user with no cargo, and none of the checkout's tools. */
function plainEnvironment() {
  const path = process.env.PATH.split(delimiter)
    .filter((directory) => !directory.includes("node_modules"))
    .flatMap((directory) => (hasRust(directory) ? withoutRust(directory) : directory));
  const variables = Object.entries(process.env).filter(
    ([name]) => !/^(path|npm_config_local_prefix)$/i.test(name),
  );
  return { ...Object.fromEntries(variables), PATH: path.join(delimiter) };
}

/** A stand-in for a directory of programs, since a system's cargo may sit beside its node and git. */
function withoutRust(directory) {
  const standIn = mkdtempSync(join(scratch, "bin-"));
  for (const name of readdirSync(directory).filter((name) => !/^(cargo|rust)/.test(name))) {
    symlinkSync(join(directory, name), join(standIn, name));
  }
  return standIn;
}

function tarball(env) {
  const [{ filename }] = JSON.parse(npm(".", ["pack", "--json", "--pack-destination", scratch], env));
  return join(scratch, filename);
}

/** A repository of the working tree, so that what is tested is not the last commit's pkg/. */
function gitUrl(env) {
  const repository = join(scratch, "repository");
  const files = runIn(".", "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split(
    "\0",
  );
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  const git = (...args) => runIn(repository, "git", [...settings.flatMap((s) => ["-c", s]), ...args], env);
  git("init");
  git("add", ".");
  git("commit", "--message", "Snapshot");
  return `git+${pathToFileURL(repository)}`;
}

const SOLVE = `import { init, taquin } from "minorant";
await init();
const { status, length } = taquin.solve("8 6 7/2 5 4/3 0 1");
console.log(status, String(length));`;

for (const [name, source] of Object.entries({ "npm pack": tarball, "a git URL": gitUrl })) {
  test(`from ${name}, it solves a board in Node and in a page bundled by Vite`, async ({ page }) => {
    test.setTimeout(BUILD_TIMEOUT);
    const env = plainEnvironment();
    const project = join(scratch, "notes");
    cpSync("examples/vite", project, { recursive: true });
    expect(() => runIn(project, "cargo", ["--version"], env)).toThrow();
    npm(project, ["install", "--include=dev", source(env)], env);

    writeFileSync(join(project, "solve.js"), SOLVE);
    expect(runIn(project, "node", ["solve.js"], env)).toBe("optimal 31");
    expect(npm(project, ["exec", "--no", "--", "minorant", "solve", "867254301"], env)).toMatch(
      /^31 moves, optimal/,
    );

    npm(project, ["run", "build"], env);
    rmSync("build/examples/vite", { recursive: true, force: true });
    cpSync(join(project, "dist"), "build/examples/vite", { recursive: true });
    await page.goto("build/examples/vite/");
    await expect(page.locator("p > output").first()).toHaveText("31");
    await solveTaquin(taquinIn(page));
  });
}

function sdist() {
  const flags = ["--manifest-path", "python/Cargo.toml", "--out", join(scratch, "dist")];
  runIn(".", packageTools(), ["-m", "maturin", "sdist", ...flags]);
  return join(scratch, "dist", readdirSync(join(scratch, "dist"))[0]);
}

const FROM_PYTHON = `from minorant import taquin, graph, grid, phutball, go, Taquin
print(taquin.solve("8 6 7/2 5 4/3 0 1").length)
print(taquin.audit(lambda tiles, goal, columns: 0).admissible)
print(graph.solve({"S": {"A": 1}, "A": {"G": 2}}, start="S", goal="G", directed=True).cost)
print(graph.judge(lambda problem: None).verdict)
print("customElements" in Taquin()._esm)`;

const PYTHON_SOURCES = {
  "a wheel, with neither Rust nor Node": () => [buildWheel("quick"), { PATH: "" }],
  "the sdist": () => [sdist(), process.env],
  "a git URL": () => [`${gitUrl(process.env)}#subdirectory=python`, process.env],
};

for (const [name, source] of Object.entries(PYTHON_SOURCES)) {
  test(`from ${name}, Python solves a board and judges a search`, () => {
    test.setTimeout(BUILD_TIMEOUT);
    const [python, [given, env]] = [newEnvironment(join(scratch, "venv")), source()];
    // These builds only show that nothing is missing, so they are not optimised, and they share their dependencies.
    const quickly = { MATURIN_PEP517_ARGS: "--profile dev", CARGO_TARGET_DIR: resolve("target/pip") };
    const pip = ["-m", "pip", "install", "--quiet", "--no-compile", given];
    runIn(scratch, python, pip, { ...process.env, ...env, ...quickly });
    const lines = runIn(scratch, python, ["-c", FROM_PYTHON], env).split(/\s+/);
    expect(lines).toEqual(["31", "True", "3.0", "wrong", "True"]);
  });
}
