// Runs the built package and checks every answer. See docs/benchmarks.md.
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { init } from "../pkg/index.js";
import { inChromium } from "./chromium.ts";
import { climb } from "./climb.ts";
import { dragOnGrid } from "./drag.ts";
import { captures, ladder } from "./go.ts";
import { growth } from "./growth.ts";
import { type Instance, readInstances, seededInstances } from "./instances.ts";
import { audit } from "./lab.ts";
import { againstAlphaBeta, emptyBoards, largeBoards, nodeCost, prove, savings } from "./phutball.ts";
import { boardsFromPython, scenariosFromPython } from "./python.ts";
import { record, reliability } from "./reliability.ts";
import { graphs, scenarios } from "./routes.ts";
import { selfPlay } from "./self-play.ts";
import { budgeted, defaultSolver, textbook } from "./taquin.ts";
import { stepThroughTree } from "./tree.ts";
import { inPages, speedUp } from "./workers.ts";
import { unitOf, worst } from "./worst.ts";

/** With --quick, the published counts are checked up to this many nodes. */
const QUICK_NODES = 20_000_000;

const flag = { type: "boolean", default: false } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: flag,
    only: { type: "string" },
    nodes: { type: "string" },
    chromium: flag,
    page: flag,
    agree: flag,
    workers: flag,
    worst: flag,
    baseline: { type: "string" },
    climb: { type: "string" },
    tree: flag,
    drag: flag,
    growth: flag,
    pathfinding: flag,
    python: flag,
    phutball: flag,
    large: flag,
    reliability: flag,
    record: flag,
    captures: { type: "string" },
    "self-play": { type: "string" },
    prove: { type: "string" },
  },
});
const { quick } = values;
const [file, scenarioFile] = positionals;

function boards(): Instance[] {
  const all = file === undefined ? seededInstances(quick ? 10 : 100, "4x4") : readInstances(file);
  const chosen = all.filter(({ id }) => values.only?.split(",").includes(id) ?? true);
  if (chosen.length === 0) throw new Error(`No board has the id ${values.only}`);
  return chosen;
}

const unit = async () => (values.baseline === undefined ? undefined : unitOf(values.baseline, boards()));

function coldAndWarm(): Instance[] {
  return defaultSolver("Warm", defaultSolver("Cold", boards()));
}

await init();
if (values.phutball) {
  emptyBoards();
  nodeCost();
  if (!quick) savings();
  if (!quick) againstAlphaBeta();
} else if (values.large) {
  await largeBoards(await unit());
} else if (values.prove !== undefined) {
  prove(values.prove, await unit());
} else if (values.reliability) {
  reliability();
} else if (values.record) {
  await record();
} else if (values.captures !== undefined) {
  captures(values.captures);
} else if (values["self-play"] !== undefined) {
  await selfPlay(values["self-play"]);
} else if (values.worst) {
  worst(await unit());
} else if (values.climb !== undefined) {
  climb(Number(values.climb));
} else if (values.workers) {
  await speedUp();
} else if (values.page) {
  await inPages(boards(), values.agree);
} else if (values.tree) {
  await stepThroughTree();
} else if (values.drag) {
  await dragOnGrid();
} else if (values.growth) {
  growth();
} else if (values.pathfinding) {
  execFileSync("cargo", ["bench", "--quiet", "--bench", "pathfinding"], { stdio: "inherit" });
} else if (file?.endsWith(".json")) {
  graphs(file);
} else if (file?.endsWith(".map")) {
  (values.python ? scenariosFromPython : scenarios)(file, scenarioFile);
} else if (values.python) {
  boardsFromPython(boards());
} else if (values.nodes !== undefined) {
  budgeted(boards(), Number(values.nodes));
} else if (values.chromium) {
  await inChromium(coldAndWarm());
} else if (file === undefined) {
  textbook(coldAndWarm(), "pattern-database");
  textbook(defaultSolver("Walks of 60 moves", seededInstances(quick ? 10 : 100, "4x4", 60)), "manhattan");
  audit();
  emptyBoards();
  ladder();
} else {
  const counted = coldAndWarm().filter(({ generated }) => generated && (!quick || generated < QUICK_NODES));
  if (counted.length > 0) textbook(counted, "manhattan");
}
