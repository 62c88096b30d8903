// The weight and the conventions of a search: their controls, and the sentences that state them.

import { nothing } from "lit";
import { field, numbers } from "../ui/controls.ts";
import type { PathFigure } from "./game.ts";
import { hasOwnSearch, SEARCH } from "./model/own.ts";
import { type Algorithm, type Conventions, deepens, hasTies, takesDepthLimit } from "./model/state.ts";

const DEPTH_LIMITS = [1, 2, 3, 4, 5, 6, 8, 10, 20, Infinity];
export const WEIGHTS = [0, 0.5, 1, 1.1, 1.2, 1.5, 2, 3, 5, 10];

/** The algorithms, and then the reader's own search if they have run one. */
export function algorithmChoices({ t, state }: PathFigure) {
  const own = hasOwnSearch(state) && { [SEARCH]: t.own.yours };
  return Object.entries({ ...t.search.algorithms, ...own }) as [Algorithm | typeof SEARCH, string][];
}

/** A row of a `.fields` grid. */
export function weightField(figure: PathFigure) {
  const { t, state, format } = figure;
  return field(t.search.weight, numbers(WEIGHTS, state.weight, format.count), state.weight, (weight) =>
    figure.act({ weight }),
  );
}

/** How w × h is written. */
export function weightedName({ state, format }: PathFigure): string {
  return state.weight === 1 ? "h" : `${format.count(state.weight)} × h`;
}

/** How a game applies the conventions. */
export interface Rules extends Conventions {
  /** Whether breadth-first search is a plain queue, and whether the searches that deepen heed `duplicates`. */
  isQueue: boolean;
  checksPath: boolean;
}

const hasOpenList = (algorithms: readonly Algorithm[]) => !algorithms.every(deepens);
const breaksTies = (algorithms: readonly Algorithm[], { isQueue }: Rules) =>
  algorithms.some((algorithm) => hasTies(algorithm) && !(isQueue && algorithm === "breadth-first"));

/** The conventions, as rows of a `.fields` grid. It leaves out those that no algorithm here heeds. */
export function conventionRows(figure: PathFigure, algorithms: readonly Algorithm[], rules: Rules) {
  const t = figure.t.search.conventions;
  const choice = (key: keyof Conventions) =>
    field(t[key].name, Object.entries(t[key].choices), rules[key] as string, (value) =>
      figure.act({ [key]: value }),
    );
  const limit = figure.state.depthLimit ?? Infinity;
  const limits = numbers(DEPTH_LIMITS, limit, (moves) => (moves === Infinity ? t.noLimit : String(moves)));
  const chooseLimit = (moves: number) => figure.act({ depthLimit: moves === Infinity ? null : moves });
  return [
    breaksTies(algorithms, rules) ? choice("ties") : nothing,
    hasOpenList(algorithms) || rules.checksPath ? choice("duplicates") : nothing,
    hasOpenList(algorithms) ? choice("goalTest") : nothing,
    algorithms.some(takesDepthLimit) ? field(t.depthLimit, limits, limit, chooseLimit) : nothing,
  ];
}

/** The same conventions, as sentences. `noun` is what the game calls a state. */
export function conventionSentences(
  { t, state }: PathFigure,
  algorithms: readonly Algorithm[],
  rules: Rules,
  noun: string,
): string[] {
  const texts = t.search.rules;
  const checksPath = rules.checksPath && rules.duplicates !== "keep";
  return [
    [...new Set(algorithms)]
      .filter(deepens)
      .map((algorithm) => texts.deepening(t.search.algorithms[algorithm], noun, checksPath)),
    algorithms.includes("depth-first") ? [texts.stack] : [],
    breaksTies(algorithms, rules) ? [texts.ties[rules.ties]] : [],
    hasOpenList(algorithms) ? [texts.goalTest[rules.goalTest], texts.duplicates[rules.duplicates](noun)] : [],
    algorithms.some(takesDepthLimit) && state.depthLimit !== null ? [texts.depthLimit(state.depthLimit)] : [],
  ].flat();
}
