// Go's part of the lab: the programs to start from. Their titles and comments are in the reader's language.
import type { Skin } from "../threats/skin.ts";

export const lab: Skin["lab"] = (texts) => {
  const { helpers, starters: t } = texts.lab.go;
  const unfinished = `function moves(position, order, legal) {
  const liberties = go.liberties(position);
  if (order === 0) return legal.filter((move) => liberties.includes(move));
  // ${t.unfinished[1]}
  return legal;
}`;
  const near = `// ${t.near[1]}
function moves(position, order, legal) {
  const liberties = go.liberties(position);
  const beside = liberties.flatMap((point) => go.neighbours(position, point));
  const wanted = order < 2 ? liberties : [...liberties, ...beside];
  return legal.filter((move) => wanted.includes(move));
}`;
  const liberties = `// ${t.liberties[1]}
function moves(position, order, legal) {
  const liberties = go.liberties(position);
  return legal.filter((move) => liberties.includes(move));
}`;
  return {
    helpers,
    starters: [
      [t.unfinished[0], unfinished],
      [t.near[0], near],
      [t.liberties[0], liberties],
    ],
  };
};
