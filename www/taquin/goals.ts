import { html } from "lit";
import { taquinGoal, taquinTiles } from "#core";
import type { Texts } from "../texts/index.ts";
import { button } from "../ui/controls.ts";
import type { Problem } from "../ui/problem.ts";
import { sizeOf } from "./grid.ts";

export const DEFAULT_GOAL = "blank-last";
export const STANDARD_GOALS = [DEFAULT_GOAL, "blank-first", "snail"] as const;

/** A goal is a name, or else a board, which has a size of its own. */
export function isCustom(goal: string): boolean {
  return /\d/.test(goal);
}

/** The solved board, at `size` unless the goal has its own. */
export function goalBoard(goal: string, size: string): string {
  return taquinGoal(isCustom(goal) ? sizeOf(taquinTiles(goal)) : size, goal);
}

/** For an unsolvable board, a button for each standard goal that it does reach. */
export function goalOffers({ taquin: t }: Texts, problem: Problem | undefined, load: (goal: string) => void) {
  const reaches = problem?.detail?.reaches;
  const goals = STANDARD_GOALS.filter((goal) => Array.isArray(reaches) && reaches.includes(goal));
  if (goals.length === 0) return undefined;
  return html`<div class="row">
    ${goals.map((goal) => button(t.editor.loadWithGoal(t.goals[goal]), () => load(goal)))}
  </div>`;
}
