// The client and the scheduler, joined on one thread, with jobs that count instead of searching.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "../../www/engine/client.ts";
import { Scheduler } from "../../www/engine/scheduler.ts";

const refusal = () => Object.assign(new Error("no"), { code: "malformed", detail: { reason: "test", n: 1 } });

function setUp(t) {
  const counts = { live: 0, connections: 0 };
  class Count {
    slices = 0;
    constructor(target, fault) {
      if (target < 0) throw refusal();
      Object.assign(this, { target, fault });
      counts.live++;
    }
    run() {
      if (this.fault) throw this.fault;
      return ++this.slices >= this.target;
    }
    report() {
      return { slices: this.slices };
    }
    free() {
      counts.live--;
    }
  }
  const client = new Client((receive) => {
    counts.connections++;
    const scheduler = new Scheduler({ count: Count }, receive);
    t.after(() => scheduler.close());
    return scheduler;
  });
  return { counts, count: (args, options) => client.run("count", args, options) };
}

test("a job resolves with its last report, and is freed", async (t) => {
  const { count, counts } = setUp(t);
  assert.deepEqual(await count([5]), { slices: 5 });
  assert.equal(counts.live, 0);
});

test("endless jobs share the thread with a short one, and Stop ends only its own", async (t) => {
  const { count, counts } = setUp(t);
  const stops = [new AbortController(), new AbortController()];
  const [first, second] = stops.map(({ signal }) => count([Infinity], { signal }));
  assert.deepEqual(await count([100]), { slices: 100 });

  stops[0].abort();
  await first;
  assert.equal(counts.live, 1);
  stops[1].abort();
  await second;
  assert.deepEqual(counts, { live: 0, connections: 1 });
});

test("progress rises, and ends at the abort", async (t) => {
  const stop = new AbortController();
  const seen = [];
  const onProgress = ({ slices }) => seen.push(slices) === 3 && stop.abort();
  await setUp(t).count([Infinity], { onProgress, signal: stop.signal });
  assert.equal(seen.length, 3);
  assert.ok(seen[0] < seen[1] && seen[1] < seen[2]);
});

test("an abort needs no answer from the worker, which may be stuck in a slice", async () => {
  const sent = [];
  const client = new Client(() => ({ send: ({ type }) => sent.push(type) }));
  await client.run("count", [], { signal: AbortSignal.abort() });
  assert.deepEqual(sent, ["start", "stop"]);
});

test("a refusal keeps its code and detail, and spares other jobs", async (t) => {
  const { count, counts } = setUp(t);
  const other = count([1000]);
  const expected = { message: "no", code: "malformed", detail: { reason: "test", n: 1 } };
  await Promise.all([assert.rejects(count([-1]), expected), assert.rejects(count([5, refusal()]), expected)]);
  assert.deepEqual(await other, { slices: 1000 });
  assert.deepEqual(counts, { live: 0, connections: 1 });
});

test("a crash rejects every job, and the next job gets a new scheduler", async (t) => {
  const { count, counts } = setUp(t);
  const doomed = [count([Infinity]), count([5, new WebAssembly.RuntimeError("unreachable")])];
  await Promise.all(doomed.map((job) => assert.rejects(job, { code: "crashed", message: /unreachable/ })));
  assert.deepEqual(await count([2]), { slices: 2 });
  assert.equal(counts.connections, 2);
});
