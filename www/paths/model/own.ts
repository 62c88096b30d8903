// The reader's own search, which they write in a lab, and can then watch and compare on the problem that is on screen.
import type { Followed } from "#core";
import type { Program, Request } from "../../engine/jobs.ts";
import type { Answer, Asker } from "../../model/answers.ts";
import { toggled } from "../../model/fields.ts";
import type { Change, State } from "../../model/state.ts";
import { type Conventions, OWN_STEPS, type PathState } from "./state.ts";

/** The name of the reader's function. It is also the entry for their search in a list of algorithms. */
export const SEARCH = "search";

/** The job that follows the reader's search on a game's problem. */
export type OwnJob = Request<"GraphOwnSearch" | "GridOwnSearch" | "TaquinOwnSearch">;

export const searchProgramOf = ({ ran, searchRan }: State): Program | undefined =>
  [ran, searchRan].find((program) => program?.name === SEARCH) ?? undefined;

/** The run of the reader's search, if they have one. The job's options must name the algorithm that it is meant to be. */
export function followed(state: State, asker: Asker, job: OwnJob): Answer<Followed | null> | undefined {
  const program = searchProgramOf(state);
  return program && asker.ask({ ...job, purpose: SEARCH, program, cached: true, showsOwnError: true });
}

export const hasOwnSearch = (state: PathState) => Boolean(state.ownRun ?? searchProgramOf(state));

export const isOwnShown = (state: PathState) =>
  (state.isOwnChosen ?? Boolean(state.ownRun)) && hasOwnSearch(state);

const SOUND: Conventions = { ties: "least-h", duplicates: "drop", goalTest: "expansion" };

/** The state of the search that the search view runs. Beside the reader's own, that is a right one of the same kind. */
export function asWatched<S extends PathState>(state: S): S {
  return isOwnShown(state)
    ? { ...state, ...SOUND, algorithm: state.ownAlgorithm, weight: 1, depthLimit: null }
    : state;
}

/** The change that opens the search view, and plays the reader's search there. */
export function watchOwn({ open, panels }: State): Change<PathState> {
  return {
    open: toggled(open, "search", true),
    panels: panels.length > 0 && !panels.includes("search") ? [...panels, "search"] : panels,
    isOwnChosen: true,
    ownStep: 0,
    playing: OWN_STEPS,
  };
}
