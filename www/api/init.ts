import { loadCore } from "../engine/core.ts";
import { unpackError } from "../engine/errors.ts";

/** What every function throws on bad input. The module stays usable afterwards. */
export interface MinorantError extends Error {
  code: "malformed" | "unsolvable" | "illegal-move" | "too-large" | "not-ready";
}

let ready = false;

/** Loads the core. Await it once before any other call; calling it again is harmless. */
export async function init(): Promise<void> {
  await loadCore();
  ready = true;
}

export function requireInit(): void {
  if (ready) return;
  const message = "Minorant is not ready: call `await init()` first.";
  throw unpackError({ message, code: "not-ready", detail: { reason: "not-ready" } });
}
