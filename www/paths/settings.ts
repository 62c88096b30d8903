// The weight and the conventions of a search: their controls, and the sentences that state them.
import { nothing } from "lit";
import { field, numbers } from "../ui/controls.ts";
import type { PathFigure } from "./game.ts";
import { type Algorithm, hasOpenList, hasTies } from "./model/state.ts";

const WEIGHTS = [0, 0.5, 1, 1.1, 1.2, 1.5, 2, 3, 5, 10];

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

/** The conventions of the open list, as rows of a `.fields` grid. It leaves out those that no algorithm here heeds. */
export function openListFields(figure: PathFigure, algorithms: readonly Algorithm[]) {
  const t = figure.t.search.conventions;
  const choice = (key: "ties" | "duplicates" | "goalTest") =>
    field(t[key].name, Object.entries(t[key].choices), figure.state[key] as string, (value) =>
      figure.act({ [key]: value }),
    );
  return [
    algorithms.some(hasTies) ? choice("ties") : nothing,
    algorithms.some(hasOpenList) ? [choice("duplicates"), choice("goalTest")] : nothing,
  ];
}

/** The same conventions, as sentences. `noun` is what the game calls a state. */
export function openListRules(
  { t, state }: PathFigure,
  algorithms: readonly Algorithm[],
  noun: string,
): string[] {
  const { rules } = t.search;
  return [
    algorithms.includes("depth-first") ? [rules.stack] : [],
    algorithms.some(hasTies) ? [rules.ties[state.ties]] : [],
    algorithms.some(hasOpenList)
      ? [rules.goalTest[state.goalTest], rules.duplicates[state.duplicates](noun)]
      : [],
  ].flat();
}
