/** Calls `use` if `needed`. Storage may be forbidden, empty or full, and the figure must work without it. */
export function tryStorage<T>(use: () => T, needed: boolean): T | undefined {
  try {
    return needed ? use() : undefined;
  } catch {
    return undefined;
  }
}
