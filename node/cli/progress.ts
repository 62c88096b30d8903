// Shows how far a long command has got.

let shown = false;

/** Rewrites the last line of a terminal, or clears it. It does nothing if standard error is not a terminal. */
export function progress(text: string): void {
  if (!process.stderr.isTTY || (!text && !shown)) return;
  process.stderr.write(`\r${text}\x1b[K`);
  shown = text !== "";
}
