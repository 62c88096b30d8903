import { css } from "lit";
import { pictureStyles } from "./picture.ts";

export const styles = css`
  ${pictureStyles}
  svg.map { display: block; width: 100%; max-height: var(--room); overflow: visible; -webkit-user-select: none; user-select: none; }
  .map .node { outline: 0; }
  .map .node:focus-visible .outline { stroke: var(--accent); stroke-width: 4; stroke-dasharray: 5 3; }
  .map .node[role], .map .typed, .editable [data-edge] { cursor: pointer; }
  .map .typed:hover .back { stroke: var(--muted); }
  .map input { width: 100%; height: 100%; min-height: 0; padding: 0; border: 2px solid var(--accent); background: var(--paper); font-size: 16px; text-align: center; outline: 0; }
  .editable { cursor: crosshair; touch-action: none; }
  .dragged { fill: none; stroke: var(--ink); stroke-dasharray: 5 4; pointer-events: none; }
  .selection { min-height: 2.7em; }
  .fields.ends { grid-template-columns: auto 1fr auto 1fr; }
  .source { flex: 1; min-height: 4em; font-size: 0.875em; resize: none; }
  .counterexample { --room: 17em; }
  .verdicts { display: grid; gap: 0.15em; }
  .ranges input { min-height: 1.7em; padding-block: 0; }
  .route { white-space: normal; }
  [data-panel="compare"] { --aside: 28em; }
  [data-panel="compare"] .settings .fit.fit { flex-basis: 17em; }
`;
