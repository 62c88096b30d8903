import { type SearchResult, type SearchOptions as ThreatOptions } from "./threats.js";
export type { ProofNode, SearchResult, Trial, Verdict } from "./threats.js";
export interface SearchOptions extends ThreatOptions {
    /** With "path" the attacker only jumps or places in the path set: it can miss a win, and never invents one. */
    moves?: "all" | "path";
}
/** Every legal move in a position such as "15x19 up ball H10 men H11". More than 100,000 is "too-large". */
export declare function moves(position: string): string[];
/** The position after a move such as "H11" or "H10-H12-K14". */
export declare function play(position: string, move: string): string;
/** A lower bound on the order of any win by the side to move. */
export declare function bound(position: string): number;
/** Searches for a win by the side to move. It blocks until the search ends or `maxNodes` is spent. */
export declare function search(position: string, options?: SearchOptions): SearchResult;
