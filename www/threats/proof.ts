import { html, nothing } from "lit";
import { button } from "../ui/controls.ts";
import type { MainBoard } from "./model/main-board.ts";
import type { ProofStep } from "./model/proof.ts";
import { Outline } from "./outline.ts";
import { showLine, type Threats } from "./skin.ts";
import { proofTree } from "./tree.ts";

/** The proof as a tree to look at, and as an outline to walk. */
export function proofView(
  figure: Threats,
  root: ProofStep,
  { moments = [], at, moment }: MainBoard,
  [attacker, defender]: [string, string],
) {
  const t = figure.t.threats.proof;
  const chosen = moment && "step" in moment ? moment.step : undefined;
  const defend = () => {
    const threat = moments.slice(0, at).findLast((each) => each.kind === "attack" && !each.step.final);
    showLine(figure, threat && "step" in threat ? threat.step.line : root.line);
    figure.renderRoot.querySelector<HTMLElement>(".board")?.focus();
  };
  return html`<div class="proof">
    <div class="row heading">
      <p>
        <strong>${t.title}</strong>
        <span class="note"><span class="key attacker"><span>${attacker}</span></span> <span class="key defender">${defender}</span></span>
      </p>
      ${figure.state.panels.includes("button") ? nothing : button(t.defend, defend, { enabled: !root.final })}
    </div>
    ${proofTree(figure, moments, at)}
    <details class="fold">
      <summary>${t.list}</summary>
      <p class="note">${t.key(attacker, defender)}</p>
      ${figure.keep("outline", () => new Outline(figure)).render(root, chosen)}
    </details>
  </div>`;
}
