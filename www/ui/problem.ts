import { html, nothing } from "lit";
import type { Problem } from "../engine/errors.ts";
import type { Notice } from "../model/state.ts";
import type { Figure, Host } from "./host.ts";

/** Shows the cause of a problem, followed by anything that would help to mend it. */
export function problemView({ t }: Host, problem: Problem | undefined, remedies: unknown = nothing) {
  if (!problem) return nothing;
  return html`<div class="problem">
    <p role="alert">${t.common.problem(problem)}</p>
    ${remedies}
  </div>`;
}

/** Why the last action was refused, if this is the place to say so. */
export function noticeAt(figure: Figure, place: Notice["place"], remedies?: (notice: Notice) => unknown) {
  const { notice } = figure.state;
  if (notice?.place !== place) return nothing;
  // The figure beside the error is not the one refused, so that one is quoted.
  const given = Object.entries(notice.given ?? {}).flatMap(([name, text]) =>
    text ? [`${name}="${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`] : [],
  );
  const quoted =
    given.length > 0
      ? html`<p class="note">${figure.t.common.refused} <code>${given.join(" ")}</code></p>`
      : nothing;
  return problemView(figure, notice, [quoted, remedies?.(notice)]);
}
