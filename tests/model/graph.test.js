import assert from "node:assert/strict";
import { test } from "node:test";
import { graphExercise } from "#core";
import { covers, geometryOf } from "../../www/graph/geometry.ts";
import { EXAMPLES, showExample } from "../../www/graph/model/examples.ts";
import { canonical, graphOf } from "../../www/graph/model/graph.ts";
import { model } from "../../www/graph/model/index.ts";
import { auditOf, causeOf, routeQuery } from "../../www/graph/model/searches.ts";
import { linkOf, open } from "../../www/model/attributes.ts";
import { update } from "../../www/model/update.ts";
import { compute } from "./figure.js";

test("each example shows what its name says", () => {
  const shown = Object.keys(EXAMPLES).map((name) => {
    const state = update(model, open(model, {}), showExample(name));
    const { status, cost } = compute(routeQuery(state)).search;
    const { admissible, consistent } = auditOf(state.start);
    const cause = causeOf(state, { ask: (query) => ({ report: compute(query) }) });
    return [name, [status, cost, admissible, consistent, cause?.kind]];
  });
  assert.deepEqual(Object.fromEntries(shown), {
    first: ["optimal", 10, true, true, undefined],
    romania: ["optimal", 418, true, true, undefined],
    greedy: ["found", 11, true, false, undefined],
    fewest: ["found", 12, true, true, undefined],
    early: ["found", 8, true, true, "goal-test"],
    overestimate: ["found", 6, false, false, "overestimate"],
    reopening: ["optimal", 10, true, false, undefined],
    closed: ["found", 13, true, false, "inconsistent"],
    cycle: ["stopped", null, true, true, undefined],
  });
});

test("the attributes override the text, and a link opens as the figure that it was copied from", () => {
  const graph = '"New York" -- b 2; b -- c 1.5; start: b; goal: c';
  const given = {
    graph,
    start: "New York",
    goal: "b, c",
    directed: "",
    preset: "mit",
    ties: "name",
    path: '"New York" b',
    step: "2",
  };
  const state = open(model, given);
  assert.equal(state.start, '"New York" -> b 2\nb -> c 1.5\nstart: "New York"\ngoal: b, c');
  assert.deepEqual(open(model, linkOf(model, state)), state);
  const refused = open(model, { graph, start: "x" });
  assert.match(refused.notice.message, /The start, x, is not a node/);
  assert.equal(refused.start, canonical(graph));
});

/** A connected graph with no positions, whose edges join nodes that are near in number, as in a course's. */
function seededGraph(seed) {
  let random = seed;
  const below = (count) => {
    random = (random * 48271) % 2147483647;
    return random % count;
  };
  const count = 5 + below(8);
  const edges = Array.from({ length: count + 3 }, (_, i) => {
    const to = i + 1 < count ? i + 1 : 1 + below(count - 1);
    return `n${Math.max(0, to - 1 - below(3))} ${below(2) ? "->" : "--"} n${to} ${1 + below(20)}`;
  });
  return `${edges.join(";")}; h: n0=12; start: n0; goal: n${count - 1}`;
}

test("no label or node is drawn on top of another", () => {
  const texts = [
    ...Object.values(EXAMPLES).map(([text]) => text),
    EXAMPLES.romania[0].replace(/at: .*/g, ""),
    "S -> S 0; S -> A 1; A -> S 2; S -> A 3; A -- A 4; A -> G; h: S=1",
    ...[1, 2, 3].map((seed) => graphExercise("order", seed)),
    ...Array.from({ length: 25 }, (_, seed) => seededGraph(seed + 1)),
  ];
  const crowded = texts.filter((text) => {
    const { nodes, edges } = geometryOf(graphOf(canonical(text)));
    const boxes = [...nodes.flatMap(({ box, label }) => [box, label]), ...edges.map(({ label }) => label)];
    // Each box has a margin around its text, so two may share a little.
    const overlap = (a, b) =>
      covers({ at: a.at, width: a.width + b.width - 8, height: a.height + b.height - 8 }, b.at);
    return boxes.some((a, i) => boxes.slice(0, i).some((b) => overlap(a, b)));
  });
  assert.deepEqual(crowded, []);
});
