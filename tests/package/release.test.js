// The API and the command give what each release gave.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import * as api from "minorant";
import { outputsOf, pinsOf, RELEASES } from "../release/pins.js";
import { commandName, exportsOf, nameOf, resultOf } from "../release/results.js";

await api.init();

/** Calls that were over a limit which has been raised. */
const LIFTED = ['taquin.shuffle({"size":"9x9"})'];

/** Later releases may add fields to a result. */
const narrowed = (result, pinned) =>
  pinned?.constructor === Object && !("code" in result)
    ? Object.fromEntries(Object.keys(pinned).map((field) => [field, result[field]]))
    : result;

/** Compares all the results at once, so that a failure shows every difference. */
function assertPinned(results, pins) {
  assert.deepEqual(
    Object.fromEntries(results.map(([name, result]) => [name, narrowed(result, pins.get(name))])),
    Object.fromEntries(results.map(([name]) => [name, pins.get(name)])),
  );
}

for (const [release, { calls, commands, links }] of Object.entries(RELEASES)) {
  const pins = pinsOf(release);

  test(`the API gives what it gave in ${release}`, () => {
    const kept = calls.filter((call) => !LIFTED.includes(nameOf(call)));
    assertPinned(
      [["exports", exportsOf(api)], ...kept.map((call) => [nameOf(call), resultOf(api, call)])],
      pins,
    );
  });

  test(`the command gives what it gave in ${release}`, async () => {
    assertPinned(await outputsOf(resolve("pkg/cli.js"), commands), pins);
  });

  test(`nothing that ${release} pinned goes untested`, () => {
    const tested = [
      "exports",
      ...calls.map(nameOf),
      ...commands.map(commandName),
      ...Object.values(links).flat(),
    ];
    assert.deepEqual(new Set(pins.keys()), new Set(tested));
  });
}
