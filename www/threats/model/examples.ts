// Starts a new game, perhaps from an example. An example sets some options, which are restored when it is left.
import { among } from "../../model/fields.ts";
import { begin } from "../../model/line.ts";
import { type Attributes, same } from "../../model/state.ts";
import type { Example, Options, ThreatChange, ThreatGame, ThreatState } from "./game.ts";

function optionsOf(game: ThreatGame, given: Partial<Options> = {}): Options {
  const { limits = null, moves = "all", without = [], overlays = game.overlays } = given;
  return { limits, moves, without, overlays };
}

function exampleNamed(game: ThreatGame, name: string): Example {
  const names = game.examples.map(({ name }) => name);
  return game.examples[names.indexOf(among("example", names, name))] as Example;
}

/** Restores the reader's options, except those that the reader changed during the example. */
export function leaveExample(game: ThreatGame, state: ThreatState): ThreatChange {
  const { example, savedOptions } = state;
  if (!example || !savedOptions) return {};
  const ofExample = optionsOf(game, exampleNamed(game, example));
  const own = Object.entries(savedOptions).filter(([key]) =>
    same(state[key as keyof Options], ofExample[key as keyof Options]),
  );
  return { ...Object.fromEntries(own), example: null, savedOptions: null };
}

/** Starts a new game. The seed is cleared, so that the exercise uses the new position. */
export function load(game: ThreatGame, state: ThreatState, start: string): ThreatChange {
  return { ...leaveExample(game, state), ...begin(start), seed: null };
}

export function showExample(game: ThreatGame, state: ThreatState, name: string): ThreatChange {
  const example = exampleNamed(game, name);
  const loaded = load(game, state, example.position);
  const { maxNodes = 0, maxSeconds = 0 } = example.budget ?? {};
  return {
    ...loaded,
    ...(maxNodes > state.maxNodes && { maxNodes }),
    ...(maxSeconds > state.maxSeconds && { maxSeconds }),
    ...optionsOf(game, example),
    example: name,
    savedOptions: optionsOf(game, { ...state, ...loaded }),
  };
}

/**
 * Starts the game that the attributes describe. If they give a position, `example` sets no option, because a link
 * already holds them all.
 */
export function readStart(
  game: ThreatGame,
  state: ThreatState,
  given: Attributes,
  read: () => string,
): ThreatChange {
  const { example, position } = given;
  if (example && !position) return showExample(game, state, example);
  const start = read();
  const isExample = example && exampleNamed(game, example).position === start;
  return { ...load(game, state, start), ...(isExample && { example, savedOptions: optionsOf(game) }) };
}
