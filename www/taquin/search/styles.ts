import { css } from "lit";

export const searchStyles = css`
  .search .choices .field { flex: 1 1 auto; }
  .search .sentence { min-height: 2.8em; }
  .search .whole .sentence { flex: 1; min-height: 0; }
  .search .tree canvas { margin-bottom: 0.5em; box-shadow: 0 0 0 1px var(--rule); cursor: grab; touch-action: pan-y pinch-zoom; }
  .search .tree .row { justify-content: end; gap: 0.25em; }
  .search .tree .note { flex: 1 1 18em; }
  .search .code { margin: 0.25em 0 0; padding: 0; list-style: none; font-size: 0.875em; }
  .search .code li { padding: 0.15em 0.5em 0.15em 4em; border-inline-start: 3px solid transparent; text-indent: -3.5em; white-space: pre-wrap; }
  .search .code [aria-current] { border-color: var(--accent); background: var(--wash); }
  .search .scroll { max-height: 14em; overflow-y: auto; }
  .search .nodes { border-collapse: collapse; table-layout: fixed; width: 100%; font-size: 0.875em; text-align: end; }
  .search .nodes caption { font-size: 1em; text-align: start; }
  .search .nodes th { border-bottom: 1px solid var(--rule); font-weight: 400; font-style: italic; text-align: inherit; }
  .search .nodes tr > :first-child { text-align: start; }
`;
