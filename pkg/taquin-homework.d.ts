import type * as core from "./core.js";
import { type Budget } from "./options.js";
import { type GoalOptions, type ShuffleOptions } from "./taquin-search.js";
/** Whose direction is meant, or else the tiles' numbers, or the cells that they leave. */
export type Notation = core.MoveNotation;
/** So many different boards, at most 10,000. The first is the one that `shuffle` gives. */
export declare function shuffles(count: number, options?: ShuffleOptions): string[];
/** The board in a text, and its goal if the text gives one too, as in "start = …" and "goal = …". */
export declare function read(text: string): {
    board: string;
    goal: string | null;
};
/** A solution's `moves` in a notation: "blank" by default. */
export declare function write(board: string, moves: readonly number[], options?: {
    notation?: Notation;
}): string;
export interface CheckOptions extends GoalOptions, Budget, Pick<core.CheckOptions, "notation"> {
}
declare const CHECK_FIELDS: readonly ["verdict", "length", "optimum", "step", "notation", "solvesAs"];
export interface Check extends Pick<core.Check, (typeof CHECK_FIELDS)[number]> {
    /** The verdict and the notation, in English. */
    message: string;
}
/** Judges a solution such as "UULDR", "U2LDR", ["Up", "Left"], "haut gauche" or "5 6". */
export declare function check(board: string, answer: string | readonly (string | number)[], options?: CheckOptions): Check;
export {};
