export type Row = readonly (string | number | null | undefined)[];

/** RFC 4180. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csv(rows: readonly Row[]): string {
  const quoted = (text: string) => `"${text.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
  return rows
    .map((row) => `${row.map((cell) => (typeof cell === "string" ? quoted(cell) : cell)).join()}\r\n`)
    .join("");
}
