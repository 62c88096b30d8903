// Reads, writes and builds Phutball positions, by calling the core.
import { type PhutballView, phutballBuild, phutballView } from "#core";
import type { Notation } from "../../model/editor.ts";
import { memo } from "../../model/memo.ts";

export const viewOf = memo((position: string) => phutballView(position));

export const notation: Notation = {
  read: (text) => phutballView(text).position,
  write: (position) => position,
};

/** Throws if the parts make no position, or a finished one. */
export function build({
  columns,
  rows,
  side,
  ball,
  men,
}: Pick<PhutballView, "columns" | "rows" | "side" | "ball" | "men">): string {
  return phutballBuild(`${columns}x${rows}`, side, ball, men.join(" "));
}
