import { css } from "lit";

export const styles = css`
  .figure { --beside: 21em; }
  [data-panel="exercise"], [data-panel="heuristics"] { --beside: 26em; }
  .map canvas { cursor: crosshair; touch-action: pinch-zoom; user-select: none; }
  .main { gap: 0.3em; font-size: 0.875em; }
  .column .main button { flex-basis: 30%; }
  .main button { padding-inline: 0.5em; white-space: nowrap; }
  .main [aria-pressed="true"] { border-color: var(--ink); background: var(--wash); box-shadow: inset 0 0 0 1px; }
  [data-key="wall"], [data-key="start"], [data-key="goal"] { background: currentColor; }
  [data-key="start"], [data-key="goal"] { border-radius: 50%; }
  [data-key="goal"] { color: var(--path); }
  [data-key="erase"] { --tint: 0; }
  [data-key="cheapest"] { width: 1.4em; height: 0; border-width: 3px 0 0; border-style: dashed; color: var(--proved); vertical-align: 0.25em; }
  /* The map must not move under the pointer when the sentence gains a line. */
  .desk .transport .outcome { display: grid; align-content: center; min-height: 2.7em; }
  /* There is room for one list of cells, and the picture shows which ones are closed. */
  .lists .scroll + .scroll { display: none; }
  .sum { font-size: 0.875em; }
  .editor textarea { min-height: min(20em, 22cqw); white-space: pre; line-height: 1.1; }

  .sides .row { flex-wrap: nowrap; font-size: 0.875em; }
  .sides select:first-child { flex: 1 1 0; min-width: 4em; max-width: 14em; }
  .sides .outcome { min-height: 4.1em; }
  .audit { table-layout: fixed; }
  .audit th:first-child { width: 33%; }
  .audit [aria-current="true"] { margin-inline: -0.3em; padding: 0.15em 0.3em; border-radius: 0.3em; background: var(--wash); font-weight: 600; }
  @container panel (width >= 36em) {
    .frame .figure .screen.screen > .picture ~ .column { width: var(--beside); }
  }
  @container panel (width < 36em) {
    .desk .outcome { font-size: 0.875em; }
    .desk .transport .outcome { min-height: 5.4em; }
    .desk .column .main button { flex-basis: auto; }
  }
`;
