import { css } from "lit";

/** A slide is sized by its box: a line of text is a 20th of its height. */
export const slideStyles = css`
  .full-screen { position: absolute; top: -1.5em; right: 0; visibility: hidden; }
  .full-screen button.icon { width: 1.5em; min-height: 1.5em; border: 0; color: var(--muted); }
  .frame:is(:hover, :focus-within) > .full-screen { visibility: visible; }
  @media print { .full-screen { display: none; } }

  :host([layout="slide"]) { width: 100%; height: 100%; max-height: 100vh; aspect-ratio: 16 / 9; }
  :host(:is([layout="slide"], :fullscreen)) { container-type: size; }
  :host(:fullscreen) .frame.slide { padding: 2cqh 2cqw; background: var(--paper); }
  :host .frame.frame.slide {
    --room: calc(94cqh * var(--scale, 1));
    display: flex;
    flex-flow: row nowrap;
    align-items: safe center;
    gap: 1.5em;
    height: 100%;
    overflow: hidden;
    font-size: calc(var(--minorant-font-size, min(2cqw, 3.6cqh)) * var(--scale, 1));
    line-height: 1.3;
  }
  :host(:fullscreen) .frame.frame.slide { font-size: calc(min(2cqw, 3.6cqh) * var(--scale, 1)); }
  .slide > .full-screen { top: 0; }
  .slide > :is(.figure, .panel) { flex: 1; min-width: 0; margin: 0; }
  .slide > .problem { position: absolute; inset: 0 2em auto 0; z-index: 1; background: var(--paper); }
  .slide .spread { flex-wrap: nowrap; align-items: center; gap: 1.5em; }
  .slide .stack { gap: 0.5em; }
  .slide .spread > :is(.picture, .plot, .overview) { flex: 1.3 1 17em; max-width: none; }
  .slide .chart { max-width: none; max-height: var(--room); }
  .slide .board, .slide .picture canvas { max-width: calc(var(--room) * var(--aspect, 1)); margin-inline: auto; }
  .slide svg.miniature { width: 4.75em; font-size: 13px; }
  .slide :is(.title, .fold, .choices, .leaps, .examples, .legend, .solution, .limits, .orders, .playback select) { display: none; }
  .slide [data-panel="compare"] > .stack:has(.runs) { display: grid; grid-template-columns: 1.2fr 1fr; align-items: center; gap: 0.5em 1.5em; }
  .slide [data-panel="compare"] > .stack > :is(.spread, .note) { display: none; }
  .slide [data-panel="compare"] > .stack > .row { grid-column: 1 / -1; }
  .slide .runs { overflow: visible; }
  .slide .playback { flex-wrap: nowrap; }
  .slide .playback input { flex: 1; width: 0; }
  .slide .playback .note { flex: none; }
  .slide .playback button { width: 1.75em; min-height: 1.75em; }
  .slide .code li { padding-block: 0.05em; }
`;
