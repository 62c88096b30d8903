// Judges a search that a student has written.
import type * as core from "#core";
import { GraphJudge } from "#core";
import { finish } from "../../www/engine/job.ts";
import { checkOptions } from "./options.ts";
import { requireInit } from "./ready.ts";

export type { JudgeOptions, Mistake, SearchFault, SearchFunction, SearchProblem } from "#core";

export interface Counterexample extends Omit<core.Counterexample, "steps"> {}

export interface Judgement extends Omit<core.Judgement, "counterexample" | "limit"> {
  /** The smallest graph found on which it is wrong. */
  counterexample: Counterexample | null;
  /** For a search that is right if h is consistent: a graph on which h is only admissible, and the search fails. */
  limit: Counterexample | null;
}

/** The file and the line of each call in an error's stack, the innermost first. Browsers write them differently. */
function placesIn(error: unknown) {
  const frames = String((error as Error | undefined)?.stack).matchAll(
    /^(?:\s+at |.*@)(?:.*\()?(\S+):(\d+):\d+\)?$/gm,
  );
  return Array.from(frames, ([, file = "", line]) => ({ file, line: Number(line) }));
}

/** The line of the innermost call that is neither ours nor Node's. Code that `eval` made has no line to give. */
function lineOf(error: unknown): number | undefined {
  const ours = placesIn(new Error())[0]?.file;
  const places = placesIn(error).filter(({ file }) => !file.startsWith("node:"));
  // The error may have begun in one of the problem's functions, which are ours.
  const place = places.find(({ file }) => file !== ours);
  return place?.file.includes("<anonymous>") ? undefined : place?.line;
}

/** V8 keeps ten calls of a stack, which those of the core may fill before the student's own is reached. */
function withLongStacks<T>(work: () => T): T {
  const { stackTraceLimit } = Error as { stackTraceLimit?: number };
  Reflect.set(Error, "stackTraceLimit", 50);
  try {
    return work();
  } finally {
    Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
  }
}

function withoutSteps(found: core.Counterexample | null): Counterexample | null {
  if (!found) return null;
  const { steps: _, ...counterexample } = found;
  return counterexample;
}

/** Tries a search on small graphs. If it fails on one, that graph is made as small as it can be. */
export function judge(search: core.SearchFunction, options: core.JudgeOptions = {}): Judgement {
  requireInit();
  checkOptions(options, ["algorithm", "consistent"]);
  const judgement = withLongStacks(() =>
    finish(new GraphJudge({ ...options, search, lineOf })),
  ) as core.Judgement;
  return {
    ...judgement,
    counterexample: withoutSteps(judgement.counterexample),
    limit: withoutSteps(judgement.limit),
  };
}
