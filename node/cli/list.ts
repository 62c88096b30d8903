// Finds the problems in a text that has one on each line, or one in each paragraph.

type Part = [name: string, text: string];

const NUMBERED = /^\s*#?(\d+)[.):]?\s+(\S.*)/;

/** The lines without their numbers. A first tile could be taken for a number, but those would not count up. */
function unnumbered(lines: string[]): string[] {
  const numbers = lines.flatMap((line) => NUMBERED.exec(line)?.[1] ?? []).map(Number);
  const countsUp = numbers.length > 1 && numbers.every((number, i) => number === (numbers[0] ?? 0) + i);
  return lines.map((line) => (countsUp ? line.replace(NUMBERED, "$2") : line.replace(/^\s*\d+[.):]\s+/, "")));
}

/** Empty lines and comments are left out. */
const namedLines = (lines: string[]) =>
  lines.flatMap((line, i): Part[] => (/^\s*[^\s#]/.test(line) ? [[`line ${i + 1}`, line]] : []));

/** The problems in the text, if at least half of them can be read. */
export function listIn(text: string, isReadable: (text: string) => boolean): Part[] | undefined {
  const lines = text.split(/\r\n?|\n/);
  const paragraphs = text.split(/\n\s*\n/).map((part, i): Part => [`paragraph ${i + 1}`, part]);
  // A title, or a last line such as END, is not a problem that has gone wrong.
  const isProblem = ([, part]: Part) => /\d/.test(part) || isReadable(part);
  for (const parts of [namedLines(lines), namedLines(unnumbered(lines)), paragraphs]) {
    const list = parts.slice(parts.findIndex(isProblem), parts.findLastIndex(isProblem) + 1);
    const readable = list.filter(([, part]) => isReadable(part)).length;
    if (readable > 0 && 2 * readable >= list.length) return list;
  }
  return undefined;
}
