// Phutball's part of the lab: the programs to start from. Their titles and comments are in the reader's language.
import type { Skin } from "../threats/skin.ts";

export const lab: Skin["lab"] = (texts) => {
  const { helpers, starters: t } = texts.lab.phutball;
  const unfinished = `function moves(position, order, legal) {
  if (order === 0) return phutball.jumps(position);
  // ${t.unfinished[1]}
  return legal;
}`;
  const path = `// ${t.path[1]}
function moves(position, order, legal) {
  if (order === 0) return phutball.jumps(position);
  return phutball.path(position);
}`;
  return {
    helpers,
    starters: [
      [t.unfinished[0], unfinished],
      [t.path[0], path],
    ],
  };
};
