// What threat search adds to a figure's state, and all that it knows of a game.
import type { ThreatExercise, ThreatReport } from "#core";
import type { JobKind, JobReport } from "../../engine/jobs.ts";
import { positionsOf } from "../../model/line.ts";
import type { Change, Model, Rules, State } from "../../model/state.ts";

/** The move that tests a threat. Every game takes it in a search, whether or not its players may pass. */
export const PASS = "pass";

/** The options that an example brings with it. */
export interface Options {
  /** As it was typed, so it may be malformed. */
  limits: string | null;
  moves: "all" | "path" | "own";
  without: readonly string[];
  overlays: readonly string[];
}

export interface ThreatState extends State, Options {
  widening: "gradual" | "orders";
  maxNodes: number;
  maxSeconds: number;
  check: boolean;
  /** The line that shows the search's result, from the game's position, as far as it has been chosen. */
  proof: readonly string[];
  /** How much of that line the board shows; all of it, if null. With none, it shows the game. */
  proofPly: number | null;
  /** Whether the result is to play by itself when it comes. */
  autoplay: boolean;
  /** A move that is half made, and the board that it is on. */
  hand: { table: string; position: string; points: readonly string[] } | null;
  example: string | null;
  /** The reader's own options, while an example's are in force. */
  savedOptions: Options | null;
}

export type ThreatChange = Change<ThreatState>;

export interface Example extends Partial<Options> {
  name: string;
  position: string;
}

/** A position, and the move that led to it. */
export interface Scene {
  position: string;
  move?: string | undefined;
}

/** A board in a figure: the game's, the exercise's or the stepper's. */
export interface Table {
  id: string;
  /** The way from the start to the position on the board. */
  scenes: readonly Scene[];
  /** What a move does there. Throws if it is illegal. Absent while the board takes none. */
  take?: ((move: string) => ThreatChange) | undefined;
  /** What is drawn for a proof: the moves that are threatened, in order, and their zone. */
  threat?: readonly string[] | undefined;
  zone?: readonly string[] | undefined;
}

/** The names of the core's jobs that give a certain kind of report. */
type JobsReporting<Report> = { [Kind in JobKind]: JobReport<Kind> extends Report ? Kind : never }[JobKind];

/** The job that searches a position, in any game. */
export type SearchJob = JobsReporting<ThreatReport>;

/** Why a position cannot be searched as it stands. */
export type Obstacle = "over" | "noTarget" | "defenderToMove";

/** Positions and moves are the core's canonical texts. */
export interface ThreatGame extends Rules {
  job: SearchJob;
  /** The job that finds the exercise of a seed. */
  exerciseJob: JobsReporting<ThreatExercise>;
  pass(position: string): string;
  /** The side to move, then the other. */
  sides(position: string): [string, string];
  winner(position: string): string | null;
  obstacle(position: string): Obstacle | undefined;
  /** What choosing a point of a board does. Throws if nothing can come of it. */
  choose(state: ThreatState, table: Table, point: string): ThreatChange;
  examples: readonly Example[];
  /** The overlays that are on at first. */
  overlays: readonly string[];
  /** Whether `moves: "path"` means anything in this game. */
  hasPath: boolean;
}

export type ThreatModel<S extends ThreatState = ThreatState> = Model<S> & ThreatGame;

export const shownOn = ({ scenes }: Table) => scenes.at(-1) as Scene;

/** The start, and where each move leads. */
export function scenesOf(game: ThreatGame, start: string, played: readonly string[]): Scene[] {
  const play = (position: string, move: string) =>
    move === PASS ? game.pass(position) : game.play(position, move);
  return positionsOf({ play }, { start, played }).map((position, ply) => ({
    position,
    move: played[ply - 1],
  }));
}
