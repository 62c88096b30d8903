import { css } from "lit";

export const styles = css`
  .picture { flex: 1.3 1 17em; max-width: 26em; }
  /* Alone above a panel, the board only says what is being studied. */
  .figure:has(+ .panel) > .picture:only-child { max-width: 10em; }
  .board { margin-inline: auto; }
  /* The shape is the width in quarters of the height. Tall boards are narrowed to stay in view. */
  [data-shape="1"] .board { max-width: 7em; }
  [data-shape="2"] .board { max-width: 11em; }
  [data-shape="3"] .board { max-width: 17em; }
  .slidable, .draft canvas { cursor: pointer; }

  .actions { display: grid; gap: 0.25em; }

  .costs { padding-block: 0.3em; border-block: 1px solid var(--ink); }
  .costs div { display: flex; justify-content: space-between; align-items: baseline; gap: 1em; }
  .costs i { display: inline-block; width: 1em; font-size: 1.125em; }
  .costs dd { font-size: 1.125em; }
  .costs .f { margin-top: 0.2em; padding-top: 0.2em; border-top: 1px solid var(--rule); }

  .proved { color: var(--accent); }

  .spread > .goal, .spread > .draft { flex: 0 1 13em; }
`;
