// Loads the core, which must be done before any other call.
import { loadCore } from "../../www/engine/core.ts";
import { markReady } from "./ready.ts";

/** What every function throws on bad input. The module stays usable afterwards. */
export interface MinorantError extends Error {
  code: "malformed" | "unsolvable" | "illegal-move" | "too-large" | "not-ready";
}

/** Loads the core. Await it once before any other call; calling it again is harmless. */
export async function init(): Promise<void> {
  await loadCore();
  markReady();
}
