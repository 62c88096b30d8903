// What the page asks of the core beyond the package's API: traces, judged moves, the computer and views.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as core from "#core";
import { finish } from "../../www/engine/job.ts";

core.initSync({ module: readFileSync(new URL("../../build/wasm/minorant_bg.wasm", import.meta.url)) });

const search = (position, options) => finish(new core.PhutballSearch(position, options));
const reply = (position) => finish(new core.PhutballReply(position));
const ALL = 100_000;
const CASES = [
  ["5x5 up ball C3", { limits: "1,1" }],
  ["7x7 up ball D4", { limits: "1,1,1" }],
  ["7x7 up ball D4", { limits: "1,2,1", bound: false }],
  ["7x7 up ball D4", {}],
  ["7x7 up ball D4", { widening: "orders" }],
  ["7x9 up ball D5 men D6 C7 D2 D3", { limits: "inf,inf", selection: false, zones: false }],
  ["7x9 up ball B3 men C1 B2 D2 D4 D5 D6 D7 D8", { limits: "1" }],
].map(([position, options]) => [position, { ...options, maxNodes: 8000 }]);

test("a trace changes nothing, and its events add up to the counts of a run that records none", () => {
  for (const [position, options] of CASES) {
    const { trace, ...report } = search(position, { ...options, trace: ALL });
    assert.deepEqual({ ...report, trace: null }, search(position, options));
    const count = (...kinds) => trace.steps.filter(({ event }) => kinds.includes(event.kind)).length;
    const counted = search(position, { ...options, trace: 0 }).trace;
    assert.deepEqual(counted.steps, []);
    assert.deepEqual(counted.counts, {
      nodes: report.nodes,
      attacks: count("tried", "finished"),
      defences: count("defended"),
      cuts: count("cut"),
      hits: count("remembered"),
    });
    assert.deepEqual(search(position, { ...options, trace: 3 }).trace.steps, trace.steps.slice(0, 3));
  }
});

test("events follow legal lines, spend the limits, and cut only where the bound says", () => {
  const seen = new Set();
  const entries = (limits) =>
    [...limits.replaceAll("∞", "Infinity").split(",").map(Number), 0, 0].slice(0, 3);
  for (const [position, options] of CASES) {
    const line = [{ position }];
    for (const step of search(position, { ...options, trace: 3000 }).trace.steps) {
      const { ply, event, limits } = step;
      const { kind, played: move } = event;
      seen.add(kind);
      if (move || kind === "passed") {
        const from = line[ply - 1].position;
        line[ply] = {
          ...event,
          limits,
          position: move ? core.phutballPlay(from, move) : core.phutballPass(from),
        };
      }
      assert.ok(ply < line.length, kind);
      line.length = ply + 1;
      const [attack, here] = [line[ply - 1], line[ply].position];
      if (kind === "passed" || kind === "defended") {
        const left = (limit, order) =>
          kind === "passed" ? (order < attack.order ? limit : 0) : limit - (order === attack.order);
        assert.deepEqual(entries(limits), entries(attack.limits).map(left));
      }
      if (kind === "bounded") assert.equal(core.phutballBound(here), event.h);
      if (kind === "cut") assert.ok(core.phutballBound(here) >= event.h);
      if (kind === "finished") assert.equal(core.phutballView(here).winner, event.wins ? "up" : "down");
    }
  }
  const kinds =
    "widened deepened narrowed cut bounded too-deep remembered tried finished passed checked defended answered proved exhausted";
  for (const kind of kinds.split(" ")) assert.ok(seen.has(kind), kind);
});

test("exactly the reference's first moves are judged to win, and each refutation holds", () => {
  const rows = readFileSync(new URL("../phutball.tsv", import.meta.url), "utf8").split("\n");
  let refuted = 0;
  for (const row of rows.filter((row) => /^\d/.test(row))) {
    const [position, limits, , moves = ""] = row.split("\t");
    const winning = core.phutballMoves(position).filter((first) => {
      const { verdict, trace } = search(position, { limits, first, trace: 0 });
      if (verdict === "no-win" && trace.refutation) {
        const after = core.phutballPlay(core.phutballPlay(position, first), trace.refutation.defence);
        const { winner, side } = core.phutballView(after);
        assert.ok(
          winner ? winner !== side : search(after, { limits: trace.refutation.limits }).verdict === "no-win",
        );
        refuted++;
      }
      return verdict === "win";
    });
    assert.deepEqual(winning.sort(), moves.split(" ").filter(Boolean).sort(), row);
  }
  assert.ok(refuted > 0);
});

test("the computer wins when it can", () => {
  const position = "7x9 up ball D4 men D5 C6 B7 B8";
  assert.equal(core.phutballView(core.phutballPlay(position, reply(position).move)).winner, "up");
  const { move, motive, order } = reply("5x5 down ball C3");
  assert.deepEqual([move, motive, order], ["C2", "win", 1]);
});

test("the computer parries a threat", () => {
  const position = "9x13 down ball E7 men E5 E6 E8 E10 E12";
  const verdict = (from) => search(from, { limits: "inf,inf" }).verdict;
  assert.equal(verdict(core.phutballPass(position)), "win");
  const { move, motive } = reply(position);
  assert.equal(motive, "parry");
  assert.equal(verdict(core.phutballPlay(position, move)), "no-win");
});

test("a view gives the path set, and the route that the bound pays for", () => {
  const { path, pathComplete, bound, route, gaps, winner } = core.phutballView("5x7 up ball A3 men A4");
  assert.deepEqual([...path].sort(), ["A2", "A5", "A6", "B2", "B3", "B4", "B5", "B6"]);
  assert.deepEqual([pathComplete, bound, gaps.length, route[0], winner], [true, 1, 1, "A3", null]);
  assert.match(route.at(-1), /[78]$/);
  const over = core.phutballView("5x7 down ball A7");
  assert.deepEqual([over.winner, over.path, over.route], ["up", [], []]);
});

test("a partial chain says where it may go on, and who would win", () => {
  const chain = (text) => core.phutballChain("5x7 up ball A3 men A4 B6", text);
  assert.deepEqual(chain("A3"), { move: null, ball: "A3", removed: [], landings: ["A5"], winner: null });
  assert.deepEqual(chain("A3-A5"), {
    move: "A3-A5",
    ball: "A5",
    removed: ["A4"],
    landings: ["C7"],
    winner: null,
  });
  assert.deepEqual([chain("A3-A5-C7").landings, chain("A3-A5-C7").winner], [[], "up"]);
  assert.throws(() => chain("A3-A5-A3"), { code: "illegal-move" });
});
