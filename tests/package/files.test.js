import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Script } from "node:vm";
import { gzipSync } from "node:zlib";
import { decompress } from "fzstd";
import { output, run } from "../../scripts/lib/shell.ts";

const read = (name) => readFileSync(`pkg/${name}`, "utf8");

test("minorant.js is a classic script", () => {
  assert.doesNotThrow(() => new Script(read("minorant.js")));
});

test("the scripts are ASCII, so that a page's encoding does not matter", () => {
  for (const name of readdirSync("pkg").filter((name) => name.endsWith(".js")))
    assert.doesNotMatch(read(name), /\P{ASCII}/u, name);
});

// Only a quick build has no stamp.
const skip = !existsSync("pkg/build.sha256") && "a quick build is not optimised";

test("minorant.js is at most 700,000 bytes gzipped", { skip }, () => {
  const { length } = gzipSync(read("minorant.js"));
  assert.ok(length <= 700_000, `it is ${length} bytes: see "Size" in docs/development.md`);
});

test("no built file, nor the wasm inside, names a path of the build machine", () => {
  const wasm = Buffer.from(decompress(Buffer.from(read("index.js").match(/[\w+/=]{1000,}/)[0], "base64")));
  assert.ok(WebAssembly.validate(wasm));
  for (const text of [wasm.toString("latin1"), ...readdirSync("pkg").map(read)]) {
    assert.equal(text.match(/registry[/\\]src|\.cargo|\.rustup|\/home\/|\/Users\/|\/root\//)?.[0], undefined);
    assert.ok(!text.includes(join(process.cwd(), "src")));
  }
});

test("the notices cover both crates and npm packages", () => {
  assert.match(read("THIRD-PARTY.txt"), /^wasm-bindgen \d/m);
  assert.match(read("THIRD-PARTY.txt"), /^lit-html \d/m);
});

test("outside the checkout, the package runs and its types check with no DOM", (t) => {
  const project = mkdtempSync(join(tmpdir(), "minorant-"));
  t.after(() => rmSync(project, { recursive: true }));
  for (const path of ["package.json", "pkg"]) {
    cpSync(path, join(project, "node_modules/minorant", path), { recursive: true });
  }
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", lib: ["es2022"], types: [] };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  writeFileSync(
    join(project, "main.mts"),
    `import { graph, grid, init, taquin } from "minorant";
    declare const console: { log(text: string): void };
    await init();
    const solution: taquin.Solution = taquin.solve("1 2/0 3", { algorithm: "ida-star" });
    // @ts-expect-error
    const wrong: taquin.SolveOptions = { algorithm: "dijkstra" };
    const names: string[] = graph.solve({ edges: [["S", "G", 2]], start: "S", goals: ["G"] }, { preset: "mit" }).path;
    const cells: grid.Cell[] = grid.solve(grid.read(["S.", ".G"]), { neighbours: 4 }).path;
    // @ts-expect-error
    const six: grid.SolveOptions = { neighbours: 6 };
    console.log(solution.status + " " + solution.moves);`,
  );
  run("tsc", ["--project", project]);
  assert.equal(output("node", [join(project, "main.mjs")]), "optimal 3");
});
