// The functions that the reader's code can call in the lab, as `go.liberties` and so on. A position is SGF.
import { goPlay, goView } from "#core";
import { nameOf, placeOf } from "../threats/board/grid.ts";

export { goPlay as play };

export const pass = (position: string) => goPlay(position, "pass");

/** The stones of the target. */
export const chain = (position: string) => goView(position).chain;

/** The liberties of the target. */
export const liberties = (position: string) => goView(position).liberties;

/** The points of the board that are beside this one, vacant or not. */
export function neighbours(position: string, point: string): string[] {
  const [{ columns, rows }, { x, y }] = [goView(position), placeOf(point)];
  const sides = [
    { x: x - 1, y },
    { x: x + 1, y },
    { x, y: y - 1 },
    { x, y: y + 1 },
  ];
  return sides.filter(({ x, y }) => x >= 1 && x <= columns && y >= 1 && y <= rows).map(nameOf);
}
