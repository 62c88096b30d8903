// What the command needs of the core besides the public API. It may change in any release.
export { goEncoding, graphRead, tableCsv, tableRead } from "#core";
export { writeRows } from "./trace.ts";
