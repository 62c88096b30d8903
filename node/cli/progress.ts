let shown = false;

/** Rewrites the last line of a terminal, or clears it. Anything else gets nothing. */
export function progress(text: string): void {
  if (!process.stderr.isTTY || (!text && !shown)) return;
  process.stderr.write(`\r${text}\x1b[K`);
  shown = text !== "";
}
