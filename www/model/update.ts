// Every change of a figure goes through `update`, which keeps two rules for all games: Undo takes back each
// step, and whatever belongs to a question goes when the question changes.
import { packError } from "../engine/errors.ts";
import type { Answers } from "./answers.ts";
import { UNRUN } from "./lab.ts";
import { type Change, type Model, type Notice, type State, same, without } from "./state.ts";

/** A function may throw to refuse. */
export type Action<S extends State> = Change<S> | ((state: S) => Change<S>);

/** Undo leaves these alone: it brings back what the reader made, and starts no search. */
const NOT_UNDONE = [
  ..."past future asked presses playing notice doing refused draft code written".split(" "),
  ...Object.keys(UNRUN),
];

export function update<S extends State>(model: Model<S>, state: S, change: Change<S>): S {
  const { as, by: _, ...patch } = change;
  if (as === "undo" || as === "redo") return travel(model, state, as) ?? state;
  const next = settle(model, state, as ? { playing: null, ...patch } : patch);
  const back = as && reversal(model, state, next);
  if (!back) return next;
  if (as === "step") return { ...next, past: [...state.past, back], future: [] };
  const past = state.past.map((step, i) => (i === state.past.length - 1 ? { ...back, ...step } : step));
  return { ...next, past, future: [] };
}

/** The change that an action makes or, if it refuses, the one that shows why. */
export function attempt<S extends State>(state: S, action: Action<S>, place: Notice["place"]): Change<S> {
  try {
    return typeof action === "function" ? action(state) : action;
  } catch (error) {
    return { notice: { ...packError(error), place } };
  }
}

/** Applies the changes that follow by themselves, such as the computer's reply, until there are none left. */
export function applyFollowUps<S extends State>(
  model: Model<S>,
  state: S,
  answers: Answers,
  apply = (state: S, change: Change<S>) => update(model, state, change),
): S {
  for (;;) {
    answers.begin();
    const change = model.followUp(state, answers);
    if (!change) return state;
    // The reader has not acted, so any notice stays.
    state = apply(state, { notice: state.notice, doing: state.doing, ...change });
  }
}

/** The patch that Undo or Redo would apply. With no step left, they go along the game's moves. */
export function nextStep<S extends State>(
  model: Model<S>,
  state: S,
  way: "undo" | "redo",
): object | undefined {
  const recorded = (way === "undo" ? state.past : state.future).at(-1);
  if (recorded) return recorded;
  if (way === "redo") return state.ply < state.played.length ? { ply: state.ply + 1 } : undefined;
  const ply = state.ply - (state.ply > 0 && model.waits?.({ ...state, ply: state.ply - 1 }) ? 2 : 1);
  return ply >= 0 ? { ply } : undefined;
}

function travel<S extends State>(model: Model<S>, state: S, way: "undo" | "redo"): S | undefined {
  const patch = nextStep(model, state, way);
  if (!patch) return undefined;
  const next = settle(model, state, { playing: null, ...patch });
  const [from, to] = way === "undo" ? (["past", "future"] as const) : (["future", "past"] as const);
  const back = reversal(model, state, next) ?? { ply: state.ply };
  return { ...next, [from]: state[from].slice(0, -1), [to]: [...state[to], back] };
}

/** Applies a patch, and clears whatever belonged to a question that it changes, unless it sets that too. */
function settle<S extends State>(model: Model<S>, state: S, patch: Change<S>): S {
  const next: S = { ...state, notice: null, doing: null, ...patch };
  // A figure that is only now being opened has no question yet.
  const [before, after] = [model.dependencies(state.start ? state : next), model.dependencies(next)];
  const stale = Object.keys(after).filter((name) => !same(before[name], after[name]));
  const blank = blankState(model);
  const cleared = stale.filter((key) => key in blank && !(key in patch)) as (keyof S & string)[];
  for (const key of cleared) next[key] = blank[key];
  if (!patch.asked) next.asked = without(state.asked, stale);
  if (!patch.playing && stale.includes(next.playing ?? "")) next.playing = null;
  next.refused = { ...without(state.refused, [...cleared, ...Object.keys(patch)]), ...patch.refused };
  return next;
}

/** The patch that takes `after` back to `before`, unless they are alike. */
function reversal<S extends State>(model: Model<S>, before: S, after: S): object | undefined {
  const kept = Object.keys(
    without({ ...before } as Record<string, unknown>, [
      ...NOT_UNDONE,
      ...model.notUndone,
      ...Object.keys(model.unrun ?? {}),
    ]),
  );
  const changed = (kept as (keyof S)[]).filter((key) => !same(before[key], after[key]));
  if (changed.length === 0) return undefined;
  // Moves that were only added stay for Redo, and the ply is always kept, since playback changes it freely.
  const extended = before.start === after.start && before.played.every((move, i) => move === after.played[i]);
  const keys = [...changed.filter((key) => key !== "played"), "ply", ...(extended ? [] : ["played"])];
  return Object.fromEntries(keys.map((key) => [key, before[key as keyof S]]));
}

/** A state with every default, and no position yet. */
export function blankState<S extends State>(model: Model<S>): S {
  const shared: Partial<State> = {
    ...{ start: "", played: [], ply: 0, past: [], future: [] },
    ...{ presses: 0, playing: null, speed: 1, notice: null, doing: null, refused: {} },
    ...{ code: null, written: [], ...UNRUN },
    draft: { text: null, opened: false, sketch: null, arranged: false, tool: null },
  };
  const fields = Object.entries(model.fields).map(([key, { initial }]) => [key, initial]);
  return { ...shared, ...Object.fromEntries(fields), ...model.initial, ...model.unrun };
}
