// Converts a state to HTML attributes and back. Tags, properties, links and embed code all use this.
import { packError, refusal } from "../engine/errors.ts";
import { attributeOf, type Field, type Property, property, readCount, textOf, wordsOf } from "./fields.ts";
import { positionsOf } from "./line.ts";
import { isWorkbench } from "./modes.ts";
import { type Attributes, type Change, type Model, type State, same, without } from "./state.ts";
import { blankState, update } from "./update.ts";

const MAX_MOVES = 10_000;

const MOVE_ATTRIBUTES = {
  /** The position that the game started from, once it has moves. If the current position is given too, and the moves do not lead to it, they are dropped. */
  start: property("string"),
  /** The game's moves, separated by spaces, from `start` or else from the position given. At most 10,000. */
  played: property("string"),
  /** How many of those moves are played. Without it, all. */
  ply: property("number"),
};

const moveAttributesOf = (model: Model) => (model.normaliseMove ? MOVE_ATTRIBUTES : {});

/** Every property of a game's element. */
export function propertiesOf(model: Model): Record<string, Property & Partial<Field>> {
  return {
    [model.position]: property("string"),
    ...model.setup,
    ...moveAttributesOf(model),
    ...model.fields,
  };
}

function writeGame(model: Model, state: State): Attributes {
  const { start, played, ply } = state;
  if (!model.normaliseMove) return model.write(state);
  return {
    ...model.write(state),
    start: played.length > 0 ? start : null,
    played: played.join(" ") || null,
    ply: ply < played.length ? String(ply) : null,
  };
}

/** Every attribute, those that have their default included. */
export function attributesOf(model: Model, state: State): Attributes {
  const fields = Object.entries(model.fields).map(([key, field]) => {
    const bad = field.rewritesAttribute ? undefined : state.refused[key]?.text;
    return [attributeOf(key), bad ?? textOf(field, state[key as keyof State])];
  });
  return { ...writeGame(model, state), ...Object.fromEntries(fields) };
}

/** The attributes of a link: those that `open` needs to rebuild this state. Defaults are left out. */
export function linkOf(model: Model, state: State): Record<string, string> {
  const written = attributesOf(model, state);
  const needed = Object.entries(propertiesOf(model)).flatMap(([key, property]) => {
    const text = written[attributeOf(key)] ?? null;
    const isDefault = key in model.fields && text === textOf(property, property.initial);
    return text === null || isDefault || property.implied ? [] : [[attributeOf(key), text]];
  });
  return Object.fromEntries(needed);
}

/** The state of a new figure. Bad attributes are left out, so that it shows their error and is still usable. */
export function open<S extends State>(model: Model<S>, given: Attributes): S {
  const blank = blankState(model);
  const moves = Object.keys(moveAttributesOf(model));
  const setup = Object.keys(model.setup);
  // Try with every attribute, then without the moves, then also without each setup attribute, then with none.
  const omissions = [[], moves, ...setup.map((name) => [name, ...moves]), [...setup, ...moves]];
  let notice: State["notice"] = null;
  for (const omitted of omissions) {
    const state = applyAttributes(model, blank, { [model.position]: null, ...without(given, omitted) });
    notice ??= state.notice;
    if (state.start) return { ...state, notice, original: linkOf(model, state) };
  }
  throw new Error("A game's default position was refused.");
}

/** Opens a link in a figure that is in use. Attributes that the link omits are reset, except the theme and the layout. */
export function openOver<S extends State>(model: Model<S>, state: S, given: Attributes): S {
  const opened = open(model, { theme: state.theme, layout: state.layout, ...given });
  const { draft, written, searchesWritten, past, future, presses } = state;
  // A workbench has every panel, so it opens those that the link names, and does not shrink to them.
  const namesPanels = isWorkbench(state) && opened.layout === "desk" && opened.panels.length > 0;
  const tabs = namesPanels && { panels: [], open: opened.panels };
  const kept = { draft, written, searchesWritten, past, future, presses };
  return update(model, state, { ...opened, ...tabs, ...kept, as: stepIfUsed(state) });
}

