import { pipe } from "./shell.ts";

/** Compresses bytes for www/engine/lzma.ts, at a level from 0 (fastest) to 9 (smallest). */
export function pack(bytes: Uint8Array, level: number): Buffer {
  return pipe(bytes, "cargo", ["run", "--quiet", "-p", "pack", "--", String(level)]);
}
