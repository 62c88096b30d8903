import { css } from "lit";
import { treeStyles } from "./proof-tree.ts";

export const styles = css`
  [data-panel="search"] { --aside: 24em; --beside: 26em; }
  .examples { display: flex; flex-wrap: wrap; align-items: start; gap: 0.5em 1em; }
  .examples p { flex: 1 1 14em; }
  .legend .check { gap: 0.3em; }
  [data-key="path"], [data-key="liberties"] { --tint: 0; transform: rotate(45deg) scale(0.7); }
  [data-key="route"] { height: 0; border-style: dashed none none; vertical-align: 0.25em; }

  .move-list { display: flex; flex-wrap: wrap; gap: 0 0.5em; max-height: 3.6em; overflow: auto; font-size: 0.875em; list-style-position: inside; }
  .move-list li::marker { color: var(--muted); }
  .move-list button { min-height: 1.75em; padding: 0 0.15em; border: 0; overflow-wrap: anywhere; outline-offset: -2px; }
  .move-list [aria-current] { color: var(--path); font-weight: 600; text-decoration: underline; }
  .limits { flex-wrap: nowrap; }
  .limits input { flex: 1; width: 0; }
  .sentence, .line th { overflow-wrap: anywhere; }
  .missed { --room: 14em; }
  .missed > .stack { flex: 1; }
  .line { table-layout: fixed; }

  .defences ul { list-style: none; }
  .defences li button { display: flex; justify-content: space-between; align-items: baseline; gap: 1em; width: 100%; min-height: 2em; padding-inline: 0.5em; border: 0; text-align: start; overflow-wrap: anywhere; outline-offset: -2px; }
  .defences li .note { flex: 1; text-align: end; }
  .defences li :is(button:hover, [aria-current]) { background: color-mix(in srgb, var(--path) 12%, transparent); }
  .scroll.defences, .scroll.proof-tree { max-height: 13em; }
  .proof-tree svg { display: block; max-width: 26em; margin: auto; fill: currentColor; }
  .proof-tree svg > g { font-size: 12px; }
  ${treeStyles}
  @media print { .move-list { max-height: none; } .move-list button { display: inline; } .defences li button { display: flex; } }
`;
