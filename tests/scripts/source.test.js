import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the guide to the source names things that are where it says", () => {
  const rows = [
    ...readFileSync("docs/development.md", "utf8").matchAll(/\| `(\w+)` \| \[.*\]\(\.\.\/(.*)\)/g),
  ];
  assert.ok(rows.length > 20);
  for (const [, name, path] of rows)
    assert.match(readFileSync(path, "utf8"), new RegExp(`(fn|struct|enum|trait|let) ${name}\\b`), path);
});
