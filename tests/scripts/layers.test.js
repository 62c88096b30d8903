// Which folder of www/ may import which, and what node/ may take from www/.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { filesUnder } from "../../scripts/lib/hash.ts";

const SHARED = ["engine", "formats", "model", "texts", "ui", "figure"];
const MAY_IMPORT = {
  engine: [],
  formats: ["engine"],
  texts: ["engine"],
  model: ["engine"],
  ui: ["engine", "formats", "model", "texts"],
  share: ["engine", "formats", "model", "ui"],
  figure: [...SHARED, "share"],
  homework: ["engine", "formats", "texts", "ui"],
  tree: ["model", "ui"],
  paths: [...SHARED, "tree"],
  taquin: [...SHARED, "paths"],
  routes: [...SHARED, "paths"],
  graph: [...SHARED, "paths", "routes"],
  grid: [...SHARED, "paths", "routes"],
  threats: [...SHARED, "tree"],
  phutball: [...SHARED, "threats"],
  go: [...SHARED, "threats"],
};

const sources = filesUnder("www")
  .filter((path) => /^www\/.+\/.+\.ts$/.test(path))
  .map((path) => {
    const text = readFileSync(path, "utf8");
    const names = [...text.matchAll(/from "([^"]+)";/g)].map(([, name]) => name);
    return {
      path,
      text,
      imports: names.map((name) => (name.startsWith(".") ? posix.join(path, "..", name) : name)),
    };
  });
const folderOf = (path) => path.split("/")[1];

test("each folder imports only those below it", () => {
  for (const { path, imports } of sources) {
    const allowed = [folderOf(path), ...MAY_IMPORT[folderOf(path)]];
    const strays = imports.filter((name) => name.startsWith("www/") && !allowed.includes(folderOf(name)));
    assert.deepEqual(strays, [], path);
  }
});

test("the API and the command import nothing of the page but its engine and formats", () => {
  for (const path of filesUnder("node").filter((path) => path.endsWith(".ts"))) {
    const imports = [...readFileSync(path, "utf8").matchAll(/"[./]+(www\/[^"]+)"/g)].map(([, name]) => name);
    // `minorant figure` loads the page's drawing code as a separate file.
    const allowed = (name) =>
      /^www\/(engine|formats)\//.test(name) || (name === "www/drawing.ts" && path === "node/cli/figure.ts");
    assert.deepEqual(
      imports.filter((name) => !allowed(name)),
      [],
      path,
    );
  }
});

test("a model imports no view", () => {
  const models = sources.filter(({ path }) => path.includes("/model/"));
  assert.ok(models.length > 0);
  for (const { path, imports } of models) {
    assert.deepEqual(
      imports.filter((name) => /^lit|^www\/(ui|texts|figure)\//.test(name)),
      [],
      path,
    );
  }
});

test("the engine names no game", () => {
  for (const { path, text } of sources.filter(({ path }) => folderOf(path) === "engine")) {
    assert.doesNotMatch(text, /[Tt]aquin|[Pp]hutball|\bGo[A-Z]/, path);
  }
});

test("the model of threat search names neither game", () => {
  const model = sources.filter(({ path }) => path.startsWith("www/threats/model/"));
  assert.ok(model.length > 0);
  for (const { path, text } of model) {
    assert.doesNotMatch(text, /[Pp]hutball|\b[Gg]o[A-Z]|\bGo\b|["/-]go\b|SGF|path set|liberties/, path);
  }
});
