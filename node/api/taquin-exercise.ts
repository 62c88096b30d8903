import { taquinEstimate } from "#core";
import { among, readCount } from "../../www/model/fields.ts";
import { questionOf } from "../../www/taquin/model/exercise.ts";
import { EXERCISES } from "../../www/taquin/model/game.ts";
import { checkOptions } from "./options.ts";
import { requireInit } from "./ready.ts";
import { read } from "./taquin-homework.ts";
import { type GoalOptions, solve } from "./taquin-search.ts";
import type { TraceNode } from "./taquin-trace.ts";

export interface ExerciseOptions extends GoalOptions {
  kind?: "estimate" | "a-star" | "ida-star" | "solve";
  /** 1 by default. */
  seed?: number;
  heuristic?: "misplaced" | "manhattan" | "linear-conflict";
  weight?: number;
}

export interface Exercise {
  kind: "estimate" | "a-star" | "ida-star" | "solve";
  board: string;
  /** h; the place in `open` of the node that A* expands next, from 1; IDA*'s second bound; or a shortest length. */
  answer: number;
  /** For "a-star": how many nodes have been expanded, and the open list, oldest first. */
  expanded?: number;
  open?: Omit<TraceNode, "node">[];
  /** For "solve": one shortest solution, as the blank's directions. */
  directions?: string;
}

/** The exercise that the page shows for the same attributes, with its answer. */
export function exercise(options: ExerciseOptions = {}): Exercise {
  requireInit();
  checkOptions(options, ["kind", "seed", "goal", "heuristic", "weight"]);
  const terms = {
    kind: among("kind", EXERCISES, String(options.kind ?? "estimate")),
    seed: readCount(String(options.seed ?? 1), "seed"),
    goal: options.goal ?? "blank-last",
    heuristic: among(
      "heuristic",
      ["misplaced", "manhattan", "linear-conflict"] as const,
      String(options.heuristic ?? "manhattan"),
    ),
    weight: options.weight ?? 1,
  };
  const question = questionOf(terms);
  const { kind, board } = question;
  switch (question.kind) {
    case "estimate":
      return { kind, board, answer: taquinEstimate(board, terms) };
    case "ida-star":
      return { kind, board, answer: question.next };
    case "solve":
      return {
        kind,
        board,
        answer: question.moves,
        directions: solve(board, { goal: terms.goal, algorithm: "ida-star" }).directions,
      };
    case "a-star": {
      const open = question.open.map(({ tiles, g, h, f }) => ({
        board: read(tiles.join(" ")).board,
        g,
        h,
        f,
      }));
      return {
        kind,
        board,
        answer: question.open.indexOf(question.next) + 1,
        expanded: question.expanded,
        open,
      };
    }
  }
}
