import { css } from "lit";

/**
 * Where the parts of a panel go (see arrange.ts). A panel has one, two or three columns, as its own width allows. In
 * course notes it is as tall as its contents. The workbench and a slide are `.fixed`: they fill their box instead.
 */
export const layoutStyles = css`
  .panel { container: panel / inline-size; min-width: 0; }
  .panel + div.panel, .figure + details { margin-top: 1em; }
  .panel > .title { margin-bottom: 0.5em; }
  details.panel { border-top: 1px solid var(--rule); }
  details.panel:last-of-type { border-bottom: 1px solid var(--rule); }
  details.panel[open] { padding-bottom: 1em; }
  .panel > summary { padding: 0.55em 0; }

  .screen { --columns: 1; display: grid; grid: auto-flow auto / minmax(0, 1fr); row-gap: var(--gap); }
  .card, .column { display: flex; flex-direction: column; gap: var(--gap); min-width: 0; min-height: 0; }
  .card { position: relative; gap: 0.55em; padding: 0.8em; border: 1px solid var(--rule); border-radius: 0.75em; }
  .frame:not(.fixed) :is(.column:first-child > .card, .picture):only-child, .drawer .card.card { padding: 0; border: 0; }
  .column > :last-child { flex: 1 1 auto; }
  .settings { flex-flow: row wrap; align-items: center; column-gap: 1.2em; }
  .settings > * { flex: 1 1 12em; }
  /* A picture is centred in this box, and may be as tall as --room. */
  .fit { --room: 24em; display: flex; flex: 1; justify-content: center; align-items: center; gap: 0.6em; min-height: 0; }
  .tree { position: relative; flex: 1 1 20em; min-height: 6em; }
  .tree canvas { position: absolute; height: 100%; object-fit: contain; cursor: grab; touch-action: pan-y pinch-zoom; }
  .desk .tree canvas { touch-action: none; }
  .zoom { flex: none; gap: 0; }
  .settings .fit { --room: 7em; flex: 0 1 7em; }
  .scroll { position: relative; flex: 1 1 auto; min-height: 0; max-height: 30em; overflow: auto; }
  .scroll.list { max-height: 12em; }

  .transport { flex-flow: row wrap; align-items: center; gap: 0.3em 1em; padding-block: 0.5em; }
  .caption { flex: 1 1 14em; min-width: 0; }
  [data-track] .caption > .sentence { display: grid; align-content: center; min-height: 2.7em; }
  .transport input { display: block; width: 100%; height: 1.1em; margin: 0; }
  .playback, .extras { gap: 0.25em; }
  .playback .primary { min-width: 6em; }
  .extras { margin-inline-start: auto; }

  @container panel (width < 36em) { .caption { order: -1; flex-basis: 100%; } .counter, .extras select { display: none; } .playback .primary { min-width: 0; } }
  @container panel (width >= 36em) {
    .screen { --columns: 2; }
    .screen:not([data-wide]) { grid-template-columns: minmax(0, 1fr) auto; grid-auto-flow: dense; }
    .screen > :is(.settings, .transport, :only-child), .column:first-child { grid-column: 1 / -1; }
    .screen:not([data-wide]) > .picture ~ .column { width: max(18em, 42cqw); margin-inline-start: var(--gap); }
  }
  @container panel (width >= 62em) {
    .screen { --columns: 3; }
    .frame .screen.screen { grid-template-columns: auto minmax(0, 1fr) auto; grid-auto-flow: dense; }
    .screen > .settings { grid-column: 1; flex-flow: column; align-items: stretch; width: var(--aside, 17em); margin-inline-end: var(--gap); }
    .screen > .picture { grid-column: 2; }
    .screen.screen > .picture ~ .column { grid-column: 3; width: var(--beside, 38cqw); margin-inline-start: var(--gap); }
    .settings > * { flex: none; }
    .desk .picture .chart { font-size: 8.5px; }
    .frame .settings .fit { --room: 14em; flex: 0 1 calc(var(--aside, 17em) - 2em); }
    .settings > .scroll { flex: 1; }
  }

  .frame.fixed { display: flex; gap: var(--gap); height: 100%; }
  .fixed :is(.workbench, [role="tabpanel"]), .slide > .panel { flex: 1; min-width: 0; min-height: 0; margin: 0; }
  .fixed .screen { grid-template-rows: minmax(0, 1fr); height: 100%; }
  .fixed .card { overflow: auto; background: var(--paper); }
  .fixed .fit { container-type: size; min-height: 3em; }
  .frame.fixed.fixed .fit > * { --room: 100cqh; }
  .fixed .scroll.scroll { flex-basis: 0; min-height: 3em; max-height: none; }
  .fixed .column > :not(:last-child) { flex: 0 1 auto; }
  .fixed .column > :last-child:not(:first-child) { flex-basis: 0; min-height: 8em; }
  .detail > .fit { flex: 0 1 12em; }

  :host([layout="desk"]:is(:not([panels]), [panels=""])) { container-type: size; height: min(46em, 100svh); min-height: 32em; }
  .frame.desk { font-size: var(--minorant-font-size, max(14px, min(1.2cqw, 2.3cqh))); }
  .workbench { display: flex; flex-direction: column; gap: 0.5em; }
  .toolbar { position: relative; justify-content: space-between; gap: 0.3em; }
  .toolbar > [role="tablist"] { border: 0; font-size: 1em; }
  .toolbar [role="tab"] { padding-inline: min(1em, 1.6cqw); border: 0; border-radius: 2em; }
  .toolbar [role="tab"][aria-selected="true"] { background: var(--ink); font-weight: 400; }
  .toolbar [aria-selected="true"] > span { color: var(--paper); }
  .tools { flex-wrap: nowrap; gap: 0.3em; }
  .tools > :is(button, select) { padding-inline: min(1em, 2cqw); border-color: var(--rule); background: var(--paper); }
  .tools > select { width: 7.5em; min-height: 2em; padding-inline-end: 0; }
  .tools > [aria-expanded="true"] { border-color: var(--ink); box-shadow: inset 0 0 0 1px; }
  .drawer { position: absolute; top: calc(100% + 0.5em); right: 0; z-index: 2; width: min(max(28em, 38cqw), 100%); max-height: calc(100cqh - 6em); box-shadow: 0 0.4em 1.5em #0004; }
  .drawer > *, .drawer .card { flex: none; overflow: visible; }
  .desk > .corner { display: none; }
  @container (width < 44em) { .toolbar > *, .toolbar :is([role="tab"], .tools > button) { flex: 1 1 auto; min-height: 2em; font-size: 0.95em; } }
  @container (width < 36em) { .workbench > [role="tablist"] [role="tab"] { min-height: 2em; padding-inline: 0.4em; } }
  @container panel (width < 62em) { .desk [data-wide] > .column { max-height: 40cqh; } .desk [data-wide] .result .scroll.scroll { flex-basis: auto; } }
  @container panel (width < 36em) {
    .desk .screen { --gap: 0.35em; }
    [role="tabpanel"] > .screen > .column { max-height: 39cqh; }
    /* Once a result is being played, the board needs the room more than the words do. */
    .desk .transport[data-track] ~ .column .about { display: none; }
    .desk .card { gap: 0.3em; padding: 0.45em; }
    .desk .result .scroll.scroll { flex-basis: auto; }
    .desk .screen > .transport { order: 1; }
    .desk .status > strong { font-size: 1.1em; }
    .desk .card button { min-height: 2.1em; }
    .desk .card :is(.main button, [role="tab"]) { padding-inline: 0.4em; }
    .desk .bar { min-width: 3em; }
  }

  :host([layout="slide"]) { width: 100%; height: 100%; max-height: 100vh; aspect-ratio: 16 / 9; }
  :host(:is([layout="slide"], :fullscreen)) { container-type: size; }
  :host(:fullscreen) .frame.slide { --minorant-font-size: initial; padding: 2cqh 2cqw; background: var(--paper); }
  .frame.slide { overflow: hidden; font-size: calc(var(--minorant-font-size, min(1.8cqw, 3.2cqh)) * var(--scale, 1)); }
  .slide .column > .detail:last-child:not(:first-child) { min-height: 12.5em; }
  .slide .code li { padding-block: 0; }
  .slide > .problem { position: absolute; inset: 0 2em auto 0; z-index: 1; background: var(--paper); }
  .slide > .note, .slide :is(.fold, .minor, .limits, .extras > :not(.counter)) { display: none; }
  .corner { position: absolute; top: -1.6em; right: 0; flex-wrap: nowrap; gap: 0; }
  .slide > .corner { top: 0; }
  .corner > button.quiet { min-height: 1.83em; padding-block: 0; color: var(--muted); text-decoration: underline; }
  .slide > .corner > button.quiet { background: var(--paper); }
  .full-screen, .slide > .corner { visibility: hidden; }
  .full-screen button.icon { width: 1.6em; min-height: 1.6em; border: 0; color: var(--muted); }
  .frame:is(:hover, :focus-within) :is(.corner, .full-screen) { visibility: visible; }

  @media print {
    button, button.icon, .toolbar, .extras, .playback, .transport input, .full-screen, details:not([open]) { display: none; }
    /* A choice is printed as the words that it shows. */
    select, input[type="text"] { min-height: 0; padding: 0; border: 0; appearance: none; }
    .frame .scroll.scroll { max-height: none; }
    .workbench { max-height: 44em; }
    .panel, canvas { break-inside: avoid; }
  }
`;
