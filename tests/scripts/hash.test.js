import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { hashFiles } from "../../scripts/lib/hash.ts";

test("the hash of the inputs follows edits, renames and deletions, and ignores litter", (t) => {
  const root = mkdtempSync(join(tmpdir(), "minorant-"));
  t.after(() => rmSync(root, { recursive: true }));
  mkdirSync(`${root}/deep`);
  const changes = [
    () => writeFileSync(`${root}/deep/a.rs`, "1"),
    () => writeFileSync(`${root}/deep/a.rs`, "2"),
    () => renameSync(`${root}/deep/a.rs`, `${root}/deep/b.rs`),
    () => rmSync(`${root}/deep/b.rs`),
  ];
  const hashes = changes.map((change) => {
    change();
    return hashFiles([root]);
  });
  assert.equal(new Set(hashes).size, changes.length);

  writeFileSync(`${root}/.DS_Store`, "");
  assert.equal(hashFiles([root]), hashes.at(-1));
});
