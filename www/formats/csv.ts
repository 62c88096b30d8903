export type Row = readonly (string | number | boolean | null | undefined)[];

/** Where decimals have a comma, spreadsheets split cells at semicolons. */
export const delimiterFor = (locale: string) => ((1.5).toLocaleString(locale).includes(",") ? ";" : ",");

/** RFC 4180. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csv(rows: readonly Row[], delimiter = ","): string {
  const written = (cell: Row[number]) => {
    if (typeof cell === "string")
      return `"${cell.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
    return String(cell ?? "").replace(".", delimiter === ";" ? "," : ".");
  };
  const text = rows.map((row) => `${row.map(written).join(delimiter)}\r\n`).join("");
  // Without a byte order mark, Excel takes UTF-8 for its own code page.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

/** A table whose first row is its head. */
export function markdown([head = [], ...rows]: readonly Row[]): string {
  const written = (cell: Row[number]) =>
    String(cell ?? "")
      .replace(/[|\\<*_`[]/g, "\\$&")
      .replace(/\s+/g, " ");
  return [head, head.map(() => "---"), ...rows]
    .map((row) => `| ${row.map(written).join(" | ")} |\n`)
    .join("");
}
