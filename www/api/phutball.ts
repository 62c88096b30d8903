import { PhutballSearch, phutballBound, phutballMoves, phutballPlay } from "#core";
import { finish } from "../engine/job.ts";
import { requireInit } from "./init.ts";
import { checkOptions } from "./options.ts";
import {
  type SearchResult,
  searchOptions,
  type SearchOptions as ThreatOptions,
  toResult,
} from "./threats.ts";

export type { ProofNode, SearchResult, Trial, Verdict } from "./threats.ts";

export interface SearchOptions extends ThreatOptions {
  /** With "path" the attacker only jumps or places in the path set: it can miss a win, and never invents one. */
  moves?: "all" | "path";
}

/** Every legal move in a position such as "15x19 up ball H10 men H11". More than 100,000 is "too-large". */
export function moves(position: string): string[] {
  requireInit();
  return phutballMoves(position);
}

/** The position after a move such as "H11" or "H10-H12-K14". */
export function play(position: string, move: string): string {
  requireInit();
  return phutballPlay(position, move);
}

/** A lower bound on the order of any win by the side to move. */
export function bound(position: string): number {
  requireInit();
  return phutballBound(position);
}

/** Searches for a win by the side to move. It blocks until the search ends or `maxNodes` is spent. */
export function search(position: string, options: SearchOptions = {}): SearchResult {
  requireInit();
  checkOptions(options, ["moves", ...searchOptions]);
  return toResult(finish(new PhutballSearch(position, options)));
}
