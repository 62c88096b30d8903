import { type SolveReport, taquinPlay } from "#core";
import { runJob } from "../engine/index.ts";
import type { Host } from "../ui/element.ts";
import { Job } from "../ui/job.ts";

/** Why a search runs. A review finds the optimum to compare with a game finished by hand. */
export type Purpose = "solve" | "quick" | "hint" | "review";

/** Nobody asks for a review, so it must end by itself. */
const REVIEW_NODES = 100_000_000;

/** Runs the searches towards one goal, and remembers what they proved. */
export class Solver {
  readonly job: Job<SolveReport>;
  #goal = "";
  readonly #bounds = new Map<string, number>();
  /** Every tail of a shortest solution is a shortest solution. */
  readonly #shortest = new Map<string, readonly number[]>();

  constructor(host: Host) {
    this.job = new Job(host);
  }

  reset(goal: string): void {
    this.job.clear();
    this.#goal = goal;
    this.#bounds.clear();
    this.#shortest.clear();
  }

  /** The best lower bound proved so far. */
  bound(board: string): number {
    return this.#shortest.get(board)?.length ?? this.#bounds.get(board) ?? 0;
  }

  /** A solution already proved shortest, if any. */
  shortest(board: string): readonly number[] | undefined {
    return this.#shortest.get(board);
  }

  search(board: string, purpose: Purpose, done: (report: SolveReport) => void): void {
    const options = {
      goal: this.#goal,
      algorithm: purpose === "quick" ? "quick" : "auto",
      maxNodes: purpose === "review" ? REVIEW_NODES : Number.POSITIVE_INFINITY,
    } as const;
    this.job.run(
      ({ signal, onProgress }) =>
        runJob("taquin-solve", [board, options], {
          signal,
          onProgress: (report) => {
            if (!signal.aborted) this.#learn(board, report);
            onProgress(report);
          },
        }),
      (report) => {
        this.#learn(board, report);
        done(report);
      },
    );
  }

  #learn(start: string, { status, moves, lowerBound }: SolveReport): void {
    this.#bounds.set(start, Math.max(this.bound(start), lowerBound));
    if (status !== "optimal") return;
    let board = start;
    for (const [i, cell] of moves.entries()) {
      this.#shortest.set(board, moves.slice(i));
      board = taquinPlay(board, cell);
    }
  }
}
