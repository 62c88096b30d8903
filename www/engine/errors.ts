// Errors in two forms: as exceptions, and as plain data that can go between threads.

/** An error as plain data, which can be posted and stored. `detail` holds the facts that a translation needs. */
export interface Problem {
  message: string;
  code: string;
  detail: { reason: string; [fact: string]: unknown };
}

export type CoreError = Error & Problem;

export function isCoreError(error: unknown): error is CoreError {
  return error instanceof Error && "code" in error && "detail" in error;
}

/** Anything that the core did not throw on purpose, such as a trap, has the code "crashed". */
export function packError(error: unknown): Problem {
  if (isCoreError(error)) return { message: error.message, code: error.code, detail: error.detail };
  const cause = error instanceof Error ? error.message : String(error);
  return { message: `The search crashed: ${cause}`, code: "crashed", detail: { reason: "crashed", cause } };
}

/** Why the core did not load, and what the page's author can do about it. */
export function loadError(error: unknown): CoreError {
  const cause = error instanceof Error ? error.message : String(error);
  const message =
    "This figure needs WebAssembly, which is blocked or missing here. " +
    "If the page has a Content Security Policy, add 'wasm-unsafe-eval' to its script-src.";
  return unpackError({ message, code: "no-wasm", detail: { reason: "no-wasm", cause } });
}

export function unpackError({ message, code, detail }: Problem): CoreError {
  return Object.assign(new Error(message), { code, detail });
}

/** An error for bad input that is refused before it reaches the core. */
export function refusal(message: string, detail: Problem["detail"]): CoreError {
  return unpackError({ message, code: "malformed", detail });
}
