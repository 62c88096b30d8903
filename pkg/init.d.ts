/** What every function throws on bad input. The module stays usable afterwards. */
export interface MinorantError extends Error {
    code: "malformed" | "unsolvable" | "illegal-move" | "too-large" | "not-ready";
}
/** Loads the core. Await it once before any other call; calling it again is harmless. */
export declare function init(): Promise<void>;
