// How much WebAssembly memory the page's threads may hold between them.

const DEFAULT_BYTES = 256e6;
export const MOST_BYTES = 1e9;

export const memory = {
  allowed: DEFAULT_BYTES,
  /** What the core holds on this thread. */
  own: () => 0,
};

/** The reader agrees to more, until the page is left. */
export function allowMoreMemory(): void {
  memory.allowed = MOST_BYTES;
}
