// A state as attributes, and back. Tags, properties, links and embed code all go through here.
import { packError, refusal } from "../engine/errors.ts";
import { attributeOf, type Field, readCount, type Shape, shape, textOf, wordsOf } from "./fields.ts";
import { positionsOf } from "./line.ts";
import { type Attributes, type Change, type Model, type State, without } from "./state.ts";
import { blankState, update } from "./update.ts";

const MOST_MOVES = 10_000;

const LINE = {
  /** The position that the game started from, once it has moves. If the current position is given too, and the moves do not lead to it, they are dropped. */
  start: shape("string"),
  /** The game's moves, separated by spaces, from `start` or else from the position given. At most 10,000. */
  played: shape("string"),
  /** How many of those moves are played. Without it, all. */
  ply: shape("number"),
};

/** Every property of a game's element. */
export function shapesOf(model: Model): Record<string, Shape & Partial<Field>> {
  return { [model.position]: shape("string"), ...model.setup, ...LINE, ...model.fields };
}

function writeGame(model: Model, state: State): Attributes {
  const { start, played, ply } = state;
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
    const bad = field.readsBack ? undefined : state.refused[key]?.text;
    return [attributeOf(key), bad ?? textOf(field, state[key as keyof State])];
  });
  return { ...writeGame(model, state), ...Object.fromEntries(fields) };
}

/** The attributes that say something: all that `open` needs to give this state again. */
export function linkOf(model: Model, state: State): Record<string, string> {
  const written = attributesOf(model, state);
  const said = Object.entries(shapesOf(model)).flatMap(([key, shape]) => {
    const text = written[attributeOf(key)] ?? null;
    const usual = key in model.fields && text === textOf(shape, shape.initial);
    return text === null || usual || shape.implied ? [] : [[attributeOf(key), text]];
  });
  return Object.fromEntries(said);
}

/** A new figure. Bad attributes are left out, so that it can be used beside their error. */
export function open<S extends State>(model: Model<S>, given: Attributes): S {
  const blank = blankState(model);
  const line = Object.keys(LINE);
  const setup = Object.keys(model.setup);
  const doubts = [[], line, ...setup.map((name) => [name, ...line]), [...setup, ...line]];
  let notice: State["notice"] = null;
  for (const doubted of doubts) {
    const state = assign(model, blank, { [model.position]: null, ...without(given, doubted) });
    notice ??= state.notice;
    if (state.start) return { ...state, notice };
  }
  throw new Error("A game's default position was refused.");
}

/** Opens a link over a figure in use. What it leaves out has its default, but for the theme. */
export function openOver<S extends State>(model: Model<S>, state: S, given: Attributes): S {
  const opened = open(model, { theme: state.theme, ...given });
  const { draft, written, past, future, presses } = state;
  return update(model, state, { ...opened, draft, written, past, future, presses, as: stepIfUsed(state) });
}

/** Applies attributes that the page has changed together. A bad one changes nothing but the error on show. */
export function assign<S extends State>(model: Model<S>, state: S, given: Attributes): S {
  const options = readFields(model, given);
  const was = state.start ? writeGame(model, state) : {};
  const setup = Object.entries(given).filter(
    ([name, text]) => (name in model.setup || name in LINE) && text !== was[name],
  );
  if (setup.length === 0) return update<S>(model, state, options);
  try {
    const game = readGame(model, state, Object.fromEntries(setup), was);
    return update(model, state, { ...game, ...options, as: stepIfUsed(state) });
  } catch (error) {
    const notice = { ...packError(error), place: "figure", given: Object.fromEntries(setup) } as const;
    return state.start ? update(model, state, { ...options, notice }) : { ...state, notice };
  }
}

/** The page may replace its own game, but not the reader's work. */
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

function readGame<S extends State>(model: Model<S>, state: S, given: Attributes, was: Attributes): Change<S> {
  const { start, played, ply, ...setup } = given;
  const alone = Object.keys(setup).length > 0 ? model.read(state, setup, was) : undefined;
  const begun = start ? model.read(state, { ...setup, [model.position]: start }, was) : alone;
  const moves = played === undefined && !begun ? state.played : wordsOf(played).map(model.spell);
  if (moves.length > MOST_MOVES) {
    throw refusal(`A game has at most ${MOST_MOVES} moves.`, { reason: "game-too-long", limit: MOST_MOVES });
  }
  const at = ply ? readCount(ply, "ply") : moves.length;
  const position = positionsOf(model, { start: begun?.start ?? state.start, played: moves })[at];
  if (!position) {
    const message = `There is no move ${at}: the main line ends at move ${moves.length}.`;
    throw refusal(message, { reason: "no-such-move", number: at, last: moves.length });
  }
  // A page that copies a used element, and gives the copy a position, knows nothing of the moves.
  if (start && setup[model.position] && alone && alone.start !== position) return alone;
  return { ...begun, played: moves, ply: at };
}
