// The effective branching factor, which measures how well a heuristic guides a search.

/** Finds, by bisection, the b for which 1 + b + b² + … + b^length = nodes. */
export function branchingFactor(nodes: number, length: number | null): number | undefined {
  if (!length) return undefined;
  let [low, high] = [1, nodes];
  while (high - low > 1e-6) {
    const b = (low + high) / 2;
    if ((b ** (length + 1) - 1) / (b - 1) < nodes) low = b;
    else high = b;
  }
  return Math.round(low * 100) / 100;
}
