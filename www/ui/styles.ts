import { css } from "lit";

/**
 * The colours, the type and the controls of every element. Hosts set `--minorant-*`; styles and canvases read the
 * short names.
 *
 * @cssprop --minorant-ink - Text and rules. By default, the colour of the surrounding text.
 * @cssprop --minorant-accent - The main button and marks on the board. By default, red.
 * @cssprop --minorant-paper - Text on the accent, and the background of menus and of the workbench's cards.
 * @cssprop --minorant-open - What is still to be tried: an open node, or a point where a defence could work. Amber.
 * @cssprop --minorant-expanded - A node that has been expanded. Blue.
 * @cssprop --minorant-path - The current path, or a threat. By default, the accent.
 * @cssprop --minorant-proved - What is proved, or right. Green.
 * @cssprop --minorant-font - The font family. By default, the system's.
 * @cssprop --minorant-font-size - The font size, and with it the size of the board. By default 16px, but the workbench and a slide follow their box.
 */
export const styles = css`
  :host { display: block; min-width: 0; }
  :host([hidden]) { display: none; }
  *, *::before { box-sizing: border-box; }

  .frame {
    --ink: var(--minorant-ink, currentColor);
    --accent: var(--minorant-accent, #a32c1e);
    --paper: var(--minorant-paper, #fff);
    --open: var(--minorant-open, #e09400);
    --expanded: var(--minorant-expanded, #3579cf);
    --path: var(--minorant-path, var(--accent));
    --proved: var(--minorant-proved, #1f7045);
    --muted: #141a28b3;
    /* These are not mixed from the ink, because Safari 16.4 and 16.5 crash on a mix of currentColor (WebKit bug 256171). */
    --rule: #141a2830;
    --wash: #141a2810;
    --tray: #39404d;
    --tile: #fbf1dd;
    --gap: 0.8em;
    --serif: Charter, "Bitstream Charter", "Sitka Text", Cambria, serif;
    position: relative;
    color: var(--ink);
    color-scheme: light;
    font: 400 var(--minorant-font-size, 16px) / 1.35 var(--minorant-font, system-ui, sans-serif);
    font-variant-numeric: lining-nums tabular-nums;
    text-align: start;
    accent-color: var(--accent);
  }
  .frame[data-dark] {
    --accent: var(--minorant-accent, #f4937f);
    --paper: var(--minorant-paper, #20242d);
    --open: var(--minorant-open, #e8b34d);
    --expanded: var(--minorant-expanded, #7fb0ea);
    --proved: var(--minorant-proved, #74d39d);
    --muted: #eef1f8b8;
    --rule: #eef1f82e;
    --wash: #eef1f80f;
    --tray: #0e1116;
    --tile: #474f60;
    color-scheme: dark;
  }
  .frame[data-theme="light"] { --ink: var(--minorant-ink, #20242f); }
  .frame[data-theme="dark"] { --ink: var(--minorant-ink, #e9ebf0); }
  .frame:is([data-theme="light"], [data-theme="dark"]) { padding: 1em; background: var(--paper); }
  /* Not a media query, since the canvases must read these colours before the medium changes. */
  .frame[data-theme="print"] { --ink: #000; --paper: #fff; --accent: #a32c1e; --tray: #c9cdd4; --tile: #fff; background: var(--paper); }

  .unseen, .probes { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .probes { animation: shown 1ms; }
  @keyframes shown { to { opacity: 0; } }
  .probes b { transition: color 1ms, background-color 1ms; }
  /* Forced colours would make every probe the colour of text. */
  @media (forced-colors: active) {
    .probes { forced-color-adjust: none; color: CanvasText; --ink: CanvasText; --muted: CanvasText; --rule: GrayText; --paper: Canvas; --tile: Canvas; --tray: GrayText; --accent: LinkText; }
    [role="tab"][aria-selected="true"], [aria-current] { text-decoration: underline; }
  }
  [data-theme="print"] .probes b { transition: none; }

  p, dl, dd, ol, ul { margin: 0; padding: 0; }
  i { font: italic 1.15em / 1 var(--serif); }
  strong { font-weight: 600; }
  canvas { display: block; width: 100%; touch-action: manipulation; -webkit-tap-highlight-color: transparent; }
  .note, .title, .fold > summary { color: var(--muted); font-size: 0.875em; }
  .title { font-weight: 600; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em; }
  .heading { flex-wrap: nowrap; justify-content: space-between; }
  .stack { display: flex; flex-direction: column; gap: 0.6em; min-width: 0; }
  .frame { outline: 0; }
  :where(:not(.frame)):focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }

  button, select, textarea, input[type="text"] { min-height: 2.25em; padding: 0.25em 0.5em; border: 1px solid var(--rule); border-radius: 0.5em; background: none; color: inherit; font: inherit; }
  select { min-width: 0; max-width: 100%; text-overflow: ellipsis; }
  option { background: var(--paper); }
  textarea, pre, .program { font-family: ui-monospace, monospace; }
  textarea { display: block; width: 100%; resize: vertical; }
  input.short { width: 5em; }
  button, summary { cursor: pointer; touch-action: manipulation; }
  button { padding-inline: 0.9em; }
  button:hover { background: var(--wash); }
  button.primary { border-color: var(--accent); background: var(--accent); color: var(--paper); font-weight: 600; }
  button.quiet { min-height: 2em; padding-inline: 0.4em; border-color: transparent; font-size: 0.875em; }
  button.icon { flex: none; width: 2.25em; padding: 0; }
  button svg { width: 0.8em; fill: currentColor; vertical-align: -0.05em; }
  button.primary svg { margin-inline-end: 0.4em; }
  button[aria-disabled="true"] { opacity: 0.45; cursor: default; }
  .main button { flex: 1 1 auto; min-height: 2.5em; }
  .minor { gap: 0; justify-content: space-between; }
  [role="tablist"] { display: flex; flex: none; flex-wrap: wrap; border-bottom: 1px solid var(--rule); font-size: 0.875em; }
  [role="tab"] { padding-inline: 0.7em; border-width: 0 0 2px; border-color: transparent; border-radius: 0; color: var(--muted); white-space: nowrap; outline-offset: -2px; }
  [role="tab"][aria-selected="true"] { border-color: currentColor; color: inherit; font-weight: 600; }
  .check { display: flex; align-items: center; gap: 0.5em; min-height: 1.65em; }
  .check input { flex: none; margin: 0; }
  .field { display: grid; gap: 0.25em; }
  .fields { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: center; gap: 0.3em 0.8em; }
  .fields > :is(.check, p) { grid-column: 1 / -1; }
  .fields > span[aria-hidden] { color: var(--muted); }
  .settings .fields, .settings .check { font-size: 0.875em; }
  .fold > summary { padding-block: 0.25em; }
  .fold > :not(summary) { margin-top: 0.4em; }
  .offer { display: flex; align-items: center; gap: 0.75em; }
  .offer button { flex: none; }

  .board, .still { flex: 0 1 calc(var(--room) * var(--aspect, 1)); min-width: 0; border-radius: 0.5em; }
  .cells { cursor: pointer; }
  .keys { display: none; }
  @media (hover: hover) and (pointer: fine) { .frame:focus-within .keys { display: inline; } }
  .legend { display: flex; flex-wrap: wrap; align-items: center; gap: 0.1em 1em; }
  [data-key] { display: inline-block; flex: none; width: 0.9em; height: 0.9em; margin-inline-end: 0.35em; border: 1.5px solid; vertical-align: -0.1em; }
  [data-key]::before { content: ""; display: block; height: 100%; border-radius: inherit; background: currentColor; opacity: var(--tint, 0.25); }
  [data-key="open"], [data-key="zone"] { border-radius: 50%; color: var(--open); }
  [data-key="closed"] { color: var(--expanded); }
  [data-key="dropped"] { border-style: dashed; --tint: 0; }
  [data-key="proved"] { color: var(--proved); }
  [data-key="line"], [data-key="threat"] { height: 0; color: var(--path); vertical-align: 0.25em; }

  .facts { display: flex; flex-wrap: wrap; gap: 0 1.2em; font-size: 0.8125em; }
  .facts dt { color: var(--muted); }
  .facts :is(dt, dd) { display: inline; }
  .problem { display: grid; flex: none; justify-items: start; gap: 0.5em; padding: 0.5em 0.75em; border: 2px solid var(--ink); border-radius: 0.5em; background: var(--wash); overflow-wrap: anywhere; }
  .frame > .problem { margin-bottom: 1em; }
  .status { overflow-wrap: anywhere; }
  .status > * { display: block; }
  .status > * + * { margin-top: 0.3em; }
  .status > strong { font: 700 1.3em / 1.2 var(--serif); }
  .feedback { padding: 0.6em 0.75em; border-radius: 0.5em; background: var(--wash); }
  .feedback > strong { font: inherit; font-weight: 600; }
  .feedback[data-state="win"] { background: color-mix(in srgb, var(--proved) 10%, transparent); }
  .marked { display: inline-flex; align-items: baseline; gap: 0.4em; }
  .marked svg { flex: none; width: 0.75em; fill: none; stroke: currentColor; stroke-width: 2; }
  .marked[data-state="win"], .proved { color: var(--proved); }
  .marked:is([data-state="stopped"], [data-state="running"]) { color: var(--muted); }

  table { width: 100%; border-collapse: collapse; color: inherit; font-size: 0.875em; }
  th, td { padding: 0.15em 0.4em; font-weight: 400; text-align: start; }
  td { white-space: nowrap; }
  thead { border-bottom: 1px solid var(--rule); color: var(--muted); }
  tfoot { border-top: 1px solid var(--rule); }
  .number { text-align: end; }
  .comparison tbody tr > * { padding-block: 0.35em; border-bottom: 1px solid var(--wash); }
  .comparison + .key { margin-top: 0.6em; }
  .bar { display: block; width: 100%; min-width: 7em; height: 1.1em; }
  .code { list-style: none; font-size: 0.875em; }
  .code li { padding: 0.12em 0.4em 0.12em 3em; border-radius: 0.4em; text-indent: -2.6em; white-space: pre-wrap; }
  .code [aria-current] { background: color-mix(in srgb, var(--path) 13%, transparent); font-weight: 600; }
  .program { display: flex; min-height: 100%; font-size: 0.875em; line-height: 1.5; }
  .program minorant-code { flex: 1; min-width: 0; }
  .program ol { padding-block: 0.5em; background: var(--wash); color: var(--muted); list-style: none; text-align: end; }
  .program li { padding-inline: 0.6em; }
  .program li.faulty { background: var(--accent); color: var(--paper); }
  .program textarea { padding: 0.5em 0.6em 0; border-radius: 0; overflow-y: hidden; resize: none; tab-size: 2; outline-offset: -2px; }
  pre { margin: 0; padding: 0.5em; overflow-x: auto; background: var(--wash); font-size: 0.8125em; }
  .share textarea { font-size: 0.8125em; word-break: break-all; }
  .embedding { align-items: start; gap: 0.8em; padding-top: 0.6em; border-top: 1px solid var(--rule); }
  .embedding > .stack { flex: 1 1 11em; max-width: 22em; }
  .preview { max-width: 100%; max-height: 20em; padding: 0.4em; overflow: hidden; border: 1px solid var(--rule); border-radius: 0.5em; }
  .share canvas { max-width: 16em; border: 1px solid var(--rule); }
`;
