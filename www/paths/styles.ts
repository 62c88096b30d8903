import { css } from "lit";

export const pathStyles = css`
  [data-panel="search"] { --beside: 23em; }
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
  .pair { flex-wrap: wrap; }
  .pair > div { text-align: center; }
  .pair > .note { flex: 1 1 12em; }
`;
