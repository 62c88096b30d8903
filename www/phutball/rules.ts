import { css, html, svg } from "lit";
import type { Host } from "../ui/host.ts";

const LINES = [10, 30, 50, 70, 90];

/** The rules, beside a jump of two hops: one diagonal, over two men, and one sideways. */
export function rules({ t: { phutball: t } }: Host) {
  const man = (x: number, y: number, hop: string) => svg`<circle class="man ${hop}" cx=${x} cy=${y} r="7" />`;
  return html`<div class="rules">
    <svg viewBox="0 0 100 100" role="img" aria-label=${t.rulesPicture}>
      <path class="lines" d=${LINES.map((at) => `M10 ${at}H90M${at} 10V90`).join("")} />
      <path class="way" d="M10 90L70 30H30" />
      ${man(30, 70, "first")} ${man(50, 50, "first")} ${man(50, 30, "second")}
      <circle class="ball" cx="10" cy="90" r="6" />
    </svg>
    ${t.rules.map((rule) => html`<p>${rule}</p>`)}
  </div>`;
}

export const rulesStyles = css`
  .rules { font-size: 0.875em; }
  .rules svg { float: right; width: 6.5em; margin-inline-start: 0.75em; }
  .rules p + p { margin-top: 0.4em; }
  .rules path { fill: none; stroke: var(--rule); }
  .rules .way { stroke: var(--accent); stroke-dasharray: 3 3; }
  .rules .man { fill: currentColor; }
  .rules .ball { fill: var(--accent); stroke: var(--paper); stroke-width: 2; }
  @media (prefers-reduced-motion: no-preference) {
    .rules .ball { animation: hops 5s 1 ease-in-out; }
    .rules .first { animation: first-men 5s 1; }
    .rules .second { animation: second-men 5s 1; }
  }
  @keyframes hops {
    0%, 20% { translate: 0 0; }
    40%, 50% { translate: 60px -60px; }
    65%, 100% { translate: 20px -60px; }
  }
  @keyframes first-men { 0%, 35% { opacity: 1; } 45%, 100% { opacity: 0; } }
  @keyframes second-men { 0%, 60% { opacity: 1; } 70%, 100% { opacity: 0; } }
`;
