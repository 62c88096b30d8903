// The pool and its helpers, on one thread. Each "worker" is a scheduler that claims to hold some memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import { allowMoreMemory, memory } from "../../www/engine/memory.ts";
import { Pool } from "../../www/engine/pool.ts";
import { Scheduler } from "../../www/engine/scheduler.ts";

const MB = 1e6;

// Node reads one port's messages by the thousand, which would starve the other schedulers.
globalThis.MessageChannel = class {
  port1 = { close: () => delete this.port1.onmessage };
  port2 = { postMessage: () => setImmediate(() => this.port1.onmessage?.()) };
};

/** Ends once every part has been heard of. It searches none itself, so a part that is lost for good would hang it. */
class Leader {
  constructor(parts, bytesEach) {
    this.left = Array.from({ length: parts }, (_, index) => ({ index }));
    this.bytesEach = bytesEach;
  }
  run = () => this.left.length === 0;
  report = () => ({ left: this.left.length });
  helperBytes = () => this.bytesEach;
  exchange(finding) {
    this.left = this.left.filter(({ index }) => index !== finding?.index);
    this.left.push(...this.left.splice(0, 1));
    return this.left.at(-1);
  }
  free() {}
}

function setUp(t, { cores, bytes = 10 * MB, isFatal = () => false }) {
  class Helper {
    constructor(part) {
      this.part = part;
    }
    run() {
      if (isFatal(this.part)) throw new RangeError("out of memory");
      return true;
    }
    report = () => this.part;
    free() {}
  }
  const live = new Set();
  const pool = new Pool((receive) => {
    const scheduler = new Scheduler({ Leader, Helper }, (reply) => receive({ ...reply, bytes }));
    live.add(scheduler);
    return {
      send: (command) => scheduler.send(command),
      close: () => live.delete(scheduler) && scheduler.close(),
    };
  }, cores);
  const { allowed } = memory;
  t.after(() => {
    pool.close();
    memory.allowed = allowed;
  });
  const lead = (args, options, tables = true) =>
    pool.run({ kind: "Leader", helper: "Helper", args, tables }, options);
  /** The team of an endless job, once it has settled. */
  async function teamFor(bytesEach) {
    const [stop, teams] = [new AbortController(), []];
    const onProgress = (_, team) => teams.push(team) === 4 && stop.abort();
    await lead([20_000, bytesEach], { onProgress, signal: stop.signal });
    return teams.at(-1);
  }
  return { live, lead, teamFor };
}

test("helpers search every part, and end with the job", async (t) => {
  const { lead, live } = setUp(t, { cores: 4 });
  assert.deepEqual(await lead([50, 20 * MB], {}), { left: 0 });
  assert.equal(live.size, 1);
});

test("there are as many helpers as both the cores and the memory allow", async (t) => {
  const { teamFor, live } = setUp(t, { cores: 4 });
  assert.deepEqual(await teamFor(20 * MB), { size: 4, withMoreMemory: 4 });
  assert.deepEqual(await teamFor(120 * MB), { size: 2, withMoreMemory: 4 });
  assert.deepEqual(await teamFor(300 * MB), { size: 1, withMoreMemory: 3 });
  allowMoreMemory();
  assert.deepEqual(await teamFor(300 * MB), { size: 3, withMoreMemory: 3 });
  assert.equal(live.size, 1, "Stop ends the helpers");
});

test("helpers that take more than was expected are fewer", async (t) => {
  assert.equal((await setUp(t, { cores: 8, bytes: 100 * MB }).teamFor(20 * MB)).size, 2);
});

test("a job that asks for none gets none, nor does one on the page's own thread", async (t) => {
  assert.equal(await setUp(t, { cores: 4 }).teamFor(undefined), undefined);
  assert.equal(await setUp(t, { cores: 4, bytes: 0 }).teamFor(20 * MB), undefined);
});

test("a helper that crashes loses no part, and is not replaced", async (t) => {
  let crashes = 0;
  const { lead } = setUp(t, { cores: 3, isFatal: ({ index }) => index === 7 && crashes++ === 0 });
  assert.deepEqual(await lead([50, 20 * MB], {}), { left: 0 });
  assert.equal(crashes, 2, "the part was searched again");

  const { teamFor } = setUp(t, { cores: 3, isFatal: () => true });
  assert.deepEqual(await teamFor(20 * MB), { size: 1, withMoreMemory: 1 });
});

test("an idle worker is ended when the page would hold too much", async (t) => {
  for (const [bytes, left] of [
    [100 * MB, 2],
    [200 * MB, 1],
  ]) {
    const { lead, live } = setUp(t, { cores: 2, bytes });
    await lead([0], {}, false);
    await lead([0], {});
    assert.equal(live.size, left);
  }
});
