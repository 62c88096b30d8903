import { GoSearch, goRead } from "#core";
import { finish } from "../engine/job.ts";
import { requireInit } from "./init.ts";
import { checkOptions } from "./options.ts";
import { type SearchOptions, type SearchResult, searchOptions, toResult } from "./threats.ts";

export type { ProofNode, SearchResult, Verdict } from "./threats.ts";

export interface CaptureOptions extends SearchOptions {
  /** A stone of the chain to capture, such as "E5". The other colour attacks, and moves first. */
  target: string;
  /** Searches after so many moves of the main line: 0 for a problem's setup. By default, at its end. */
  move?: number;
}

/** Searches for a capture in an SGF game. It blocks until the search ends or `maxNodes` is spent. */
export function capture(sgf: string, options: CaptureOptions): SearchResult;
export function capture(sgf: string, options: Partial<CaptureOptions> = {}): SearchResult {
  requireInit();
  checkOptions(options, ["target", "move", ...searchOptions]);
  const position = goRead(sgf, { target: options.target ?? "", move: options.move });
  return toResult(finish(new GoSearch(position, options)));
}
