import { css } from "lit";

/**
 * Shared by every element. Hosts set `--minorant-*`; styles and canvases read the short names.
 *
 * @cssprop --minorant-ink - Text and rules. By default, the colour of the surrounding text.
 * @cssprop --minorant-accent - The main button, marks on the board, and errors.
 * @cssprop --minorant-paper - Text on the accent, and the background of menus and saved images.
 * @cssprop --minorant-font - The font family. By default, a serif.
 * @cssprop --minorant-font-size - The font size, 16px by default, and with it the size of the board.
 */
export const styles = css`
  :host { display: block; }
  :host([hidden]) { display: none; }
  *, *::before { box-sizing: border-box; }

  .frame {
    --ink: var(--minorant-ink, currentColor);
    --accent: var(--minorant-accent, #9c2f1f);
    --paper: var(--minorant-paper, #fff);
    --muted: color-mix(in srgb, currentColor 74%, transparent);
    --rule: color-mix(in srgb, currentColor 26%, transparent);
    --wash: color-mix(in srgb, currentColor 6%, transparent);
    position: relative;
    color: var(--ink);
    color-scheme: light;
    font: 400 var(--minorant-font-size, 16px) / 1.4
      var(--minorant-font, Charter, "Bitstream Charter", "Sitka Text", Cambria, serif);
    font-variant-numeric: lining-nums tabular-nums;
    text-align: start;
    accent-color: var(--accent);
  }
  .frame[data-dark] {
    --accent: var(--minorant-accent, #f0a184);
    --paper: var(--minorant-paper, #1e1d1b);
    color-scheme: dark;
  }
  .frame[data-theme="light"] { --ink: var(--minorant-ink, #1e1d1b); }
  .frame[data-theme="dark"] { --ink: var(--minorant-ink, #e8e4dc); }
  .frame:is([data-theme="light"], [data-theme="dark"]) { padding: 1em; background: var(--paper); }
  /* Not a media query, since the canvases must read these colours before the medium changes. */
  .frame[data-theme="print"] { --ink: #000; --paper: #fff; --accent: #9c2f1f; background: var(--paper); }

  .unseen, .probes {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .probes { animation: shown 1ms; }
  @keyframes shown { to { opacity: 0; } }
  .probes i { transition: color 1ms; }
  /* Forced colours would make every probe the colour of text. */
  @media (forced-colors: active) {
    .probes { forced-color-adjust: none; color: CanvasText; --paper: Canvas; --accent: LinkText; }
  }
  [data-theme="print"] .probes i { transition: none; }
  [data-colour="host"] { color: color-mix(in srgb, currentColor, currentColor); }
  [data-colour="muted"] { color: var(--muted); }
  [data-colour="rule"] { color: var(--rule); }
  [data-colour="wash"] { color: var(--wash); }
  [data-colour="paper"] { color: var(--paper); }
  [data-colour="accent"] { color: var(--accent); }

  p, dl, dd { margin: 0; }
  canvas { display: block; width: 100%; touch-action: manipulation; -webkit-tap-highlight-color: transparent; }
  strong { font-weight: 600; }
  .note { color: var(--muted); font-size: 0.875em; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em; }
  .stack { display: flex; flex-direction: column; gap: 0.75em; min-width: 0; }
  /* A picture beside its controls, or above them when there is no room. */
  .spread { display: flex; flex-wrap: wrap; justify-content: center; align-items: start; gap: 1em 2em; }
  .spread > * { flex: 1 1 17em; min-width: 0; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }

  button, select, textarea, input[type="text"] {
    min-height: 2.25em;
    padding: 0.25em 0.5em;
    border: 1px solid var(--rule);
    border-radius: 2px;
    background: none;
    color: inherit;
    font: inherit;
  }
  select { max-width: 100%; }
  option { background: var(--paper); }
  textarea { display: block; width: 100%; font-family: ui-monospace, monospace; resize: vertical; }
  button { padding-inline: 1em; border-color: var(--muted); cursor: pointer; touch-action: manipulation; }
  button:hover { background: var(--wash); }
  button.primary { border-color: var(--accent); background: var(--accent); color: var(--paper); }
  button.quiet { padding-inline: 0.5em; border-color: transparent; }
  button.icon { display: grid; place-items: center; width: 2.25em; padding: 0; border-color: var(--rule); }
  button svg { width: 0.875em; fill: currentColor; }
  button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
  button[aria-disabled="true"]:not(.primary) { background: none; }
  .check { display: flex; align-items: center; gap: 0.5em; min-height: 2em; }
  .check input { margin: 0; }
  input.short { width: 6em; }

  .board { width: 100%; margin-inline: auto; }
  .cells { cursor: pointer; }
  /* The shape is the width in sixths of the height. Tall boards are narrowed to stay in view. */
  .board[data-shape="1"], .board[data-shape="2"] { max-width: 9em; }
  .board[data-shape="3"] { max-width: 13.5em; }
  .board[data-shape="4"] { max-width: 18.5em; }

  .figure { margin-bottom: 1.25em; }
  .study { margin-bottom: 0; }
  .loaded { color: var(--accent); font-weight: 600; }
  .feedback > * + * { margin-top: 0.5em; }
  .main button { flex: 1; min-height: 2.5em; padding-inline: 0.5em; }
  .minor { gap: 0; }
  .minor button { flex: auto; padding-inline: 0.25em; }
  .status > * { display: block; }
  .offer { display: flex; align-items: center; gap: 0.75em; }
  .offer button { flex: none; }
  .fields { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: center; gap: 0.5em 1em; }
  .fields .check, .fields p { grid-column: 1 / -1; }
  .field { display: grid; gap: 0.25em; }

  details { border-top: 1px solid var(--rule); }
  details:last-of-type { border-bottom: 1px solid var(--rule); }
  details[open] { padding-bottom: 1em; }
  summary { padding: 0.55em 0; cursor: pointer; }
  details.fold, details.fold:last-of-type { padding: 0; border: 0; }
  .fold > summary { padding-block: 0.3em; color: var(--muted); font-size: 0.875em; }
  summary::marker { color: var(--muted); font-size: 0.75em; }

  * + .panel { margin-top: 1em; }
  .panel > .title { margin-bottom: 0.5em; padding-top: 0.5em; border-top: 1px solid var(--rule); font-weight: 600; }

  .share { gap: 0.5em; }
  .share textarea { font-size: 0.8125em; word-break: break-all; }
  .share canvas { max-width: 16em; border: 1px solid var(--rule); }

  .facts { font-size: 0.875em; }
  .facts div:not([hidden]) { display: flex; justify-content: space-between; gap: 1em; }
  .facts dt { color: var(--muted); }

  .problem {
    display: grid;
    justify-items: start;
    gap: 0.5em;
    padding: 0.5em 0.75em;
    border-inline-start: 2px solid var(--accent);
    background: var(--wash);
    overflow-wrap: anywhere;
  }
  .frame > .problem { margin-bottom: 1em; }

  .marked { display: inline-flex; align-items: baseline; gap: 0.4em; }
  .marked svg { flex: none; width: 0.8em; fill: none; stroke: currentColor; stroke-width: 2; }
  .marked[data-state="win"] { color: var(--accent); }
  .marked[data-state="stopped"], .marked[data-state="running"] { color: var(--muted); font-style: italic; }
  .status[data-state] { padding: 0.5em 0.75em; border: 1px solid var(--ink); overflow-wrap: anywhere; }
  .status[data-state="win"] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    background: color-mix(in srgb, var(--accent) 7%, transparent);
  }
  .status[data-state="stopped"] { border: 1px dashed var(--muted); }
  .status[data-state="running"] { border-color: var(--rule); }

  table { width: 100%; border-block: 1px solid var(--ink); border-collapse: collapse; font-size: 0.875em; }
  th, td { padding: 0.15em 0.75em 0.15em 0; font-weight: 400; text-align: start; }
  td { white-space: nowrap; }
  tr > :last-child { padding-inline-end: 0; }
  thead { border-bottom: 1px solid var(--rule); color: var(--muted); }
  tfoot { border-top: 1px solid var(--rule); }
  tfoot th { color: var(--muted); }
  .number { text-align: end; }
  .runs { overflow-x: auto; }
  .comparison tbody tr > * { padding-block: 0.3em; }

  .code { margin: 0.25em 0 0; padding: 0; list-style: none; font-size: 0.875em; }
  .code li { padding: 0.15em 0.5em 0.15em 4em; border-inline-start: 3px solid transparent; text-indent: -3.5em; white-space: pre-wrap; }
  .code [aria-current] { border-color: var(--accent); background: var(--wash); }
  .program { display: flex; border: 1px solid var(--rule); font: 0.8125em / 1.5 ui-monospace, monospace; }
  .program ol { margin: 0; padding: 0.5em 0; background: var(--wash); color: var(--muted); list-style: none; text-align: end; }
  .program li { padding-inline: 0.6em; }
  .program .faulty { background: var(--accent); color: var(--paper); }
  .program textarea { padding: 0.5em 0.6em 0; border: 0; overflow-y: hidden; resize: none; tab-size: 2; }
  pre { margin: 0.5em 0 0; padding: 0.5em; overflow-x: auto; background: var(--wash); font: 0.8125em / 1.5 ui-monospace, monospace; }
  .findings { margin: 0.4em 0 0; padding-inline-start: 1.1em; }
  .stepper { display: grid; gap: 0.25em; }
  .playback { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25em; }
  .playback input { flex: 1 0 100%; height: 1.5em; margin: 0; }
  .leaps { gap: 0.25em; }
  .leaps button { flex: 1; padding-inline: 0.5em; white-space: nowrap; }
  .playback .note { flex: 1; text-align: center; }

  /* The board leaves its row, so that it can stick to the top for the whole height of the figure. */
  .purpose { margin: 1.5em 0 0.3em; color: var(--muted); font-size: 0.8125em; letter-spacing: 0.12em; text-transform: uppercase; }
  :host([layout="desk"]) .frame { display: grid; grid-template-columns: minmax(0, 1fr); }
  :host([layout="desk"]) .frame > .figure.spread { display: contents; }
  @media (min-width: 52em) {
    :host([layout="desk"]) .frame { grid-template-columns: minmax(0, 24em) minmax(0, 1fr); column-gap: 2.5em; }
    :host([layout="desk"]) .frame > *, :host([layout="desk"]) .frame > .figure > * { grid-column: 2; }
    :host([layout="desk"]) .frame > .figure.spread > :first-child { position: sticky; top: 0.5em; grid-area: 1 / 1 / span 40; align-self: start; }
  }
  @media screen and (max-width: 51.99em) {
    :host([layout="desk"]) .frame { display: flex; flex-direction: column; }
    :host([layout="desk"]) .frame > .figure.spread > * { flex: none; }
    :host([layout="desk"]) .frame > .figure.spread > .stack:first-child { display: contents; }
    :host([layout="desk"]) .frame > .figure.spread > .stack:first-child > * { margin-bottom: 0.6em; }
    :host([layout="desk"]) .frame > .figure.spread > :is(.picture, .stack:first-child) > .stage,
    :host([layout="desk"]) .frame > .figure.spread > .picture {
      position: sticky;
      top: 0;
      z-index: 1;
      max-width: none;
      padding-block: 0.4em;
      background: var(--paper);
    }
    :host([layout="desk"]) .frame > .figure.spread > * .board { width: min(100%, 34vh); }
  }

  @media print {
    button, button.icon, .playback, .loaded, details:not([open]), [type="range"] { display: none; }
    .check:has(input:not(:checked)) { display: none; }
    /* A choice is printed as the words that it shows. */
    select, input[type="text"] { min-height: 0; padding: 0; border: 0; appearance: none; }
    .figure, .panel, canvas { break-inside: avoid; }
  }
`;
