// Whether `init` has finished. This is apart from init.ts because the worker needs it too, and loads the core differently.
import { unpackError } from "../../www/engine/errors.ts";

let ready = false;

export function markReady(): void {
  ready = true;
}

export function requireInit(): void {
  if (ready) return;
  const message = "Minorant is not ready: call `await init()` first.";
  throw unpackError({ message, code: "not-ready", detail: { reason: "not-ready" } });
}
