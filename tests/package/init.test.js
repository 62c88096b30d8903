import assert from "node:assert/strict";
import { test } from "node:test";
import * as minorant from "minorant";

const { init, taquin } = minorant;

test("the package exports its contract and nothing else", () => {
  // `internal` has no declaration. It lets the command share the module's copy of the core.
  assert.deepEqual(Object.keys(minorant).sort(), "go graph grid init internal phutball taquin".split(" "));
  const shared = "audit check checkTrace shuffle solve trace".split(" ");
  assert.deepEqual(Object.keys(minorant.graph).sort(), [...shared, "judge"].sort());
  assert.deepEqual(Object.keys(minorant.grid).sort(), [...shared, "read", "scenarios"].sort());
  assert.deepEqual(
    Object.keys(minorant.phutball).sort(),
    "ball bound check exercise jumps men moves pass path play search side winner".split(" "),
  );
  const names =
    "audit check checkTrace estimate exercise manhattan play read shuffle shuffles solve trace write writeTrace";
  assert.deepEqual(Object.keys(taquin).sort(), names.split(" "));
});

test("every function asks for init(), which may be called many times and fetches nothing", async (t) => {
  const fetch = t.mock.method(globalThis, "fetch", () => {});
  for (const call of Object.values(taquin))
    assert.throws(call, { code: "not-ready", message: /await init\(\)/ });
  await Promise.all([init(), init()]);
  await init();
  assert.equal(taquin.manhattan("1 2/0 3"), 1);
  assert.equal(fetch.mock.callCount(), 0);
});
