import { css } from "lit";

export const styles = css`
  .spread > .picture { display: flex; flex: 1.4 1 17em; align-items: start; gap: 0.6em; max-width: 28em; }
  .picture > :first-child { flex: 1; min-width: 0; }
  /* Alone above a panel, the board only says what is being studied. */
  .figure:has(+ .panel) > .picture:only-child { max-width: 15em; }
  .study > .picture { flex: 0 1 20em; }
  .goal { display: grid; flex: none; gap: 0.2em; width: 4.5em; line-height: 1.2; text-align: center; }
  .goal svg.miniature { width: 100%; }
  .slidable { cursor: grab; }
  .spread > .draft { flex: 0 1 13em; }

  .spread > .overview { flex: 1.4 1 17em; max-width: 28em; }
  .solution { justify-content: space-between; gap: 0.25em; }
  .solution select { min-height: 0; border-color: transparent; padding-inline: 0; }
  .solution p { flex: 1 0 100%; overflow-wrap: anywhere; max-height: 4.2em; overflow-y: auto; user-select: all; }
  .actions { display: grid; gap: 0.25em; }
  .proved { color: var(--accent); }
  .costs { padding-block: 0.3em; border-block: 1px solid var(--ink); }
  .costs div { display: flex; justify-content: space-between; align-items: baseline; gap: 1em; }
  .costs i { display: inline-block; width: 1em; font-size: 1.125em; }
  .costs dd { font-size: 1.125em; }
  .costs .f { margin-top: 0.2em; padding-top: 0.2em; border-top: 1px solid var(--rule); }

  .spread > .plot { flex: 1.4 1 19em; max-width: 30em; }
  .plot.pick svg { cursor: crosshair; }
  svg.miniature { flex: none; width: 4.75rem; fill: currentColor; font-size: 13px; text-anchor: middle; }
  .miniature rect { fill: none; stroke: var(--rule); }
  .terms { display: grid; gap: 0.4em; padding-block: 0.4em; border-block: 1px solid var(--ink); }
  .terms dt { color: var(--muted); font-size: 0.875em; }
  .terms div:last-child { padding-top: 0.4em; border-top: 1px solid var(--rule); font-weight: 600; }
  .counterexample > .picture { flex-basis: 16em; }
  .steep { flex-wrap: wrap; }
  .steep > div { text-align: center; }
  .steep > .note { flex: 1 1 12em; }
  .ticks { flex: 1; }
  .candidate { display: grid; justify-items: center; padding: 0.4em; font-size: 0.875em; }
  .candidate[aria-pressed="true"] { box-shadow: inset 0 0 0 2px var(--accent); }
  @media print {
    button.candidate { display: grid; }
    .scroll, .solution p { max-height: none; }
  }

  .choices .field { flex: 1 1 auto; }
  .sentence:not(.whole) { min-height: 2.8em; }
  .tree canvas { margin-bottom: 0.5em; box-shadow: 0 0 0 1px var(--rule); cursor: grab; touch-action: pan-y pinch-zoom; }
  .explorer .row { justify-content: end; gap: 0.25em; }
  .explorer .note { flex: 1 1 18em; }
  .lists { display: flex; flex-wrap: wrap; gap: 0.75em 1.5em; }
  .scroll { flex: 1 1 8em; max-height: 14em; overflow-y: auto; }
  .lists table { border: 0; table-layout: fixed; }
  .lists caption { font-size: 1em; text-align: start; }
  .lists th { border-bottom: 1px solid var(--rule); font-style: italic; }
  .lists tr > * { padding: 1px; }
  .lists tr > :not(:first-child) { text-align: end; }

  .slide .goal { width: 3.5em; }
  .slide .goal svg.miniature { width: 100%; }
  .slide .search { display: grid; grid-template: auto 1fr auto / 52% minmax(0, 1fr); gap: 0.4em 1em; min-height: 94cqh; }
  .slide .search > * { grid-column: 2; }
  .slide .search > .explorer { grid-area: 1 / 1 / 4; align-self: center; }
  .slide .search > .sentence { grid-row: 1; min-height: 3.9em; }
  .slide .search > .stepper { grid-row: 3; }
  .slide .explorer + .spread { flex-direction: column; align-items: stretch; justify-content: start; gap: 0.4em; }
  .slide .explorer + .spread > * { flex: none; }
  .slide :is(.search > .note, .explorer .row, .explorer + .spread + .spread, .search .facts, .lists tr:nth-of-type(n + 6)) { display: none; }
  .slide .tree canvas { margin: 0; }
`;
