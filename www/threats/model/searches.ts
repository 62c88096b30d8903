// Turns a figure's state into the searches that it needs: for its result, its stepper and its comparison.
import { type ThreatOptions, type ThreatReport, threatLimits } from "#core";
import { type Problem, packError } from "../../engine/errors.ts";
import type { Answer, Asker, Query } from "../../model/answers.ts";
import { comparisonOf, type PlannedRun } from "../../model/comparison.ts";
import { positionOf } from "../../model/line.ts";
import { press, shows } from "../../model/state.ts";
import type { SteppedSearch } from "../../model/stepper.ts";
import type { SearchJob, ThreatChange, ThreatGame, ThreatState } from "./game.ts";

/** The speed-ups that the reader can switch off. None of them changes a verdict. */
export const SWITCHES = ["selection", "bound", "zones", "table"] as const;
/** The methods that are compared, in the order in which they run. All but the first and the last are the textbook's. */
const METHODS = ["full", "orders", "path", ...SWITCHES, "plain", "alphaBeta"] as const;
/** The stepper records a search up to this many events or nodes. After that, the events are only counted. */
export const RECORDED = { trace: 4000, maxNodes: 20_000 };

/** The options of one search. */
export interface Question extends ThreatOptions {
  limits: string | undefined;
  maxNodes: number;
  maxSeconds: number;
}

export function readLimits(text: string | null): { limits?: string; problem?: Problem } {
  try {
    return text?.trim() ? { limits: threatLimits(text) } : {};
  } catch (error) {
    return { problem: packError(error) };
  }
}

/** The options of the search that the state describes, or undefined if the limits are malformed. */
export function questionOf(state: ThreatState): Question | undefined {
  const moves = state.moves === "path" ? "path" : "all";
  const { widening, without, maxNodes, maxSeconds, check } = state;
  const { limits, problem } = readLimits(state.limits);
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, !without.includes(name)]));
  return problem ? undefined : { ...switches, limits, widening, moves, maxNodes, maxSeconds, check };
}

/** The reader's own code for move selection, if the searches are to use it. */
export const programOf = ({ moves, own }: ThreatState) => (moves === "own" && own) || undefined;

export function queryOf(
  game: ThreatGame,
  purpose: string,
  position: string,
  question: Question,
): Query<SearchJob> {
  return { purpose, kind: game.job, args: [position, question] };
}

/** The position and the options to search with, or undefined if no search is possible. */
function searchArguments(
  game: ThreatGame,
  state: ThreatState,
): [position: string, question: Question] | undefined {
  const [position, question] = [positionOf(game, state), questionOf(state)];
  return question && !game.obstacle(position) ? [position, question] : undefined;
}

export const canSearch = (game: ThreatGame, state: ThreatState) => searchArguments(game, state) !== undefined;

/** The change of state when the reader presses Search. */
export function search(game: ThreatGame, state: ThreatState): ThreatChange {
  return canSearch(game, state)
    ? { ...press(state, "search"), proof: [], proofPly: null, autoplay: true }
    : {};
}

/** The search of the game's position. A figure that has a proof and no Search button asks for it by itself. */
export function searchOf(
  game: ThreatGame,
  state: ThreatState,
  asker: Asker,
): Answer<ThreatReport> | undefined {
  const wanted =
    "search" in state.asked ||
    state.proof.length > 0 ||
    (shows(state, "proof") && !shows(state, "controls", "button"));
  const [position, question] = (wanted && searchArguments(game, state)) || [];
  if (!position || !question) return undefined;
  // A trace of 0 steps still reports the best threat that failed, which is shown if there is no win.
  return asker.ask({
    ...queryOf(game, "search", position, { ...question, trace: 0 }),
    press: state.asked.search ?? 0,
    program: programOf(state),
  });
}

/** The searches that the stepper shows. Its last step comes after the last event, and shows the outcome. */
export function steppedSearchOf(game: ThreatGame, state: ThreatState): SteppedSearch<SearchJob> | undefined {
  // Gradual widening runs several searches at once, which nobody could follow.
  const [position, question] = searchArguments(game, { ...state, widening: "orders" }) ?? [];
  if (!position || !question) return undefined;
  const maxNodes = Math.min(question.maxNodes, RECORDED.maxNodes);
  const program = programOf(state);
  return {
    // There is no time limit, because a link to a step must show the same thing on every machine.
    opening: {
      ...queryOf(game, "steps", position, { ...question, ...RECORDED, maxNodes, maxSeconds: Infinity }),
      program,
    },
    whole: () => ({ ...queryOf(game, "end", position, { ...question, trace: 0 }), program }),
    lastStep: ({ trace }) => trace?.steps.length ?? 0,
    isPartial: ({ stop }) => stop === "nodes" && maxNodes < question.maxNodes,
  };
}

export interface Method extends PlannedRun<SearchJob> {
  name: (typeof METHODS)[number];
  /** The depth for alpha-beta, in attacker's moves. */
  depth: number;
}

/** The longest line that a search tried. */
const depthOf = ({ orders }: ThreatReport) => Math.max(1, ...orders.map(({ depth }) => depth));

/** Runs the same search by each method in turn, for the table that compares them. */
export function compared(game: ThreatGame, state: ThreatState, asker: Asker) {
  const methods = METHODS.filter((name) => name !== "path" || game.offersNarrowSearch);
  const [position, question] = searchArguments(game, state) ?? [];
  return comparisonOf<SearchJob, Method>(state, asker, (runs) => {
    const name = methods[runs.length];
    if (!name || !position || !question) return undefined;
    const { limits, maxNodes, maxSeconds } = question;
    // Alpha-beta gets the depth of the shortest win so far, or else that of the textbook's search.
    const lengths = runs.flatMap(({ report }) => report.length ?? []);
    const depth = lengths.length > 0 ? Math.min(...lengths) : runs[1] ? depthOf(runs[1].report) : 0;
    const savings = Object.fromEntries(
      SWITCHES.map((saving) => [saving, name !== saving && name !== "plain"]),
    );
    const widening = name === "full" ? "gradual" : "orders";
    const options: ThreatOptions =
      name === "alphaBeta"
        ? { alphaBeta: depth }
        : { ...savings, widening, moves: name === "path" ? name : "all" };
    const run = (maxNodes: number) =>
      queryOf(game, "compare", position, { ...options, limits, maxNodes, maxSeconds });
    // A first run of 0 nodes starts the worker, so that its start-up is not timed.
    return { name, depth, warmUp: run(0), query: run(maxNodes) };
  });
}
