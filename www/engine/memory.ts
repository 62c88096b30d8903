// How much WebAssembly memory the page's threads may hold between them.

const DEFAULT_BYTES = 256e6;
export const MAX_BYTES = 1e9;

export const memory = {
  allowed: DEFAULT_BYTES,
  onThisThread: () => 0,
};

/** Raises the limit, at the reader's request, until the page is left. */
export function allowMoreMemory(): void {
  memory.allowed = MAX_BYTES;
}
