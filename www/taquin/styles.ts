import { css } from "lit";

export const styles = css`
  .goal { display: grid; flex: none; align-self: start; gap: 0.2em; width: 4.5em; line-height: 1.2; text-align: center; }
  .goal svg.miniature { width: 100%; }
  .slidable { cursor: grab; }
  /* Alone above a panel, the board only says what is being studied. */
  .figure:not(:last-of-type) .picture:only-child .fit { --room: 11em; }
  .counterexample { --room: 7em; flex-wrap: wrap; }

  .solution ol { display: flex; flex-wrap: wrap; gap: 0.25em; list-style: none; }
  .solution li { min-width: 2.6em; padding: 0.15em 0.3em; border-radius: 0.4em; background: var(--wash); text-align: center; }
  .solution li::after { content: attr(data-arrow); margin-inline-start: 0.15em; font-size: 0.8em; }
  .solution [aria-current] { background: var(--path); color: var(--paper); font-weight: 600; }

  .pick svg { cursor: crosshair; }
  svg.miniature { flex: none; width: 4.5em; fill: currentColor; text-anchor: middle; }
  .miniature text { font-size: 12px; }
  .miniature rect { fill: var(--tile); stroke: var(--tray); }
  .miniature rect.blank { fill: var(--tray); }
  .terms { display: grid; gap: 0.4em; }
  .terms dt { color: var(--muted); font-size: 0.875em; }
  .terms div:last-child { padding-top: 0.4em; border-top: 1px solid var(--rule); font-weight: 600; }
  .findings { padding-inline-start: 1.1em; font-size: 0.875em; }
  .candidate { display: grid; justify-items: center; padding: 0.4em; font-size: 0.8125em; }
  .candidate[aria-pressed="true"] { box-shadow: inset 0 0 0 2px var(--ink); }
  @media print { button.candidate { display: grid; } }
`;
