import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "minorant";
import { CALLS, nameOf, resultOf } from "../release/calls.js";
import { LINKS } from "../release/links.js";
import { RELEASES } from "../release/pins.js";

await api.init();

/** Calls that were over a limit which has been raised. */
const LIFTED = ['taquin.shuffle({"size":"9x9"})'];

/** Later releases may add fields to a result. */
const narrowed = (result, pinned) =>
  pinned?.constructor === Object
    ? Object.fromEntries(Object.keys(pinned).map((field) => [field, result[field]]))
    : result;

for (const { release, pins } of RELEASES) {
  test(`seeds, texts and searches give what they gave in ${release}`, () => {
    for (const call of CALLS.filter((call) => pins.has(nameOf(call)) && !LIFTED.includes(nameOf(call)))) {
      const pinned = pins.get(nameOf(call));
      assert.deepEqual(narrowed(resultOf(api, call), pinned), pinned, nameOf(call));
    }
  });

  test(`nothing that ${release} pinned goes untested`, () => {
    const tested = new Set([...CALLS.map(nameOf), ...Object.values(LINKS).flat()]);
    assert.deepEqual(
      [...pins.keys()].filter((name) => !tested.has(name)),
      [],
    );
  });
}
