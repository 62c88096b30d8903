import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { filesUnder } from "../../scripts/lib/hash.ts";
import { REFERENCE, reference } from "../../scripts/lib/reference.ts";

const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

test("docs/elements.md is current", () => {
  assert.equal(read(REFERENCE), reference(), `${REFERENCE} is stale: run \`npm run docs\`.`);
});

test("the reference lists exactly the custom properties that the styles read", () => {
  const names = (text, pattern) => [...new Set(text.match(pattern))].sort();
  const styles = filesUnder("www").filter((path) => path.endsWith(".ts"));
  assert.deepEqual(
    names(reference(), /(?<=^\| `)--minorant-[\w-]+/gm),
    names(styles.map(read).join(), /(?<=var\()--minorant-[\w-]+/g),
  );
});
