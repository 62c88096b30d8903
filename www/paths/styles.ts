import { css } from "lit";

export const pathStyles = css`
  [data-panel="search"] { --beside: 23em; }
  .costs { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0.3em; text-align: center; }
  .costs div { display: flex; flex-direction: column-reverse; justify-content: start; padding: 0.4em 0.2em; border-radius: 0.5em; background: var(--wash); }
  .costs dt { flex: 1; font-size: 0.8125em; line-height: 1.2; }
  .costs dd { font-size: 1.35em; font-weight: 600; white-space: nowrap; }
  .costs dd::before { content: attr(data-name) " = "; font: italic 1em var(--serif); }
  .sum { text-align: center; }
  .settings .sum { flex: none; }
  .lists { display: flex; flex: 1 1 auto; gap: 0.6em; min-height: 0; }
  .lists .scroll { flex: 1 1 0; }
  .lists caption { font-size: 0.93em; text-align: start; white-space: nowrap; }
  .lists tr > * { padding-inline: 0.25em; }
  .lists tr > :not(:first-child) { text-align: end; }
  .lists tbody tr { cursor: pointer; }
  .lists tbody tr:hover { background: var(--wash); }
  .lists .next { background: color-mix(in srgb, var(--open) 25%, transparent); }
  .lists .next td { font-weight: 600; }
  @container panel (width < 36em) { :host([panels~="tree"]) .picture ~ .column { order: -1; } }
  .sides { display: grid; flex: 1; grid: auto-flow minmax(0, 1fr) / minmax(0, 1fr); gap: 0.6em 1.5em; min-height: 0; }
  .frame:not(.fixed) .sides { grid-auto-rows: auto; }
  .sides .order { min-height: 2.7em; }
  @container panel (width >= 36em) { .sides { grid-template-columns: repeat(2, minmax(0, 1fr)); } .frame:not(.fixed) .sides .fit { flex: none; } }
  @container panel (width < 36em) { .desk .sides .stack { gap: 0.2em; } .desk .sides .order { min-height: 0; } .desk .sides .zoom { display: none; } }
  .pair { flex-wrap: wrap; }
  .pair > div { text-align: center; }
  .pair > .note { flex: 1 1 12em; }
`;
