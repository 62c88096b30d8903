// The grid's model: its attributes, its examples, its scenarios and its exercise.

import assert from "node:assert/strict";
import { test } from "node:test";
import { showExample } from "../../www/grid/model/examples.ts";
import { drawTo, exerciseOf } from "../../www/grid/model/exercise.ts";
import { model } from "../../www/grid/model/index.ts";
import { lineOf, symbolAt } from "../../www/grid/model/map.ts";
import { optionsOf, searched } from "../../www/grid/model/searches.ts";
import { moveEnd, paint, scenarioOf } from "../../www/grid/model/state.ts";
import { openFile } from "../../www/model/editor.ts";
import { Figure } from "./figure.js";

const results = (state, asker) => searched(asker, state.start, optionsOf(state), "order")?.search;
const grid = (attributes) => new Figure({ model, results }, attributes);
const example = (name) => grid().act(showExample(name));
const placesOf = ({ attributes: { map, start, goal } }) => [map, start, goal];

test("a map in any form reads back canonical, with its ends", () => {
  assert.deepEqual(placesOf(grid({ map: "[[1, 0, 0], [0, 0, 1]]" })), ["#S./.G#", "1,0", "1,1"]);
  const figure = grid({ map: "S../..G", start: "(1, 1)" });
  assert.deepEqual(placesOf(figure), [".../.SG", "1,1", "2,1"]);
  assert.deepEqual(placesOf(figure.set({ goal: "0,0" })), ["G../.S.", "1,1", "0,0"]);
  assert.deepEqual(placesOf(figure.set({ map: "G.S" })), ["G.S", "2,0", "0,0"]);
  // A start that is given with a map counts, even if it is the start that the figure already has.
  assert.deepEqual(placesOf(figure.set({ map: "S..G", start: "2,0" })), ["..SG", "2,0", "3,0"]);
});

test("a bad map or end names its cause, and the map stays", () => {
  for (const [attributes, reason] of [
    [{ map: "S../.G" }, "ragged-map"],
    [{ map: "##" }, "on-wall"],
    [{ map: Array(708).fill(".".repeat(708)).join("/") }, "map-too-large"],
    [{ start: "1,0" }, "on-wall"],
    [{ goal: "3,0" }, "off-map"],
    [{ goal: "0,5" }, "off-map"],
    [{ goal: "0,0 1,1" }, "not-one-cell"],
    [{ goal: "far" }, "not-cells"],
  ]) {
    const figure = grid({ map: "S#./..G" }).set(attributes);
    assert.deepEqual([figure.state.notice?.detail.reason, figure.attributes.map], [reason, "S#./..G"]);
  }
});

test("an end crosses a swamp without erasing it, and a link keeps both", () => {
  const figure = grid({ map: "S.5.G" }).act((state) => moveEnd(state, 1, [[2, 0]]));
  assert.deepEqual([...placesOf(grid(figure.link)), figure.shown.cost], ["S.5..", "0,0", "2,0", 6]);
  figure.act((state) => paint(state, lineOf([-1, 0], [4, 0], false), "#"));
  assert.equal(figure.attributes.map, "S#5##");
});

test("each example shows what its name says", () => {
  const trap = example("trap").shown;
  assert.equal(trap.status, "found");
  assert.ok(
    trap.path.some(([x, y]) => x > 8 && x < 17 && y > 4 && y < 12),
    "greedy search enters the trap",
  );

  const swamp = example("swamp");
  const isWet = () => swamp.shown.path.some((cell) => symbolAt(swamp.state.start, cell) === "5");
  assert.deepEqual([swamp.shown.status, isWet()], ["found", true]);
  swamp.set({ algorithm: "a-star" });
  assert.deepEqual([swamp.shown.status, isWet()], ["optimal", false]);

  const manhattan = example("manhattan");
  assert.ok(manhattan.shown.cost > manhattan.shown.optimum + 1);
  assert.equal(manhattan.set({ heuristic: "octile" }).shown.status, "optimal");

  const maze = example("maze").shown;
  assert.ok(maze.status === "optimal" && maze.cost > 1.5 * (18 + 10), "the way through the maze winds");
  assert.equal(example("walled").shown.status, "no-path");
});

test("scenarios belong to the map as it was when they were opened", () => {
  const figure = grid({ map: "S../.#./..G", neighbours: "4" });
  const open = (line) => figure.act((state) => openFile(model, state, `version 1\n0\ta.map\t3\t3\t${line}`));
  assert.equal(open("1 1 0 0 1").state.notice.detail.reason, "on-wall");
  open("2 0 0 1 3");
  assert.deepEqual([...placesOf(figure), scenarioOf(figure.state)], ["..S/G#./...", "2,0", "0,1", 0]);
  assert.equal(scenarioOf(figure.set({ "cut-corners": "" }).state), -1);
  assert.equal(figure.act((state) => paint(state, [[0, 0]], "#")).state.scenarios.length, 0);
  assert.equal(figure.act({ as: "undo" }).state.scenarios.length, 1);
});

test("the exercise's path stops at a wall, and is cut back to a cell that is on it", () => {
  const state = { ...grid({ map: "S..#G/.....", neighbours: "4" }).state, answer: "" };
  const { answer } = drawTo(state, [4, 0]);
  assert.equal(answer, "0,0 1,0 2,0");
  assert.equal(drawTo({ ...state, answer }, [1, 0]).answer, "0,0 1,0");
});

test("on every exercise's map, something is in the way", () => {
  for (const seed of [...Array(50).keys(), 999_999_999_999_999]) {
    const { start } = exerciseOf({ seed });
    const costOn = (map) => grid({ map }).shown.cost;
    assert.ok(costOn(start) > costOn(start.replace(/[#\d]/g, ".")) + 1, `seed ${seed}`);
  }
});
