// What the functions of graphs and of grids share.
import type * as core from "#core";
import { using } from "../../www/engine/job.ts";
import type { TraceRow } from "./route.ts";
import { rowsOf } from "./trace.ts";

/** The options of a trace. A search that is not recorded also takes `maxSeconds`. */
export const routeOptions = [
  "start",
  "goal",
  "algorithm",
  "weight",
  "ties",
  "duplicates",
  "goalTest",
  "depthLimit",
  "maxNodes",
] as const;

export function toTrace<Place>(
  recording: core.RouteRecording,
  placeOf: (name: string) => Place,
): TraceRow<Place>[] {
  const expansions = using(recording, (held) => held.expansions());
  // A move has no name of its own here: the parent and the state say what it is.
  return rowsOf(expansions, (name) => ({ state: placeOf(name) })).map(({ move: _, ...row }) => row);
}
