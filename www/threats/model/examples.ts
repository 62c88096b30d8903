// Starting a game. An example brings options of its own, and they leave with it.
import { among } from "../../model/fields.ts";
import { begin } from "../../model/line.ts";
import { type Attributes, same } from "../../model/state.ts";
import type { Example, Options, ThreatChange, ThreatGame, ThreatState } from "./game.ts";

function optionsOf(game: ThreatGame, given: Partial<Options> = {}): Options {
  const { limits = null, moves = "all", without = [], overlays = game.overlays } = given;
  return { limits, moves, without, overlays };
}

function named(game: ThreatGame, name: string): Example {
  const names = game.examples.map(({ name }) => name);
  return game.examples[names.indexOf(among("example", names, name))] as Example;
}

/** Brings back the reader's options, but for those that they have changed since. */
export function leaveExample(game: ThreatGame, state: ThreatState): ThreatChange {
  const { example, savedOptions } = state;
  if (!example || !savedOptions) return {};
  const brought = optionsOf(game, named(game, example));
  const own = Object.entries(savedOptions).filter(([key]) =>
    same(state[key as keyof Options], brought[key as keyof Options]),
  );
  return { ...Object.fromEntries(own), example: null, savedOptions: null };
}

/** The exercise follows a new game, so any seed goes. */
export function load(game: ThreatGame, state: ThreatState, start: string): ThreatChange {
  return { ...leaveExample(game, state), ...begin(start), seed: null };
}

export function showExample(game: ThreatGame, state: ThreatState, name: string): ThreatChange {
  const example = named(game, name);
  const loaded = load(game, state, example.position);
  return {
    ...loaded,
    ...optionsOf(game, example),
    example: name,
    savedOptions: optionsOf(game, { ...state, ...loaded }),
  };
}

/** The game that attributes start. Beside a position, `example` only names it, since a link holds every option. */
export function readStart(
  game: ThreatGame,
  state: ThreatState,
  given: Attributes,
  read: () => string,
): ThreatChange {
  const { example, position } = given;
  if (example && !position) return showExample(game, state, example);
  const start = read();
  const isExample = example && named(game, example).position === start;
  return { ...load(game, state, start), ...(isExample && { example, savedOptions: optionsOf(game) }) };
}
