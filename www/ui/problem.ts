import { html, nothing } from "lit";
import type { Texts } from "../texts/index.ts";

/** An error as the core throws it: `code` and `detail` say in data what `message` says in English. */
export interface Problem extends Error {
  code?: string;
  detail?: { reason: string; [fact: string]: unknown };
}

export function toProblem(error: unknown): Problem {
  return error instanceof Error ? error : new Error(String(error));
}

/** Shows the cause of a problem, followed by any buttons that would mend it. */
export function problemView(t: Texts, problem: Problem | undefined, remedies: unknown = nothing) {
  if (!problem) return nothing;
  return html`<div class="problem">
    <p role="alert">${t.common.problem(problem)}</p>
    ${remedies}
  </div>`;
}
