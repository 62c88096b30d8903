/** Remembers the latest results of a pure function of plain values, since views ask again at every render. */
export function memo<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
  capacity = 32,
): (...args: Args) => Result {
  const results = new Map<string, Result>();
  return (...args) => {
    const key = JSON.stringify(args);
    const result = results.has(key) ? (results.get(key) as Result) : compute(...args);
    results.delete(key);
    results.set(key, result);
    const [oldest = ""] = results.keys();
    if (results.size > capacity) results.delete(oldest);
    return result;
  };
}
