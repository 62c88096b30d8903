// The styles must work in the oldest browsers that the manual names.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { filesUnder } from "../../scripts/lib/hash.ts";

const SOURCES = filesUnder("www").filter((path) => /\.(ts|css|html)$/.test(path));
const having = (pattern) => SOURCES.filter((path) => pattern.test(readFileSync(path, "utf8")));

test("no selector uses :has(), which Firefox lacks before 121", () => {
  assert.ok(having(/:is\(/).length > 0);
  assert.deepEqual(having(/:has\(/), []);
});

test("no colour is mixed from currentColor, which crashes Safari 16.4 and 16.5", () => {
  assert.ok(having(/color-mix\(/).length > 0);
  // A figure's ink is currentColor unless its host sets it.
  assert.deepEqual(having(/color-mix\([^;]*(currentColor|--ink\b)/i), []);
});
