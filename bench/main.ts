// Runs the built package and checks every answer. See docs/benchmarks.md.
import { parseArgs } from "node:util";
import { init } from "../pkg/index.js";
import { readInstances, seededInstances } from "./instances.ts";
import { emptyBoards, savings } from "./phutball.ts";
import { defaultSolver, textbook } from "./taquin.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    phutball: { type: "boolean", default: false },
    quick: { type: "boolean", default: false },
    verbose: { type: "boolean", default: false },
  },
});
const { quick, verbose } = values;
const [file] = positionals;
await init();

if (values.phutball) {
  emptyBoards();
  if (!quick) savings();
} else if (file === undefined) {
  const instances = seededInstances(quick ? 10 : 100, "4x4");
  const solved = defaultSolver("Cold", instances, verbose);
  defaultSolver("Warm", solved, verbose);
  textbook(solved, "pattern-database");
  textbook(
    defaultSolver("Walks of 50 moves", seededInstances(quick ? 10 : 100, "4x4", 50), verbose),
    "manhattan",
  );
  emptyBoards();
} else {
  const instances = readInstances(file);
  defaultSolver("Cold", instances, verbose);
  defaultSolver("Warm", instances, verbose);
  const counted = instances.filter(({ generated }) => generated !== undefined && (!quick || generated < 2e7));
  if (counted.length > 0) textbook(counted, "manhattan");
}
