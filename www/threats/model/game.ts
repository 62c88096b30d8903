// The types of a threat-search figure: its state, and what it needs to know about a game.
import type { ThreatExercise, ThreatReport } from "#core";
import type { JobKind, JobReport } from "../../engine/jobs.ts";
import { positionsOf } from "../../model/line.ts";
import type { Change, Model, Rules, State } from "../../model/state.ts";

/** The move that tests a threat. A proof may contain it even in a game whose players may not pass. */
export const PASS = "pass";

/** The options that an example can set. */
export interface Options {
  /** The limits as they were typed, so they may be malformed. */
  limits: string | null;
  moves: "all" | "path" | "own";
  /** The speed-ups that are switched off. */
  without: readonly string[];
  overlays: readonly string[];
}

export interface ThreatState extends State, Options {
  widening: "gradual" | "orders";
  maxNodes: number;
  maxSeconds: number;
  check: boolean;
  /** The line of the proof that the reader has chosen so far, starting from the position of the game. */
  proof: readonly string[];
  /** How many moves of that line the board shows. `null` shows all of them, and 0 shows the game itself. */
  proofPly: number | null;
  /** Whether to play the result on the board as soon as the search ends. */
  autoplay: boolean;
  /** A move of several clicks that the reader has started but not finished, and the id of its board. */
  partialMove: { board: string; position: string; points: readonly string[] } | null;
  example: string | null;
  /** The reader's own options, kept while an example has replaced them. */
  savedOptions: Options | null;
  /** Which of the lab's positions has its missed win on show. */
  labCase: number;
}

export type ThreatChange = Change<ThreatState>;

export interface Example extends Partial<Options> {
  name: string;
  position: string;
  /** The least budget that its search needs, if the usual one may not do. */
  budget?: Pick<ThreatState, "maxNodes" | "maxSeconds">;
}

/** A position that is won within these limits. The lab tries the reader's move selection on it. */
export interface TestPosition {
  /** The name of an example, whose title is then shown, or else the text to show. */
  name: string;
  position: string;
  limits: string;
}

/** A position, and the move that led to it. */
export interface Snapshot {
  position: string;
  move?: string | undefined;
}

/** What one board of a figure shows. The game, the exercise and the stepper each have a board. */
export interface ShownBoard {
  id: string;
  /** The positions from the start to the one that is shown. */
  snapshots: readonly Snapshot[];
  /** Gives the change of state for a move, or throws if it is illegal. Absent if no move may be played now. */
  onMove?: ((move: string) => ThreatChange) | undefined;
  /** When a proof is shown, the moves that are threatened, in order. `zone` is their relevancy zone. */
  threat?: readonly string[] | undefined;
  zone?: readonly string[] | undefined;
}

/** The names of the core's jobs that give a certain kind of report. */
type JobsReporting<Report> = { [Kind in JobKind]: JobReport<Kind> extends Report ? Kind : never }[JobKind];

/** The job that searches a position, in any game. */
export type SearchJob = JobsReporting<ThreatReport>;

/** Why a position cannot be searched as it stands. */
export type Obstacle = "over" | "noTarget" | "defenderToMove";

/** What the model needs from a game. Positions and moves are texts, as the core writes them. */
export interface ThreatGame extends Rules {
  job: SearchJob;
  /** The job that finds the exercise of a seed. */
  exerciseJob: JobsReporting<ThreatExercise>;
  pass(position: string): string;
  /** The side to move, then the other. */
  sides(position: string): [string, string];
  winner(position: string): string | null;
  obstacle(position: string): Obstacle | undefined;
  /** Gives the change of state for a click on a point, or throws if the click is not allowed. */
  choose(state: ThreatState, board: ShownBoard, point: string): ThreatChange;
  examples: readonly Example[];
  testPositions: readonly TestPosition[];
  /** The overlays that are on at first. */
  overlays: readonly string[];
  /** Whether the reader may restrict the attacker to the likely moves, with the option `moves`. */
  offersNarrowSearch: boolean;
}

export type ThreatModel<S extends ThreatState = ThreatState> = Model<S> &
  Required<Pick<Model, "normaliseMove">> &
  ThreatGame;

export const shownOn = ({ snapshots }: ShownBoard) => snapshots.at(-1) as Snapshot;

/** Plays moves from a position, and lists that position and each one after it. */
export function snapshotsOf(game: ThreatGame, start: string, played: readonly string[]): Snapshot[] {
  const play = (position: string, move: string) =>
    move === PASS ? game.pass(position) : game.play(position, move);
  return positionsOf({ play }, { start, played }).map((position, ply) => ({
    position,
    move: played[ply - 1],
  }));
}