/** Whether the figure no longer shows what its page or its link set. */
export function isChanged(model: Model, state: State): boolean {
  return !same(linkOf(model, state), state.original);
}

/** Puts the figure back as its page or its link set it. */
export function restore<S extends State>(model: Model<S>, state: S): S {
  return openOver(model, state, state.original);
}

/** Applies attributes that the page has changed together. A bad one is ignored, and its error is shown. */
export function assign<S extends State>(model: Model<S>, state: S, given: Attributes): S {
  const original = applyAttributes(model, open(model, state.original), given);
  return { ...applyAttributes(model, state, given), original: linkOf(model, original) };
}

function applyAttributes<S extends State>(model: Model<S>, state: S, given: Attributes): S {
  const options = readFields(model, given);
  const previous = state.start ? writeGame(model, state) : {};
  const named = Object.entries(given).filter(
    ([name]) => name in model.setup || name in moveAttributesOf(model),
  );
  const changed = named.filter(([name, text]) => text !== previous[name]);
  if (changed.length === 0) return update<S>(model, state, options);
  // Setting a position again would lose its moves. Without moves, all that is set counts: a map has a start of its
  // own, which a `start` that comes with it must override even if that has not changed.
  const setup = model.normaliseMove ? changed : named;
  try {
    const game = readGame(model, state, Object.fromEntries(setup), previous);
    return update(model, state, { ...game, ...options, as: stepIfUsed(state) });
  } catch (error) {
    const notice = { ...packError(error), place: "figure", given: Object.fromEntries(setup) } as const;
    return state.start ? update(model, state, { ...options, notice }) : { ...state, notice };
  }
}

/** If the reader has used the figure, a change by the page is an Undo step, so that their work is not lost. */
function stepIfUsed({ past, future, answer }: State): "step" | undefined {
  return past.length > 0 || future.length > 0 || answer ? "step" : undefined;
}

function readFields(model: Model, given: Attributes): Change {
  const values: Record<string, unknown> = {};
  const refused: Record<string, State["refused"][string]> = {};
  for (const [key, field] of Object.entries(model.fields)) {
    const name = attributeOf(key);
    const text = given[name];
    if (text === undefined) continue;
    try {
      values[key] = text === null ? field.initial : field.read(text, name);
    } catch (error) {
      refused[key] = { text: text as string, problem: packError(error) };
      if (field.nearest) values[key] = field.nearest(text as string);
    }
  }
  return { ...values, refused };
}

/** The change that sets up the game which these attributes describe. Throws if they are bad. */
function readGame<S extends State>(
  model: Model<S>,
  state: S,
  given: Attributes,
  previous: Attributes,
): Change<S> {
  if (!model.normaliseMove) return model.read(state, given, previous);
  const { start, played, ply, ...setup } = given;
  const fromPosition = Object.keys(setup).length > 0 ? model.read(state, setup, previous) : undefined;
  const game = start ? model.read(state, { ...setup, [model.position]: start }, previous) : fromPosition;
  const moves = played === undefined && !game ? state.played : wordsOf(played).map(model.normaliseMove);
  if (moves.length > MAX_MOVES) {
    throw refusal(`A game has at most ${MAX_MOVES} moves.`, { reason: "game-too-long", limit: MAX_MOVES });
  }
  const at = ply ? readCount(ply, "ply") : moves.length;
  const position = positionsOf(model, { start: game?.start ?? state.start, played: moves })[at];
  if (!position) {
    const message = `There is no move ${at}: the main line ends at move ${moves.length}.`;
    throw refusal(message, { reason: "no-such-move", number: at, last: moves.length });
  }
  // A script may clone an element that has moves, and then set only the clone's position. The copied moves do
  // not lead to that position, so they are dropped.
  if (start && setup[model.position] && fromPosition && fromPosition.start !== position) return fromPosition;
  return { ...game, played: moves, ply: at };
}
