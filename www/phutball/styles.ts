import { css } from "lit";

export const styles = css`
  .examples { display: flex; flex-wrap: wrap; align-items: start; gap: 0.5em 1em; margin-bottom: 1em; }
  .examples p { flex: 1 1 20em; }

  .legend { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 0.5em; margin-block: -0.5em; }
  .legend .check { gap: 0.3em; }
  .legend i { box-sizing: border-box; width: 0.8em; height: 0.8em; }
  .legend [data-key="threat"] { height: 0.5em; border: 2px solid var(--accent); border-bottom: 0; border-radius: 1em 1em 0 0; }
  .legend [data-key="zone"] { border: 1px solid var(--accent); background: color-mix(in srgb, var(--accent) 13%, transparent); }
  .legend [data-key="path"] { border: 1px solid var(--ink); transform: rotate(45deg) scale(0.75); }
  .legend [data-key="route"] { width: 1em; height: 0; border-top: 2px dashed var(--ink); }

  .minor button { flex: auto; }
  .caption { min-height: 4.5em; }
  .turn { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 1em; }
  .move-list { display: flex; flex-wrap: wrap; gap: 0 0.5em; max-height: 6em; margin: 0.25em 0 0; padding: 0; overflow: auto; font-size: 0.875em; }
  .move-list li { list-style-position: inside; }
  .move-list li::marker { color: var(--muted); }
  .move-list button { min-height: 1.75em; padding: 0 0.15em; border: 0; overflow-wrap: anywhere; outline-offset: -2px; }
  .move-list [aria-current] { color: var(--accent); font-weight: 600; text-decoration: underline; }
`;
