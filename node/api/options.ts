import { refusal } from "../../www/engine/errors.ts";

/** Refuses a misspelt option, which would otherwise be ignored in silence. The core checks the values. */
export function checkOptions<Options extends object>(
  options: Options,
  known: (keyof Options & string)[],
): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    const message = `The options must be an object with any of: ${known.join(", ")}.`;
    throw refusal(message, { reason: "options-not-object" });
  }
  const option = Object.keys(options).find((name) => !(known as string[]).includes(name));
  if (option === undefined) return;
  const message = `Unknown option "${option.slice(0, 40)}". The options are: ${known.join(", ")}.`;
  throw refusal(message, { reason: "unknown-option", option });
}

export interface Budget {
  /** Gives up after generating this many nodes. */
  maxNodes?: number;
  /** Gives up after this long, the building of tables included. */
  maxSeconds?: number;
  /** Called about ten times a second with the nodes generated so far. */
  onProgress?: (nodes: number) => void;
}

/** What passes a job's reports on to `onProgress`. */
export function watcher<Report>({ onProgress }: Budget, nodes: (report: Report) => number) {
  if (onProgress == null) return undefined;
  if (typeof onProgress !== "function")
    throw refusal("onProgress must be a function.", { reason: "not-a-function" });
  return (report: Report) => onProgress(nodes(report));
}
