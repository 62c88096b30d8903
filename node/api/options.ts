// What the functions of the API share: checking options, reporting progress and trimming results.
import { refusal } from "../../www/engine/errors.ts";

/** Refuses a misspelt option, which would otherwise be ignored in silence. The core checks the values. */
export function checkOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    const message = `The options must be an object with any of: ${known.join(", ")}.`;
    throw refusal(message, { reason: "options-not-object" });
  }
  const option = Object.keys(options).find((name) => !(known as readonly string[]).includes(name));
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

/** The function that takes each of a job's reports, and calls `onProgress` with its count of nodes. */
export function progressCallback<Report>({ onProgress }: Budget, nodes: (report: Report) => number) {
  if (onProgress == null) return undefined;
  if (typeof onProgress !== "function")
    throw refusal("onProgress must be a function.", { reason: "not-a-function" });
  return (report: Report) => onProgress(nodes(report));
}

/** The fields of a report that the API promises. The others are for the page, and may change in any release. */
export function pick<Report, Field extends keyof Report>(report: Report, fields: readonly Field[]) {
  return Object.fromEntries(fields.map((field) => [field, report[field]])) as Pick<Report, Field>;
}
