// Every change of a figure's state goes through `update`. It enforces two rules for all games: each step can
// be undone, and a value is reset when something that it depends on changes (see `Model.dependencies`).
import { packError } from "../engine/errors.ts";
import type { Answers } from "./answers.ts";
import { LAB_DEFAULTS } from "./lab.ts";
import { agreeOnMode } from "./modes.ts";
import { type Change, type Model, type Notice, type State, same, without } from "./state.ts";

/** A change, or a function that computes one. The function may throw, and the reader then sees the error. */
export type Action<S extends State> = Change<S> | ((state: S) => Change<S>);

/** The keys that Undo does not restore. It should bring back the reader's work, but never restart a search. */
const NOT_UNDONE = [
  ..."past future asked presses playing notice doing refused original draft code written searchCode searchesWritten".split(
    " ",
  ),
  ...Object.keys(LAB_DEFAULTS),
];

export function update<S extends State>(model: Model<S>, state: S, change: Change<S>): S {
  const { as, by: _, ...patch } = change;
  if (as === "undo" || as === "redo") return undoOrRedo(model, state, as) ?? state;
  const next = applyPatch(model, state, as ? { playing: null, ...patch } : patch);
  const inverse = as && inversePatch(model, state, next);
  if (!inverse) return next;
  if (as === "step") return { ...next, past: [...state.past, inverse], future: [] };
  // A reply is merged into the last step, so that one Undo takes back both.
  const past = state.past.map((step, i) => (i === state.past.length - 1 ? { ...inverse, ...step } : step));
  return { ...next, past, future: [] };
}

/** The change that an action makes. If the action throws, a change that shows the error at `place`. */
export function attempt<S extends State>(state: S, action: Action<S>, place: Notice["place"]): Change<S> {
  try {
    return typeof action === "function" ? action(state) : action;
  } catch (error) {
    return { notice: { ...packError(error), place } };
  }
}

/** Applies `Model.followUp`, such as the computer's reply, until it has nothing more to change. */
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
    // The reader has not acted, so a notice stays, unless it is about a board that is changing.
    const isOutdated = state.notice?.place === "board" && "ply" in change;
    state = apply(state, { notice: isOutdated ? null : state.notice, doing: state.doing, ...change });
  }
}

/** The patch that Undo or Redo would apply. When their stack is empty, they move along the game's moves. */
export function nextStep<S extends State>(
  model: Model<S>,
  state: S,
  direction: "undo" | "redo",
): object | undefined {
  const recorded = (direction === "undo" ? state.past : state.future).at(-1);
  if (recorded) return recorded;
  if (direction === "redo") return state.ply < state.played.length ? { ply: state.ply + 1 } : undefined;
  let ply = state.ply - 1;
  if (ply >= 0 && model.isComputersTurn?.({ ...state, ply })) ply--;
  return ply >= 0 ? { ply } : undefined;
}

function undoOrRedo<S extends State>(model: Model<S>, state: S, direction: "undo" | "redo"): S | undefined {
  const patch = nextStep(model, state, direction);
  if (!patch) return undefined;
  const next = applyPatch(model, state, { playing: null, ...patch });
  const inverse = inversePatch(model, state, next) ?? { ply: state.ply };
  return direction === "undo"
    ? { ...next, past: state.past.slice(0, -1), future: [...state.future, inverse] }
    : { ...next, future: state.future.slice(0, -1), past: [...state.past, inverse] };
}

/** Applies a patch, and resets every value whose dependencies it changes, unless the patch sets that value too. */
function applyPatch<S extends State>(model: Model<S>, state: S, patch: Change<S>): S {
  const next: S = { ...state, notice: null, doing: null, ...patch };
  // A figure that is being opened has no earlier position, so nothing counts as changed.
  const before = model.dependencies(state.start ? state : next);
  const after = model.dependencies(next);
  const stale = Object.keys(after).filter((name) => !same(before[name], after[name]));
  const blank = blankState(model);
  const cleared = stale.filter((key) => key in blank && !(key in patch)) as (keyof S & string)[];
  for (const key of cleared) next[key] = blank[key];
  if (!patch.asked) next.asked = without(state.asked, stale);
  if (!patch.playing && stale.includes(next.playing ?? "")) next.playing = null;
  next.refused = { ...without(state.refused, [...cleared, ...Object.keys(patch)]), ...patch.refused };
  return { ...next, ...agreeOnMode(model, next, patch) };
}

/** The patch that turns `after` back into `before`, or undefined if there is nothing to undo. */
function inversePatch<S extends State>(model: Model<S>, before: S, after: S): object | undefined {
  const ignored = [...NOT_UNDONE, ...model.notUndone, ...Object.keys(model.labDefaults ?? {})];
  const undoable = Object.keys(before).filter((key) => !ignored.includes(key));
  const changed = (undoable as (keyof S)[]).filter((key) => !same(before[key], after[key]));
  if (changed.length === 0) return undefined;
  // If the step only added moves, Undo leaves them in `played` for Redo. `ply` is always restored, because
  // playback changes it without recording a step.
  const onlyAddsMoves =
    before.start === after.start && before.played.every((move, i) => move === after.played[i]);
  const keys = [...changed.filter((key) => key !== "played"), "ply", ...(onlyAddsMoves ? [] : ["played"])];
  return Object.fromEntries(keys.map((key) => [key, before[key as keyof S]]));
}

/** A state with every default, and no position yet. */
export function blankState<S extends State>(model: Model<S>): S {
  const shared: Partial<State> = {
    start: "",
    played: [],
    ply: 0,
    past: [],
    future: [],
    presses: 0,
    playing: null,
    speed: 1,
    notice: null,
    doing: null,
    refused: {},
    original: {},
    code: null,
    written: [],
    searchCode: null,
    searchesWritten: [],
    ...LAB_DEFAULTS,
    draft: { text: null, opened: false, sketch: null, arranged: false, tool: null },
  };
  const fields = Object.entries(model.fields).map(([key, { initial }]) => [key, initial]);
  return { ...shared, ...Object.fromEntries(fields), ...model.initial, ...model.labDefaults };
}
