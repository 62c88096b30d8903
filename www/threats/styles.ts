import { css } from "lit";
import { treeStyles } from "./tree.ts";

export const styles = css`
  .figure > .stack:first-child { flex: 1.2 1 17em; max-width: 26em; }

  .examples { display: flex; flex-wrap: wrap; align-items: start; gap: 0.5em 1em; margin-bottom: 1em; }
  .examples p { flex: 1 1 20em; }

  .legend { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 0.5em; margin-block: -0.5em; }
  .legend .check { gap: 0.3em; }
  .legend i { box-sizing: border-box; width: 0.8em; height: 0.8em; }
  .legend [data-key="threat"] { height: 0.5em; border: 2px solid var(--accent); border-bottom: 0; border-radius: 1em 1em 0 0; }
  .legend [data-key="zone"] { border: 1px solid var(--accent); background: color-mix(in srgb, var(--accent) 13%, transparent); }
  .legend [data-key="path"], .legend [data-key="liberties"] { border: 1px solid var(--ink); transform: rotate(45deg) scale(0.75); }
  .legend [data-key="route"] { width: 1em; height: 0; border-top: 2px dashed var(--ink); }

  .caption { min-height: 4.5em; }
  .turn { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 1em; }
  .move-list { display: flex; flex-wrap: wrap; gap: 0 0.5em; max-height: 6em; margin: 0.25em 0 0; padding: 0; overflow: auto; font-size: 0.875em; }
  .move-list li { list-style-position: inside; }
  .move-list li::marker { color: var(--muted); }
  .move-list button { min-height: 1.75em; padding: 0 0.15em; border: 0; overflow-wrap: anywhere; outline-offset: -2px; }
  .move-list [aria-current] { color: var(--accent); font-weight: 600; text-decoration: underline; }

  .limits { flex-wrap: nowrap; }
  .limits input { flex: 1; width: 0; }
  .sentence, .moves { overflow-wrap: anywhere; }

  /* Room for three lines, so that what follows stays put from step to step. */
  .study > .figure { margin-bottom: 0; }
  .study .sentence[data-kind] { min-height: calc(4.2em + 0.5em); padding: 0.25em 0.75em; border-inline-start: 2px solid var(--accent); background: var(--wash); }
  .line { table-layout: fixed; }
  .line th { overflow-wrap: anywhere; }

  .demonstration { display: grid; }
  .demonstration > button { justify-self: end; min-height: 1.75em; font-size: 0.875em; text-decoration: underline; }

  .key { display: inline-block; padding: 0 0.5em; border: 1px solid var(--ink); color: var(--ink); }
  .key.attacker { background: var(--ink); }
  .key.attacker > * { color: var(--paper); }
  .key.defender { border-radius: 1em; }
  .proof-tree { max-height: 21em; overflow-y: auto; border-block: 1px solid var(--ink); }
  .proof-tree svg { display: block; max-width: 26rem; margin: 0.4em auto; font-size: 12px; fill: currentColor; }
  ${treeStyles}

  .heading { flex-wrap: nowrap; justify-content: space-between; margin-bottom: 0.5em; }
  .heading strong { margin-inline-end: 0.4em; }
  .heading button { flex: none; }
  .proof ul { margin: 0; padding: 0; list-style: none; }
  .proof [role="tree"] { position: relative; max-height: 17.5em; overflow: auto; border-block: 1px solid var(--ink); }
  .proof [role="group"] { margin-inline-start: 0.75em; border-inline-start: 1px solid var(--rule); }
  .step { display: flex; align-items: baseline; min-width: 12em; padding-inline-end: 0.5em; line-height: 1.8; cursor: pointer; }
  .step:hover { background: var(--wash); }
  .step b { font-weight: 600; }
  .step .note { margin-inline-start: auto; padding-inline-start: 0.5em; white-space: nowrap; }
  .defence { color: var(--muted); }
  .more { padding-inline-start: 1.75em; font-style: italic; }
  #chosen > .step { background: var(--wash); box-shadow: inset 3px 0 var(--accent); }
  #chosen > .step b { color: var(--accent); }
  .twisty { display: grid; flex: none; place-items: center; align-self: stretch; width: 1.5em; }
  [aria-expanded] > .step .twisty::before {
    content: "";
    width: 0.45em;
    height: 0.55em;
    background: var(--muted);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    forced-color-adjust: none;
  }
  [aria-expanded="true"] > .step .twisty::before { rotate: 90deg; }
  @media (forced-colors: active) { #chosen > .step { outline: 1px solid; outline-offset: -1px; } }
  @media print {
    .proof [role="tree"], .proof-tree, .move-list { max-height: none; }
    .move-list button { display: inline; }
  }

  .slide .figure > .stack:first-child { flex: 1 1 17em; max-width: none; }
  .slide .figure > .stack:has(> .stage) { --room: calc(94cqh - 8.5em); }
  .slide .study > .spread:not(.figure), .slide :is(.demonstration ~ .minor, .move-list, .heading button, .demonstration > button) { display: none; }
  .slide .proof-tree { max-height: 45cqh; }
  .slide .proof-tree svg { max-width: none; }
`;
