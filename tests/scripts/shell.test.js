import assert from "node:assert/strict";
import { test } from "node:test";
import { commandLine } from "../../scripts/lib/shell.ts";

test("a word for cmd.exe is quoted if it has a space or a sign that the shell reads", () => {
  const words = ["tsc", "--out=C:\\a", "C:\\My Notes\\", "a&b", 'say "x"', ""];
  assert.equal(commandLine(words), 'tsc --out=C:\\a "C:\\My Notes\\\\" "a&b" "say ""x""" ""');
});
