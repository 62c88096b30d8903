// Memoisation, for the functions that views call with the same arguments at every render.

/** Caches the `capacity` most recently used results of a pure function. Its arguments must be plain data. */
export function memo<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
  capacity = 32,
): (...args: Args) => Result {
  const results = new Map<string, Result>();
  return (...args) => {
    const key = JSON.stringify(args);
    const result = results.has(key) ? (results.get(key) as Result) : compute(...args);
    // A Map keeps its keys in order of insertion, so inserting again marks this one as the most recent.
    results.delete(key);
    results.set(key, result);
    const [oldest = ""] = results.keys();
    if (results.size > capacity) results.delete(oldest);
    return result;
  };
}

/** Caches the result of a pure function for each object that it is given, for as long as that object lives. */
export function perObject<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}
