import type { ThreatOptions, ThreatReport } from "#core";
import type { RunOptions } from "../engine/index.ts";
import type { Texts } from "../texts/index.ts";

/** The move that tests a threat. Every game takes it, whether or not its players may pass. */
export const PASS = "pass";

/** A position as the core reports it. */
export interface View {
  /** Its canonical text. */
  position: string;
  winner?: string | null;
}

/** A position, and the move that led to it. */
export type Scene<V extends View> = V & { move?: string };

/** All that the views of threat search know about a game. Moves are the core's canonical text. */
export interface ThreatGame<V extends View> {
  /** Throws if the move is illegal. */
  play(view: V, move: string): V;
  isOver(view: V): boolean;
  /** Why an unfinished game cannot be searched as it stands, if it cannot. */
  obstacle?(t: Texts, view: V): string | undefined;
  /** Says how a finished game ended. */
  outcome(t: Texts, view: V): string;
  /** The whole position, for a screen reader. */
  summary(t: Texts, view: V): string;
  /** The names of the side to move and of the other. */
  sides(t: Texts, view: V): [string, string];
  search(view: V, options: ThreatOptions, run: RunOptions<ThreatReport>): Promise<ThreatReport>;
  /** A position for an exercise, won or not. `below(n)` is a seeded whole number under n. */
  draw?(below: (bound: number) => number): V;
  /** Whether `moves: "path"` means anything in this game. */
  hasPath: boolean;
}

/** Why a position cannot be searched, if it cannot. */
export function obstacle<V extends View>(t: Texts, game: ThreatGame<V>, view: V): string | undefined {
  return game.isOver(view) ? t.stepper.over : game.obstacle?.(t, view);
}

export function advance<V extends View>(game: ThreatGame<V>, view: V, move: string): Scene<V> {
  return { ...game.play(view, move), move };
}
