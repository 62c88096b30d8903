// The lab's programs to start from. Their titles and comments are in the reader's language.
import type { Texts } from "../texts/index.ts";

export function startersFor(t: Texts["lab"]["phutball"]["starters"]): [title: string, code: string][] {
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
  return [
    [t.unfinished[0], unfinished],
    [t.path[0], path],
  ];
}
