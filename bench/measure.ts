/** Runs `work`, and returns its result with the CPU seconds that it took. */
export function timed<T>(work: () => T): [T, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function count(value: number): string {
  return Math.round(value).toLocaleString("en");
}

export function seconds(value: number): string {
  return `${value.toPrecision(3)} s`;
}

/** The most memory that the process has held: Node's own, some 60 MB, is included. */
export function peakMemory(): string {
  return `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;
}
