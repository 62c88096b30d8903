// The searches that a figure asks for.
import { type ThreatOptions, type ThreatReport, threatLimits } from "#core";
import { type Problem, packError } from "../../engine/errors.ts";
import type { Answer, Asker, Query } from "../../model/answers.ts";
import { comparisonOf, type Entrant } from "../../model/comparison.ts";
import { positionOf } from "../../model/line.ts";
import { press, shows } from "../../model/state.ts";
import type { Traced } from "../../model/stepper.ts";
import type { SearchJob, ThreatChange, ThreatGame, ThreatState } from "./game.ts";

/** The savings that never change a verdict. */
export const SWITCHES = ["selection", "bound", "zones", "table"] as const;
/** In the order in which they run. Alpha-beta is last, since it takes its depth from the first. */
const METHODS = ["full", "orders", "path", ...SWITCHES, "plain", "alphaBeta"] as const;
/** A search is recorded until it has made so many events or nodes. After that it is only counted. */
export const RECORDED = { trace: 4000, maxNodes: 20_000 };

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

/** The search that the options describe, unless the limits are malformed. */
export function questionOf(state: ThreatState): Question | undefined {
  const moves = state.moves === "path" ? "path" : "all";
  const { widening, without, maxNodes, maxSeconds, check } = state;
  const { limits, problem } = readLimits(state.limits);
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, !without.includes(name)]));
  return problem ? undefined : { ...switches, limits, widening, moves, maxNodes, maxSeconds, check };
}

/** The reader's own move selection, if Search and its steps use it. */
export const programOf = ({ moves, own }: ThreatState) => (moves === "own" && own) || undefined;

export function queryOf(
  game: ThreatGame,
  purpose: string,
  position: string,
  question: Question,
): Query<SearchJob> {
  return { purpose, kind: game.job, args: [position, question] };
}

/** The question about the game's position, if it can be asked. */
function posed(game: ThreatGame, state: ThreatState): [position: string, question: Question] | undefined {
  const [position, question] = [positionOf(game, state), questionOf(state)];
  return question && !game.obstacle(position) ? [position, question] : undefined;
}

export const canSearch = (game: ThreatGame, state: ThreatState) => posed(game, state) !== undefined;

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
  const [position, question] = (wanted && posed(game, state)) || [];
  if (!position || !question) return undefined;
  // The trace keeps no step, but says which threat came nearest.
  return asker.ask({
    ...queryOf(game, "search", position, { ...question, trace: 0 }),
    press: state.asked.search ?? 0,
    program: programOf(state),
  });
}

/** One step beyond the last event is the outcome. */
export function tracedOf(game: ThreatGame, state: ThreatState): Traced<SearchJob> | undefined {
  // Gradual widening runs several searches at once, which nobody could follow.
  const [position, question] = posed(game, { ...state, widening: "orders" }) ?? [];
  if (!position || !question) return undefined;
  const maxNodes = Math.min(question.maxNodes, RECORDED.maxNodes);
  const program = programOf(state);
  return {
    // A step must be the same moment on any machine, so the clock has no say.
    opening: {
      ...queryOf(game, "steps", position, { ...question, ...RECORDED, maxNodes, maxSeconds: Infinity }),
      program,
    },
    whole: () => ({ ...queryOf(game, "end", position, { ...question, trace: 0 }), program }),
    lastStep: ({ trace }) => trace?.steps.length ?? 0,
    isPartial: ({ stop }) => stop === "nodes" && maxNodes < question.maxNodes,
  };
}

export interface Method extends Entrant<SearchJob> {
  name: (typeof METHODS)[number];
  /** Alpha-beta's, in attacker's moves. */
  depth: number;
}

/** The longest line that a search needed or tried. */
const depthOf = ({ length, orders }: ThreatReport) =>
  length ?? Math.max(1, ...orders.map(({ depth }) => depth));

export function compared(game: ThreatGame, state: ThreatState, asker: Asker) {
  const methods = METHODS.filter((name) => name !== "path" || game.hasPath);
  const [position, question] = posed(game, state) ?? [];
  return comparisonOf<SearchJob, Method>(state, asker, (runs) => {
    const name = methods[runs.length];
    if (!name || !position || !question) return undefined;
    const { limits, maxNodes, maxSeconds } = question;
    const depth = runs[0] ? depthOf(runs[0].report) : 0;
    const savings = Object.fromEntries(
      SWITCHES.map((saving) => [saving, name !== saving && name !== "plain"]),
    );
    const widening = name === "orders" || name === "plain" ? "orders" : "gradual";
    const options: ThreatOptions =
      name === "alphaBeta"
        ? { alphaBeta: depth }
        : { ...savings, widening, moves: name === "path" ? name : "all" };
    const run = (maxNodes: number) =>
      queryOf(game, "compare", position, { ...options, limits, maxNodes, maxSeconds });
    // A run of no nodes wakes the worker.
    return { name, depth, warmUp: run(0), query: run(maxNodes) };
  });
}
